// The studio's records, which share the save's database.

/** @typedef {import('./storage.js').Storage} Storage */

let isHeld = false;
let commitsUnderWay = 0;

/** @param {string} why is empty if the engine has nothing that closing the page would lose */
export const holdPage = (why) => (isHeld = Boolean(why));

/**
 * Chromium may drop a commit that a closing page has just made. It ends while the user is asked.
 * @param {Event} event
 */
export function askBeforeLeaving(event) {
  if (isHeld || commitsUnderWay) event.preventDefault();
}

/**
 * @param {Storage} storage
 * @param {string} name the text of the request that has ended
 * @param {[string, ArrayBuffer][] | null} records those that it read, or null if it failed
 */
function answer({ engine, guard }, name, records) {
  guard(() => {
    for (const [key, bytes] of records ?? []) {
      engine.writeText(key, new Uint8Array(bytes));
      engine.exports.add_record(bytes.byteLength);
    }
    engine.writeText(name);
    engine.exports.storage_ended(!records);
  });
}

/**
 * @param {Storage} storage
 * @param {string} prefix
 */
export async function readRecords(storage, prefix) {
  /** @type {IDBRequest[]} */
  let found = [];
  const isDone = await storage.transact('readonly', (store) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    found = [store.getAllKeys(range), store.getAll(range)];
  });
  /** @type {(key: string, i: number) => [string, ArrayBuffer]} */
  const record = (key, i) => [key, found[1].result[i]];
  answer(storage, prefix, isDone ? found[0].result.map(record) : null);
}

/**
 * @param {Storage} storage
 * @param {string} name
 */
export async function commitRecords(storage, name) {
  const changes = storage.changes.splice(0);
  commitsUnderWay++;
  const isDone = await storage.transact('readwrite', (store) => {
    for (const [key, bytes] of changes)
      if (bytes) store.put(bytes, key);
      else store.delete(key);
    store.transaction.commit(); // without waiting for the page, which may be closing
  });
  commitsUnderWay--;
  answer(storage, name, isDone ? [] : null);
}
