// The studio's maps in Chromium's real storage, and without it.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import AdmZip from 'adm-zip';
import { PNG } from 'pngjs';
import { catchDownloads, filledCells, inStudio } from './studio.js';
import {
  canvasOf,
  drop,
  eventually,
  frames,
  watchMemory,
  withBrowser,
  withHost,
  withProfile,
} from './visit.js';

const scratch = mkdtempSync(join(tmpdir(), 'studio'));
after(() => rmSync(scratch, { recursive: true }));

/** Noise, so that the map is large enough for Chromium to store it as a file of its own. */
function writePicture(name) {
  const path = join(scratch, name);
  writeFileSync(path, PNG.sync.write({ width: 200, height: 100, data: randomBytes(80000) }));
  return path;
}

async function beginWithABrick(studio) {
  const { map } = await studio.begin('breakout');
  await studio.stroke([2, 9]);
  return map;
}

/** Opens the same map in another tab. */
const beside = (studio, action) =>
  inStudio(
    studio.page.browserContext(),
    async (other) => {
      await other.until((s) => s.map);
      await action(Object.assign(other, { grid: studio.grid }));
    },
    { address: studio.page.url() },
  );

// So that only the page's leaving can have saved the map.
const stopTheClock = (page) => page.evaluate(() => (window.requestAnimationFrame = () => {}));

async function keepsTheLastStroke(studio) {
  await studio.begin('breakout');
  await studio.saved();
  await stopTheClock(studio.page);
  await studio.stroke([2, 9]);
  await studio.reload();
  await beside(studio, async (other) => {
    await stopTheClock(other.page);
    await other.stroke([3, 9]);
    const next = (event) => new Promise((resolve) => other.page.once(event, resolve));
    const [question, closed] = [next('dialog'), next('close')];
    const close = () => other.page.close({ runBeforeUnload: true });
    await Promise.all([close(), question.then((dialog) => dialog.dismiss())]);
    await other.saved();
    await Promise.all([close(), closed]);
  });
  await studio.page.bringToFront();
  await studio.reload();
  assert.deepEqual(await studio.filled('Bricks'), ['2,9', '3,9']);
}

async function followsTwoTabs(studio) {
  const { maps } = await studio.begin('breakout');
  await stopTheClock(studio.page);
  await studio.stroke([2, 9]);
  await beside(studio, async (other) => {
    assert.ok(await studio.page.evaluate(() => document.hidden && window.baldosa.status().saved));
    await other.stroke([3, 9]);
    await other.saved();
    await studio.page.bringToFront();
    await eventually(async () => (await studio.status()).steps === 0);
  });
  await studio.stroke([4, 9]);
  assert.equal((await studio.reload()).maps, maps);
  assert.deepEqual(await studio.filled('Bricks'), ['2,9', '3,9', '4,9']);
}

async function keepsOwnPictures(studio) {
  const pictures = ['dropped.png', 'picked.png'].map(writePicture);
  await studio.begin('breakout');
  await drop(studio.page, pictures[0]);
  await studio.press('Add');
  await studio.stroke([2, 9]);
  const chooser = studio.page.waitForFileChooser();
  await studio.press('Add your own tiles');
  await (await chooser).accept([pictures[1]]);
  await studio.press('Add');
  await studio.stroke([3, 9]);
  await studio.reload();
  assert.deepEqual(await studio.filled('Bricks'), ['2,9', '3,9']);
  const files = new AdmZip(await studio.download('zip')).getEntries();
  for (const picture of pictures)
    assert.ok(files.some((file) => file.getData().equals(readFileSync(picture))));
}

async function restoresElsewhere(studio) {
  const backup = join(scratch, 'maps.backup');
  const name = await beginWithABrick(studio);
  const zip = await studio.download('zip');
  writeFileSync(backup, await studio.download('backup'));
  const restore = async (fresh) => {
    await drop(fresh.page, backup);
    await fresh.press(name);
    await fresh.until((s) => s.saved && location.hash.startsWith('#studio/'));
    await fresh.reload();
    assert.ok(zip.equals(await fresh.download('zip')));
  };
  await withProfile(studio.page.browser(), (profile) => inStudio(profile, restore));
}

