// Progress in the browsers' real storage, and without it.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { botsTrace, playRows, takeOverFrames } from './bot.js';
import {
  drop,
  eventually,
  FILE_ADDRESS,
  until,
  visit,
  withBrowser,
  withHost,
  withProfile,
} from './visit.js';

const scratch = mkdtempSync(join(tmpdir(), 'saves'));
after(() => rmSync(scratch, { recursive: true }));

// One announcement may replace another within a frame.
function noteSpeech() {
  window.said = '';
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
      if (target.id === 'speech') window.said += addedNodes[0]?.textContent;
  }).observe(document, { subtree: true, childList: true });
}

const hasSaid = (game, words) => until(game, (_, text) => window.said.includes(text), words);

const open = (profile, address, action, options) =>
  visit(profile, address, action, {
    viewport: { width: 400, height: 300 },
    prepare: [takeOverFrames, noteSpeech],
    ...options,
  });

async function reachCheckpoint(page, level) {
  const trace = botsTrace(`platformer/${level}`);
  const reached = trace.findIndex((row) => row.checkpoint === '1');
  const state = await playRows(page, trace.slice(0, reached + 1));
  assert.equal(state.hash, trace[reached].hash);
  return state;
}

/** Reads what is under a key of the page's database, after writing any text there. */
const stored = (page, key, text) =>
  page.evaluate(
    async (name, value) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open('baldosa:Baldosa'));
      const store = database.transaction('saves', 'readwrite').objectStore('saves');
      if (value) store.put(value, name);
      const found = done(store.get(name));
      await new Promise((resolve) => (store.transaction.oncomplete = resolve));
      database.close();
      return (await found) ?? '';
    },
    key,
    text,
  );

const untilStored = (page, words) =>
  eventually(async () => (await stored(page, 'progress')).includes(words));

/** From the level select. A transaction that ends has waited for the page's own. */
async function pressContinue(page) {
  await stored(page, 'progress');
  await page.keyboard.press('Enter');
  return until(page, (s) => s.screen === 'platformer');
}

/** From a level's address, which pauses to offer it. */
async function acceptCheckpoint(page) {
  await until(page, (s) => s.paused === 1);
  await page.keyboard.press('Enter');
  await until(page, (s) => s.checkpoint === 1 && s.paused === 0);
}

async function continuesInANewTab(profile) {
  let before;
  await open(profile, `${FILE_ADDRESS}#platformer/1-2`, async (page) => {
    before = await reachCheckpoint(page, '1-2');
    await untilStored(page, 'checkpoint=1');
  });
  await open(profile, `${FILE_ADDRESS}#levels/platformer`, async (page) => {
    const { checkpoint, coins, ticks } = await pressContinue(page);
    assert.equal(checkpoint, 1);
    assert.ok(before.coins > 0 && coins >= before.coins && ticks >= before.ticks);
    await until(page, () => location.hash === '#platformer/1-2');
  });
}

async function joinsTwoTabs(profile) {
  const levels = ['1-1', '2-3'];
  const [first, second] = levels.map((level) => `${FILE_ADDRESS}#platformer/${level}`);
  await open(profile, first, (one) =>
    open(profile, second, async (other) => {
      await Promise.all([one, other].map((page, i) => reachCheckpoint(page, levels[i])));
      for (const level of levels) await untilStored(other, `${level}#resume`);
    }),
  );
  for (const address of [first, second]) await open(profile, address, acceptCheckpoint);
}

async function followsAnotherTab(profile) {
  await open(profile, FILE_ADDRESS, async (idle) => {
    await open(profile, `${FILE_ADDRESS}#platformer/1-2`, async (other) => {
      await reachCheckpoint(other, '1-2');
      await untilStored(other, 'checkpoint=1');
    });
    await idle.bringToFront();
    await until(idle, () => document.hasFocus() && !document.hidden);
    await stored(idle, 'progress');
    await idle.keyboard.press('Enter');
    assert.equal((await pressContinue(idle)).checkpoint, 1);
  });
}

