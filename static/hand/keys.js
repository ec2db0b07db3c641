// What each key of the keypad does to the hand and its trays. Nothing here touches the page.
import { Hand, sizeOf } from "./hand.js";
import { byRank, isRed, plain } from "./notation.js";

/** @import { Piece, Tile } from "./notation.js" */
/**
 * What the table's rules allow: `Limits` in calculator/hand/keypad.py.
 * @typedef {object} Limits
 * @property {number} size
 * @property {Tile[]} tiles
 * @property {Record<Tile, number>} red_fives
 * @property {boolean} claimed_runs
 * @property {Record<Tile, Tile>} dora_of
 * @property {number} most_indicators
 * @property {Tile[]} set_aside
 * @property {Record<string, string>} cleared
 */
/** @typedef {{flowers: boolean, hidden: boolean, tiles: Tile[]}} Tray */
/** @typedef {(() => void) | null} Action Null for a key that can do nothing now. */

/** @param {Tile} tile */
function runFrom(tile) {
  const lowest = Number(tile[0]);
  return tile[1] === "z" || lowest > 7 ? [] : [0, 1, 2].map((step) => `${lowest + step}${tile[1]}`);
}

/** @param {number} count @returns {(tile: Tile) => Tile[]} */
const alike = (count) => (tile) => [tile, ...Array(count - 1).fill(plain(tile))];

/**
 * What one key enters in each mode. The other modes are "won" and the trays' names.
 * @type {Record<string, {tilesFrom: (tile: Tile) => Tile[], brackets?: string}>}
 */
const ENTERS = {
  tile: { tilesFrom: alike(1) },
  run: { tilesFrom: runFrom },
  triplet: { tilesFrom: alike(3) },
  chi: { tilesFrom: runFrom, brackets: "[]" },
  pon: { tilesFrom: alike(3), brackets: "[]" },
  kong: { tilesFrom: alike(4), brackets: "[]" },
  closedKong: { tilesFrom: alike(4), brackets: "()" },
};

export class Keys {
  mode = "tile";
  /** A red five that the next run is to hold. @type {Tile | null} */
  red = null;

  /** @param {Limits} limits @param {Record<string, Tray>} trays By parameter. */
  constructor(limits, trays) {
    this.limits = limits;
    this.trays = trays;
    this.hand = new Hand(limits.size, [], "last");
  }

  /** The tray that the keys now fill. @returns {Tray | undefined} */
  get tray() {
    return this.trays[this.mode];
  }

  /** @param {string} mode */
  choose(mode) {
    this.mode = mode;
    this.red = null;
  }

  /** @param {string} mode */
  allows(mode) {
    if (mode in this.trays) return !this.trays[mode].hidden;
    if (mode === "won") return this.hand.room === 0;
    if (mode === "chi" && !this.limits.claimed_runs) return false;
    return mode === "tile" || this.hand.room >= 3;
  }

  /** A tile's key. @param {Tile} tile @returns {Action} */
  tileKey(tile) {
    const { tray } = this;
    if (tile[1] === "f") return tray?.flowers ? () => toggle(tray, tile) : null;
    if (!this.limits.tiles.includes(tile)) return null;
    if (this.mode === "won") return this.#winOn(tile);
    if (tray && !tray.flowers) return this.#indicate(tray, tile);
    return this.#enter(tray ? "tile" : this.mode, tile) ?? this.#redden(tile);
  }

  /** A tile or set on the rack. @param {Piece} piece */
  tapPiece(piece) {
    if (this.mode === "won") this.hand.winning = piece;
    else this.hand.remove(piece);
    this.choose("tile");
  }

  /** It acts on the chosen tray alone, if there is one. @returns {Action} */
  backspaceKey() {
    const { tray, hand } = this;
    if (tray) return tray.tiles.length ? () => tray.tiles.pop() : null;
    return hand.pieces.length ? () => hand.backspace() : null;
  }

  /** Whether a set of tiles has these to spare. @param {Tile[]} added */
  #available(added) {
    const inTrays = Object.values(this.trays).flatMap((tray) => (tray.hidden ? [] : tray.tiles));
    const all = [...this.hand.tiles, ...inTrays, ...this.limits.set_aside, ...added];
    return added.every(
      (tile) =>
        all.filter((each) => plain(each) === plain(tile)).length <= 4 &&
        all.filter((each) => each === tile).length <= (this.limits.red_fives[tile] ?? 4),
    );
  }

  /** @param {string} mode @param {Tile} tile @returns {Action} */
  #enter(mode, tile) {
    const { tilesFrom, brackets } = ENTERS[mode];
    const { hand, red } = this;
    if (isRed(tile) && tilesFrom === runFrom) {
      const arm = () => {
        this.red = red === tile ? null : tile;
      };
      return this.#available([tile]) ? arm : null;
    }
    const tiles = tilesFrom(tile).map((each) => (red && each === plain(red) ? red : each));
    const pieces = brackets ? [{ tiles, brackets }] : tiles.map((each) => ({ tiles: [each] }));
    const fits = tiles.length > 0 && sizeOf(pieces) <= hand.room && (!red || tiles.includes(red));
    const inPlay = tiles.every((each) => this.limits.tiles.includes(each));
    if (!fits || !inPlay || !this.#available(tiles)) return null;
    return () => {
      hand.add(pieces);
      // A shortcut stays on while another set fits; a claim is made once.
      this.choose(brackets || hand.room < 3 ? "tile" : mode);
    };
  }

  /** With no room for another five, a red key turns one that is in the hand. @param {Tile} tile */
  #redden(tile) {
    const five = plain(tile);
    const piece = this.hand.pieces.find(({ tiles }) => tiles.includes(five));
    if (!isRed(tile) || !piece) return null;
    const place = piece.tiles.indexOf(five);
    const reds = [this.hand, ...Object.values(this.trays)].flatMap(({ tiles }) => tiles);
    if (reds.filter((each) => each === tile).length >= this.limits.red_fives[tile]) return null;
    return () => {
      piece.tiles[place] = tile;
    };
  }

  /** @param {Tile} tile @returns {Action} */
  #winOn(tile) {
    const piece = this.hand.concealed.find(
      ({ tiles: [held] }) => (held in this.limits.red_fives ? held : plain(held)) === tile,
    );
    return piece ? () => this.tapPiece(piece) : null;
  }

  /** @param {Tray} tray @param {Tile} tile @returns {Action} */
  #indicate(tray, tile) {
    if (tray.tiles.length >= this.limits.most_indicators || !this.#available([tile])) return null;
    return () => {
      tray.tiles.push(tile);
      // While the hand lacks a tile, the next key is meant for it.
      if (this.hand.room > 0) this.choose("tile");
    };
  }
}

/** @param {Tray} tray @param {Tile} flower */
function toggle(tray, flower) {
  const others = tray.tiles.filter((each) => each !== flower);
  tray.tiles = (tray.tiles.includes(flower) ? others : [...others, flower]).sort(byRank);
}
