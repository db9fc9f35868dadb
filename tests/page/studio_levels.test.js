// A level for each game is made from its empty template, won, reloaded, and opened in Tiled.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import AdmZip from 'adm-zip';
import { PNG } from 'pngjs';
import { layersOf, readJson } from '../tiled/contents.js';
import { assertSamePicture } from '../tiled/pictures.js';
import { exportMap, rasterize, scratch } from '../tiled/programs.js';
import { descendants, readXml, writeXml } from '../tiled/xml.js';
import { filledCells, inStudio, viewOf } from './studio.js';
import { holdUntil, withBrowser } from './visit.js';

const isWon = (s) => s.outcome === 'won';
const row = (from, to, y) => Array.from({ length: to - from + 1 }, (_, i) => `${from + i},${y}`);

const objectsOf = (map) =>
  layersOf(map, 'objectgroup').flatMap(({ objects }) =>
    objects.map(({ type, x, y }) => `${type || 'tile'} ${x},${y}`),
  );

const platformer = {
  async make(studio) {
    await studio.press('Rectangle');
    await studio.stroke([12, 16], [15, 18]);
    await studio.press('Objects', 'Coin');
    await studio.stroke([5, 18], [6, 18]);
    await studio.press('Goal');
    await studio.stroke([8, 18]);
  },
  check(map) {
    const hill = filledCells(map, 'Ground').slice(0, 12);
    assert.deepEqual(hill, [...row(12, 15, 16), ...row(12, 15, 17), ...row(12, 15, 18)]);
    for (const object of ['coin 80,288', 'coin 96,288', 'goal 128,272'])
      assert.ok(objectsOf(map).includes(object), object);
  },
  async win({ page }) {
    const { coins } = await holdUntil(page, 'ArrowRight', isWon);
    assert.equal(coins, 2);
  },
};

const forest = {
  async make(studio) {
    await studio.press('Path');
    await studio.stroke([4, 10], [9, 10]);
    await studio.page.keyboard.press('PageUp');
    await studio.drag(await studio.locate([14, 9]), 'right'); // the template's mushroom
    await studio.stroke([6, 10], [7, 10]);
    await studio.press('Eraser');
    await studio.stroke([14, 9]);
    await studio.press('Objects', 'Sleeper');
    await studio.stroke([16, 3]);
  },
  check(map) {
    const things = filledCells(map, 'Things');
    assert.deepEqual(
      ['6,10', '7,10', '14,9'].map((cell) => things.includes(cell)),
      [true, true, false],
    );
    assert.equal(objectsOf(map).length, 2);
  },
  win: ({ page }) => holdUntil(page, 'ArrowRight', isWon),
};

const breakout = {
  // Wherever the ball meets a row of bombs, they all go.
  async make(studio) {
    await studio.takeTile('Bricks', 15, 32);
    await studio.stroke([0, 15], [13, 15]);
  },
  check: (map) => assert.deepEqual(filledCells(map, 'Bricks'), row(0, 13, 15)),
  async win({ page, until }) {
    await until((s) => s.bricks === 14 && s.serving === 1);
    await page.mouse.click(480, 400);
    await until(isWon);
  },
};

const explore = {
  async make(studio) {
    await studio.press('Resize the map', 'Width');
    await studio.type('16');
    await studio.press('Height');
    await studio.type('12');
    await studio.press('Middle', 'Resize', 'Whole map', 'Desert');
    await studio.stroke([2, 9], [9, 9]);
    // Tiled cannot draw the transitions.
    await studio.press('Details', 'Layer', 'blend', 'Tiles', 'Road');
    await studio.stroke([4, 6], [8, 6]);
    await studio.press('Objects', 'Treasure');
    await studio.stroke([8, 6]);
  },
  check(map) {
    assert.deepEqual([map.width, map.height], [16, 12]);
    assert.deepEqual(filledCells(map, 'Shapes'), row(4, 8, 6));
    assert.deepEqual(filledCells(map, 'Objects'), ['5,6']);
    assert.deepEqual(objectsOf(map), ['tile 256,224']);
  },
  win: ({ page }) => holdUntil(page, 'ArrowRight', isWon),
};

