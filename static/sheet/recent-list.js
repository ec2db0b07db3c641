// The front page's list of recent sheets.
import { element, ignoreSecondTap } from "../outbox/tray.js";
import { keepRecent, recentSheets } from "./recent.js";

/** @typedef {import("./recent.js").Recent} Recent */

const language = document.documentElement.lang;

/**
 * A forgotten sheet keeps its place in the list, where the same button brings it back.
 * @param {Recent} sheet
 * @param {DOMStringMap} words
 */
function item(sheet, words) {
  const date = new Date(sheet.time).toLocaleDateString(language, { dateStyle: "medium" });
  const details = [sheet.title && sheet.names, sheet.rules, date, !sheet.writes && words.watching];
  const link = element("a", "", { href: `/${language.toLowerCase()}${sheet.path}` });
  link.append(
    element("b", sheet.title || sheet.names || sheet.rules),
    element("small", details.filter(Boolean).join(" · ")),
  );
  const row = element("li", "", { className: "card" });
  const button = element("button", words.forget ?? "", { className: "button quiet" });
  button.addEventListener("click", () => {
    const isForgotten = row.classList.toggle("forgotten");
    const others = recentSheets().filter(({ id }) => id !== sheet.id);
    keepRecent(isForgotten ? others : [sheet, ...others]);
    button.textContent = (isForgotten ? words.undo : words.forget) ?? "";
    ignoreSecondTap();
  });
  row.append(link, button);
  return row;
}

/** @param {HTMLElement} section */
export function listRecent(section) {
  const rows = recentSheets().map((sheet) => item(sheet, section.dataset));
  section.querySelector("ul")?.replaceChildren(...rows);
  section.hidden = !rows.length;
}
