// What the starter's page must do with no code of its own.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playRows, printedRows } from '../page/bot.js';
import { choose, downloaded, press, watchToEnd } from '../page/menus.js';
import { canvasOf, drop, hears, holdUntil, until } from '../page/visit.js';

export const runnerOf = (folder, name) => join(folder, 'build/native', name);

/** The trace of the first steady rhythm of jumps that reaches the flag. */
export function winningRows(folder, name, game = name) {
  const file = join(folder, 'build/keys.tsv');
  for (let every = 2; every < 120; every++) {
    const keys = Array.from({ length: 1200 }, (_, tick) => (tick % every ? 'R' : 'RA'));
    writeFileSync(file, `keys\n${keys.join('\n')}\n`);
    const rows = printedRows(runnerOf(folder, name), 'run', game, '--keys', file, '--trace');
    const last = rows.findIndex(({ outcome }) => outcome !== 'playing');
    if (rows[last]?.outcome === 'won') return rows.slice(0, last + 1);
  }
  assert.fail('no rhythm wins');
}

export async function begin(page, name) {
  await page.keyboard.press('Enter');
  await until(page, (s, game) => s.screen === game && s.tick > 0, name);
}

export async function winsAsNatively(page, rows) {
  const { outcome, hash } = await playRows(page, rows);
  assert.deepEqual([outcome, hash], ['won', rows.at(-1).hash]);
  await page.evaluate(() => Array(10).fill(100).forEach(window.skip)); // until its menu shows
}

export function overhear() {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    if (this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.005))
      window.isHeard = true;
    start.call(this, when);
  };
}

export async function followsKeys(page) {
  await holdUntil(page, 'ArrowLeft', (s) => s.keys === 'L' && s.tick > 60);
  // The sound of the menu has to end first.
  await page.waitForFunction(() => {
    const isQuiet = (window.quiet = window.isHeard ? 0 : (window.quiet ?? 0) + 1) > 20;
    window.isHeard = false;
    return isQuiet;
  });
  await holdUntil(page, 'Space', () => window.isHeard);
  assert.equal(await press(page, 'Escape'), 'Paused. Resume');
  assert.equal(await press(page, 'Enter'), 'Playing');
}

export async function followsGamepad(page) {
  await page.evaluate(() => {
    window.pad = { axes: [-1, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad];
  });
  await until(page, (s) => s.keys === 'L');
  await page.evaluate(() => (window.pad.buttons[0].pressed = true));
  await until(page, (s) => s.keys === 'LA');
  await page.evaluate(() => (window.pad.buttons[9].pressed = true));
  await hears(page, 'Paused');
  await page.evaluate(() => (navigator.getGamepads = () => []));
}

export const PHONE = { width: 390, height: 750, hasTouch: true, isMobile: true };

export async function followsFingers(page, name) {
  await page.evaluate((game) => (location.hash = game), name);
  await until(page, (s) => s.tick > 0);
  const right = await page.touchscreen.touchStart(135, 610);
  await until(page, (s) => s.keys === 'R');
  const jump = await page.touchscreen.touchStart(292, 610);
  await until(page, (s) => s.keys === 'RA');
  await jump.end();
  await right.end();
  await until(page, (s) => s.keys === '-');
}

function readSave(name) {
  return new Promise((resolve) => {
    indexedDB.open(name).onsuccess = ({ target: { result } }) => {
      const request = result.transaction('saves').objectStore('saves').get('progress');
      request.onsuccess = () => resolve(request.result);
    };
  });
}

export async function keepsAndShares(page, folder, name, downloads) {
  const rows = winningRows(folder, name);
  await winsAsNatively(page, rows);
  await choose(page, 'Share');
  await choose(page, 'Download the replay');
  const replay = await downloaded(downloads, '.replay');
  const [{ outcome, hash }] = printedRows(runnerOf(folder, name), 'replay', replay);
  assert.deepEqual([outcome, hash], ['won', rows.at(-1).hash]);

  await page.reload();
  await until(page, (s) => s.screen !== 'loading');
  const [database] = await page.evaluate(() => indexedDB.databases());
  const best = `\t${name}/1#Time\t${Math.floor((rows.length * 1000) / 60)}\t`;
  assert.ok((await page.evaluate(readSave, database.name)).includes(best), best);
  await drop(page, replay);
  await hears(page, 'Replay of');
  assert.equal((await watchToEnd(page)).hash, hash);
}

/** Whether the page's picture has all of a smaller one in it, anywhere. */
export async function shows(page, { width, height, pixels }) {
  const whole = await canvasOf(page);
  const isAt = (at) =>
    pixels.every(
      (pixel, i) => pixel === whole.pixels[at + Math.floor(i / width) * whole.width + (i % width)],
    );
  return height <= whole.height && whole.pixels.some((_, at) => isAt(at));
}
