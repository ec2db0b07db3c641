// Pictures of what has been entered: the hand on its rack, and the trays beside it.
import { sizeOf } from "./hand.js";
import { byRank, plain } from "./notation.js";

/** @import { Hand } from "./hand.js" */
/** @import { Piece, Tile } from "./notation.js" */

const rack = /** @type {HTMLElement} */ (document.getElementById("rack"));
const sample = /** @type {SVGElement} */ (document.querySelector("#keys svg"));
const MOST_WITH_DORA = 2; // more indicators leave no room for the tiles that they point to

/** @param {Tile} tile */
const spoken = (tile) =>
  document.querySelector(`[data-tile="${tile}"]`)?.getAttribute("aria-label") ?? tile;

/** @param {Tile} tile @param {string} style */
function picture(tile, style = "") {
  // A key's own picture, because regions order the flowers differently.
  const own = document.querySelector(`[data-tile="${tile}"] svg`);
  const svg = /** @type {SVGElement} */ ((own ?? sample).cloneNode(true));
  const use = /** @type {SVGUseElement} */ (svg.querySelector("use"));
  if (!own) use.href.baseVal = use.href.baseVal.replace(/#.*/, `#${tile}`);
  if (style) svg.classList.add(style);
  return svg;
}

/** @param {Piece} piece @param {Hand} hand @param {Tile[]} inPlay @param {boolean} choosing */
function pieceButton(piece, hand, inPlay, choosing) {
  const { brackets } = piece;
  const won = piece === hand.winning;
  // A red five is a plain one at a table without them.
  const tiles = piece.tiles
    .map((tile) => (inPlay.includes(tile) ? tile : plain(tile)))
    .sort(byRank);
  const faces = brackets === "()" ? ["back", ...tiles.slice(0, 2), "back"] : tiles;
  const firstStyle = won ? "won" : brackets === "[]" ? "turned" : "";
  const name = `${rack.dataset[choosing ? "choose" : "remove"]} ${tiles.map(spoken).join(", ")}`;

  const button = document.createElement("button");
  button.type = "button";
  button.className = brackets ? `set of-${tiles.length}` : won ? "last" : "";
  button.disabled = choosing && Boolean(brackets);
  button.dataset.piece = String(hand.pieces.indexOf(piece));
  button.setAttribute("aria-label", won ? `${name} (${rack.dataset.won})` : name);
  button.append(...faces.map((tile, place) => picture(tile, place ? "" : firstStyle)));
  return button;
}

let rendered = "";

/**
 * Each button has its piece's index in `data-piece`.
 * @param {Hand} hand
 * @param {Tile[]} inPlay
 * @param {boolean} choosing Whether a tap names the winning tile instead of removing one.
 */
export function renderRack(hand, inPlay, choosing) {
  // An answer may arrive while a finger is down on a tile, so leave an unchanged rack alone.
  const state = JSON.stringify([hand, inPlay, choosing]);
  if (state === rendered) return;
  rendered = state;

  /** @param {Piece} piece */
  const button = (piece) => pieceButton(piece, hand, inPlay, choosing);
  const gap = () => Object.assign(document.createElement("span"), { className: "slot" });
  const loose = hand.concealed.filter((piece) => piece !== hand.winning);
  const focused = [...rack.children].indexOf(document.activeElement ?? rack);
  const slots = Math.max(hand.fullSize, sizeOf(hand.pieces));
  rack.style.setProperty("--slots", String(slots));
  // On a tall phone: the fewest slots in a row for which two rows hold the hand with no set split.
  rack.style.setProperty("--slots-a-row", slots > 14 ? "10" : "8");
  rack.replaceChildren(
    ...loose.sort((one, other) => byRank(one.tiles[0], other.tiles[0])).map(button),
    ...Array.from({ length: hand.room }, gap),
    ...hand.pieces.filter(({ brackets }) => brackets).map(button),
    ...hand.pieces.filter((piece) => piece === hand.winning).map(button),
  );
  if (focused >= 0) {
    const buttons = [...rack.querySelectorAll("button")];
    (buttons[focused] ?? buttons.at(-1) ?? rack).focus({ preventScroll: true });
  }
}

/**
 * @param {HTMLElement} tray
 * @param {Tile[]} tiles
 * @param {Record<Tile, Tile>} doraOf
 * @param {string} whenEmpty
 */
export function renderTray(tray, tiles, doraOf, whenEmpty) {
  const items = tiles.map((tile) => {
    const dora = doraOf[tile];
    const item = document.createElement("span");
    item.setAttribute("role", "img");
    item.setAttribute("aria-label", dora ? `${spoken(tile)} → ${spoken(dora)}` : spoken(tile));
    item.append(picture(tile));
    if (dora && tiles.length <= MOST_WITH_DORA) item.append("›", picture(dora, "won"));
    return item;
  });
  tray.querySelector("span")?.replaceChildren(...(items.length ? items : [whenEmpty]));
  tray.style.setProperty("--shown", String(tray.querySelectorAll("svg").length || 1));
}
