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

/** Those after the left, middle and right are the browser's Back and Forward. */
const LAST_BUTTON = 2;

/** CSS pixels to a wheel's pixel, line and page. */
const WHEEL_UNITS = [1, 32, 600];

/** @param {KeyboardEvent | MouseEvent} event */
const modifiers = ({ ctrlKey, metaKey, altKey, shiftKey }) =>
  Number(ctrlKey || metaKey) | (Number(altKey) << 1) | (Number(shiftKey) << 2);

/** @param {Event} event */
const isForField = ({ target }) => target instanceof HTMLTextAreaElement;

/**
 * @param {Engine} engine
 * @param {Listen} listen
 */
export function forwardKeys(engine, listen) {
  for (const type of /** @type {const} */ (['keydown', 'keyup']))
    listen(type, (event) => {
      // A key that is let go in the field may have been held since before it opened.
      if (type === 'keydown' && isForField(event)) return;
      if (engine.key(event, type === 'keydown', modifiers(event))) event.preventDefault();
    });
  for (const type of /** @type {const} */ (['blur', 'beforeunload', 'pagehide']))
    listen(type, () => engine.exports.blur());
  listen(/** @type {'blur'} */ ('paste'), (event) => {
    const { clipboardData } = /** @type {ClipboardEvent} */ (/** @type {Event} */ (event));
    if (!isForField(event)) engine.tell('paste', clipboardData?.getData('text') ?? '');
  });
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
      if (type === 'pointerdown' && (isForField(event) || event.button > LAST_BUTTON)) return;
      const { pointerId, pointerType, button } = event;
      const [x, y] = screen.locate(event);
      engine.exports.point(
        phase,
        pointerId,
        pointerType === 'touch',
        x,
        y,
        button,
        modifiers(event),
      );
    }),
  );
  if (OPENS_FILES)
    listen('wheel', (event) => {
      const unit = WHEEL_UNITS[event.deltaMode];
      const [x, y] = screen.locate(event);
      if (engine.exports.wheel(x, y, event.deltaX * unit, event.deltaY * unit, modifiers(event)))
        event.preventDefault();
    });
  // The second button, or a thumb resting on a control, is not a request for a menu.
  listen('contextmenu', (event) => isForField(event) || event.preventDefault());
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
 * @returns {number} the buttons that are down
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
  return buttons;
}
