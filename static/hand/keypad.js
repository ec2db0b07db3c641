// The keypad. The browser holds the hand and draws each tap at once; the server scores it.
import { live } from "../site/live.js";
import { entry } from "./entry.js";

(() => {
  const byId = (id) => document.getElementById(id);
  const all = (selector) => [...byId("pad").querySelectorAll(selector)];
  const [rack, prompt, clear, flowerKeys] = ["rack", "prompt", "clear", "flower-keys"].map(byId);
  const keys = new Map(all("[data-tile]").map((key) => [key.dataset.tile, key]));
  const modeKeys = new Map(all("[data-mode]").map((key) => [key.dataset.mode, key]));
  const trayKeys = all(".tray");
  const clearLabel = clear.textContent;
  const flowersRule = flowerKeys?.dataset.rule; // the table rule that brings flowers in
  const KEPT_BY_CLEAR = ["seat", "round", "win"];

  let table; // what this table's rules allow, from the latest answer
  let hand = [];
  const trays = {}; // each tray's tiles, by its parameter
  const written = {}; // what each text box held when it last agreed with the tiles above
  let mode = "tile";
  let red = null; // a red five that the next run is to hold
  let asking = false; // a shortcut completed the hand, so the winning tile is not yet known
  let racked; // what the rack last showed
  let readingsOpen = false;
  let cleared = null; // the inputs that Clear wiped, until the next change

  const concealed = () => hand.filter((piece) => !piece.brackets);
  const room = () => table.size - entry.size(hand);
  const kind = () => modeKeys.get(mode).dataset.kind;
  const isRun = () => mode === "run" || mode === "chi";
  // A red five is a plain one at a table without them.
  const inPlay = (tile) => (table.tiles.includes(tile) ? tile : entry.plain(tile));
  const used = () => [
    ...hand.flatMap((piece) => piece.tiles),
    ...trayKeys.flatMap((key) => (key.hidden ? [] : trays[key.dataset.mode])),
    ...table.setAside,
  ];

  const wordIn = (name) => written[name] || (flowersRule && live.value(flowersRule) === "1" ? "none" : "");

  // ---- What a key does now: a function that does it, or nothing if the key is to be grey.

  function enter(tile) {
    if (tile[0] === "0" && isRun()) {
      return entry.available([tile], used()) && (() => (red = red === tile ? null : tile));
    }
    const pieces = entry.piecesFor(mode, tile, red);
    const tiles = pieces?.flatMap((piece) => piece.tiles);
    if (!pieces || entry.size(pieces) > room()) return redden(tile);
    if (!tiles.every((each) => table.tiles.includes(each))) return null;
    if (!entry.available(tiles, used())) return redden(tile);
    return () => {
      hand.push(...pieces);
      asking = mode !== "tile" && !room() && new Set(concealed().map((p) => p.tiles[0])).size > 1;
      // A shortcut stays on while another set fits; a claim is made once.
      choose(entry.modes[mode].brackets || room() < 3 ? "tile" : mode);
    };
  }

  // With no room for another five, a red key turns one that is already in the hand.
  function redden(tile) {
    const five = entry.plain(tile);
    const piece = five !== tile && hand.find(({ tiles }) => tiles.includes(five));
    if (!piece || used().includes(tile)) return null;
    return () => (piece.tiles[piece.tiles.indexOf(five)] = tile);
  }

  function winOn(piece) {
    hand = [...hand.filter((each) => each !== piece), piece];
    dropQuestion();
  }

  function dropQuestion() {
    asking = false;
    if (mode === "won") choose("tile");
  }

  function indicate(tile) {
    if (trays[mode].length >= table.mostIndicators || !entry.available([tile], used())) return null;
    return () => {
      trays[mode].push(tile);
      if (room() > 1) choose("tile");
    };
  }

  function toggleFlower(tile) {
    const others = trays[mode].filter((each) => each !== tile);
    trays[mode] = entry.inOrder(others.length < trays[mode].length ? others : [...others, tile]);
  }

  function action(tile) {
    if (tile[1] === "f") return () => toggleFlower(tile);
    if (!table.tiles.includes(tile)) return null;
    if (kind() === "indicators") return indicate(tile);
    if (mode === "won") {
      const piece = concealed().find(({ tiles }) => inPlay(tiles[0]) === tile);
      return piece && (() => winOn(piece));
    }
    if (kind() === "flowers") {
      const fits = room() > 0 && entry.available([tile], used());
      return fits && (() => (choose("tile"), enter(tile)()));
    }
    return enter(tile);
  }

  function possible(name) {
    if (name === "won") return !room();
    if (name === "chi" && !table.claimedRuns) return false;
    if (name in trays) return !modeKeys.get(name).hidden;
    return name === "tile" || room() >= 3;
  }

  // The question of the winning tile comes back until it is answered.
  function choose(name) {
    mode = asking && name === "tile" ? "won" : name;
    red = null;
  }

  // ---- Drawing

  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const spoken = (tile) => keys.get(inPlay(tile))?.ariaLabel ?? tile;

  function picture(tile, style) {
    const svg = (keys.get(inPlay(tile)) ?? keys.get("1p")).querySelector("svg").cloneNode(true);
    const use = svg.firstChild;
    if (!keys.has(inPlay(tile))) use.href.baseVal = use.href.baseVal.replace(/#.*/, `#${tile}`);
    if (style) svg.classList.add(style);
    return svg;
  }

  function pieceButton(piece, won) {
    const { brackets } = piece;
    const index = hand.indexOf(piece);
    const tiles = entry.inOrder(piece.tiles);
    const faces = brackets === "()" ? ["back", ...tiles.slice(0, 2), "back"] : tiles;
    const style = (place) => (won ? "won" : brackets === "[]" && !place && "turned");
    const choosing = asking || mode === "won";
    const verb = choosing ? rack.dataset.choose : rack.dataset.remove;
    const button = make(
      "button",
      {
        type: "button",
        className: brackets ? `set of-${tiles.length}` : won ? "last" : "",
        disabled: choosing && Boolean(brackets),
        onclick() {
          if (choosing) winOn(hand[index]);
          else hand.splice(index, 1);
          send();
        },
      },
      ...faces.map((tile, place) => picture(tile, style(place))),
    );
    const name = `${verb} ${tiles.map(spoken).join(", ")}`;
    button.setAttribute("aria-label", won ? `${name} (${rack.dataset.won})` : name);
    return button;
  }

  function drawRack() {
    // An answer may arrive while a finger is down on a tile, which must still be there to lift.
    const now = JSON.stringify([hand, asking, mode === "won", table.tiles]);
    if (now === racked) return;
    racked = now;
    const focused = [...rack.children].indexOf(document.activeElement);
    const loose = concealed();
    const winning = room() || asking ? [] : loose.splice(-1);
    loose.sort((a, b) => entry.rank(a.tiles[0]) - entry.rank(b.tiles[0]));
    const slots = Math.max(table.size, entry.size(hand));
    rack.style.setProperty("--slots", slots);
    // On a tall phone: the fewest a row for which two rows hold the hand with no set split.
    rack.style.setProperty("--slots-a-row", slots > 14 ? 10 : 8);
    rack.replaceChildren(
      ...loose.map((piece) => pieceButton(piece)),
      ...Array.from({ length: room() }, () => make("span", { className: "slot" })),
      ...hand.filter((piece) => piece.brackets).map((piece) => pieceButton(piece)),
      ...winning.map((piece) => pieceButton(piece, true)),
    );
    if (focused >= 0) {
      const buttons = rack.querySelectorAll("button");
      (buttons[focused] ?? buttons[buttons.length - 1] ?? keys.get("1p")).focus({ preventScroll: true });
    }
  }

  function drawTray(key) {
    const name = key.dataset.mode;
    const shown = trays[name].map((tile) => {
      const dora = table.pointing[tile];
      const item = make("span", {}, picture(tile), ...(dora ? ["›", picture(dora, "won")] : []));
      item.setAttribute("role", "img");
      item.setAttribute("aria-label", dora ? `${spoken(tile)} → ${spoken(dora)}` : spoken(tile));
      return item;
    });
    const word = all("[data-word]").find((each) => each.dataset.word === wordIn(name));
    key.lastChild.replaceChildren(...(shown.length ? shown : [word?.textContent ?? "+"]));
    key.style.setProperty("--shown", key.querySelectorAll("svg").length || 1);
  }

  function draw() {
    asking &&= !room();
    if (!possible(mode)) choose("tile");
    drawRack();
    trayKeys.forEach(drawTray);
    for (const [name, key] of modeKeys) {
      key.setAttribute("aria-pressed", name === mode);
      key.setAttribute("aria-disabled", !possible(name));
    }
    const flowers = kind() === "flowers";
    for (const [tile, key] of keys) {
      key.setAttribute("aria-disabled", !action(tile));
      key.classList.toggle("absent", tile[1] !== "f" && !table.tiles.includes(tile));
      if (tile[1] === "f") key.setAttribute("aria-pressed", flowers && trays[mode].includes(tile));
      else key.classList.toggle("armed", tile === red);
    }
    for (const key of all("[data-word]")) {
      key.setAttribute("aria-pressed", key.dataset.word === wordIn(mode));
    }
    if (flowerKeys) flowerKeys.hidden = !flowers;
    const full = mode === "tile" && room() <= 0;
    const words = red ? prompt.dataset.red : full ? prompt.dataset.full : modeKeys.get(mode).dataset.prompt;
    if (prompt.textContent !== words) prompt.textContent = words;
    // Until it is answered, the question stands in place of a score that is only a guess.
    byId("answer").classList.toggle("asking", asking);
    byId("answer").style.setProperty("--question", JSON.stringify(modeKeys.get("won").dataset.prompt));
    clear.textContent = cleared ? clear.dataset.undo : clearLabel;
  }

  // ---- Between the tiles and the text boxes, which are what the form sends

  function take(name, text) {
    written[name] = live.value(name);
    if (name === "hand") {
      hand = entry.readHand(text).filter(({ tiles }) => tiles.length);
      dropQuestion();
    } else trays[name] = entry.read(text);
  }

  // After typing, or a tap on a wait. `query` has the server's spelling of what was typed.
  function takeChanges(query) {
    for (const name of Object.keys(written)) {
      if (live.value(name) !== written[name]) take(name, query?.get(name) ?? live.value(name));
    }
  }

  function put(name, text) {
    written[name] = text;
    if (live.value(name) === text) return false;
    live.set(name, text);
    return true;
  }

  // A table that plays with flowers still does when the winner has none.
  const emptied = (name) =>
    name in trays && written[name] && flowersRule ? "none" : "";

  function send(word) {
    const changes = [put("hand", entry.writeHand(hand))];
    for (const [name, tiles] of Object.entries(trays)) {
      changes.push(put(name, (name === mode ? word : null) ?? (entry.write(tiles) || emptied(name))));
    }
    if (flowersRule && kind() === "flowers" && (word !== undefined || trays[mode].length)) {
      const on = word === "" ? "0" : "1";
      changes.push(live.value(flowersRule) !== on);
      live.pick(flowersRule, on);
    }
    if (changes.includes(true)) {
      cleared = null;
      live.refresh();
    }
    draw();
  }

  // The next hand starts clean, so that nothing folded away can follow it.
  function clearOrUndo() {
    const inputs = [...live.form.querySelectorAll("#pad input, #folded input, #id-hand")].filter(
      ({ name }) => !KEPT_BY_CLEAR.includes(name),
    );
    const before = inputs.map(({ name }) => [name, live.value(name)]);
    if (cleared) for (const pair of cleared) live.set(...pair);
    else {
      for (const input of inputs) {
        const { name, type, placeholder } = input;
        if (type === "checkbox") input.checked = false;
        else if (type === "radio") input.checked = !input.parentNode.previousElementSibling;
        else if (type === "text") input.value = name in written ? emptied(name) : placeholder;
      }
    }
    cleared = cleared ? null : before;
    choose("tile");
    takeChanges();
    live.refresh();
    draw();
  }

  byId("pad").addEventListener("click", ({ target }) => {
    const key = target.closest("button");
    if (!key || key.ariaDisabled === "true" || key.onclick) return;
    const { tile, word } = key.dataset;
    if (key === clear) return clearOrUndo();
    if (key.dataset.mode) {
      choose(key.dataset.mode === mode && kind() ? "tile" : key.dataset.mode);
      return draw();
    }
    if (key.id === "backspace") (trays[mode]?.length ? trays[mode] : hand).pop();
    else if (tile) action(tile)();
    else if (word !== undefined) trays[mode] = [];
    else return;
    send(word);
  });

  live.form.addEventListener("submit", () => {
    cleared = null;
    takeChanges();
    draw();
  });
  live.form.addEventListener("input", ({ target }) => {
    cleared = null;
    if (target.name !== flowersRule || target.checked) return;
    for (const name of Object.keys(trays)) live.set(name, "");
    takeChanges();
    live.refresh();
  });

  function arrive(state) {
    table = JSON.parse(byId("table-tiles").textContent);
    for (const key of trayKeys) key.hidden = state.hidden.includes(key.dataset.mode);
    for (const input of all("[type=radio]")) {
      input.disabled = !input.checked && table.absent.includes(`${input.name}=${input.value}`);
    }
    for (const input of live.form.querySelectorAll(".limit input")) input.placeholder = table.limit;
    takeChanges(new URLSearchParams(state.query));
    // In a hand that is not complete, no tile won.
    if (asking && !byId("answer").querySelector(".explanation")) dropQuestion();
    if (readingsOpen) byId("other-readings")?.setAttribute("open", "");
    draw();
  }
  live.form.addEventListener("live:answer", ({ detail }) => arrive(detail));

  byId("answer").addEventListener("toggle", ({ target }) => (readingsOpen = target.open), true);
  byId("answer").addEventListener("click", ({ target }) => {
    if (target.matches(".names")) byId("answer").querySelector(".workings").scrollIntoView();
  });

  for (const name of ["hand", ...trayKeys.map((key) => key.dataset.mode)]) written[name] = null;
  arrive(JSON.parse(byId("state").textContent));
  // Text typed before this script arrived is taken from the next answer.
  for (const name of Object.keys(written)) written[name] = byId(`id-${name}`).defaultValue;
})();
