// The outbox on a page: sends the forms marked `data-outbox`, lists what the server does not have
// yet, and asks its questions. templates/sheet/outbox.html holds the markup and the words.
import { byId, site } from "../site/site.js";
import { add, answer, drain, items, newId, queueOf, subscribe } from "./outbox.js";
import { isVolatile } from "./storage.js";

/**
 * @typedef {import("./outbox.js").Item} Item
 * @typedef {import("./outbox.js").News} News
 * @typedef {import("./outbox.js").Fields} Fields
 */

const DOUBLE_TAP = { ms: 500, px: 24 };
const tray = byId("outbox");
const dialog = /** @type {HTMLDialogElement} */ (byId("question"));

/**
 * @template T
 * @param {(tab: Storage) => T} work
 * @returns {T | undefined} undefined where the browser denies storage
 */
function inTab(work) {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Names this tab in its changes, so that the server never takes them for another phone's. */
export const phone = inTab((tab) => tab.getItem("phone")) ?? newId();
inTab((tab) => tab.setItem("phone", phone));

/**
 * @param {string} tag
 * @param {string} text
 * @param {object} [properties]
 */
export const element = (tag, text, properties) =>
  Object.assign(document.createElement(tag), { textContent: text }, properties);

/**
 * @param {string | undefined} label
 * @param {() => void} action
 */
function button(label, action, className = "button quiet") {
  const onclick = () => {
    ignoreSecondTap();
    action();
  };
  return element("button", label ?? "", { type: "button", className, onclick });
}

/** @type {MouseEvent | undefined} */
let lastTap;
/** @type {MouseEvent | undefined} */
let finishedTap;

/** After a tap that changes the page, the second half of a double tap must not land on what is new. */
export function ignoreSecondTap() {
  finishedTap = lastTap;
}

/** @param {MouseEvent} tap */
function filterTap(tap) {
  const first = finishedTap;
  const isSecond =
    first &&
    tap.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
    Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < DOUBLE_TAP.px;
  if (isSecond) {
    tap.preventDefault();
    tap.stopImmediatePropagation();
  } else {
    // A click from the keyboard has no `detail`, and no place on the screen.
    [lastTap, finishedTap] = [tap.detail ? tap : undefined, undefined];
  }
}

/**
 * Ticked boxes whose name ends in [] make a list. A switch's "1" follows its hidden "0".
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [submitter]
 * @returns {Fields}
 */
export function fieldsOf(form, submitter) {
  const data = new FormData(form);
  if (submitter instanceof HTMLButtonElement && submitter.name) {
    data.set(submitter.name, submitter.value);
  }
  const pairs = [...data].map(([name, value]) =>
    name.endsWith("[]") ? [name.slice(0, -2), data.getAll(name).join(",")] : [name, String(value)],
  );
  return Object.fromEntries(pairs);
}

/**
 * Puts a tapped change in the outbox. It shows at once, since storing it can take a moment.
 * @param {string} url
 * @param {Fields} fields
 * @param {string} words
 */
export function send(url, fields, words) {
  ignoreSecondTap();
  tray.append(lineOf("sending", words, tray.dataset.sending));
  return store([url, { id: newId(), ...fields, phone }, words]);
}

/**
 * A reload can cut short a write to IndexedDB, so the tab holds the change until that is done.
 * @param {Parameters<typeof add>} change
 */
async function store(change) {
  const text = JSON.stringify(change);
  inTab((tab) => tab.setItem("storing", text));
  const id = await add(...change);
  inTab((tab) => tab.getItem("storing") === text && tab.removeItem("storing"));
  return id;
}

/**
 * @param {string} state
 * @param {string} words
 * @param {string} [status]
 */
function lineOf(state, words, status = "") {
  const text = element("p", "");
  text.append(element("b", words), " ", element("small", status));
  const line = element("li", "", { className: state });
  line.append(text);
  return line;
}

/** @param {Item | undefined} item */
function ask(item) {
  const asked = item ? JSON.stringify([item.id, item.reply]) : "";
  if (dialog.dataset.asked === asked) return;
  dialog.dataset.asked = asked;
  dialog.close();
  if (!item?.reply) return;
  const { message = "", details = [], answers = [] } = item.reply;
  const list = element("ul", "");
  list.append(...details.map((line) => element("li", line)));
  const buttons = element("div", "", { className: "buttons" });
  for (const { label, fields } of answers) {
    const choose = () => {
      dialog.close();
      answer(item.id, fields);
    };
    buttons.append(button(label, choose, "button"));
  }
  const heading = element("h2", message, { id: "question-heading", tabIndex: -1 });
  dialog.replaceChildren(heading, list, buttons);
  dialog.showModal();
  heading.focus();
}

/**
 * @param {object} options
 * @param {string} options.url the sheet's or the club's writing link
 * @param {(news: News) => unknown} options.onNews may resolve when the page has caught up
 * @param {(item: Item) => boolean} [options.canEdit] whether a refused change can go back into its form
 * @param {(item: Item) => void} [options.onEdit]
 */
export function startTray({ url, onNews, canEdit, onEdit }) {
  const words = tray.dataset;
  /** @type {News | undefined} */
  let failure;
  /** @type {Set<Item>} saved, but not yet on the page */
  const arriving = new Set();

  /** @param {Item} item */
  function line(item) {
    const { id, reply } = item;
    const state = arriving.has(item) ? "saved" : item.state;
    const stalled = failure && (failure.reply?.message ?? words.retrying);
    const status = {
      sending: stalled ?? words.sending,
      saved: reply?.message || words.saved,
      local: words.later,
      question: words.question,
      refused: reply?.message ?? words.refused,
    }[state];
    const lead = state === "refused" && reply?.status !== 404 ? `${words.notSaved} · ` : "";
    const row = lineOf(state, lead + item.words, status);
    row.dataset.id = id;
    if (state === "question") row.append(button(words.choose, () => dialog.showModal()));
    if (state === "refused" && canEdit?.(item))
      row.append(button(words.edit, () => onEdit?.(item)));
    if (state === "refused") row.append(button(words.dismiss, () => answer(id, null)));
    return row;
  }

  let turn = 0;
  async function show() {
    const mine = ++turn;
    const unsent = await items(url);
    if (mine !== turn) return;
    // A night with no signal has many of these, so they share one line.
    const local = unsent.filter(({ state }) => state === "local");
    const lines = [...arriving, ...unsent.filter((item) => !local.includes(item))].map(line);
    if (local.length)
      lines.unshift(lineOf("local", `${words.local} (${local.length})`, words.later));
    const markup = (/** @type {Element[]} */ all) => all.map((each) => each.outerHTML).join("");
    if (markup(lines) !== markup([...tray.children])) tray.replaceChildren(...lines);
    ask(unsent.find(({ state }) => state === "question"));
  }

  subscribe(async (news) => {
    if (queueOf(news.item.url) !== queueOf(url)) return;
    if (news.failed || news.reply) failure = news.failed ? news : undefined;
    if (news.reply?.outcome === "refused") site.announce(news.reply.message ?? words.refused ?? "");
    const item = { ...news.item, reply: news.reply };
    if (news.reply?.outcome === "saved" && !news.local) arriving.add(item);
    show();
    await onNews(news);
    if (arriving.delete(item)) show();
  });

  document.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
    if (!form.matches("[data-outbox]")) return;
    event.preventDefault();
    const said = submitter?.dataset.words ?? form.dataset.words ?? submitter?.textContent ?? "";
    send(url, fieldsOf(form, submitter), said.trim());
    form.reset();
  });

  addEventListener("click", filterTap, { capture: true });
  addEventListener("online", () => drain());
  document.addEventListener("visibilitychange", () => document.hidden || drain());
  addEventListener("beforeunload", (event) => {
    if (isVolatile() && tray.querySelector(":scope > :not(.refused)")) event.preventDefault();
  });
  const unstored = inTab((tab) => tab.getItem("storing"));
  if (unstored) store(JSON.parse(unstored));
  show();
  drain();
}
