// Texts by id, in IndexedDB. Each site has a database of its own, since several may share a host.

import { SITE } from "./python.js";

const STORE = "rooms";
/** @type {Promise<IDBDatabase> | undefined} */
let opened;

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`linework:${SITE.pathname}`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>} once it is on the disk; undefined if the browser refuses
 */
async function transact(mode, ask) {
  try {
    const transaction = (await (opened ??= open())).transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch {
    opened = undefined;
    return undefined;
  }
}

export const database = {
  /** @param {string} id */
  get: async (id) => (await transact("readonly", (store) => store.get(id))) ?? "",
  /** @type {(id: string, text: string) => Promise<boolean>} */
  put: async (id, text) => (await transact("readwrite", (store) => store.put(text, id))) === id,
  all: async () => (await transact("readonly", (store) => store.getAll())) ?? [],
};
