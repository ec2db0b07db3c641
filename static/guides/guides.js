// Search in a pattern list or the glossary, and the point tables' links and print button.
import { site } from "../site/site.js";

const search = document.getElementById("search");

if (search) {
  // Case, width, accents, spaces and punctuation make no difference.
  const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const entries = [...document.querySelectorAll(".entry")].map((entry) => {
    const texts = [...entry.querySelectorAll("[data-searched]")].map((part) => part.textContent);
    return { entry, text: [...texts, entry.dataset.also ?? ""].map(plain).join(" ") };
  });

  const narrow = () => {
    const words = search.value.split(/\s+/).map(plain).filter(Boolean);
    for (const { entry, text } of entries) entry.hidden = !words.every((word) => text.includes(word));
    for (const section of document.querySelectorAll(".listed")) {
      section.hidden = !section.querySelector(".entry:not([hidden])");
    }
    for (const jumps of document.querySelectorAll(".jumps")) jumps.hidden = words.length > 0;
    const found = entries.filter(({ entry }) => !entry.hidden).length;
    document.getElementById("nothing").hidden = found > 0;
    if (words.length) site.announce(search.dataset.found.replace("{count}", found));
  };

  const typed = (event) => {
    if (event.isComposing) return;
    narrow();
    scrollTo(0, 0);
  };
  search.addEventListener("input", typed);
  search.addEventListener("compositionend", typed);
  addEventListener("pageshow", () => search.value && narrow());

  // A link to another entry has to find it showing.
  document.addEventListener("click", ({ target }) => {
    if (search.value && target.closest('a[href^="#"]')) {
      search.value = "";
      narrow();
    }
  });
}

for (const link of document.querySelectorAll("a[data-rules]")) {
  const { rules } = link.dataset;
  link.search = new URLSearchParams({ rules, ...site.tableRules(rules) });
}
document.getElementById("print")?.addEventListener("click", () => print());
