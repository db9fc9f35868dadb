// Forwards keys, pointers and gamepads. What they mean is the engine's business.

/** @typedef {import('./engine.js').Engine} Engine */

/**
 * Adds a listener to the window, in a way that serves the engine's requests and reports a crash.
 * @typedef {<K extends keyof WindowEventMap>(
 *   type: K, listener: (event: WindowEventMap[K]) => void) => void} Listen
 */

/** In the order of the engine's phases. */
const POINTER_EVENTS = /** @type {const} */ ([
  'pointerdown',
  'pointermove',
  'pointerup',
  'pointercancel',
]);

/**
 * @param {Engine} engine
 * @param {Listen} listen
 */
export function forwardKeys(engine, listen) {
  for (const type of /** @type {const} */ (['keydown', 'keyup']))
    listen(type, (event) => {
      const modified = event.ctrlKey || event.altKey || event.metaKey;
      if (engine.key(event, type === 'keydown', modified)) event.preventDefault();
    });
  for (const type of /** @type {const} */ (['blur', 'pagehide']))
    listen(type, () => engine.exports.blur());
  listen('focus', () => engine.exports.focus());
  // This one bubbles up from the document. A phone sends it, and no blur, on switching apps.
  listen(/** @type {'blur'} */ ('visibilitychange'), () => {
    if (document.hidden) engine.exports.blur();
    else engine.exports.focus();
  });
}

/**
 * @param {Engine} engine
 * @param {import('./screen.js').Screen} screen
 * @param {Listen} listen
 */
export function forwardPointers(engine, screen, listen) {
  POINTER_EVENTS.forEach((type, phase) =>
    listen(type, (event) => {
      // A release names the last button to rise, which need not be the one that began it.
      if (type === 'pointerdown' && event.button > 0) return;
      const isTouch = event.pointerType === 'touch';
      engine.exports.point(phase, event.pointerId, isTouch, ...screen.locate(event));
    }),
  );
  // A thumb resting on a control is not a request for a menu.
  listen('contextmenu', (event) => {
    if (event.pointerType === 'touch') event.preventDefault();
  });
}

/** A frame may be forbidden gamepads, and then asking throws. */
function connectedGamepads() {
  try {
    return navigator.getGamepads().filter((gamepad) => gamepad !== null);
  } catch {
    return [];
  }
}

/**
 * All gamepads act as one.
 * @param {Engine} engine
 */
export function pollGamepads(engine) {
  let buttons = 0;
  let stick = [0, 0];
  for (const gamepad of connectedGamepads()) {
    gamepad.buttons.slice(0, 16).forEach(({ pressed }, i) => (buttons |= Number(pressed) << i));
    const [x = 0, y = 0] = gamepad.axes;
    if (Math.hypot(x, y) > Math.hypot(...stick)) stick = [x, y];
  }
  engine.exports.gamepad(buttons, stick[0], stick[1]);
}
