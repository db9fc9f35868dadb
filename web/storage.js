// Keeps the engine's save in IndexedDB. Reading it, merging and writing back are one transaction,
// so two tabs cannot write over each other.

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
  }

  /** @param {string} product */
  async sync(product) {
    let failed = false;
    try {
      await this.merge(this.database ?? (await this.open(product)));
    } catch {
      failed = true;
      this.close();
    }
    this.guard(() => this.engine.exports.save_ended(failed));
  }

  /** @param {string} product */
  async open(product) {
    const database = await openDatabase(product);
    this.close();
    database.onversionchange = database.onclose = () => this.close();
    return (this.database = database);
  }

  close() {
    this.database?.close();
    this.database = null;
  }

  /** @param {IDBDatabase} database */
  merge(database) {
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(STORE, 'readwrite');
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
      const store = transaction.objectStore(STORE);
      const request = store.get('progress');
      request.onsuccess = () => {
        /** @type {ReturnType<typeof this.engine.mergeSave> | undefined} */
        let merged;
        this.guard(() => (merged = this.engine.mergeSave(String(request.result ?? ''))));
        try {
          if (merged?.wasDamaged) store.put(request.result, 'damaged');
          if (merged?.text) store.put(merged.text, 'progress');
        } catch {
          transaction.abort();
        }
      };
    });
  }
}