async function mendsDamage(profile) {
  const address = `${FILE_ADDRESS}#platformer`;
  await open(profile, address, async (page) => {
    await reachCheckpoint(page, '1-1');
    await untilStored(page, 'checkpoint=1');
  });
  let damaged;
  const doDamage = async (page) => {
    damaged = (await stored(page, 'progress')).replace('#current', '#cur\0ent');
    await stored(page, 'progress', damaged);
  };
  await open(profile, address, doDamage, { prepare: () => delete window.WebAssembly, fails: true });
  await open(profile, address, async (page) => {
    await hasSaid(page, 'The saved progress was damaged');
    await acceptCheckpoint(page);
    assert.equal(await stored(page, 'damaged'), damaged);
    assert.doesNotMatch(await stored(page, 'progress'), /#cur[^r]ent/);
  });
}

async function playsASeed(profile) {
  const trace = botsTrace('platformer/random/3');
  await open(profile, `${FILE_ADDRESS}#platformer/random/3`, async (page) => {
    await until(page, (s) => s.tick > 0);
    const { outcome, hash } = await playRows(page, trace);
    assert.deepEqual([outcome, hash], ['won', trace.at(-1).hash]);
    await untilStored(page, 'platformer/random/3#Time');
  });
}

const IN_BOTH = {
  'Continue resumes at the checkpoint of a tab that was closed': continuesInANewTab,
  'two tabs at once lose nothing': joinsTwoTabs,
};

const IN_CHROMIUM = {
  ...IN_BOTH,
  'a tab that is returned to knows what another has done': followsAnotherTab,
  'a damaged save is reported, put aside and mended': mendsDamage,
  "a seed's address gives the command line's level, and keeps its time": playsASeed,
};

for (const [name, checks] of Object.entries({ chromium: IN_CHROMIUM, firefox: IN_BOTH }))
  test(`saves in ${name}`, (context) =>
    withBrowser(name, async (browser) => {
      for (const [title, check] of Object.entries(checks))
        await context.test(title, () => withProfile(browser, check));
    }));

/** Earns a checkpoint that cannot be saved, downloads it, and drops it on a later visit. */
async function carriesProgressInAFile(profile, address, folder, options) {
  const file = join(folder, 'Baldosa.save');
  const download = async (page, game) => {
    await reachCheckpoint(game, '1-2');
    await hasSaid(game, 'Progress cannot be saved here');
    await game.evaluate(() => (location.hash = ''));
    await until(game, (s) => s.screen === 'launcher');
    await game.focus('canvas');
    await page.keyboard.press('b');
    await eventually(() => existsSync(file));
  };
  const restore = async (page, game) => {
    await drop(page, file);
    await hasSaid(game, 'Baldosa.save has been added');
    await game.focus('canvas');
    await page.keyboard.press('Enter');
    await until(game, (s) => s.checkpoint === 1 && location.hash === '#platformer/1-2');
  };
  await open(profile, `${address}#platformer/1-2`, download, options);
  await open(profile, `${address}#levels/platformer`, restore, options);
}

const inASandbox = (profile, address, folder) =>
  carriesProgressInAFile(profile, address, folder, { sandbox: 'allow-scripts allow-downloads' });

// The quota holds for as long as the tab that set it is open.
async function withAFullQuota(profile, address, folder) {
  const session = await (await profile.newPage()).createCDPSession();
  const { origin } = new URL(address);
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await carriesProgressInAFile(profile, address, folder);
}

const HARDSHIPS = { 'in a sandboxed iframe': inASandbox, 'with a full quota': withAFullQuota };

test('it plays, says that it cannot save, and a download carries the progress', (context) =>
  withBrowser('chromium', async (browser) => {
    for (const [title, check] of Object.entries(HARDSHIPS)) {
      const downloadPath = mkdtempSync(join(scratch, 'downloads'));
      await context.test(title, () =>
        withHost((address) =>
          withProfile(browser, (profile) => check(profile, address, downloadPath), {
            downloadBehavior: { policy: 'allow', downloadPath },
          }),
        ),
      );
    }
  }));
