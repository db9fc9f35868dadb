// Plays each game with real key events, in each browser, from a file and from a host.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BROWSERS } from './browsers.js';
import {
  FILE_ADDRESS,
  holdUntil,
  screenshot,
  until,
  visit,
  withBrowser,
  withHost,
} from './visit.js';

async function playPlatformer(page) {
  const start = await until(page, (s) => s.on_ground === 1);
  // The page watches for the jump, which could be over before a busy machine asked about it.
  await page.evaluate((top) => {
    setInterval(() => (window.jumped ||= window.baldosa.status().top < top - 16), 10);
  }, start.top);
  await holdUntil(page, 'ArrowUp', () => window.jumped);
  await holdUntil(page, 'a', (s, left) => s.facing === -1 && s.left < left, start.left);
  await holdUntil(page, 'ArrowRight', (s) => s.facing === 1 && s.keys === 'R');
}

async function playForest(page) {
  const start = await until(page, (s) => s.tick > 0);
  await holdUntil(page, 'a', (s, y) => s.hero_y < y, start.hero_y);
  await holdUntil(page, 'ArrowRight', (s, x) => s.hero_x > x, start.hero_x);
}

async function playBreakout(page) {
  const start = await until(page, (s) => s.tick > 0);
  await holdUntil(page, 'ArrowLeft', (s, x) => s.paddle_x < x, start.paddle_x);
  await page.keyboard.press(' ');
  await until(page, (s, bricks) => s.score > 0 && s.bricks < bricks, start.bricks);
}

async function playExplore(page) {
  const start = await until(page, (s) => s.tick > 0);
  await holdUntil(page, 'ArrowDown', (s, y) => s.y > y && s.sailing === 1, start.y);
  await page.keyboard.press('x');
  await until(page, (s) => s.shows_map === 1);
}

const GAMES = { platformer: playPlatformer, forest: playForest, breakout: playBreakout };

async function tour(page) {
  for (const [name, play] of Object.entries(GAMES)) {
    await until(page, (s) => s.screen === 'launcher');
    await page.keyboard.press('Enter');
    await until(page, (s, game) => s.screen === game && location.hash.startsWith(`#${game}`), name);
    await play(page);
    await until(page, (s) => s.tick > 25);
    assert.ok(new Set((await screenshot(page)).pixels).size > 20, `${name} is drawn`);

    await page.keyboard.press('r');
    for (const paused of [1, 0]) {
      await page.keyboard.press('Enter');
      await until(page, (s, wanted) => s.paused === wanted, paused);
    }
    await page.evaluate(() => history.back());
    await until(page, (s) => s.screen === 'launcher');
    await page.keyboard.press('ArrowRight');
  }
}

for (const name of BROWSERS)
  test(`every game plays in ${name}`, (context) =>
    withBrowser(name, async (browser) => {
      await context.test('from file://', () => visit(browser, FILE_ADDRESS, tour));
      await context.test('from a sub-folder of a host', () =>
        withHost(async (address, paths) => {
          await visit(browser, address, tour);
          assert.deepEqual(paths, ['/some%20folder/']);
        }),
      );
      await context.test('Explore, down the pier to the boat', () =>
        visit(browser, `${FILE_ADDRESS}#explore`, playExplore),
      );
      await context.test('straight from an address', () =>
        visit(browser, `${FILE_ADDRESS}#breakout/classic?lives=5`, async (page) => {
          const { tick, hash, ...rest } = await until(page, (s) => s.tick > 0);
          assert.ok(Number.isInteger(tick));
          assert.match(hash, /^[0-9a-f]{8}$/);
          assert.deepEqual(
            [rest.screen, rest.keys, rest.outcome, rest.lives],
            ['breakout', '-', 'playing', 5],
          );
        }),
      );
    }));
