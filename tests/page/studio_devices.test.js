// The studio under fingers, wheels, buttons and the text field, in Chromium.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { catchDownloads, inStudio, viewOf } from './studio.js';
import { decode, eventually, frames, withBrowser } from './visit.js';

const TABLET = { deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const UPRIGHT = { width: 820, height: 1180, ...TABLET };
const SIDEWAYS = { width: 1180, height: 820, ...TABLET };

/** The pixel of the map that is under a place on the screen. */
const under = ({ zoom, origin_x, origin_y }, [x, y]) => [
  (x - origin_x) / zoom,
  (y - origin_y) / zoom,
];

function assertNear(actual, expected, leeway) {
  const isNear = actual.every((value, i) => Math.abs(value - expected[i]) <= leeway);
  assert.ok(isNear, `${actual} is not near ${expected}`);
}

/** Each step is the places of two fingers. The first lands before the second does. */
async function twoFingers({ page }, ...steps) {
  const session = await page.createCDPSession();
  const touch = (type, places) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: places.map(([x, y], id) => ({ x, y, id })),
    });
  await touch('touchStart', steps[0].slice(0, 1));
  await touch('touchStart', steps[0]);
  for (const step of steps.slice(1)) await touch('touchMove', step);
  await touch('touchEnd', []);
}

const apart = ([x, y], reach) => [
  [x - reach, y],
  [x + reach, y],
];

async function pinchesAndPans(studio) {
  const before = await studio.status();
  await twoFingers(studio, ...[40, 65, 90].map((reach) => apart([260, 500], reach)));
  const pinched = await studio.status();
  assert.equal(pinched.zoom, before.zoom * 2);
  assertNear(under(pinched, [260, 500]), under(before, [260, 500]), 2 / before.zoom);
  await twoFingers(studio, ...[0, 1, 2].map((i) => apart([260 + 10 * i, 500 - 15 * i], 90)));
  const { zoom, origin_x, origin_y, steps } = await studio.status();
  assertNear([origin_x - pinched.origin_x, origin_y - pinched.origin_y], [20, -30], 1);
  assert.deepEqual([zoom, steps], [pinched.zoom, before.steps]);
  assert.equal(await studio.page.evaluate(() => visualViewport.scale), 1);
}

// Marking shows every tile, which is more than a tablet has room for.
async function scrollsThePalette(studio) {
  await studio.press('Mark tiles');
  const { x, y } = await studio.find('Rivers');
  await studio.drag([0, 20, 40].map((up) => [x + 10, y + 10 - up]));
  assert.ok((await studio.find('Rivers')).y < y, 'it has moved up');
  await studio.drag([0, 30, 60].map((down) => [x + 10, y + down]));
  await studio.press('Mark tiles');
}

async function followsFingers(studio) {
  await studio.begin('explore');
  await studio.press('Road');
  await studio.stroke([30, 34]);
  await studio.stroke([28, 36], [31, 36]);
  await scrollsThePalette(studio);
  await studio.stroke([32, 36]);
  await pinchesAndPans(studio);
  const road = ['30,34', '28,36', '29,36', '30,36', '31,36', '32,36'];
  assert.deepEqual(await studio.filled('Shapes'), road);
  await studio.press('Rename the map');
  await frames(studio.page, 3);
  await studio.type('By hand');
  assert.equal((await studio.status()).map, 'By hand');
}

function noteWheels() {
  window.leftToBrowser = 0;
  addEventListener('wheel', (event) =>
    setTimeout(() => (window.leftToBrowser += !event.defaultPrevented)),
  );
}

async function followsTheWheel(studio) {
  const { mouse, keyboard } = studio.page;
  const before = await studio.begin('explore');
  await mouse.move(250, 400);
  await mouse.wheel({ deltaX: 30, deltaY: 50 });
  const panned = await studio.until((s, y) => s.origin_y !== y, before.origin_y);
  assertNear([before.origin_x - panned.origin_x, before.origin_y - panned.origin_y], [30, 50], 0);
  await keyboard.down('Control');
  await mouse.wheel({ deltaY: -120 });
  const zoomed = await studio.until((s, zoom) => s.zoom > zoom, before.zoom);
  assertNear(under(zoomed, [250, 400]), under(panned, [250, 400]), 1 / before.zoom);
  await mouse.move(800, 400); // the palette
  await mouse.wheel({ deltaY: -120 });
  await frames(studio.page, 3);
  assert.equal(await studio.page.evaluate(() => window.leftToBrowser), 0);
}

async function followsButtons(studio) {
  const before = await studio.begin('platformer');
  const [sky, other] = await studio.locate([10, 10], [14, 8]);
  await studio.drag([sky], 'forward');
  assert.equal((await studio.status()).steps, 0, "a thumb's button is the browser's");
  await studio.press('Stone');
  await studio.drag(await studio.locate([2, 19], [3, 19]), 'right');
  await studio.drag([sky]);
  assert.deepEqual((await studio.filled('Ground')).slice(0, 3), ['9,10', '10,10', '0,19']);
  await studio.drag([other, sky], 'middle');
  const { origin_x, origin_y, steps } = await studio.status();
  assert.deepEqual(
    [origin_x - before.origin_x, origin_y - before.origin_y, steps],
    [sky[0] - other[0], sky[1] - other[1], 1],
  );
}

