// The keypad. It shows each tap at once and writes it into the form, which the server scores.
import { live } from "../site/live.js";
import { all, byId, readJson } from "../site/site.js";
import { Hand } from "./hand.js";
import { Keys } from "./keys.js";
import { readPieces, readTiles, writeTiles } from "./notation.js";
import { renderRack, renderTray } from "./rack.js";

const [pad, prompt, clear] = ["pad", "prompt", "clear"].map(byId);
const trayButtons = Object.fromEntries(all(".tray").map((tray) => [tray.dataset.mode, tray]));
const trays = Object.entries(trayButtons).map(([name, { dataset, hidden }]) => [
  name,
  { flowers: dataset.kind === "flowers", hidden, tiles: [] },
]);
const keys = new Keys(readJson("keypad-limits"), Object.fromEntries(trays));
// The table rule that brings flowers in, under rules where they are optional.
const flowersRule = document.getElementById("flower-keys")?.dataset.rule;

/** What each input held when `keys` last agreed with it. @type {Record<string, string>} */
const agreed = {};
/** The inputs that Clear wiped, until the next change. @type {string[][] | null} */
let wiped = null;
/** The last `hand` that the server found incomplete, so that no tile can have won. */
let incomplete = "";

/** @param {string} name */
const textOf = (name) => live.value(name) ?? "";
/** Typed text that nobody has read yet. The keys wait, since a tap would overwrite it. */
const hasUnreadText = () =>
  ["hand", ...Object.keys(keys.trays)].some(
    (name) => !keys.trays[name]?.hidden && textOf(name) !== agreed[name],
  );
const isAsking = () =>
  keys.hand.winning === "unknown" && keys.hand.room === 0 && incomplete !== agreed.hand;
const playsWithFlowers = () => Boolean(flowersRule && textOf(flowersRule) === "1");

// ---- From the form to the keys

/** @param {URLSearchParams} [spelled] The server's spelling of the same inputs. */
function readForm(spelled) {
  /** @param {string} name */
  const text = (name) => (spelled ? (spelled.get(name) ?? "") : textOf(name));
  const changed = ["hand", "winning_tile"].filter((name) => textOf(name) !== agreed[name]);
  const pieces = changed.length ? readPieces(text("hand")) : null;
  if (pieces) {
    keys.hand = new Hand(keys.limits.size, pieces, textOf("winning_tile"));
    keys.choose("tile");
    for (const name of changed) agreed[name] = textOf(name);
  }
  for (const [name, tray] of Object.entries(keys.trays)) {
    const tiles = text(name) === "none" ? [] : readTiles(text(name));
    if (tiles && textOf(name) !== agreed[name] && !(spelled && tray.hidden)) {
      tray.tiles = tiles;
      agreed[name] = textOf(name);
    }
  }
}

// ---- From the keys to the form

/** A table that has played with flowers still does when the winner has none. */
const emptyTray = (/** @type {string} */ name) => (flowersRule && agreed[name] ? "none" : "");

/** @param {Record<string, string>} [more] */
function writeForm(more) {
  /** @type {Record<string, string>} */
  const texts = keys.hand.parameters();
  for (const [name, { tiles, hidden }] of Object.entries(keys.trays)) {
    if (!hidden) texts[name] = writeTiles(tiles) || emptyTray(name);
  }
  Object.assign(agreed, texts, more);
  const changed = Object.keys(texts).filter((name) => textOf(name) !== agreed[name]);
  for (const name of changed) live.set(name, agreed[name]);
  if (changed.length) {
    wiped = null;
    live.refresh();
  }
}

/** The next hand starts clean, so that nothing folded away can follow it. */
function clearOrUndo() {
  const given = all("#given input").map((input) => input.getAttribute("name"));
  const blank = Object.entries(keys.limits.cleared)
    .filter(([name]) => !given.includes(name))
    .map(([name, text]) => [name, name in keys.trays ? emptyTray(name) : text]);
  const before = blank.map(([name]) => [name, textOf(name)]);
  for (const [name, text] of wiped ?? blank) live.set(name, text);
  wiped = wiped ? null : before;
  keys.choose("tile");
  readForm();
  live.refresh();
}

// ---- The keys on screen

/** What a tap on this button does to the tiles. @param {HTMLElement} button */
function actionOf({ id, dataset: { tile, piece, word } }) {
  if (tile) return keys.tileKey(tile);
  if (piece) return () => keys.tapPiece(keys.hand.pieces[Number(piece)]);
  if (id === "backspace") return keys.backspaceKey();
  const { tray } = keys;
  const emptiesTray = word === "none" || (word === "" && !playsWithFlowers());
  return tray && emptiesTray ? () => tray.tiles.splice(0) : null;
}

