// Text is typed into a real field over the picture, which brings the browser's own editing, input
// methods and on-screen keyboard.
import { element } from './requests.js';

/** How the typing ended, as the engine counts it. */
const [DROPPED, PLAINLY, BY_TAB, BY_PRESS] = [-1, 0, 1, 2];

/** @type {Record<string, number | undefined>} */
const ENDINGS = { Enter: PLAINLY, Tab: BY_TAB, Escape: DROPPED };

export class Field {
  /**
   * @param {import('./engine.js').Engine} engine
   * @param {import('./screen.js').Screen} screen
   * @param {(action: () => void) => void} guard serves the engine's requests and reports a crash
   */
  constructor(engine, screen, guard) {
    this.screen = screen;
    /** Whether the engine wants what the field holds. */
    this.isAnswered = false;
    const box = (this.box = /** @type {HTMLTextAreaElement} */ (element('field')));
    /** @param {number} how */
    const close = (how) => {
      if (box.hidden) return;
      box.hidden = true;
      element('screen').focus();
      if (how !== DROPPED && this.isAnswered) guard(() => engine.answer(box.value, how));
    };
    box.addEventListener('keydown', (event) => {
      const how = ENDINGS[event.key];
      if (how === undefined || event.isComposing || (event.key === 'Enter' && event.shiftKey))
        return;
      event.preventDefault();
      if (!event.repeat) close(how); // the key that opened it may still be down
    });
    // These come before the engine hears of the same event, so what was typed is never lost.
    box.addEventListener('blur', () => close(PLAINLY));
    element('screen').addEventListener('pointerdown', () => close(BY_PRESS));
    for (const type of ['beforeunload', 'pagehide', 'visibilitychange', 'hashchange', 'drop'])
      addEventListener(type, () => close(PLAINLY), true);
    // A tap ends with a mouse's events, which would take the focus from the field that it opened.
    element('screen').addEventListener(
      'mousedown',
      (event) => box.hidden || event.preventDefault(),
    );
  }

  /** @param {string} question its place on the first line, and then its text */
  ask(question) {
    const [place] = question.split('\n', 1);
    const sides = place.split(' ').map((n) => `${Number(n) * this.screen.zoom}px`);
    this.isAnswered = true;
    this.show(sides, question.slice(place.length + 1));
  }

  /**
   * @param {string[]} sides
   * @param {string} value
   */
  show([left, top, width, height], value) {
    Object.assign(this.box.style, { left, top, width, height });
    Object.assign(this.box, { value, hidden: false });
    this.box.focus();
    this.box.select();
  }

  /**
   * The Clipboard API is missing on a plain http:// host, and forbidden in most frames. If this
   * fails too, as it does for a gamepad, the text is left selected for the user to copy.
   * @param {string} text
   */
  copy(text) {
    this.isAnswered = false;
    this.show(['10%', '10%', '80%', '5em'], text);
    const isCopied = document.execCommand('copy');
    if (isCopied) this.box.blur();
    return isCopied;
  }
}
