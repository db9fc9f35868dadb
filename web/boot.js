// Unpacks the module, runs the shim that is packed inside it, and says so in words if it cannot.
import { unpack } from './unpack.js';

const UNSUPPORTED =
  'This browser cannot run the game.\n' +
  'It needs WebAssembly with SIMD, as in Chrome 115, Firefox 105, Safari 16.4 or later.';
const DAMAGED = 'This copy of the game is damaged.\nPlease download it again.';

/** @param {string} screen */
const showStatus = (screen) => Object.assign(window, { baldosa: { status: () => ({ screen }) } });

/** @type {import('./main.js').Stop} */
function stop(cause, message = DAMAGED) {
  const paragraph = /** @type {HTMLElement} */ (document.getElementById('message'));
  showStatus('error');
  document.querySelector('canvas')?.remove();
  paragraph.textContent = `${message}\n\n${cause}`;
  paragraph.hidden = false;
  console.error(cause);
}

/** @param {WebAssembly.Module} module */
function runShim(module) {
  const text = new TextDecoder().decode(WebAssembly.Module.customSections(module, 'shim')[0]);
  document.head.append(Object.assign(document.createElement('script'), { text }));
  return shim.run(module, stop);
}

showStatus('loading');
unpack(document.getElementById('wasm')?.textContent ?? '')
  .then((bytes) => WebAssembly.compile(bytes))
  .then(runShim)
  // These are a missing feature, and an instruction that the browser does not know.
  .catch((error) => stop(error, /^(Reference|Compile)/.test(error.name) ? UNSUPPORTED : DAMAGED));
