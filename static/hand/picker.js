// The list of patterns to tap (templates/hand/picker.html). A tap shows at once and changes the
// picker's input; the server says what it is worth, what is absorbed and what cannot be added.
import { all } from "../site/site.js";
import { search } from "./search.js";

/** @typedef {{note: string, most: number, absorbed: boolean, blocked: string}} Mark */

/** @param {Element} picker */
const inputOf = (picker) => /** @type {HTMLInputElement} */ (picker.querySelector("input"));

/** How many times each pattern is chosen. @param {Element} picker */
function chosenIn(picker) {
  const known = all("[data-id]", picker).map(({ dataset }) => dataset.id);
  const named = inputOf(picker)
    .value.split(",")
    .map((each) => each.split("*"));
  return new Map(named.filter(([id]) => known.includes(id)).map(([id, n]) => [id, Number(n ?? 1)]));
}

/** @param {Element} picker */
function render(picker) {
  const chosen = chosenIn(picker);
  for (const choice of all("[data-id]", picker)) {
    const { id = "", blocked, most } = choice.dataset;
    const times = chosen.get(id) ?? 0;
    const [button] = all("button", choice);
    choice.hidden = !most && !times;
    button.setAttribute("aria-pressed", String(times > 0));
    button.setAttribute("aria-disabled", String(Boolean(blocked) && !times));
    choice.querySelector("b")?.replaceChildren(times > 1 ? `×${times}` : "");
  }
}

/** @param {Element} picker @param {Map<string, number>} chosen */
function choose(picker, chosen) {
  const named = [...chosen].filter(([, times]) => times > 0);
  const input = inputOf(picker);
  input.value = named.map(([id, times]) => (times > 1 ? `${id}*${times}` : id)).join(",") || "none";
  render(picker);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** A tap adds one more, and takes the pattern off once no more can be added.
 * @param {Element} picker @param {HTMLElement} choice @param {boolean} fewer */
function tap(picker, choice, fewer) {
  const { id = "", blocked, most } = choice.dataset;
  const chosen = chosenIn(picker);
  const times = chosen.get(id) ?? 0;
  if (blocked && !times) return choice.querySelector("small")?.replaceChildren(blocked);
  const canAdd = !blocked && times < Number(most);
  // Whatever stopped one more may not stop it once there are fewer.
  choice.dataset.blocked = "";
  choose(picker, chosen.set(id, fewer ? times - 1 : canAdd ? times + 1 : 0));
}

/** Applies the `marks` partials inside an answer to their pickers. @param {ParentNode} answer */
export function markPicker(answer) {
  for (const { dataset, textContent } of all("[data-marks-for]", answer)) {
    const picker = document.querySelector(`.picker:has([name="${dataset.marksFor}"])`);
    if (!picker) continue;
    /** @type {Record<string, Mark | undefined>} */
    const marks = JSON.parse(textContent ?? "");
    for (const choice of all("[data-id]", picker)) {
      const mark = marks[choice.dataset.id ?? ""];
      Object.assign(choice.dataset, { most: mark?.most ?? "", blocked: mark?.blocked ?? "" });
      choice.classList.toggle("absorbed", Boolean(mark?.absorbed));
      choice.querySelector("small")?.replaceChildren(mark?.note ?? "");
    }
    render(picker);
  }
}

/** @param {Element} picker @param {string} query */
function filter(picker, query) {
  const choices = all("[data-id]", picker);
  const found = search(query, choices);
  for (const choice of choices) {
    choice.classList.toggle("unmatched", !found.includes(choice));
    choice.style.order = String(found.indexOf(choice));
  }
  const searching = found !== choices;
  picker.classList.toggle("searching", searching);
  if (searching) picker.querySelector("details")?.setAttribute("open", "");
  const [status] = all("[data-none-found]", picker);
  status.textContent = (searching && whyMissing(found[0], status.dataset)) || "";
}

/** @param {HTMLElement | undefined} best The closest match. @param {DOMStringMap} messages */
function whyMissing(best, messages) {
  if (!best) return messages.noneFound;
  const message = "automatic" in best.dataset ? messages.automatic : messages.notPlayed;
  const name = best.querySelector("span")?.textContent?.trim() ?? "";
  return best.hidden ? message?.replace("{name}", name) : "";
}

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest(".picker button");
  const picker = button?.closest(".picker");
  if (!button || !picker) return;
  // Its `pick` is for a page with no script, and htmx would send it with the next request.
  event.preventDefault();
  button.removeAttribute("name");
  const choice = button.closest("[data-id]");
  if (choice instanceof HTMLElement) tap(picker, choice, button.matches(".fewer"));
  else choose(picker, new Map());
});

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "search") return;
  const picker = target.closest(".picker");
  if (picker) filter(picker, target.value);
});
