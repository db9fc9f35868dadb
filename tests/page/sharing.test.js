// A level and a run of it go from one Chromium profile to a fresh one, and to Firefox.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { native, printedRows, takeOverFrames } from './bot.js';
import {
  choose,
  downloaded,
  downloadingTo,
  press,
  readClipboard,
  speech,
  watchToEnd,
  withControl,
  writeClipboard,
} from './menus.js';
import { catchDownloads, Studio } from './studio.js';
import {
  canvasOf,
  drop,
  FILE_ADDRESS,
  hears,
  status,
  until,
  visit,
  withBrowser,
  withHost,
  withProfile,
} from './visit.js';

const TITLE = `</script><!-- "Ça" l'été &amp; @WASM@ $& 🦊`;
/** No game has it, so it shows that the level's own tiles have arrived. */
const PAINT = [201, 17, 133, 255];
const OPTIONS = {
  viewport: { width: 800, height: 600 },
  prepare: [takeOverFrames, watchDatabases],
};

const scratch = mkdtempSync(join(tmpdir(), 'sharing'));
after(() => rmSync(scratch, { recursive: true }));
const [map, tiles, converted, downloads] = ['hill.tmx', 'blocks.png', 'game.html', 'downloads'].map(
  (name) => join(scratch, name),
);

/** What the first profile has sent: texts, paths, and the hash that its run ended on. */
const sent = {};

function writeLevel() {
  const example = (name) => readFileSync(new URL(`../../docs/example/${name}`, import.meta.url));
  const title = TITLE.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const text = String(example('hill.tmx'))
    .replace('1,0,0,1', '1,1,1,1') // so that winning takes no timing
    .replace('<properties>', () => `<properties><property name="title" value="${title}"/>`);
  writeFileSync(map, text);
  const picture = PNG.sync.read(example('blocks.png'));
  for (let x = 0; x < 16; x++) picture.data.set(PAINT, 4 * (8 * picture.width + x));
  writeFileSync(tiles, PNG.sync.write(picture));
}

function watchDatabases() {
  const { open } = IDBFactory.prototype;
  window.databases = [];
  IDBFactory.prototype.open = function (name, version) {
    window.databases.push(name);
    return open.call(this, name, version);
  };
}

async function playsTheLevel(game) {
  await until(game, (s) => s.screen === 'platformer' && s.left === 19 && s.paused === 0);
  await game.evaluate(() => [100, 100, 100, 100].forEach(window.skip));
  const [paint] = new Uint32Array(Uint8Array.from(PAINT).buffer);
  assert.ok((await canvasOf(game)).pixels.includes(paint), 'it has its own tiles');
}

async function wins(page, game = page) {
  await page.keyboard.down('ArrowRight');
  await page.keyboard.press(' ');
  const end = await watchToEnd(game);
  await page.keyboard.up('ArrowRight');
  assert.equal(end.outcome, 'won');
  await game.evaluate(() => Array(10).fill(100).forEach(window.skip)); // until its menu shows
  return end;
}

async function sharesLevel(page) {
  const studio = new Studio(page);
  await drop(page, map, tiles);
  await until(page, (s, title) => s.map === title, TITLE);
  await studio.press('Share', 'Copy link');
  await hears(page, 'The link has been copied');
  sent.link = await readClipboard(page);
  await studio.press('Share', 'Copy code');
  await hears(page, 'The code has been copied');
  sent.code = await readClipboard(page);
  assert.match(sent.code, /^level\/1\/[\w-]{100,2000}$/);
  assert.equal(sent.link, `${FILE_ADDRESS}#${sent.code}`);
  await studio.press('Share', 'Export game');
  [sent.database] = await page.evaluate(() => window.databases);
  assert.ok(sent.database);
  sent.game = await downloaded(downloads, '.html');
}

async function sharesRun(page) {
  await playsTheLevel(page);
  sent.hash = (await wins(page)).hash;
  assert.match(await choose(page, 'Share'), /^Share\. .*Copy link to this run$/s);
  assert.match(await choose(page, 'Copy link to this run'), /^The link has been copied/);
  sent.runLink = await readClipboard(page);
  await choose(page, 'Download the replay');
  sent.replay = await downloaded(downloads, '.replay');
  assert.equal(sent.runLink, `${FILE_ADDRESS}#${readFileSync(sent.replay, 'utf8').trim()}`);
}

async function editsACopy(page) {
  const studio = new Studio(page);
  await studio.begin('platformer');
  const own = await studio.saved();
  const ownAddress = await page.evaluate(() => location.href);
  const contents = await studio.contents();

  await page.evaluate((link) => history.pushState(null, '', link), sent.link);
  await page.reload();
  await hears(page, `${TITLE}, a shared level`);
  await playsTheLevel(page);
  assert.equal(await press(page, 'Escape'), 'Paused. Resume');
  await choose(page, 'Edit a copy');
  await until(page, (s, title) => s.map === title && s.saved && s.maps === 2, TITLE);

  await page.evaluate((address) => (location.href = address), ownAddress);
  const kept = await until(page, (s, name) => s.map === name, own.map);
  assert.deepEqual([kept.maps, kept.steps], [2, own.steps]);
  assert.deepEqual(await studio.contents(), contents);
}

