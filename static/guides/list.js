// The search in a pattern list or the glossary.
import { search } from "../hand/search.js";
import { all, byId, site } from "../site/site.js";

const box = /** @type {HTMLInputElement} */ (byId("search"));
const entries = all(".entry");
const homes = new Map(entries.map((entry) => [entry, entry.parentElement]));

function showMatches() {
  const searching = box.value.trim() !== "";
  const found = searching ? search(box.value, entries) : [];
  for (const [entry, home] of homes) home?.append(entry);
  byId("found").append(...found);
  byId("unsearched").hidden = searching;
  byId("results").hidden = !searching;
  byId("nothing").hidden = !searching || found.length > 0;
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
