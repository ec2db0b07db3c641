// The site's own spelling of tiles. The server reads every other, and answers in this one.

/** @typedef {string} Tile A name such as "5m"; "0m" is a red five. */
/** @typedef {{tiles: Tile[], brackets?: string}} Piece One concealed tile, or a declared set. */

const TILES = "(?:[0-9]+[mps]|[1-7]+z|[1-8]+f)";
const LOOSE = new RegExp(`^${TILES}*$`);
const HAND = new RegExp(`^(?:${TILES}|\\[[0-9]{3,4}[mpsz]\\]|\\([0-9]{4}[mpsz]\\))*$`);

/** @param {Tile} tile */
export const plain = (tile) => tile.replace("0", "5");

/** @param {Tile} tile */
export const isRed = (tile) => tile[0] === "0";

/** A red five comes just before the plain ones. @param {Tile} tile */
const rank = (tile) =>
  "mpszf".indexOf(tile[1]) * 10 + Number(plain(tile)[0]) - (isRed(tile) ? 0.5 : 0);

/** @param {Tile} one @param {Tile} other */
export const byRank = (one, other) => rank(one) - rank(other);

/** Neighbours share their suit's letter. @param {string[]} tiles */
export const writeTiles = (tiles) => tiles.join("").replace(/([a-z])(?=\d+\1)/g, "");

/** @param {string} text */
const tilesIn = (text) =>
  [...text.matchAll(/(\d+)([a-z])/g)].flatMap(([, digits, suit]) =>
    [...digits].map((digit) => digit + suit),
  );

/** Null for any other spelling. @param {string} text */
export const readTiles = (text) => (LOOSE.test(text) ? tilesIn(text) : null);

/** In the order given. @param {Piece[]} pieces */
export const writePieces = (pieces) =>
  writeTiles(
    pieces.map(({ tiles, brackets }) =>
      brackets ? brackets[0] + writeTiles(tiles) + brackets[1] : tiles[0],
    ),
  );

/** Null for any other spelling. @param {string} text @returns {Piece[] | null} */
export function readPieces(text) {
  if (!HAND.test(text) || text.includes("f")) return null;
  return [...text.matchAll(/([[(])(\w+)([\])])|\w+/g)].flatMap(([loose, open, set, close]) =>
    set
      ? [{ tiles: tilesIn(set), brackets: open + close }]
      : tilesIn(loose).map((tile) => ({ tiles: [tile] })),
  );
}
