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

/** @type {Record<number, (text: string) => void>} */
const SERVICES = {
  1: (address) => (location.hash = address),
  2: (title) => (document.title = title),
  3: (speech) => (element('speech').textContent = speech),
  4: toggleFullScreen,
  5: (cursor) => (element('screen').style.cursor = cursor),
  6: (what) => Object.assign(picker(), { webkitdirectory: what === 'folder' }).click(),
};

/** @param {import('./engine.js').Engine} engine */
export function serveRequests(engine) {
  for (const { kind, text } of engine.requests()) SERVICES[kind](text);
}
