// Focus, layouts, mouse, touch, gamepad, sound and full screen, in Chromium.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FILE_ADDRESS, status, until, visit, withBrowser } from './visit.js';

const PHONE = { deviceScaleFactor: 3, hasTouch: true, isMobile: true };

// Places on the platformer's controls, in CSS pixels.
const PHONES = [
  { viewport: { width: 390, height: 750, ...PHONE }, right: [135, 610], jump: [292, 610] },
  { viewport: { width: 844, height: 390, ...PHONE }, right: [103, 285], jump: [772, 285] },
];

async function losesFocus(page) {
  await page.keyboard.down('ArrowRight');
  await until(page, (s) => s.keys === 'R');
  await page.evaluate(() => {
    const frame = document.body.appendChild(document.createElement('iframe'));
    frame.contentWindow.focus();
  });
  await until(page, (s) => s.paused === 1 && s.keys === '-');
}

async function followsLayout(page) {
  const session = await page.createCDPSession();
  await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
  await until(page, (s) => s.keys === 'U');
}

async function leavesShortcuts(page) {
  await page.evaluate(() => {
    window.kept = [];
    addEventListener('keydown', (event) => event.defaultPrevented && window.kept.push(event.code));
  });
  await page.keyboard.down('Control');
  await page.keyboard.press('KeyA');
  await page.keyboard.up('Control');
  for (const key of ['F2', 'Space', 'ArrowDown', 'Tab']) await page.keyboard.press(key);
  assert.deepEqual(await page.evaluate(() => window.kept), ['Space', 'ArrowDown']);
}

async function followsMouse(page) {
  await page.mouse.click(620, 236); // Breakout's card
  await until(page, (s) => s.screen === 'breakout');
  await page.evaluate(() => (location.hash = 'breakout/classic'));
  await until(page, (s) => s.bricks === 30 && s.tick > 30);
  await page.mouse.move(700, 400);
  await until(page, (s) => s.paddle_x === 360 && s.serving === 1);
  await page.mouse.click(400, 400);
  await until(page, (s) => s.paddle_x === 200 && s.serving === 0);
  await page.mouse.down();
  await page.mouse.down({ button: 'middle' });
  await until(page, (s) => s.keys === 'A');
  await page.mouse.up();
  await page.mouse.up({ button: 'middle' });
  await until(page, (s) => s.keys === '-');
  await page.mouse.click(10, 10); // Home
  await until(page, (s) => s.screen === 'launcher');
}

async function followsFingers(page, { right, jump }) {
  const session = await page.createCDPSession();
  const touch = (type, ...places) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: places.map(([x, y], id) => ({ x, y, id })),
    });
  await touch('touchStart', right);
  await touch('touchStart', right, jump);
  await until(page, (s) => s.keys === 'RA');
  await touch('touchMove', [300, 150], jump);
  await until(page, (s) => s.keys === 'A');
  await touch('touchCancel');
  await until(page, (s) => s.keys === '-');
}

function plugInGamepad() {
  window.pad = { axes: [0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
  navigator.getGamepads = () => [null, window.pad];
}

async function followsGamepad(page) {
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await until(page, (s) => s.screen === 'platformer');
  await page.evaluate(() => (window.pad.axes[0] = -1));
  await until(page, (s) => s.keys === 'L');
}

async function fillsScreen(page) {
  await page.keyboard.press('f');
  await until(page, () => document.fullscreenElement);
  await page.keyboard.press('f');
  await until(page, () => !document.fullscreenElement);
  assert.equal((await status(page)).screen, 'forest');
}

// Reports through the console, because asking the page would itself count as a gesture.
function overhear() {
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (when) {
    const isLoud = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.02);
    if (isLoud && this.context.state === 'running') console.log('sound');
    start.call(this, when);
  };
  new MutationObserver(() => document.title.includes('Breakout') && console.log('ready')).observe(
    document,
    { subtree: true, childList: true },
  );
}

async function hearsAfter(browser, gesture) {
  const page = await browser.newPage();
  const said = (text) =>
    new Promise((heard) => page.on('console', (message) => message.text() === text && heard()));
  await page.setViewport({ width: 800, height: 600, hasTouch: true });
  await page.evaluateOnNewDocument(overhear);
  await page.evaluateOnNewDocument(plugInGamepad);
  const [ready, sound] = [said('ready'), said('sound')];
  await page.goto(`${FILE_ADDRESS}#breakout`);
  await ready;
  await gesture(page);
  await sound;
  await page.close();
}

const GESTURES = {
  key: (page) => page.keyboard.press('Space'),
  click: (page) => page.mouse.click(400, 300),
  touch: (page) => page.touchscreen.tap(400, 300),
  // A pretended gamepad is no gesture, but asking the page is one, and sends it no event.
  gamepad: (page) => page.evaluate(() => (window.pad.buttons[0].pressed = true)),
};

test('devices', (context) =>
  withBrowser('chromium', async (browser) => {
    const check = (name, address, action, options) =>
      context.test(name, () => visit(browser, `${FILE_ADDRESS}#${address}`, action, options));

    await check('losing the focus lets go and pauses', 'forest', losesFocus);
    await check('W is a place, whatever it types', 'forest', followsLayout);
    await check('the browser keeps its shortcuts', 'forest', leavesShortcuts);
    await check('a mouse chooses, steers and leaves', '', followsMouse);
    await check('a gamepad chooses and plays', '', followsGamepad, { prepare: plugInGamepad });
    await check('F fills the screen', 'forest', fillsScreen);
    for (const phone of PHONES)
      await check(
        `two fingers count and release at ${phone.viewport.width} wide`,
        'platformer/classic',
        (page) => followsFingers(page, phone),
        phone,
      );
    for (const [name, gesture] of Object.entries(GESTURES))
      await context.test(`a ${name} starts the sound`, { timeout: 30000 }, () =>
        hearsAfter(browser, gesture),
      );
  }));
