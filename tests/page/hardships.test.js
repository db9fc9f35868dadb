// What a browser can do to the page that no native test can: absurd windows, and a killed tab.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { GRIDS, inStudio } from './studio.js';
import {
  drop,
  FILE_ADDRESS,
  frames,
  hears,
  PAGE,
  status,
  until,
  visit,
  withBrowser,
  withProfile,
} from './visit.js';

const KILLS = Number(process.env.STRESS_KILLS ?? 3);

const scratch = mkdtempSync(join(tmpdir(), 'hardships'));
after(() => rmSync(scratch, { recursive: true }));

const canvasSize = (page) => page.$eval('canvas', ({ clientWidth }) => clientWidth);

async function resizes(page) {
  for (const [width, height] of [
    [1, 1],
    [7680, 4320],
    [800, 600],
  ]) {
    await page.setViewport({ width, height });
    await frames(page, 2);
    assert.ok(width - (await canvasSize(page)) < Math.max(width / 100, 2));
  }
}

async function survivesAnyWindow(studio) {
  await studio.begin('breakout');
  await studio.stroke([2, 9]);
  await resizes(studio.page);
  assert.deepEqual(await studio.filled('Bricks'), ['2,9']);
  await studio.page.keyboard.press('Escape');
  await studio.page.evaluate(() => (location.hash = 'forest'));
  await studio.until((s) => s.screen === 'forest');
  await resizes(studio.page);
  const { tick } = await studio.status();
  await studio.until((s, before) => s.tick > before && s.outcome === 'playing', tick);
}

// The tab's process dies a little later each time, so somewhere between a stroke and its storing.
async function survivesKills(profile) {
  let address;
  let kept = [];
  await inStudio(profile, async (studio) => {
    await studio.begin('breakout');
    await studio.saved();
    address = studio.page.url();
  });
  for (let round = 0; round <= KILLS; round++) {
    const painted = [round % 14, 5 + Math.floor(round / 14)];
    const paintAndDie = async (studio) => {
      await studio.until((s) => s.map && s.maps === 1);
      const found = await studio.filled('Bricks');
      assert.ok(
        kept.every((cell) => found.includes(cell)),
        `${found} lacks some of ${kept}`,
      );
      kept = found;
      studio.grid = GRIDS.breakout;
      await studio.stroke(painted);
      const session = await studio.page.createCDPSession();
      const died = new Promise((resolve) => studio.page.once('error', resolve));
      await studio.page.evaluate(() => dispatchEvent(new Event('blur')));
      await setTimeout(round % 8);
      session.send('Page.crash').catch(() => {});
      await died;
    };
    await inStudio(profile, paintAndDie, { address });
  }
}

async function refusesWrongFiles(page) {
  const write = (name, contents) => (
    writeFileSync(join(scratch, name), contents),
    join(scratch, name)
  );
  const wrong = [
    [PAGE, 'no Tiled map'],
    [write('empty.tmx', ''), 'empty.tmx'],
    [write('holiday.zip', 'JFIF'), 'holiday.zip'],
    [write('notes.replay', 'Dear diary'), 'notes.replay'],
    [write('notes.save', 'Dear diary'), 'notes.save'],
  ];
  await page.keyboard.press('Escape');
  const before = await until(page, (s) => s.paused);
  for (const [file, words] of wrong) {
    await drop(page, file);
    await hears(page, words);
    if ((await status(page)).screen === 'launcher') await page.keyboard.press('Escape');
    assert.equal((await until(page, (s) => s.screen === 'forest')).time, before.time);
  }
}

test('hardships', (t) =>
  withBrowser('chromium', async (browser) => {
    await t.test('windows of 1x1 and 8K', () => inStudio(browser, survivesAnyWindow));
    await t.test('a tab that is killed as it saves', () => withProfile(browser, survivesKills));
    await t.test('wrong files leave a run as it was', () =>
      visit(browser, `${FILE_ADDRESS}#forest`, refusesWrongFiles),
    );
  }));