async function typesInTheField(studio) {
  const before = await studio.begin('breakout');
  const rename = async (text, last) => {
    await studio.press('Rename the map');
    await studio.type(text, last);
    return (await studio.status()).map;
  };
  assert.equal(await rename('El niño + 0', 'Enter'), 'El niño + 0');
  const now = await studio.status();
  assert.deepEqual([now.screen, now.tool, viewOf(now)], ['studio', 'Brush', viewOf(before)]);
  assert.equal(await rename('Never', 'Escape'), 'El niño + 0');
  await rename('Clicked', null);
  await studio.press('Line');
  await studio.until((s) => s.map === 'Clicked' && s.tool === 'Line');
  await studio.page.keyboard.press('e');
  await studio.until((s) => s.tool === 'Eraser');
  await rename('Reloaded', null);
  assert.equal((await studio.reload()).map, 'Reloaded');
}

async function fieldOutlastsHeldKeys(studio) {
  const { keyboard } = studio.page;
  await studio.begin('breakout');
  await keyboard.down('Space');
  await studio.press('Rename the map');
  await keyboard.up('Space');
  await keyboard.press('Escape');
  await studio.stroke([3, 9]);
  assert.equal((await studio.status()).steps, 1, 'Space no longer pans');

  await studio.press('Resize the map');
  await keyboard.press('Tab');
  await keyboard.down('Enter');
  await keyboard.down('Enter');
  await studio.type('9', null);
}

async function fieldEndsWithItsMap(studio) {
  await studio.begin('breakout');
  await studio.press('Rename the map');
  await studio.type('Left behind', null);
  await studio.page.evaluate(() => history.back());
  await studio.find('More for Left behind');
  assert.ok(await studio.page.$eval('#field', (field) => field.hidden));
}

function countPictures() {
  const { putImageData } = CanvasRenderingContext2D.prototype;
  window.pictures = 0;
  CanvasRenderingContext2D.prototype.putImageData = function (...parts) {
    window.pictures++;
    putImageData.apply(this, parts);
  };
}

async function restsWhenIdle(studio) {
  const count = () => studio.page.evaluate(() => window.pictures);
  await studio.begin('explore');
  await studio.saved();
  await frames(studio.page, 2);
  await studio.until((_, before) => window.pictures > before, await count()); // the water
  await studio.press('Animate');
  await frames(studio.page, 2);
  const before = await count();
  await frames(studio.page, 30);
  assert.equal(await count(), before);
}

/** The bar's blocks, if its golden frame is in the middle of the screen. */
function barIn(png) {
  const { width, height, pixels } = decode(Buffer.from(png, 'base64'));
  const row = (down) =>
    pixels.subarray((height / 2 + down) * width + width / 2 - 130).slice(0, 260);
  return row(-27).every((pixel) => pixel === 0xff3dcbff) ? row(11).join() : null;
}

// A screenshot would wait for the page's thread, and a screencast does not.
async function movesWhileBusy(studio) {
  await studio.begin('explore');
  const session = await studio.page.createCDPSession();
  const bars = [];
  session.on('Page.screencastFrame', ({ data, sessionId }) => {
    bars.push(barIn(data));
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast');
  await studio.page.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      // This stands for a machine so slow that the job takes seconds.
      for (const end = performance.now() + 2500; performance.now() < end;);
      return createObjectURL(blob);
    };
  });
  await studio.download('png');
  assert.ok(new Set(bars.filter(Boolean)).size > 1, 'the bar did not move');
  await eventually(() => !bars.at(-1));
}

test('the studio', (t) =>
  withBrowser('chromium', async (browser) => {
    const check = (title, action, options) =>
      t.test(title, () => inStudio(browser, action, options));
    for (const viewport of [UPRIGHT, SIDEWAYS])
      await check(`follows fingers on a tablet ${viewport.width} wide`, followsFingers, {
        viewport,
      });
    await check('pans and zooms by the wheel, and the page does not', followsTheWheel, {
      prepare: noteWheels,
    });
    await check('picks with the right button and pans with the middle', followsButtons);
    await check('keeps what is typed, unless Escape ends it', typesInTheField);
    await check('is not misled by keys that are held as the field opens', fieldOutlastsHeldKeys);
    await check('closes the field on Back, and keeps its text', fieldEndsWithItsMap);
    await check('shows a moving bar during a long job, and then no more', movesWhileBusy);
    await check('draws nothing while nothing changes', restsWhenIdle, {
      prepare: [catchDownloads, countPictures],
    });
  }));
