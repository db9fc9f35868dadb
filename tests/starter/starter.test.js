// The starter is built and played outside the checkout: once from a package, and once from git.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { takeOverFrames } from '../page/bot.js';
import { downloadingTo } from '../page/menus.js';
import { decode, eventually, until, visit, withBrowser, withProfile } from '../page/visit.js';
import {
  begin,
  followsFingers,
  followsGamepad,
  followsKeys,
  keepsAndShares,
  overhear,
  PHONE,
  runnerOf,
  shows,
  winningRows,
  winsAsNatively,
} from './playing.js';
import { CHECKOUT, env, makeRepository, run, scratch, unpackPackage, withPlay } from './project.js';

after(() => rmSync(scratch, { recursive: true }));
const repository = makeRepository();
const installed = unpackPackage();
const NEW = join(repository, 'scripts/new');
const A_BUILD = { timeout: 400000, polling: 100 };

const read = (...path) => readFileSync(join(...path), 'utf8');

function replaced(text, old, fresh) {
  assert.ok(text.includes(old), old);
  return text.replace(old, fresh);
}

const served = (profile, address, action, viewport) =>
  visit(profile, address, action, {
    viewport,
    prepare: [takeOverFrames, overhear],
    mayAskFor: `${address}.builds`,
  });

const passesItsTests = (folder) =>
  run(folder, 'ctest', '--test-dir', 'build', '--no-tests=error', '--output-on-failure');

test('scripts/new refuses, and makes nothing', () => {
  const folder = join(scratch, 'refusals');
  mkdirSync(join(folder, 'full'), { recursive: true });
  writeFileSync(join(folder, 'full/mine'), '');
  for (const [call, code, words] of [
    [[], 2, /name the game/],
    [['a', 'b', 'c'], 2, /name the game/],
    ...['', '2go', 'a b', '../up', 'café', '-x'].map((name) => [[name], 2, /cannot be a name/]),
    ...['studio', 'Test', 'baldosa_app'].map((name) => [[name], 2, /is taken/]),
    [['game', join(repository, 'inside')], 2, /inside the checkout/],
    [['full'], 1, /is there already/],
    [['game', 'full/mine'], 1, /is there already/],
  ]) {
    const { status, stderr } = spawnSync(NEW, call, { cwd: folder, env, encoding: 'utf8' });
    assert.match(stderr, words);
    assert.equal(status, code, stderr);
  }
  assert.deepEqual(readdirSync(folder, { recursive: true }), ['full', 'full/mine']);
  assert.equal(run(repository, 'git', 'status', '--porcelain'), '');
});

async function commandWorksAnywhere(browser) {
  const folder = join(scratch, 'elsewhere');
  cpSync(join(CHECKOUT, 'docs/example'), folder, { recursive: true });
  symlinkSync(join(installed, 'bin/baldosa'), join(folder, 'linked'));
  assert.match(run('/', join(installed, 'bin/baldosa'), 'run', 'forest'), /\n600\t/);
  assert.match(run(folder, './linked', 'check', 'hill.tmx'), /can be won/);
  run(folder, './linked', 'convert', 'hill.tmx', 'game.html');
  await visit(browser, pathToFileURL(join(folder, 'game.html')).href, (page) =>
    until(page, (s) => s.screen === 'platformer' && s.left === 19),
  );
}

async function fromPackage(t, browser) {
  const name = 'hill-hop';
  const [folder, downloads] = [name, 'downloads'].map((each) => join(scratch, each));
  run(scratch, NEW, name);
  writeFileSync(join(folder, "assets/l'été #1 & $x.txt"), 'x');
  await withPlay(folder, [`-DCMAKE_PREFIX_PATH=${installed}`], async (address) => {
    await t.test('it is small, passes its test, and has fetched no engine', () => {
      assert.ok(read(folder, 'game.c').trimEnd().split('\n').length <= 60);
      const { length } = execFileSync('gzip', ['-9c', join(folder, 'build/index.html')]);
      t.diagnostic(`the page is ${length} bytes gzipped`);
      assert.ok(length <= 60000);
      passesItsTests(folder);
      for (const tree of ['build', 'build/native'])
        assert.ok(!existsSync(join(folder, tree, '_deps/baldosa-build')));
    });
    await t.test('it is not built again for nothing, whatever its assets are called', () =>
      assert.doesNotMatch(run(folder, 'cmake', '--build', 'build'), /Building C|Linking/),
    );
    const plays = async (page) => {
      assert.match(await page.title(), /Hill hop/);
      await begin(page, name);
      await followsKeys(page);
      await followsGamepad(page);
      await keepsAndShares(page, folder, name, downloads);
    };
    await t.test('it has keys, sound, pause, a gamepad, saves and replays', () =>
      withProfile(browser, (profile) => served(profile, address, plays), downloadingTo(downloads)),
    );
    await t.test('its file plays by touch', () =>
      visit(
        browser,
        pathToFileURL(join(folder, 'build/index.html')).href,
        (page) => followsFingers(page, name),
        { viewport: PHONE },
      ),
    );
  });
}

