// Hands dropped and picked files to the engine, which says which of them it wants.
import { fromFolder } from './folders.js';

/** @typedef {import('./engine.js').Engine} Engine */
/** @typedef {AsyncIterable<{path: string, file: File}>} Files */

/** @param {File} file */
async function* fromFile(file) {
  yield { path: file.webkitRelativePath || file.name, file };
}

/**
 * An item must be taken hold of before its event ends.
 * @param {DataTransferItem} item
 */
function fromDropped(item) {
  const file = item.getAsFile();
  const files = (OPENS_FILES && fromFolder(item)) || (file && fromFile(file));
  return files ? [files] : [];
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
