// Lists the files of a folder that has been dropped.

/** @typedef {import('./files.js').Files} Files */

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
 * @param {DataTransferItem & {getAsFileSystemHandle?: () => unknown}} item
 * @returns {Files | null} null if it is not a folder
 */
export function fromFolder(item) {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return null;
  return item.getAsFileSystemHandle ? fromHandle(item.getAsFileSystemHandle()) : fromEntry(entry);
}
