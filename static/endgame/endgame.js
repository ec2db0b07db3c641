// The players' rows on Settle and Overtake: signs, names, and the way from one box to the next.
import { live } from "../site/live.js";
import { rules } from "../site/rules.js";
import { all } from "../site/site.js";

/** @type {HTMLInputElement[]} */
const scores = all(".player .score");
/** @type {HTMLInputElement[]} */
const names = all(".player .name");
/** @type {HTMLAnchorElement[]} */
const tabs = all("a[data-carry]");

/** @param {HTMLInputElement[]} boxes */
function moveOnWithEnter(boxes) {
  for (const [index, box] of boxes.entries()) {
    box.addEventListener("keydown", ({ key, isComposing }) => {
      if (key !== "Enter" || isComposing) return;
      const next = boxes[index + 1];
      if (next?.offsetParent) next.focus();
      else box.blur();
    });
  }
}

/**
 * A phone's number pad has no minus key.
 * @param {HTMLInputElement} box
 */
function negate(box) {
  box.value = /^[-−－]/.test(box.value) ? box.value.slice(1) : `-${box.value}`;
  if (box.value === "-") box.focus();
  box.dispatchEvent(new Event("input", { bubbles: true }));
}

function showNames() {
  for (const [player, box] of names.entries()) {
    for (const label of all(`[data-player="${player}"]`)) {
      label.textContent = box.value.trim() || (box.dataset.seat ?? "");
    }
  }
}

/** The worked example's scores show faintly in the empty boxes. */
function showExample() {
  const example = document.querySelector("[data-example]")?.getAttribute("data-example") ?? "";
  for (const [player, box] of scores.entries()) box.placeholder = example.split(",")[player] ?? "";
}

/**
 * The other page opens on the same players, scores and table rules.
 * @param {URLSearchParams} query
 */
function updateTabs(query) {
  // The other page has table rules that this one lacks, and a URL with scores gets none of mine.
  if (rules.linkInForce()) rules.explicit(query);
  else rules.withMine(query, rules.page().ruleSet);
  for (const tab of tabs) tab.search = String(query);
}

moveOnWithEnter(scores);
moveOnWithEnter(names);
for (const box of scores) {
  box.addEventListener("focus", () => box.value !== "-" && box.select());
  box.parentElement?.querySelector("[data-negate]")?.addEventListener("click", () => negate(box));
}
for (const box of names) box.addEventListener("input", showNames);
showNames();

live.form.addEventListener("input", () => updateTabs(live.query()));
live.onAnswer((state) => {
  const query = new URLSearchParams(state.query);
  // With three players the server moves a fourth seat or place to the third.
  for (const name of ["player", "dealer", "place"]) {
    const text = query.get(name);
    if (text) live.set(name, text);
  }
  updateTabs(query);
  showExample();
});