async function goesBackAndForward(studio) {
  const go = async (steps, map) => {
    await studio.page.evaluate((n) => history.go(n), steps);
    await studio.until((s, name) => s.screen === 'studio' && (s.map ?? '') === name, map);
  };
  const wall = await beginWithABrick(studio);
  await studio.press('Your maps');
  await studio.begin('platformer');
  await go(-2, wall);
  await go(-1, '');
  await go(3, 'Hills 1');
  await studio.press('Play');
  await studio.until((s) => s.screen === 'platformer');
  await go(-1, 'Hills 1');
  await go(-2, wall);
  assert.deepEqual(await studio.filled('Bricks'), ['2,9']);
}

async function survivesGrowth(studio) {
  const megabytes = () => studio.page.evaluate(() => window.memory.buffer.byteLength / 2 ** 20);
  const sprites = async () => {
    await frames(studio.page, 2);
    const { pixels, width } = await canvasOf(studio.page);
    return pixels.filter((_, i) => i % width > width - 280 && i > 260 * width && i < 560 * width);
  };
  await beginWithABrick(studio);
  const [before, palette] = [await megabytes(), await sprites()];
  await studio.press('Resize the map');
  for (const side of ['Width', 'Height']) {
    await studio.press(side);
    await studio.type('2000');
  }
  await studio.press('Resize');
  await studio.until((s) => s.steps === 2);
  assert.ok((await megabytes()) > before + 16);
  assert.ok(new Set(palette).size > 20);
  assert.deepEqual(await sprites(), palette);
}

async function carriesWorkInAFile(studio, folder) {
  await beginWithABrick(studio);
  await studio.until(
    (s) => !s.saved && /Not saved/.test(document.querySelector('#speech').textContent),
  );
  await studio.press('Download', 'TMJ file (JSON)');
  await eventually(() => readdirSync(folder).join() === 'Wall 1.tmj');
  const map = JSON.parse(readFileSync(join(folder, 'Wall 1.tmj')));
  assert.deepEqual(filledCells(map, 'Bricks'), ['2,9']);

  let question;
  studio.page.once('dialog', (dialog) => dialog.dismiss().then(() => (question = dialog.type())));
  await studio.game.evaluate(() => void setTimeout(() => location.reload()));
  await eventually(() => question === 'beforeunload');
  assert.equal((await studio.status()).steps, 1);
}

const inASandbox = (profile, address, folder) =>
  inStudio(profile, (studio) => carriesWorkInAFile(studio, folder), {
    address,
    prepare: [],
    sandbox: 'allow-scripts allow-downloads allow-modals',
  });

async function withAFullQuota(profile, address, folder) {
  const session = await (await profile.newPage()).createCDPSession();
  const { origin } = new URL(address);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  const work = async (studio) => {
    await carriesWorkInAFile(studio, folder);
    await session.send('Storage.overrideQuotaForOrigin', { origin });
    await studio.press('Save now');
    await studio.saved();
    assert.equal((await studio.reload()).map, 'Wall 1');
  };
  await inStudio(profile, work, { address, prepare: [] });
}

const CHECKS = {
  'keeps a stroke made just before a reload, and asks before a close until it is stored':
    keepsTheLastStroke,
  'saves when hidden, and takes up what another tab has done': followsTwoTabs,
  'keeps pictures that are dropped and picked': keepsOwnPictures,
  'restores a backup in a fresh profile': restoresElsewhere,
  'follows Back and Forward': goesBackAndForward,
  'keeps its picture when the memory grows': survivesGrowth,
};

const HARDSHIPS = { 'in a sandboxed iframe': inASandbox, 'with a full quota': withAFullQuota };

test('the studio', (t) =>
  withBrowser('chromium', async (browser) => {
    const options = { prepare: [catchDownloads, watchMemory] };
    for (const [title, check] of Object.entries(CHECKS))
      await t.test(title, () => inStudio(browser, check, options));
    for (const [title, check] of Object.entries(HARDSHIPS)) {
      const downloadPath = mkdtempSync(join(scratch, 'downloads'));
      await t.test(`${title}, says Not saved, downloads, and asks before leaving`, () =>
        withHost((address) =>
          withProfile(browser, (profile) => check(profile, `${address}#studio`, downloadPath), {
            downloadBehavior: { policy: 'allow', downloadPath },
          }),
        ),
      );
    }
  }));
