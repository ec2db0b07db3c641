// What Hand does with each answer, whether it came from tiles or from named patterns.
import { live } from "../site/live.js";
import { all, byId, readJson } from "../site/site.js";

const answer = byId("answer");
let readingsOpen = false;
let pickedInAnswer = false;

const DOUBLE_TAP_MS = 300;
let lastTap = -DOUBLE_TAP_MS;

// After these taps something else lies under the finger: the next tile, Undo, or a wait.
document.addEventListener(
  "click",
  (event) => {
    const target = /** @type {Element} */ (event.target);
    if (!target.closest("#rack, #clear, #answer [name=pick]")) return;
    // Safari on a touch screen does not count clicks in `detail`.
    const tooSoon = event.detail && event.timeStamp - lastTap < DOUBLE_TAP_MS;
    if (event.detail === 2 || (tooSoon && matchMedia("(pointer: coarse)").matches)) {
      event.preventDefault();
      event.stopPropagation();
    } else lastTap = event.timeStamp;
  },
  true,
);

answer.addEventListener("toggle", () => (readingsOpen = !!answer.querySelector("[open]")), true);
answer.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  pickedInAnswer = button?.name === "pick";
  if (button?.matches(".names")) answer.querySelector(".workings")?.scrollIntoView();
});

live.onAnswer(() => {
  const { limit, other_way, placeholders } = readJson("page-data");
  for (const input of all(".limit input")) input.setAttribute("placeholder", limit);
  for (const input of all("#situation [placeholder]")) {
    input.setAttribute("placeholder", placeholders[input.getAttribute("name") ?? ""]);
  }
  for (const link of all(".other-way")) link.setAttribute("href", other_way);
  if (readingsOpen) document.getElementById("other-readings")?.setAttribute("open", "");
  // The button that had the focus went with the old answer.
  if (pickedInAnswer && document.activeElement === document.body) {
    /** @type {HTMLElement} */ (answer.querySelector(".verdict")).focus({ preventScroll: true });
  }
  pickedInAnswer = false;
});
