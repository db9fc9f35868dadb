// The shim: starts the engine and joins it to the page.
import { prepareBusyBar } from './busy.js';
import { Engine } from './engine.js';
import { Field } from './field.js';
import { forwardFiles } from './files.js';
import { forwardKeys, forwardPointers, pollGamepads } from './input.js';
import { askBeforeLeaving } from './records.js';
import { element, picker, serveRequests } from './requests.js';
import { Screen } from './screen.js';
import { Speaker } from './speaker.js';
import { Storage } from './storage.js';

/** @typedef {(cause: unknown, message?: string) => void} Stop shows why the game cannot go on */

const CRASHED = 'The game has crashed.\nReload the page to start again.';

/** @type {Engine | null} The engine, while it is fit to be called. */
let running = null;
/** @type {import('./requests.js').Helpers} */
let helpers;
/** @type {Stop} */
let stop;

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
      running = null;
      stop(error, CRASHED);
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
    if (pollGamepads(engine)) speaker.wake();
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
function start(engine) {
  const hasTouch = matchMedia('(pointer: coarse)').matches;
  engine.writeText(document.getElementById('level')?.textContent ?? '');
  const refusal = engine.exports.start(
    Math.random() * 2 ** 32,
    hasTouch,
    document.fullscreenEnabled,
  );
  if (refusal) return stop(engine.readText(refusal));
  Object.assign(window, { baldosa: { status: () => engine.status() } });

  const screen = new Screen(/** @type {HTMLCanvasElement} */ (element('screen')));
  helpers = {
    engine,
    storage: new Storage(engine, guard),
    field: new Field(engine, screen, guard),
  };
  const speaker = new Speaker(engine);
  const openAddress = () => engine.tell('open', currentAddress());
  forwardKeys(engine, listen);
  forwardPointers(engine, screen, listen);
  forwardFiles(engine, picker(), guard);
  for (const gesture of /** @type {const} */ (['keydown', 'mousedown', 'touchend']))
    listen(gesture, () => speaker.wake());
  // This comes after the engine's own listener, which saves.
  if (OPENS_FILES) listen('beforeunload', askBeforeLeaving);
  listen('hashchange', openAddress);
  openAddress();
  animate(engine, screen, speaker);
  if (OPENS_FILES) setTimeout(prepareBusyBar);
}

/**
 * @param {WebAssembly.Module} module
 * @param {Stop} howToStop
 */
async function run(module, howToStop) {
  stop = howToStop;
  const engine = (running = await Engine.from(module));
  try {
    start(engine);
  } catch (error) {
    running = null;
    stop(error, CRASHED);
  }
}

// For boot.js. An export would have the bundler add its helpers for CommonJS.
Object.assign(window, { shim: { run } });
