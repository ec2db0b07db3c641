// The sheets that this browser has opened. The list never leaves it.
import { site } from "../site/site.js";

export const recent = (() => {
  const MOST = 50;
  const all = () => site.recall("sheets") ?? [];
  const withoutLanguage = (path) => path.replace(/^\/[^/]+/, "");
  const keep = (sheets) => site.keep("sheets", sheets.slice(0, MOST));
  const forget = (path) => keep(all().filter((each) => each.path !== withoutLanguage(path)));

  function remember({ id, path, writes, ...words }) {
    const known = all().find((each) => each.id === id);
    // Opening the watching link must not lose the writing one.
    const link = known?.writes ? {} : { path: withoutLanguage(path), writes };
    const sheet = { time: Date.now(), ...known, id, ...words, ...link };
    keep([sheet, ...all().filter((each) => each.id !== id)]);
  }

  function list(section) {
    const language = document.documentElement.lang;
    const { watching } = section.querySelector("[data-watching]").dataset;
    const items = all().map((sheet) => {
      const item = section.querySelector("template").content.cloneNode(true);
      const date = new Date(sheet.time).toLocaleDateString(language, { dateStyle: "medium" });
      item.querySelector("a").href = `/${language.toLowerCase()}${sheet.path}`;
      item.querySelector("b").textContent = sheet.title;
      const words = [sheet.rules, date, sheet.writes ? "" : watching];
      item.querySelector("small").textContent = words.filter(Boolean).join(" · ");
      item.querySelector("button").addEventListener("click", () => {
        keep(all().filter((each) => each.id !== sheet.id));
        list(section);
      });
      return item;
    });
    section.querySelector("ul").replaceChildren(...items);
    section.hidden = !items.length;
  }

  const section = document.getElementById("recent");
  if (section) addEventListener("pageshow", () => list(section));
  if (document.getElementById("gone")) forget(location.pathname);
  return { remember, forget };
})();
