// Keeps a sheet's page current. The server renders every figure and every choice: after each tap,
// and each change from any phone, the page asks for itself again with the form as it stands.
import { fieldsOf, phone } from "../outbox/tray.js";
import { byId } from "../site/site.js";
import { morph } from "./morph.js";

/** @typedef {import("../outbox/outbox.js").Fields} Fields */

const TIMEOUT_MS = 8000;
const RETRY_MS = 2000;
const VIEW_KEYS = ["game", "page", "row", "event", "insert", "kind", "gaps"];

export const root = byId("sheet");
export const path = root.dataset.path ?? "";
export const entryForm = () => document.forms.namedItem("entry-form");

/** The last version that the server has shown. A phone's own copy may be ahead of it. */
export let version = Number(byId("play").dataset.version);

/** @type {AbortController | undefined} */
let request;
let retryTimer = 0;
/** @type {Fields} */
let wanted = {};
/** @type {(() => void)[]} */
let waiting = [];
/** The sheet itself has changed since the page was last brought up to date. */
let isBehind = false;
/** Since then, nothing has happened but taps in the entry form. */
let isPreview = true;

/** What the URL asks to see, other than the hand in play. */
function view() {
  const pairs = [...new URLSearchParams(location.search)];
  return Object.fromEntries(pairs.filter(([name]) => VIEW_KEYS.includes(name)));
}

export const showsHandInPlay = () => !Object.keys(view()).length;

/** The query that stays in the earlier game that this phone has opened; otherwise "". */
export const sameGame = () => (showsHandInPlay() ? "" : (byId("play").dataset.earlierGame ?? ""));

function query() {
  const form = entryForm();
  const typed = form?.matches("[data-begun]") ? { ...fieldsOf(form), phone } : {};
  return new URLSearchParams({ ...view(), ...typed, ...wanted });
}

/** @param {Response} response */
async function show(response) {
  const parts = document.createElement("template");
  parts.innerHTML = await response.text();
  const play = parts.content.getElementById("play");
  if (!play) throw new Error("Not a sheet");
  // Another release may have other markup, scripts and styles. The form goes along in the URL.
  if (play.dataset.release !== byId("play").dataset.release) {
    history.replaceState(null, "", `${path}?${query()}`);
    return location.reload();
  }
  const isLocal = response.headers.get("Answered-By") === "phone";
  const confirmed = isLocal ? response.headers.get("Server-Version") : play.dataset.version;
  version = Number(confirmed ?? version);
  for (const part of [...parts.content.children]) morph(byId(part.id), part);
}

/** @param {boolean} isConnected */
export function showConnection(isConnected) {
  byId("offline").hidden = isConnected || root.matches(".gone");
}

function showGone() {
  // This link leads on to the new one: see replaceLinks in sheet.js.
  if (new URLSearchParams(location.search).has("moved")) return location.reload();
  root.classList.add("gone");
  byId("gone").hidden = false;
  showConnection(true);
}

async function fetchParts() {
  request?.abort();
  clearTimeout(retryTimer);
  const mine = new AbortController();
  request = mine;
  const timer = setTimeout(() => mine.abort(), TIMEOUT_MS);
  try {
    const headers = new Headers({ "Sheet-Parts": isPreview ? "play" : "all" });
    // A phone that has its own copy of the sheet may then answer without the server.
    if (!isBehind) headers.set("Least-Version", String(version));
    const response = await fetch(`${path}?${query()}`, { headers, signal: mine.signal });
    if (response.status === 404) return showGone();
    await show(response);
  } catch {
    if (request !== mine) return;
    wanted = {};
    showConnection(false);
    retryTimer = setTimeout(fetchParts, RETRY_MS);
    return;
  } finally {
    clearTimeout(timer);
    if (request === mine) request = undefined;
  }
  wanted = {};
  [isBehind, isPreview] = [false, true];
  showConnection(true);
  root.classList.remove("outdated");
  root.dispatchEvent(new Event("sheet:shown"));
  for (const resolve of waiting) resolve();
  waiting = [];
}

export const isFetching = () => request !== undefined;

/** @returns {Promise<void>} */
const whenShown = () => new Promise((resolve) => waiting.push(resolve));

/**
 * Shows what the entry form now says. A newer request cancels an older one, and a failed one is repeated.
 * @param {Fields} [more] what a tapped button adds to the form, such as another kind of entry
 * @returns {Promise<void>} resolves when the page is up to date
 */
export function preview(more = {}) {
  wanted = { ...wanted, ...more };
  fetchParts();
  return whenShown();
}

/** Refreshes every part of the page. */
export function refresh() {
  isPreview = false;
  return preview();
}

/** Refreshes the page after the sheet itself has changed. */
export function catchUp() {
  isBehind = true;
  return refresh();
}

/**
 * A phone hears of its own change twice, by the reply and by push. One request serves both.
 * @param {number} least the version that the sheet is known to have
 */
export async function catchUpTo(least) {
  if (isBehind && isFetching()) await whenShown();
  if (version < least || root.matches(".outdated")) await catchUp();
}

/** @param {string} search the query of what to show next; "" for the hand in play */
export function setView(search) {
  wanted = {};
  const query = new URLSearchParams(search);
  for (const key of new URLSearchParams(location.search).getAll("moved"))
    query.append("moved", key);
  history.replaceState(null, "", String(query) ? `${path}?${query}` : path);
}
