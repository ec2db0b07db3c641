// Changes on their way to the server. Each stays here until the server has it, and may be sent
// any number of times, since the server records an id once. No DOM: a service worker imports it too.
import { load, put, remove } from "./storage.js";

/**
 * @typedef {Record<string, string>} Fields
 *
 * @typedef {object} Reply What calculator/sheet/replies.py answers.
 * @property {"saved" | "question" | "refused"} outcome
 * @property {number} [status]
 * @property {string} [message]
 * @property {string[]} [details]
 * @property {{label: string, fields: Fields | null}[]} [answers] null fields drop the change
 * @property {string} [location] the page to go to, after a change that makes or replaces a link
 *
 * @typedef {object} Item
 * @property {1} format
 * @property {string} id
 * @property {number} order the time when it was added, and later than every item before it
 * @property {string} url
 * @property {Fields} fields
 * @property {string} words the change, as the player would say it
 * @property {"sending" | "local" | "question" | "refused"} state
 *   "local" means that the phone's own copy has it, and the server has not
 * @property {Reply} [reply] of a question or a refusal
 *
 * @typedef {object} News
 * @property {Item} item
 * @property {Reply} [reply]
 * @property {number} [version] of the sheet, once the server has answered
 * @property {boolean} [local] the phone answered in the server's place
 * @property {boolean} [failed] no answer came, and it will be sent again
 *
 * @typedef {(request: Request) => Promise<Response>} Send
 */

const TIMEOUT_MS = 8000;
const RETRY_MS = { first: 500, most: 10000 };
const TRY_LATER = [408, 425, 429];

/** @type {Set<(news: News) => void>} */
const listeners = new Set();
const otherTabs = new BroadcastChannel("outbox");
otherTabs.onmessage = ({ data }) => {
  for (const listener of listeners) listener(data);
};

/** @param {News} news */
function publish(news) {
  otherTabs.postMessage(news);
  for (const listener of listeners) listener(news);
}

/** @param {(news: News) => void} listener hears what any tab or worker does to an item */
export const subscribe = (listener) => listeners.add(listener);

/** 128 random bits, for a change's id or a link's key. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Changes to one sheet or club share a queue, whatever their language.
 * @param {string} url
 */
export const queueOf = (url) => new URL(url, location.href).pathname.replace(/^\/[^/]+/, "");

/** @param {string} [url] a sheet's or a club's; without it, every item */
export async function items(url) {
  return (await load()).filter((item) => !url || queueOf(item.url) === queueOf(url));
}

let lastEdit = Promise.resolve();

/**
 * Edits run one at a time, so that each reads what the one before it wrote.
 * @param {() => Promise<void>} work
 */
function edit(work) {
  lastEdit = lastEdit.then(work, work);
  return lastEdit;
}

/**
 * Resolves once the change is stored. Adding an id again replaces its item.
 * @param {string} url
 * @param {Fields} fields with an `id` if the caller needs to know it first
 * @param {string} words
 */
export async function add(url, { id = newId(), ...fields }, words) {
  await edit(async () => {
    const order = Math.max(Date.now(), ...(await load()).map((item) => item.order + 1));
    /** @type {Item} */
    const item = { format: 1, id, order, url, fields, words, state: "sending" };
    await put(item);
    publish({ item });
  });
  drain();
  return id;
}

/**
 * Answers a question or a refusal: sends the change again with more fields, or drops it.
 * @param {string} id
 * @param {Fields | null} more
 */
export async function answer(id, more) {
  await edit(async () => {
    const item = (await load()).find((each) => each.id === id);
    if (!item) return;
    if (more) await put({ ...item, fields: { ...item.fields, ...more }, state: "sending" });
    else await remove(id);
    publish({ item });
  });
  drain();
}

/**
 * @param {Item} item
 * @param {boolean} localOnly an earlier change has not reached the server, so this one must not
 * @param {Send} send
 * @returns {Promise<News>}
 */
async function post(item, localOnly, send) {
  const waited = Math.max(0, Math.round((Date.now() - item.order) / 1000));
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const request = new Request(item.url, {
    method: "POST",
    body: new URLSearchParams({ ...item.fields, id: item.id, waited: String(waited) }),
    headers: { Outbox: localOnly ? "local" : "server" },
    signal: timeout.signal,
  });
  try {
    const response = await send(request);
    const { status, headers } = response;
    const local = headers.get("Answered-By") === "phone";
    if (status >= 500 || TRY_LATER.includes(status)) {
      const reply = headers.has("Outbox-Reply") ? await response.json() : undefined;
      return { item, failed: true, reply };
    }
    // Only the site's own reply counts: a hotel's sign-in page also answers 200.
    if (headers.has("Outbox-Reply")) {
      const version = Number(headers.get("Sheet-Version"));
      return { item, local, version, reply: await response.json() };
    }
    if (status === 400 || status === 413) return { item, local, reply: { outcome: "refused" } };
  } catch {
    // The change may or may not have arrived. Sending it again is safe.
  } finally {
    clearTimeout(timer);
  }
  return { item, failed: true };
}

/** @param {News} news */
function record(news) {
  const { item, reply, local } = news;
  return edit(async () => {
    const all = await load();
    const stored = all.find(({ id }) => id === item.id);
    if (reply?.outcome === "saved" && !local) {
      // Later changes follow a sheet to its new link.
      const { location: url } = reply;
      const later = all.filter(
        (each) => each !== stored && queueOf(each.url) === queueOf(item.url),
      );
      if (url && item.fields.action === "replace_links") {
        for (const each of later) await put({ ...each, url });
      }
      await remove(item.id);
    } else if (reply && JSON.stringify(stored?.fields) === JSON.stringify(item.fields)) {
      await put({ ...item, reply, state: reply.outcome === "saved" ? "local" : reply.outcome });
    } else {
      return; // another tab has dealt with it meanwhile
    }
    publish(news);
  });
}

/**
 * Sends one queue in order, as far as its first question or failure.
 * @param {string} url
 * @param {Send} send
 * @returns {Promise<boolean>} whether anything is left to try again
 */
async function drainQueue(url, send) {
  let localOnly = false;
  for (;;) {
    const open = (await items(url)).filter(({ state }) => state !== "refused");
    /** @type {Item | undefined} */
    const item = open.find(({ state }) => !(localOnly && state === "local"));
    if (!item || item.state === "question") return localOnly;
    const news = await post(item, localOnly, send);
    if (news.failed) {
      publish(news);
      return true;
    }
    await record(news);
    localOnly ||= Boolean(news.local) && news.reply?.outcome === "saved";
  }
}

/** @type {Promise<boolean>} */
let lastDrain = Promise.resolve(false);
let retryMs = RETRY_MS.first;
let retryTimer = 0;

/**
 * Sends all that can be sent, and goes on trying by itself for as long as this script lives.
 * @param {Send} send
 * @returns {Promise<boolean>} whether anything is left to try again
 */
export function drain(send = (request) => fetch(request)) {
  lastDrain = lastDrain.then(async () => {
    clearTimeout(retryTimer);
    const urls = new Map((await load()).map(({ url }) => [queueOf(url), url]));
    const left = await Promise.all([...urls.values()].map((url) => drainQueue(url, send)));
    const unfinished = left.includes(true);
    if (unfinished) retryTimer = setTimeout(() => drain(send), retryMs);
    retryMs = unfinished ? Math.min(2 * retryMs, RETRY_MS.most) : RETRY_MS.first;
    return unfinished;
  });
  return lastDrain;
}