function promptText() {
  const { mode, hand, red } = keys;
  if (hasUnreadText()) return prompt.dataset.unread;
  if (red) return prompt.dataset.red;
  if (mode === "tile" && hand.room <= 0) return prompt.dataset.full;
  if (mode === "tile" && hand.winning !== "last") return prompt.dataset.mending;
  return all(`[data-mode="${mode}"]`)[0].dataset.prompt;
}

/** The key, "None" or "Not in play", that describes a tray with no flowers. */
const wordOf = (/** @type {string} */ name) =>
  keys.trays[name]?.tiles.length ? null : agreed[name] || playsWithFlowers() ? "none" : "";

function render() {
  if (!keys.allows(keys.mode)) keys.choose("tile");
  if (keys.mode === "tile" && isAsking()) keys.choose("won");
  const { mode, hand, tray, limits } = keys;

  renderRack(hand, limits.tiles, mode === "won");
  for (const [name, button] of Object.entries(trayButtons)) {
    const word = all(`[data-word="${wordOf(name)}"]`)[0]?.textContent;
    renderTray(button, keys.trays[name].tiles, limits.dora_of, word ?? "+");
    button.hidden = keys.trays[name].hidden;
  }
  for (const key of all("[data-mode]")) {
    key.setAttribute("aria-pressed", String(key.dataset.mode === mode));
    key.setAttribute("aria-disabled", String(!keys.allows(key.dataset.mode ?? "")));
  }
  const isWaiting = hasUnreadText();
  for (const key of all("#keys button, #backspace")) {
    const { tile = "", word } = key.dataset;
    key.setAttribute("aria-disabled", String(isWaiting || !actionOf(key)));
    if (key.matches("#flower-keys *")) {
      const pressed = tray?.tiles.includes(tile) || word === wordOf(mode);
      key.setAttribute("aria-pressed", String(pressed));
    } else if (tile) {
      key.classList.toggle("absent", !limits.tiles.includes(tile));
      key.classList.toggle("armed", tile === keys.red);
    }
  }
  for (const row of all("#flower-keys")) row.hidden = !tray?.flowers;
  if (prompt.textContent !== promptText()) prompt.textContent = promptText() ?? "";
  clear.textContent = clear.dataset[wiped ? "undo" : "clear"] ?? "";
  foldKeys(mode === "tile" && hand.room === 0);
}

/** A full hand leaves most keys nothing to do, so they make room. @param {boolean} folded */
function foldKeys(folded) {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLElement) || pad.matches(".full") === folded) return;
  const { top } = focused.getBoundingClientRect();
  pad.classList.toggle("full", folded);
  // A text box stays where it was while someone types; a key that is gone hands on the focus.
  if (focused.matches("input")) scrollBy(0, focused.getBoundingClientRect().top - top);
  else if (pad.contains(focused) && !focused.offsetParent) {
    byId("rack").focus({ preventScroll: true });
  }
}

// ---- Events

pad.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (!button) return;
  const { mode, word } = button.dataset;
  const action = !hasUnreadText() && actionOf(button);
  if (button === clear) clearOrUndo();
  else if (mode && keys.allows(mode)) keys.choose(mode === keys.mode && keys.tray ? "tile" : mode);
  else if (action) {
    action();
    writeForm(word === undefined ? {} : { [keys.mode]: word });
  }
  render();
});

// While capturing, so that these corrections are in the request that the input sends.
live.form.addEventListener(
  "input",
  ({ target }) => {
    const { name } = /** @type {HTMLInputElement} */ (target);
    // In typed text the last tile won.
    if (name === "hand") live.set("winning_tile", "last");
    if (name === flowersRule && !playsWithFlowers()) live.set("flowers", "");
    showChange();
  },
  true,
);
// A tap on a wait or a discard submits a new hand.
live.form.addEventListener("submit", showChange);

function showChange() {
  wiped = null;
  readForm();
  render();
}

readForm();
live.onAnswer(({ query, hidden }) => {
  keys.limits = readJson("keypad-limits");
  for (const [name, tray] of Object.entries(keys.trays)) tray.hidden = hidden.includes(name);
  // At the start, the first answer may already be behind what was typed.
  if (!document.body.matches(".stale")) readForm(new URLSearchParams(query));
  const wasAsking = isAsking();
  incomplete = document.querySelector('[data-answer="which_tile"]') ? "" : agreed.hand;
  if (wasAsking && !isAsking() && keys.mode === "won") keys.choose("tile");
  render();
});
