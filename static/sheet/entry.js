// The entry form: taps on the players' cards, saving, and putting a refused entry back.
import { answer } from "../outbox/outbox.js";
import { fieldsOf, ignoreSecondTap, send } from "../outbox/tray.js";
import { all, byId, site } from "../site/site.js";
import { morph } from "./morph.js";
import {
  entryForm,
  isFetching,
  path,
  preview,
  refresh,
  root,
  sameGame,
  setView,
  showsHandInPlay,
} from "./page.js";

/** @typedef {import("../outbox/outbox.js").Item} Item */

export const isBegun = () => Boolean(entryForm()?.matches("[data-begun]"));

/** The empty form, kept so that the next hand can be entered without a connection. */
let blank = showsHandInPlay() && !isBegun() ? byId("entry").cloneNode(true) : null;

/** @type {(selector: string) => HTMLInputElement[]} */
const inputs = (selector) => all(selector, root);

/** @param {import("../outbox/outbox.js").Fields} [more] */
export function changed(more) {
  entryForm()?.setAttribute("data-begun", "");
  root.classList.add("outdated");
  return preview(more);
}

/** @param {string} search */
function empty(search) {
  setView(search);
  if (blank && !search) morph(byId("entry"), blank.cloneNode(true));
  else byId("entry").replaceChildren();
  for (const input of inputs(".board input")) input.checked = false;
  byId("rare")?.removeAttribute("open");
  markSeen();
  root.classList.add("outdated");
  if (byId("play").getBoundingClientRect().top < 0) scrollTo({ top: 0 });
}

/** Empties the form, and shows the hand in play or what the query `search` asks for. */
export function clear(search = "") {
  empty(search);
  refresh();
}

/** A form that has not been begun has seen whatever the page shows. */
function markSeen() {
  for (const input of inputs("#entry [name=seen]")) input.value = byId("play").dataset.seen ?? "";
}

/** The server's words for the entry, or what was tapped if they have not arrived. */
function words() {
  if (!root.matches(".outdated") && byId("told").matches(".complete")) {
    return byId("told").textContent.trim();
  }
  const people = inputs(".board :checked").sort((a, b) => b.name.localeCompare(a.name));
  const tapped = [...people, ...inputs("#entry :checked")].map((input) => input.dataset.words);
  return tapped.filter(Boolean).join(" · ") || (entryForm()?.dataset.words ?? "");
}

/**
 * The page is refreshed when the reply comes: see onNews in sheet.js.
 * @param {HTMLFormElement} form
 */
function save(form) {
  const isKnownWrong = !root.matches(".outdated") && !byId("told").matches(".complete");
  if (!form.checkValidity() || (isKnownWrong && isBegun())) {
    byId("told").classList.add("error");
    return site.announce(byId("told").textContent);
  }
  send(path, { ...fieldsOf(form), action: "save" }, words());
  // What was declared has gone with this hand.
  if (blank instanceof Element) blank.querySelector("[name=declared]")?.setAttribute("value", "");
  // After work on an earlier entry only the reply knows which form comes next, so taps wait for it.
  root.classList.toggle("waiting", !showsHandInPlay());
  empty(sameGame());
  // A preview that is still on its way would put the saved entry back in the form.
  if (isFetching()) refresh();
}

/** @param {Item} item */
export const canEdit = (item) => item.fields.action === "save";

/**
 * The entry keeps its id, so a late copy of the first attempt cannot double it.
 * @param {Item} item
 */
export async function edit(item) {
  clear();
  await preview({ ...item.fields, id: item.id });
  answer(item.id, null);
}

root.addEventListener("input", (event) => {
  const { target } = event;
  if (!(target instanceof HTMLInputElement) || !target.name || target.form !== entryForm()) return;
  if (event instanceof InputEvent && event.isComposing) return;
  if (target.matches(".values [value=other]")) inputs(".spelled .amount input")[0]?.focus();
  changed();
});
root.addEventListener("compositionend", ({ target }) => {
  if (target instanceof HTMLInputElement && target.name && target.form === entryForm()) changed();
});

// Tapping a chosen card again takes the choice back.
root.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.matches("[data-unpick=winner]")) {
    for (const input of inputs(".board [type=radio]")) input.checked = false;
    const isBlank = showsHandInPlay() && !inputs("#entry [data-words]:checked").length;
    if (isBlank && entryForm()?.matches("[data-first-kind]")) clear();
    else changed();
  } else if (target.matches("[data-unpick=payer]")) {
    for (const input of inputs(".board .payer input")) input.checked = false;
    changed();
  }
});

root.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("#clear, a[data-load]");
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  link.closest("dialog")?.close();
  ignoreSecondTap();
  clear(link.search || sameGame());
});

root.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!(form instanceof HTMLFormElement) || form !== entryForm()) return;
  event.preventDefault();
  if (submitter?.id === "save") return save(form);
  const button = submitter instanceof HTMLButtonElement && submitter.name ? submitter : null;
  button?.closest(".menu")?.removeAttribute("open");
  changed(button ? { [button.name]: button.value } : {});
});

root.addEventListener("sheet:shown", () => {
  // A list of patterns has come back whole, so it is filtered again.
  for (const search of inputs("[type=search]")) {
    if (search.value) search.dispatchEvent(new Event("input", { bubbles: true }));
  }
  if (!isBegun() && showsHandInPlay()) blank = byId("entry").cloneNode(true);
});

// Choices can be made before this script arrives.
if (inputs(":checked").some((input) => !input.defaultChecked)) {
  blank = null;
  changed();
}
