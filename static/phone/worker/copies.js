// This phone's copy of each sheet that it has opened, as the server last had it.
import { queueOf } from "../../outbox/outbox.js";
import { SHEETS } from "../download.js";

/**
 * @typedef {{url: string, body: string}} Change  as it was posted
 * @typedef {object} Copy
 * @property {number} version
 * @property {string} log  what calculator.phone.views.sheet_copy gave; "" before the first fetch
 * @property {(Change & {version: number})[]} since  saved on the server after `log` was fetched
 */

let lastEdit = Promise.resolve();

/** @param {string} sheet @returns {Promise<Copy | undefined>} */
export async function copyOf(sheet) {
  await lastEdit;
  return read(sheet);
}

/** @param {string} sheet @returns {Promise<Copy | undefined>} */
const read = async (sheet) => (await caches.match(queueOf(sheet), { cacheName: SHEETS }))?.json();

/**
 * Edits run one at a time, so that each reads what the one before it wrote.
 * @param {string} sheet
 * @param {(copy: Copy) => Copy | null} change  null deletes the copy
 */
function edit(sheet, change) {
  const work = async () => {
    const cache = await caches.open(SHEETS);
    const copy = change((await read(sheet)) ?? { version: 0, log: "", since: [] });
    if (copy) await cache.put(queueOf(sheet), new Response(JSON.stringify(copy)));
    else await cache.delete(queueOf(sheet));
  };
  const edited = lastEdit.then(work);
  lastEdit = edited.catch(() => {});
  return edited;
}

/**
 * The outbox is about to drop this change, and the signal may go before the log is fetched again.
 * @param {string} sheet
 * @param {Change} change
 * @param {number} version
 */
export const keepSaved = (sheet, change, version) =>
  edit(sheet, (copy) => ({ ...copy, since: [...copy.since, { ...change, version }] }));

/**
 * A sheet that was deleted, or whose link was replaced, leaves this phone too.
 * @param {string} sheet
 */
export async function fetchCopy(sheet) {
  const response = await fetch(`${sheet}copy.json`);
  if (response.status === 410) return edit(sheet, () => null);
  if (!response.ok) return;
  const [version, log] = [Number(response.headers.get("Sheet-Version")), await response.text()];
  await edit(sheet, (copy) =>
    version < copy.version
      ? copy
      : { version, log, since: copy.since.filter((change) => change.version > version) },
  );
}