async function reportsMistakes(page, folder) {
  const tells = (words) =>
    page.waitForFunction(
      (pattern) => new RegExp(pattern).test(document.querySelector('pre')?.textContent),
      A_BUILD,
      words.source,
    );
  const game = join(folder, 'game.c');
  writeFileSync(game, replaced(read(game), 'frame->art[0]', 'frame->art[1]'));
  await tells(/The game crashed as the build tried its levels/);
  const level = join(folder, 'assets/level.tmx');
  // It is older than the build, as one that is moved in from the downloads may be.
  const older = join(scratch, 'older.tmx');
  writeFileSync(older, replaced(read(level), 'tiles.png', 'lost.png'));
  utimesSync(older, 1e9, 1e9);
  renameSync(older, level);
  await tells(/level\.tmx:4: the image lost\.png is missing/);
  writeFileSync(game, `${read(game)}int x = mistake;\n`);
  await tells(/game\.c:\d+:\d+: error: .*mistake/);
}

/** With a rich map and a real number added, it needs parts that the starter's page leaves out. */
function becomeTutorial(folder) {
  const tutorial = join(CHECKOUT, 'docs/tutorial');
  const text = read(tutorial, 'game.c');
  const level = read(tutorial, 'assets/level.tmx');
  cpSync(tutorial, folder, {
    recursive: true,
    filter: (path) => !/(game\.c|level\.tmx)$/.test(path),
  });
  const rich = 'name="Scenery" offsetx="5" offsety="-3" parallaxx="0.5" tintcolor="#ff8040"';
  writeFileSync(join(folder, 'assets/level.tmx'), replaced(level, 'name="Scenery"', rich));
  const real = '"%d %f", hero->coins, hero->body.position.y / 7.0';
  const printing = '$&\n    if (tick->pressed & BUTTON_DOWN) printf("Down, %s\\n", "señor");';
  const counting = replaced(text, '"Coins: %d", hero->coins', real);
  const changed = replaced(counting, 'const Tick *tick) {', printing);
  writeFileSync(join(folder, 'game.c'), `#include <stdio.h>\n${changed}`);
}

async function playsTutorial(page, folder) {
  await page.waitForFunction(
    () => !document.querySelector('pre') && document.title.includes('Tutorial'),
    A_BUILD,
  );
  passesItsTests(folder);
  await page.evaluate(() => (location.hash = 'tutorial'));
  await until(page, (s) => s.screen === 'tutorial');
  const png = join(folder, 'build/frame.png');
  run(folder, runnerOf(folder, 'second'), 'run', 'tutorial', '--png', png);
  await page.evaluate(() => Array(100).fill(100).forEach(window.skip));
  await eventually(() => shows(page, decode(readFileSync(png))));
  const printed = new Promise((resolve) => page.once('console', resolve));
  await page.keyboard.press('ArrowDown');
  assert.equal((await printed).text(), 'Down, señor');
  await until(page, () => window.isHeard); // nothing but the music can have sounded
  await winsAsNatively(page, winningRows(folder, 'second', 'tutorial'));
}

async function fromRepository(t, browser) {
  const folder = join(scratch, 'from git');
  run(scratch, NEW, 'second', 'from git');
  await withPlay(folder, ['-DCMAKE_DISABLE_FIND_PACKAGE_Baldosa=ON'], (address) =>
    served(browser, address, async (page) => {
      await t.test('it is cloned, passes its test, and is won', async () => {
        assert.ok(existsSync(join(folder, 'build/_deps/baldosa-src/.git')));
        passesItsTests(folder);
        await begin(page, 'second');
        await winsAsNatively(page, winningRows(folder, 'second'));
      });
      await t.test('the page tells of a crash, a bad level and bad code', () =>
        reportsMistakes(page, folder),
      );
      await t.test('it reloads as the tutorial, which looks and plays as it does natively', () => {
        becomeTutorial(folder);
        return playsTutorial(page, folder);
      });
    }),
  );
}

test('in chromium', (t) =>
  withBrowser(
    'chromium',
    async (browser) => {
      await t.test('the installed command works anywhere', () => commandWorksAnywhere(browser));
      await t.test('from a package', (each) => fromPackage(each, browser));
      await t.test('from a repository', (each) => fromRepository(each, browser));
    },
    { protocolTimeout: A_BUILD.timeout },
  ));