async function takesCodes(page) {
  // As a mail program might wrap and quote it.
  await writeClipboard(page, `"${sent.code.replace(/.{70}/g, '$&\n')}"`);
  await withControl(page, 'v');
  await playsTheLevel(page);
  await press(page, 'Escape');
  await choose(page, 'All games');
  await press(page, 'o');
  await choose(page, 'Paste a link or a code');
  await pastesInField(page);
  await playsTheLevel(page);
}

async function pastesInField(page) {
  assert.equal(await page.evaluate(() => document.activeElement.id), 'field');
  await withControl(page, 'v');
  await page.waitForFunction(() => document.activeElement.value);
  assert.equal((await status(page)).screen, 'launcher');
  await page.keyboard.press('Enter');
}

async function showsTheRun(page) {
  await hears(page, 'Replay of');
  assert.ok((await speech(page)).includes(TITLE));
  const { outcome, hash } = await watchToEnd(page);
  assert.deepEqual([outcome, hash], ['won', sent.hash]);
}

/** Only Chromium can be made to drag a real file. */
function dropLike(name, text) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], name));
  dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
}

async function copiesOrShows(page) {
  await press(page, 'Escape');
  await choose(page, 'Share');
  await choose(page, 'Copy link to the level');
  assert.equal(await readClipboard(page), sent.link);
  assert.ok(await page.$eval('#field', (field) => field.hidden));

  await page.evaluate(() => (document.execCommand = () => false));
  assert.match(await choose(page, 'Copy code of the level'), /copy it from the box/);
  assert.ok(await (await page.$('#field')).isIntersectingViewport({ threshold: 1 }));
  await withControl(page, 'c');
  await press(page, 'Escape');
  assert.ok(await page.$eval('#field', (field) => field.hidden));
  assert.equal(await readClipboard(page), sent.code);
}

async function followsRun(page, name) {
  await showsTheRun(page);
  await copiesOrShows(page);
  await page.evaluate((cut) => (location.href = cut), sent.link.slice(0, -20));
  await hears(page, 'cut short');
  if (name === 'chromium') await drop(page, sent.replay);
  else await page.evaluate(dropLike, 'run.replay', readFileSync(sent.replay, 'utf8'));
  await showsTheRun(page);
}

async function playsExport(page, game, isSandboxed) {
  await playsTheLevel(game);
  assert.equal(await game.evaluate(() => document.title), TITLE);
  if (isSandboxed) await page.mouse.click(400, 300);
  await wins(page, game);
  if (isSandboxed) return;
  const [opened, ...others] = new Set(await game.evaluate(() => window.databases));
  assert.ok(opened && !others.length && opened !== sent.database, opened);
}

async function receives(t, profile, name) {
  const prepare = [...OPTIONS.prepare, catchDownloads];
  const check = (what, address, action) =>
    t.test(`${name}: ${what}`, () => visit(profile, address, action, { ...OPTIONS, prepare }));
  await check('a link plays, and its copy is one more map', `${FILE_ADDRESS}#studio`, editsACopy);
  await check('a code is pasted on the page, or in the field', FILE_ADDRESS, takesCodes);
  await check('a replay ends alike by link and by drop, and is passed on', sent.runLink, (page) =>
    followsRun(page, name),
  );
  for (const [maker, file] of Object.entries({ page: sent.game, command: converted })) {
    await check(`the ${maker}'s export plays from a file`, pathToFileURL(file).href, playsExport);
    await t.test(`${name}: the ${maker}'s export plays in a sandbox`, () =>
      withHost(async (address, paths) => {
        const options = { ...OPTIONS, sandbox: 'allow-scripts' };
        await visit(profile, address, (page, game) => playsExport(page, game, true), options);
        assert.deepEqual(paths, ['/some%20folder/']);
      }, file),
    );
  }
}

/** Whether a new screen starts under the dark tiles that then shrink away. It never yields. */
function startsCovered() {
  const canvas = document.querySelector('canvas');
  const darkShare = () => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    return pixels.filter((pixel) => pixel === pixels.at(-1)).length / pixels.length;
  };
  history.replaceState(null, '', location.hash === '#forest' ? '#explore' : '#forest');
  dispatchEvent(new HashChangeEvent('hashchange'));
  window.skip(1);
  return darkShare() > 0.8;
}

async function followsTheSystem(page) {
  for (const value of ['no-preference', 'reduce', 'no-preference']) {
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
    assert.equal(await page.evaluate(startsCovered), value !== 'reduce', value);
  }
}

async function sends(t, profile) {
  await t.test('the studio gives a link, a code and a game', () =>
    visit(profile, `${FILE_ADDRESS}#studio`, sharesLevel, OPTIONS),
  );
  await t.test('a run gives a link and a file', () =>
    visit(profile, sent.link, sharesRun, OPTIONS),
  );
  await t.test('motion is reduced when the system asks', () =>
    visit(profile, FILE_ADDRESS, followsTheSystem, OPTIONS),
  );
  await t.test('the command verifies that file, and exports the level too', () => {
    const [{ outcome, hash }] = printedRows(native('baldosa'), 'replay', sent.replay);
    assert.deepEqual([outcome, hash], ['won', sent.hash]);
    execFileSync(native('baldosa'), ['convert', map, converted]);
  });
}

test('sharing', async (t) => {
  writeLevel();
  await withBrowser('chromium', async (browser) => {
    await withProfile(browser, (profile) => sends(t, profile), downloadingTo(downloads));
    await withProfile(browser, (profile) => receives(t, profile, 'chromium'));
  });
  await withBrowser('firefox', (browser) => receives(t, browser, 'firefox'));
});
