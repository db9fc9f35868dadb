// Hands dropped and picked files to the engine, which says which of them it wants.

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {AsyncIterable<{path: string, file: File}>} Files */

/** @param {File} file */
async function* fromFile(file) {
  yield { path: file.webkitRelativePath || file.name, file };
}

/**
 * @param {any} entry a FileSystemEntry
 * @returns {Files}
 */
async function* fromEntry(entry) {
  if (entry.name.startsWith('.')) return;
  if (entry.isFile) {
    yield { path: entry.fullPath.slice(1), file: await new Promise(entry.file.bind(entry)) };
    return;
  }
  const reader = entry.createReader();
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length;)
    for (const child of batch) yield* fromEntry(child);
}

/**
 * Chromium cannot list an entry for a page opened from file://, and only Chromium has handles.
 * @param {any} pending a FileSystemHandle, or a promise of one
 * @returns {Files}
 */
async function* fromHandle(pending, folder = '') {
  const handle = await pending;
  const path = folder + handle.name;
  if (handle.name.startsWith('.')) return;
  if (handle.kind === 'file') yield { path, file: await handle.getFile() };
  else for await (const child of handle.values()) yield* fromHandle(child, `${path}/`);
}

/**
 * An item must be taken hold of before its event ends.
 * @param {DataTransferItem & {getAsFileSystemHandle?: () => unknown}} item
 */
function fromDropped(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (!OPENS_FILES || !entry?.isDirectory) return file ? [fromFile(file)] : [];
  return [item.getAsFileSystemHandle ? fromHandle(item.getAsFileSystemHandle()) : fromEntry(entry)];
}

/**
 * @param {Engine} engine
 * @param {HTMLInputElement} picker
 * @param {(action: () => void) => void} call runs an action as an input handler would be run
 */
export function forwardFiles(engine, picker, call) {
  /** @param {Files[]} things */
  async function deliver(things) {
    let failure = '';
    try {
      for (const files of things)
        for await (const { path, file } of files) {
          if (!engine.wantsFile(path, file.size)) continue;
          failure = `${path}: `;
          const bytes = new Uint8Array(await file.arrayBuffer());
          call(() => engine.addFile(path, bytes));
          failure = '';
        }
    } catch (error) {
      failure += `cannot be read: ${error}`;
    }
    call(() => engine.tell('open_files', failure));
  }

  let deliveries = Promise.resolve();
  /** @param {Files[]} things */
  const queue = (things) => things.length && (deliveries = deliveries.then(() => deliver(things)));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    queue([...(event.dataTransfer?.items ?? [])].flatMap(fromDropped));
  });
  picker.addEventListener('change', () => {
    queue([...(picker.files ?? [])].map(fromFile));
    picker.value = ''; // so that the same file, once mended, is a change
  });
}
