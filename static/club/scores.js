// Final scores: shows each place and result as the scores are typed. The server does the sums.
import { fieldsOf } from "../outbox/tray.js";
import { all, byId } from "../site/site.js";

const form = /** @type {HTMLFormElement} */ (byId("scores"));
const preview = byId("preview");
/** @type {HTMLInputElement[]} */
const scores = all(".score > input");
let turn = 0;

/** @param {string} name */
const box = (name) => /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));

function showOutcomes() {
  for (const outcome of all(".outcome")) {
    const template = preview.querySelector(`[data-for="${outcome.id}"]`);
    outcome.innerHTML = template?.innerHTML ?? "";
  }
}

async function update() {
  const mine = ++turn;
  const url = `${location.pathname}?${new URLSearchParams(fieldsOf(form))}`;
  const response = await fetch(url, { headers: { "Club-Preview": "1" } }).catch(() => null);
  const html = response?.ok && !response.redirected ? await response.text() : "";
  if (mine !== turn) return;
  preview.innerHTML = html;
  showOutcomes();
}

/**
 * What has no box of its own, such as sticks left on the table, goes in `extras`.
 * @param {string} name
 * @param {string} text
 */
function set(name, text) {
  const [own, extras] = [box(name), /** @type {HTMLInputElement} */ (box("extras"))];
  const others = Object.fromEntries(new URLSearchParams(extras.value));
  if (own) own.value = text;
  else extras.value = String(new URLSearchParams({ ...others, [name]: text }));
}

form.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement) || target.type !== "button") return;
  const score = target.nextElementSibling;
  if (target.dataset.set) set(target.dataset.set, target.value);
  if (target.id === "more-players") form.querySelector(".spare")?.classList.remove("spare");
  // A phone's number pad has no minus key.
  if (target.matches("[data-negate]") && score instanceof HTMLInputElement) {
    score.value = /^[-−－]/.test(score.value) ? score.value.slice(1) : `-${score.value}`;
    if (score.value === "-") score.focus();
  }
  update();
});

form.addEventListener("keydown", (event) => {
  const index = scores.indexOf(/** @type {HTMLInputElement} */ (event.target));
  if (event.key !== "Enter" || event.isComposing || index < 0) return;
  if (!scores[index + 1]?.offsetParent) return;
  event.preventDefault();
  scores[index + 1].focus();
});

form.addEventListener("input", update);
// A hidden input keeps its value through a reset, and the next game must not get these extras.
form.addEventListener("reset", () => {
  set("extras", "");
  setTimeout(update);
});
showOutcomes();
