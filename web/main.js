// Starts the engine, joins it to the page, and says so in words if it cannot run.
import { Engine } from './engine.js';
import { Field } from './field.js';
import { forwardFiles } from './files.js';
import { forwardKeys, forwardPointers, pollGamepads } from './input.js';
import { element, picker, serveRequests } from './requests.js';
import { Screen } from './screen.js';
import { Speaker } from './speaker.js';
import { Storage } from './storage.js';

const UNSUPPORTED =
  'This browser cannot run the game.\n' +
  'It needs WebAssembly with SIMD, as in Chrome 91, Firefox 113, Safari 16.4 or later.';
const DAMAGED = 'This copy of the game is damaged.\nPlease download it again.';
const CRASHED = 'The game has crashed.\nReload the page to start again.';

/** @type {Engine | null} The engine, while it is fit to be called. */
let running = null;
/** @type {import('./requests.js').Helpers} */
let helpers;
let screenName = 'loading';

/**
 * @param {string} message
 * @param {unknown} cause
 */
function stop(message, cause) {
  running = null;
  screenName = 'error';
  element('screen').style.display = 'none';
  element('message').textContent = `${message}\n\n${cause}`;
  element('message').hidden = false;
  console.error(cause);
}

/**
 * Wraps a way into the engine. Its requests are served at once, while a gesture still counts.
 * @template T
 * @param {(argument: T) => void} action
 * @returns {(argument: T) => void}
 */
function guarded(action) {
  return (argument) => {
    if (!running) return;
    try {
      action(argument);
      serveRequests(helpers);
    } catch (error) {
      stop(CRASHED, error);
    }
  };
}

const guard = guarded((/** @type {() => void} */ action) => action());

/** @type {import('./input.js').Listen} */
const listen = (type, listener) => addEventListener(type, guarded(listener), { passive: false });

/**
 * @param {Engine} engine
 * @param {Screen} screen
 * @param {Speaker} speaker
 */
function animate(engine, screen, speaker) {
  let before = performance.now();
  const calm = matchMedia('(prefers-reduced-motion: reduce)');
  const frame = guarded((/** @type {number} */ now) => {
    engine.exports.resize(...screen.measure());
    pollGamepads(engine);
    const date = new Date();
    engine.exports.date(date.getFullYear() * 1e4 + (date.getMonth() + 1) * 100 + date.getDate());
    engine.exports.calm(calm.matches);
    engine.exports.update(Math.max(now - before, 0));
    before = now;
    const picture = engine.render();
    if (picture) screen.show(picture);
    speaker.feed();
    requestAnimationFrame(frame);
  });
  frame(before);
}

/** As it was typed, unless its escapes are broken. */
function currentAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

/** @param {Engine} engine */
function run(engine) {
  const hasTouch = matchMedia('(pointer: coarse)').matches;
  engine.writeText(document.getElementById('level')?.textContent ?? '');
  const refusal = engine.exports.start(
    Math.random() * 2 ** 32,
    hasTouch,
    document.fullscreenEnabled,
  );
  if (refusal) return stop(DAMAGED, engine.readText(refusal));
  running = engine;

  const screen = new Screen(/** @type {HTMLCanvasElement} */ (element('screen')));
  helpers = { engine, storage: new Storage(engine, guard), field: new Field(engine, screen, guard) };
  const speaker = new Speaker(engine);
  const openAddress = () => engine.tell('open', currentAddress());
  forwardKeys(engine, listen);
  forwardPointers(engine, screen, listen);
  forwardFiles(engine, picker(), guard);
  for (const gesture of /** @type {const} */ (['keydown', 'mousedown', 'touchend']))
    listen(gesture, () => speaker.wake());
  listen('hashchange', openAddress);
  openAddress();
  animate(engine, screen, speaker);
}

Object.assign(window, { baldosa: { status: () => running?.status() ?? { screen: screenName } } });

/** @param {Error} error a missing feature, or an instruction that the browser does not know */
const isUnsupported = (error) => ['ReferenceError', 'CompileError'].includes(error.name);

Engine.unpack(String(element('wasm').textContent))
  .then(run, (error) => stop(isUnsupported(error) ? UNSUPPORTED : DAMAGED, error))
  .catch((error) => stop(CRASHED, error));
