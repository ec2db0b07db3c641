// A pattern list or the glossary: its search, and example hands that appear as they come into view.
import { search } from "../hand/search.js";
import { site } from "../site/site.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const box = /** @type {HTMLInputElement} */ (element("search"));
const entries = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".entry"))];
const homes = new Map(entries.map((entry) => [entry, entry.parentElement]));

function showMatches() {
  const searching = box.value.trim() !== "";
  const found = searching ? search(box.value, entries) : [];
  for (const [entry, home] of homes) home?.append(entry);
  element("found").append(...found);
  element("unsearched").hidden = searching;
  element("results").hidden = !searching;
  element("nothing").hidden = !searching || found.length > 0;
  if (searching) site.announce(String(box.dataset.found).replace("{count}", String(found.length)));
}

/** @param {Event} event */
function onTyping(event) {
  if (event instanceof InputEvent && event.isComposing) return;
  showMatches();
  scrollTo(0, 0);
}

box.addEventListener("input", onTyping);
box.addEventListener("compositionend", onTyping);
// The box may hold text from before this script ran, or from before Back.
addEventListener("pageshow", () => box.value && showMatches());

// A link to another entry has to find it showing.
document.addEventListener("click", ({ target }) => {
  if (box.value && target instanceof Element && target.closest('a[href^="#"]')) {
    box.value = "";
    showMatches();
  }
});

/**
 * Where scripts run, a <noscript> holds its markup as text, which costs nothing to lay out.
 * @param {Element} entry
 */
function showHand(entry) {
  const hand = entry.querySelector("noscript");
  if (hand) hand.outerHTML = hand.textContent ?? "";
}

const nearView = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) if (isIntersecting) showHand(target);
  },
  { rootMargin: "100% 0px" },
);
for (const entry of entries) nearView.observe(entry);
addEventListener("beforeprint", () => entries.forEach(showHand));
