// The hand that the keypad holds. It knows which tile won, or that nobody has said.
import { writePieces } from "./notation.js";

/** @import { Piece } from "./notation.js" */

/** A kong counts as three. @param {Piece[]} pieces */
export const sizeOf = (pieces) => pieces.reduce((sum, { brackets }) => sum + (brackets ? 3 : 1), 0);

export class Hand {
  /**
   * The winning tile. "last" is whichever tile fills the hand.
   * @type {Piece | "last" | "unknown"}
   */
  winning = "last";
  /** The winning tile was taken out, and its place is the only gap. */
  #replacing = false;

  /**
   * @param {number} fullSize
   * @param {Piece[]} pieces In the order entered.
   * @param {string} winningTile The `winning_tile` parameter.
   */
  constructor(fullSize, pieces, winningTile) {
    this.fullSize = fullSize;
    this.pieces = pieces;
    const named = this.concealed.filter(({ tiles }) => tiles[0] === winningTile).at(-1);
    const last = this.room ? undefined : this.concealed.at(-1);
    this.winning = winningTile === "unknown" ? "unknown" : (named ?? last ?? "last");
  }

  get concealed() {
    return this.pieces.filter(({ brackets }) => !brackets);
  }

  get tiles() {
    return this.pieces.flatMap(({ tiles }) => tiles);
  }

  /** How many more tiles fit. */
  get room() {
    return this.fullSize - sizeOf(this.pieces);
  }

  /** @param {Piece[]} pieces What one key enters: a tile, or a whole set. */
  add(pieces) {
    this.pieces.push(...pieces);
    this.#replacing = false;
    if (this.room || typeof this.winning === "object") return;
    const oneKind = new Set(this.concealed.map(({ tiles }) => tiles[0])).size === 1;
    const tappedLast = this.winning === "last" && sizeOf(pieces) === 1;
    this.winning = (oneKind || tappedLast ? this.concealed.at(-1) : undefined) ?? "unknown";
  }

  /** To mend the hand. With two gaps, nothing tells which new tile won. @param {Piece} piece */
  remove(piece) {
    const won = piece === this.winning;
    if (won || this.#replacing) this.winning = this.room ? "unknown" : "last";
    this.#replacing = won && !this.room;
    this.pieces = this.pieces.filter((each) => each !== piece);
    if (!this.concealed.length) this.winning = "last";
  }

  /** Takes back the last entry. */
  backspace() {
    const piece = this.pieces.at(-1);
    if (piece) this.remove(piece);
    this.#replacing = false;
  }

  /** The `hand` and `winning_tile` parameters. A full hand says which tile won by its order. */
  parameters() {
    const { winning, pieces } = this;
    if (typeof winning === "string") return { hand: writePieces(pieces), winning_tile: winning };
    return {
      hand: writePieces([...pieces.filter((each) => each !== winning), winning]),
      winning_tile: this.room ? winning.tiles[0] : "last",
    };
  }
}