const LEVELS = { platformer, forest, breakout, explore };

async function downloadAll(studio, formats) {
  const files = {};
  for (const format of formats) files[format] = await studio.download(format);
  return files;
}

async function makesPlaysAndKeeps(studio, game, formats) {
  const { make, check, win } = LEVELS[game];
  await studio.begin(game);
  await make(studio);
  const made = await studio.status();
  await studio.press('Play');
  await studio.until((s, name) => s.screen === name && s.tick > 0, game);
  await win(studio);
  await studio.page.keyboard.press('Escape');
  const back = await studio.until((s) => s.screen === 'studio' && s.saved);
  assert.deepEqual([viewOf(back), back.steps, back.tool], [viewOf(made), made.steps, made.tool]);

  const files = await downloadAll(studio, formats);
  check(JSON.parse(files.tmj));
  assert.equal((await studio.reload()).map, made.map);
  for (const format of formats.filter((each) => each !== 'png'))
    assert.ok(files[format].equals(await studio.download(format)), `the ${format} is as it was`);
  return files;
}

/** Tiled outlines the objects that have no picture, and the studio's PNG leaves them out. */
function withoutShapes(map) {
  const root = readXml(map);
  for (const object of descendants(root, 'object'))
    if (!object.hasAttribute('gid')) object.parentNode.removeChild(object);
  return writeXml(`${map}.bare.tmx`, root);
}

/** tmxrasterizer leaves out the background colour, and repeats pictures below the map's end. */
function flatten(picture, { backgroundcolor = '#000000', height, tileheight }) {
  const png = PNG.sync.read(readFileSync(picture));
  const data = png.data.subarray(0, png.width * height * tileheight * 4);
  const behind = Buffer.from(backgroundcolor.slice(-6), 'hex');
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] / 255;
    data[at + 3] = 255;
    for (let i = 0; i < 3; i++)
      data[at + i] = Math.round(data[at + i] * alpha + behind[i] * (1 - alpha));
  }
  const flat = { width: png.width, height: height * tileheight, data };
  writeFileSync(picture, PNG.sync.write(flat, { filterType: 0 }));
  return picture;
}

function opensInTiled(game, files) {
  const path = (name) => join(scratch(game), name);
  for (const [format, bytes] of Object.entries(files)) writeFileSync(path(`lone.${format}`), bytes);
  const zip = new AdmZip(files.zip);
  zip.extractAllTo(path('unzipped'));
  const { entryName } = zip.getEntries().find((entry) => entry.entryName.endsWith('.tmx'));
  const unzipped = join(path('unzipped'), entryName);

  const contents = JSON.parse(files.tmj);
  flatten(path('lone.png'), contents);
  // Tiled 1.8 shows no image that is embedded in JSON.
  for (const map of [unzipped, path('lone.tmx')]) {
    const picture = rasterize(withoutShapes(map), `${map}.png`);
    assertSamePicture(path('lone.png'), flatten(picture, contents));
  }
  for (const map of [unzipped, path('lone.tmx'), path('lone.tmj')])
    LEVELS[game].check(readJson(exportMap(map, `${map}.json`)));
}

test('in chromium', (t) =>
  withBrowser('chromium', async (browser) => {
    for (const game of Object.keys(LEVELS))
      await t.test(`a level for ${game} is made, won and kept, and Tiled opens it`, () =>
        inStudio(browser, async (studio) =>
          opensInTiled(game, await makesPlaysAndKeeps(studio, game, ['tmj', 'tmx', 'zip', 'png'])),
        ),
      );
  }));

test('in firefox a level is made, won and kept', () =>
  withBrowser('firefox', (browser) =>
    inStudio(browser, (studio) => makesPlaysAndKeeps(studio, 'explore', ['tmj', 'zip'])),
  ));
