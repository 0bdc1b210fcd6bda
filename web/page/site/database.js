// Values by id, in IndexedDB. Each site has databases of its own, since several may share a host.

import { SITE } from "./files.js";

export class Store {
  /** @type {Promise<IDBDatabase> | undefined} */
  #opened;

  /**
   * @param {string} database
   * @param {string} name
   */
  constructor(database, name) {
    this.database = `${database}:${SITE.pathname}`;
    this.name = name;
  }

  /** @param {string} id */
  async get(id) {
    return (await this.#transact("readonly", (store) => store.get(id))) ?? "";
  }

  /**
   * @param {string} id
   * @param {unknown} value
   */
  async put(id, value) {
    return (await this.#transact("readwrite", (store) => store.put(value, id))) === id;
  }

  /** @param {string} id */
  async delete(id) {
    const left = await this.#transact("readwrite", (store) => {
      store.delete(id);
      return store.count(id);
    });
    return left === 0;
  }

  async all() {
    return (await this.#transact("readonly", (store) => store.getAll())) ?? [];
  }

  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.database, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(this.name);
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest} ask
   * @returns {Promise<any>} once it is on the disk; undefined if the browser refuses
   */
  async #transact(mode, ask) {
    try {
      const transaction = (await (this.#opened ??= this.#open())).transaction(this.name, mode);
      const request = ask(transaction.objectStore(this.name));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch {
      this.#opened = undefined;
      return undefined;
    }
  }
}
