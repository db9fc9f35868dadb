// Every game pixel is the same whole number of device pixels, at any density.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Studio } from './studio.js';
import { canvasOf, FILE_ADDRESS, frames, screenshot, until, visit, withBrowser } from './visit.js';

const DENSITIES = [1, 1.25, 1.5, 2.625];

/** Withholds frames until `resume()`, so that two looks see one picture. */
async function holdStill() {
  const request = window.requestAnimationFrame;
  const frame = await new Promise((resolve) => (window.requestAnimationFrame = resolve));
  window.resume = () => (window.requestAnimationFrame = request)(frame);
}

/** Returns how many device pixels there are across each of the picture's. */
async function checkPixels(page, density) {
  // Firefox rounds the density, to a sixtieth of a CSS pixel.
  assert.ok(Math.abs((await page.evaluate(() => devicePixelRatio)) - density) < 0.03);
  await page.evaluate(holdStill);
  const { width, height, pixels: picture } = await canvasOf(page);
  const shot = await screenshot(page);
  await page.evaluate(() => window.resume());
  const scale = Math.round(shot.width / width);
  assert.ok(Math.abs(width * scale - shot.width) <= scale, 'the picture fills the window');

  let wrong = 0;
  for (let y = 0; y < Math.min(height * scale, shot.height); y++)
    for (let x = 0; x < Math.min(width * scale, shot.width); x++) {
      const expected = picture[Math.floor(y / scale) * width + Math.floor(x / scale)];
      if (shot.pixels[y * shot.width + x] !== expected) wrong++;
    }
  assert.equal(wrong, 0, `wrong pixels at a density of ${density}`);
  return scale;
}

async function checkGame(page, density) {
  // The opening wipe would hide the picture.
  await until(page, (s) => s.tick > 40);
  const scale = await checkPixels(page, density);
  assert.ok(scale >= 2, `a scale of ${scale} at a density of ${density} proves little`);
}

async function checkStudio(page, density) {
  const studio = new Studio(page);
  await page.evaluate(() => (location.hash = 'studio'));
  await studio.begin('breakout');
  await studio.saved();
  await frames(page, 2);
  await checkPixels(page, density);
}

const address = `${FILE_ADDRESS}#breakout`;

const displays = {
  chromium: (density) => ({
    args: [`--force-device-scale-factor=${density}`, '--window-size=811,733'],
  }),
  firefox: (density) => ({
    extraPrefsFirefox: { 'layout.css.devPixelsPerPx': String(density) },
    env: { ...process.env, MOZ_HEADLESS_WIDTH: '1531', MOZ_HEADLESS_HEIGHT: '1409' },
  }),
};

for (const [name, display] of Object.entries(displays))
  // Chromium has a density of 1 in the last test.
  for (const density of DENSITIES.slice(name === 'chromium' ? 1 : 0))
    test(`in ${name} on a display of density ${density}`, () =>
      withBrowser(
        name,
        (browser) =>
          visit(browser, address, async (page) => {
            await checkGame(page, density);
            if (density !== 1) await checkStudio(page, density);
          }),
        {
          defaultViewport: null,
          ...display(density),
        },
      ));

test('as the window changes its size and density', () =>
  withBrowser('chromium', (browser) =>
    visit(browser, address, async (page) => {
      for (const [i, deviceScaleFactor] of DENSITIES.entries()) {
        await page.setViewport({ width: 803 - 97 * i, height: 611 + 31 * i, deviceScaleFactor });
        const { tick } = await until(page, () => true);
        await until(page, (s, before) => s.tick > before + 5, tick);
        await checkGame(page, deviceScaleFactor);
      }
    }),
  ));
