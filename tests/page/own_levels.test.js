// Dropping and picking a level's files, in real browsers.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { BROWSERS } from './browsers.js';
import { withLevelSet } from './level_set.js';
import {
  drop,
  FILE_ADDRESS,
  hears,
  holdUntil,
  screenshot,
  until,
  visit,
  watchMemory,
  withBrowser,
  withHost,
} from './visit.js';

const example = (name) => new URL(`../../docs/example/${name}`, import.meta.url);
// Its pit is bridged, so that winning takes no timing.
const EXAMPLE = readFileSync(example('hill.tmx'), 'utf8').replace('1,0,0,1', '1,1,1,1');
const scratch = mkdtempSync(join(tmpdir(), 'levels'));
after(() => rmSync(scratch, { recursive: true }));

// As Windows might leave it: in a code page, with a backslash and the wrong letter case.
const folder = join(scratch, 'my game');
const [map, image, zip] = ['my game/hill.tmx', 'my game/art/Blöcke.png', 'hill.zip'].map((name) =>
  join(scratch, name),
);
mkdirSync(join(folder, 'art'), { recursive: true });
copyFileSync(example('blocks.png'), image);
const windowsText = EXAMPLE.replace('UTF-8', 'windows-1252').replace('blocks', 'ART\\BLÖCKE');
writeFileSync(map, windowsText, 'latin1');
execFileSync(join(process.env.BALDOSA_NATIVE, 'baldosa'), ['convert', map, zip]);

/** The example in the corner of a map whose cells need 64 MB. */
function writeLargeMap() {
  const cells = new Uint32Array(4096 * 4096);
  const rows = EXAMPLE.match(/csv">\n([^<]*)\n/)[1].split(',\n');
  rows.forEach((row, y) => cells.set(row.split(','), y * 4096));
  const data = deflateSync(cells, { level: 1 }).toString('base64');
  const text = EXAMPLE.replaceAll('width="18" height="10"', 'width="4096" height="4096"')
    .replace(/"csv">[^<]*/, `"base64" compression="zlib">${data}`)
    .replace('blocks', 'Blöcke');
  writeFileSync(join(scratch, 'large.tmx'), text);
  return join(scratch, 'large.tmx');
}

async function winsTheExample(page) {
  await until(page, (s) => s.screen === 'platformer' && s.left === 19 && s.on_ground === 1);
  await holdUntil(page, 'ArrowRight', (s) => s.outcome === 'won');
}

async function pickInTurn(page) {
  const picker = await page.$('#picker');
  await picker.uploadFile(map);
  await hears(page, 'hill.tmx:10: the image ART/BLÖCKE.png is missing');
  await picker.uploadFile(image);
  await winsTheExample(page);
  await page.evaluate(() => history.back());
  await until(page, (s) => s.screen === 'launcher');
}

const SET = [
  ['José', 'Déjà vu', '..............'],
  ['Bo', 'Köln', 'dddd..........'],
];

const playsSet = (give) => (page) =>
  withLevelSet(SET, async (file) => {
    await give(page, file);
    await hears(page, 'Déjà vu, by José');
    await holdUntil(page, ' ', (s) => s.outcome === 'won');
    const { tick } = await until(page, () => true);
    await until(page, (s, won) => s.tick > won + 50, tick);
    await page.keyboard.press('Enter');
    await hears(page, 'Köln, by Bo');
    await until(page, (s) => s.screen === 'breakout' && s.bricks === 4);

    writeFileSync(file, readFileSync(file).subarray(0, -8));
    await give(page, file);
    await hears(page, 'My levels:82: level 2: expected 18 rows of 14 cells');
  });

const pick = async (page, file) => (await page.$('#picker')).uploadFile(file);

for (const name of BROWSERS)
  test(name, (t) =>
    withBrowser(name, async (browser) => {
      await t.test('asks for a missing file, and then plays the level', () =>
        visit(browser, FILE_ADDRESS, pickInTurn),
      );
      await t.test('plays a level set, and names the line of a damaged one', () =>
        visit(browser, FILE_ADDRESS, playsSet(name === 'chromium' ? drop : pick)),
      );
    }),
  );

async function picksByKeys(page) {
  const chooser = page.waitForFileChooser();
  await page.keyboard.press('KeyO');
  await hears(page, 'Play your own level');
  await page.keyboard.press('Enter');
  await (await chooser).accept([zip]);
  await winsTheExample(page);
}

const dropping = (files) => async (page) => {
  await drop(page, ...files);
  await holdUntil(page, 'ArrowRight', (s) => s.screen === 'platformer' && s.left > 20);
};

const hideHandles = () => delete DataTransferItem.prototype.getAsFileSystemHandle;

function watchSound() {
  const { start } = AudioBufferSourceNode.prototype;
  window.sounds = 0;
  AudioBufferSourceNode.prototype.start = function (...parts) {
    window.sounds += this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.02);
    start.apply(this, parts);
  };
}

async function survivesGrowth(page) {
  const megabytes = () => page.evaluate(() => window.memory.buffer.byteLength / 2 ** 20);
  await holdUntil(page, 'Space', (s) => s.serving === 0);
  assert.ok((await megabytes()) < 32);
  await drop(page, writeLargeMap(), image);
  await until(page, (s) => s.screen === 'platformer' && s.tick > 30);
  assert.ok((await megabytes()) > 64);

  const before = await screenshot(page);
  assert.ok(new Set(before.pixels).size > 20);
  await page.evaluate(() => (window.sounds = 0));
  await holdUntil(page, 'ArrowRight', (s) => s.left > 60);
  await holdUntil(page, 'Space', (s) => s.on_ground === 0);
  await page.waitForFunction(() => window.sounds > 0);
  assert.notDeepEqual((await screenshot(page)).pixels, before.pixels);
}

test('dropping, in chromium', (t) =>
  withBrowser('chromium', async (browser) => {
    const check = (title, action, hash = '', options = {}) =>
      t.test(title, () => visit(browser, FILE_ADDRESS + hash, action, options));
    await check('plays dropped files', dropping([map, image]));
    await check('plays a dropped folder', dropping([folder]));
    await t.test('plays a dropped folder as browsers with no handles list it', () =>
      withHost((address) => visit(browser, address, dropping([folder]), { prepare: hideHandles })),
    );
    await check('plays a dropped zip', dropping([zip]));
    await check('opens its picker from the keyboard', picksByKeys);
    await check('keeps picture and sound when its memory grows', survivesGrowth, '#breakout', {
      prepare: [watchMemory, watchSound],
    });
  }));
