// Keeps the engine's save in IndexedDB. Reading the save, merging and
// writing back are one transaction, so two tabs cannot write over each other.

const STORE = 'saves';

/**
 * Chromium shares storage among all local files, so each product has a database of its own.
 * @param {string} product
 * @returns {Promise<IDBDatabase>}
 */
const openDatabase = (product) =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(`baldosa:${product}`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {IDBTransaction} transaction
 * @param {() => void} work
 */
function allOrNothing(transaction, work) {
  try {
    work();
  } catch {
    transaction.abort();
  }
}

export class Storage {
  /**
   * @param {import('./engine.js').Engine} engine
   * @param {(action: () => void) => void} guard serves the engine's requests and reports a crash
   */
  constructor(engine, guard) {
    this.engine = engine;
    this.guard = guard;
    /** @type {IDBDatabase | null} Kept open, since a closing tab has no time to open it. */
    this.database = null;
    /** @type {Promise<IDBDatabase> | null} Shared, so that those who wait keep their order. */
    this.opening = null;
    this.product = '';
    /** @type {[string, ArrayBuffer | null][]} What the next commit is to put or delete. */
    this.changes = [];
  }

  /**
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => void} work
   * @returns {Promise<boolean>} whether all of it was done
   */
  async transact(mode, work) {
    try {
      const transaction = (this.database ?? (await this.open())).transaction(STORE, mode);
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
        allOrNothing(transaction, () => work(transaction.objectStore(STORE)));
      });
      return true;
    } catch {
      this.close();
      return false;
    }
  }

  /** @param {string} product The engine asks for this before anything else. */
  async sync(product) {
    this.product = product;
    const isDone = await this.transact('readwrite', (store) => this.merge(store));
    this.guard(() => this.engine.exports.save_ended(!isDone));
  }

  open() {
    return (this.opening ??= openDatabase(this.product)
      .then((database) => {
        database.onversionchange = database.onclose = () => this.close();
        return (this.database = database);
      })
      .finally(() => (this.opening = null)));
  }

  close() {
    this.database?.close();
    this.database = null;
  }

  /** @param {IDBObjectStore} store */
  merge(store) {
    const request = store.get('progress');
    request.onsuccess = () => {
      /** @type {ReturnType<typeof this.engine.mergeSave> | undefined} */
      let merged;
      this.guard(() => (merged = this.engine.mergeSave(String(request.result ?? ''))));
      allOrNothing(store.transaction, () => {
        if (merged?.wasDamaged) store.put(request.result, 'damaged');
        if (merged?.text) store.put(merged.text, 'progress');
      });
    };
  }
}
