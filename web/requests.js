// Does for the engine what only the page can. The kinds are those of src/app/requests.h.
import { fillPage } from './page.js';
import { commitRecords, holdPage, readRecords } from './records.js';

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

/**
 * @param {string} name
 * @param {ArrayBuffer} bytes
 */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** It is put together afresh, so it has nothing that a host or an extension has added. */
const ownPage = () => fillPage(TEMPLATE, { WASM: String(element('wasm').textContent) });

/** @param {string} text */
const withAddress = (text) => (text.startsWith('#') ? location.href.split('#')[0] + text : text);

/**
 * @typedef {object} Helpers
 * @property {import('./engine.js').Engine} engine
 * @property {import('./storage.js').Storage} storage
 * @property {import('./field.js').Field} field
 */

/** @typedef {(text: string, helpers: Helpers, bytes: ArrayBuffer) => void} Service */

/** @type {Record<number, Service | undefined>} */
const SERVICES = {
  1: (address) => (location.hash = address),
  2: (title) => (document.title = title),
  3: (speech) => (element('speech').textContent = speech),
  4: toggleFullScreen,
  5: (cursor) => (element('screen').style.cursor = cursor),
  6: (what) => Object.assign(picker(), { webkitdirectory: what === 'folder' }).click(),
  7: (product, { storage }) => storage.sync(product),
  8: (name, _, bytes) => download(name, bytes),
  9: (hash) => location.replace(Object.assign(new URL(location.href), { hash })),
  10: (question, { field }) => field.ask(question),
  16: (text, { engine, field }) => engine.exports.copy_ended(!field.copy(withAddress(text))),
  // These are the studio's.
  ...(OPENS_FILES && {
    11: holdPage,
    12: (prefix, { storage }) => readRecords(storage, prefix),
    13: (key, { storage }, bytes) => storage.changes.push([key, bytes]),
    14: (key, { storage }) => storage.changes.push([key, null]),
    15: (name, { storage }) => commitRecords(storage, name),
    17: (_, { engine }) => engine.tell('page', ownPage()),
  }),
};

/** @param {Helpers} helpers */
export function serveRequests(helpers) {
  for (const { kind, text, bytes } of helpers.engine.requests())
    SERVICES[kind]?.(text, helpers, bytes);
}
