// The clubs that this browser has opened. They are kept in the list of recent sheets.
import { recentSheets, remember } from "../sheet/recent.js";

/** @typedef {import("../sheet/recent.js").Recent & {ruleSet?: string}} Club */

/** @param {Omit<Club, "time">} club */
export const rememberClub = (club) => remember(club);

/**
 * Fills templates/club/parts.html#mine. A list for one rule set has only clubs that take results.
 * @param {() => string} below the club's page that each link opens
 * @returns {() => void} brings the links up to date
 */
export function listClubs(below = () => "") {
  const section = document.getElementById("my-clubs");
  if (!section) return () => {};
  const { only, watching = "" } = section.dataset;
  const language = document.documentElement.lang.toLowerCase();
  const clubs = /** @type {Club[]} */ (recentSheets()).filter(
    ({ path, writes, ruleSet }) =>
      path.startsWith("/club/") && (!only || (writes && ruleSet === only)),
  );
  const links = clubs.map(({ title, writes }) => {
    const textContent = writes ? title : `${title} · ${watching}`;
    return Object.assign(document.createElement("a"), { className: "button", textContent });
  });
  function update() {
    for (const [index, { path }] of clubs.entries()) {
      links[index].href = `/${language}${below() ? path.split("?")[0] + below() : path}`;
    }
  }
  update();
  section.querySelector(".buttons")?.append(...links);
  section.hidden = !clubs.length;
  return update;
}
