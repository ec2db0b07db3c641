// The sheets that this browser has opened. The list never leaves it.
import { site } from "../site/site.js";

/**
 * @typedef {object} Recent
 * @property {string} id the same for a sheet's two links
 * @property {string} path without the language
 * @property {boolean} writes
 * @property {string} title
 * @property {string} rules
 * @property {string} [names]
 * @property {number} time
 */

const MOST = 50;

/** @returns {Recent[]} */
export const recentSheets = () => site.recall("sheets") ?? [];

/** @param {Recent[]} sheets */
export const keepRecent = (sheets) => site.keep("sheets", sheets.slice(0, MOST));

/** @param {string} path */
export const withoutLanguage = (path) => path.replace(/^\/[^/]+/, "");

/** @param {string} path */
export function forget(path) {
  keepRecent(recentSheets().filter((each) => each.path.split("?")[0] !== withoutLanguage(path)));
}

/**
 * @param {Omit<Recent, "time">} sheet
 * @returns {boolean} false where the browser keeps nothing
 */
export function remember(sheet) {
  const path = withoutLanguage(sheet.path);
  const key = path.split("/").at(-2) ?? "";
  /** @param {Recent} each */
  const isSame = (each) => each.id === sheet.id || each.path.includes(key);
  const known = recentSheets().find(isSame);
  // Opening the watching link must not lose the writing one, nor the old link a new one on its way.
  const keepsLink = known?.writes && (!sheet.writes || known.path.startsWith(`${path}?moved=`));
  const link = keepsLink ? { path: known.path, writes: true } : { path };
  const others = recentSheets().filter((each) => !isSame(each));
  return keepRecent([{ time: known?.time ?? Date.now(), ...sheet, ...link }, ...others]);
}
