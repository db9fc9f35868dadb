// Hands dropped and picked files to the engine, which says which of them it wants.

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {{path: string, file: File}} Found */

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<Found>}
 */
async function* walk(entry) {
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((...ends) =>
      /** @type {FileSystemFileEntry} */ (entry).file(...ends),
    );
    yield { path: entry.fullPath.slice(1), file };
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} A folder is listed in batches. */
  const next = () => new Promise((...ends) => reader.readEntries(...ends));
  for (let batch; (batch = await next()).length;)
    for (const child of batch) if (!child.name.startsWith('.')) yield* walk(child);
}

/** @param {(File | FileSystemEntry)[]} things */
async function* expand(things) {
  for (const thing of things)
    if (thing instanceof File) yield { path: thing.webkitRelativePath || thing.name, file: thing };
    else yield* walk(thing);
}

/**
 * A drop must be taken apart before its event ends. Only a folder needs its entry.
 * @param {DataTransfer} transfer
 */
function contentsOf(transfer) {
  return [...transfer.items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
}

/**
 * @param {Engine} engine
 * @param {HTMLInputElement} picker
 * @param {(action: () => void) => void} call runs an action as an input handler would be run
 */
export function forwardFiles(engine, picker, call) {
  /** @param {(File | FileSystemEntry)[]} things */
  async function deliver(things) {
    let failure = '';
    try {
      for await (const { path, file } of expand(things)) {
        if (!engine.wantsFile(path, file.size)) continue;
        failure = `${path}: `;
        const bytes = new Uint8Array(await file.arrayBuffer());
        call(() => engine.addFile(path, bytes));
        failure = '';
      }
    } catch (error) {
      failure += `cannot be read: ${error}`;
    }
    call(() => engine.openFiles(failure));
  }

  let deliveries = Promise.resolve();
  /** @param {(File | FileSystemEntry)[]} things */
  const queue = (things) => things.length && (deliveries = deliveries.then(() => deliver(things)));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.dataTransfer) queue(contentsOf(event.dataTransfer));
  });
  picker.addEventListener('change', () => {
    queue([...(picker.files ?? [])]);
    picker.value = ''; // so that the same file, once mended, is a change
  });
}
