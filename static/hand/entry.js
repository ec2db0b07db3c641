// The tiles entered so far, as names such as "5m". This knows their notation, and no scoring.
export const entry = (() => {
  const plain = (tile) => tile.replace("0", "5");
  const rank = (tile) => "mpszf".indexOf(tile[1]) * 20 + plain(tile)[0] * 2 - (tile[0] === "0");
  const inOrder = (tiles) => [...tiles].sort((a, b) => rank(a) - rank(b));

  const write = (tiles) => tiles.join("").replace(/([a-z])(?=\d\1)/g, "");
  const read = (text) =>
    [...text.matchAll(/(\d+)([mpszf])/g)].flatMap(([, digits, suit]) =>
      [...digits].map((digit) => digit + suit),
    );

  // A hand is a list of pieces in the order entered: one concealed tile, or a set in `brackets`.
  const writeHand = (pieces) =>
    write(pieces.map(({ tiles, brackets }) => (brackets ? brackets[0] + write(tiles) + brackets[1] : tiles)));

  // Only the form that the server writes; it reads everything else that people type.
  const readHand = (text) =>
    [...text.matchAll(/([[(])(\w+)([\])])|\w+/g)].flatMap(([loose, open, set, close]) =>
      set ? [{ tiles: read(set), brackets: open + close }] : read(loose).map((tile) => ({ tiles: [tile] })),
    );

  const runFrom = (tile) => {
    const lowest = +plain(tile)[0];
    return tile[1] === "z" || lowest > 7 ? null : [0, 1, 2].map((n) => lowest + n + tile[1]);
  };
  const alike = (count) => (tile) => [tile, ...Array(count - 1).fill(plain(tile))];

  // What one key enters in each of the keypad's modes.
  const modes = {
    tile: { tiles: alike(1) },
    run: { tiles: runFrom },
    triplet: { tiles: alike(3) },
    chi: { tiles: runFrom, brackets: "[]" },
    pon: { tiles: alike(3), brackets: "[]" },
    kong: { tiles: alike(4), brackets: "[]" },
    closedKong: { tiles: alike(4), brackets: "()" },
  };

  // With `red`, only a run that holds that five.
  function piecesFor(mode, tile, red) {
    let tiles = modes[mode].tiles(tile);
    if (red) tiles = tiles?.includes(plain(red)) && tiles.map((t) => (t === plain(red) ? red : t));
    if (!tiles) return null;
    const { brackets } = modes[mode];
    return brackets ? [{ tiles, brackets }] : tiles.map((each) => ({ tiles: [each] }));
  }

  const size = (pieces) => pieces.reduce((sum, { brackets }) => sum + (brackets ? 3 : 1), 0);

  // Four of each kind, one of them the red five.
  const available = (added, used) =>
    added.every((tile) => {
      const copies = [...used, ...added].filter((each) => plain(each) === plain(tile));
      return copies.length <= 4 && copies.filter((each) => each[0] === "0").length <= 1;
    });

  return { plain, rank, inOrder, read, write, readHand, writeHand, modes, piecesFor, size, available };
})();
