// Does for the engine what only the page can. The kinds are those of src/app/requests.h.

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const picker = () => /** @type {HTMLInputElement} */ (element('picker'));

function toggleFullScreen() {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {}); // the browser may say no, and the game goes on
}

/** @param {string} file its name on the first line, and then its text */
function download(file) {
  const [name] = file.split('\n', 1);
  const href = URL.createObjectURL(new Blob([file.slice(name.length + 1)]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @typedef {import('./storage.js').Storage} Storage */

/** @type {Record<number, (text: string, storage: Storage) => void>} */
const SERVICES = {
  1: (address) => (location.hash = address),
  2: (title) => (document.title = title),
  3: (speech) => (element('speech').textContent = speech),
  4: toggleFullScreen,
  5: (cursor) => (element('screen').style.cursor = cursor),
  6: (what) => Object.assign(picker(), { webkitdirectory: what === 'folder' }).click(),
  7: (product, storage) => storage.sync(product),
  8: download,
  9: (hash) => location.replace(Object.assign(new URL(location.href), { hash })),
};

/**
 * @param {import('./engine.js').Engine} engine
 * @param {Storage} storage
 */
export function serveRequests(engine, storage) {
  for (const { kind, text } of engine.requests()) SERVICES[kind](text, storage);
}
