// Where the outbox keeps its items: IndexedDB, or memory when the browser refuses that.

/** @typedef {import("./outbox.js").Item} Item */

/** @type {Map<string, Item>} */
const inMemory = new Map();

/**
 * Resolves once the transaction has committed. Each has a connection of its own,
 * because Safari drops the connections of a page in the background.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(items: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
function transact(mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("outbox", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("items", { keyPath: "id" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("items", mode);
        const request = work(transaction.objectStore("items"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

/** @returns {Promise<Item[]>} the oldest first */
export async function load() {
  /** @type {Item[]} */
  const stored = await transact("readonly", (items) => items.getAll()).catch(() => []);
  const all = [...stored.filter(({ id }) => !inMemory.has(id)), ...inMemory.values()];
  return all.sort((a, b) => a.order - b.order);
}

/** @param {Item} item */
export async function put(item) {
  try {
    await transact("readwrite", (items) => items.put(item));
    inMemory.delete(item.id);
  } catch {
    inMemory.set(item.id, item);
  }
}

/** @param {string} id */
export async function remove(id) {
  inMemory.delete(id);
  await transact("readwrite", (items) => items.delete(id)).catch(() => {});
}

/** Whether closing the page would lose an item. */
export const isVolatile = () => inMemory.size > 0;
