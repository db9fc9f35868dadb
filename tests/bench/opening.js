// Times opening the page beside an empty Phaser game, and weighs the pages beside other engines.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../tiled/programs.js';
import { medians, table } from './table.js';
import { inBrowsers, inCheckout, PAGE } from './tabs.js';

const ROUNDS = 15;
const PHASER = inCheckout('tests/bench/node_modules/phaser/dist/phaser.min.js');

// Phaser is within its page, as we are, so neither waits for a second request.
const PHASER_PAGE = `<!doctype html><body><script>${readFileSync(PHASER)}</script><script>
  new Phaser.Game({ type: Phaser.CANVAS, width: 640, height: 360, banner: false, scene: {} })
    .events.once('postrender', () => (window.drewAt = performance.now()));
</script>`;

const EMPTY_PAGE = `<!doctype html><body><canvas width=640 height=360></canvas><script>
  WebAssembly.instantiate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)).then(() =>
    document.querySelector('canvas').getContext('2d').putImageData(new ImageData(640, 360), 0, 0));
</script>`;

const CONTENDERS = {
  'An empty Phaser game': '/phaser.html',
  'The launcher': '/index.html',
  'Straight into the platformer': '/index.html#platformer',
  'An empty wasm page': '/empty.html',
};

function noticeFirstFrame() {
  if (location.pathname === '/phaser.html') return; // it puts pixels to test the canvas
  const { putImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.putImageData = function (...call) {
    putImageData.apply(this, call);
    window.drewAt ??= performance.now();
  };
}

/** From the start of the navigation, in a profile that has nothing cached. */
async function timeOpening(browser, address) {
  const profile = await browser.createBrowserContext();
  const page = await profile.newPage();
  await page.evaluateOnNewDocument(noticeFirstFrame);
  await page.goto(new URL('/blank.html', address).href); // so that its process has started
  await new Promise((resolve) => setTimeout(resolve, 200));
  await page.goto(address);
  const drewAt = await (await page.waitForFunction('window.drewAt', { polling: 100 })).jsonValue();
  await profile.close();
  return drewAt;
}

async function race(browser, address) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const round = {};
    for (const [name, path] of Object.entries(CONTENDERS))
      round[name] = await timeOpening(browser, address + path);
    rounds.push(round);
  }
  return medians(rounds);
}

async function opening() {
  const browsers = await inBrowsers(
    { '/phaser.html': PHASER_PAGE, '/empty.html': EMPTY_PAGE },
    race,
  );
  const names = Object.keys(CONTENDERS);
  return table('Milliseconds to the first frame', names, [
    ['Page', '', (name) => name],
    ...browsers.flatMap(([browser, times]) => [
      [browser, 'ms', (name) => times[name]],
      [`Of Phaser's, ${browser}`, '%', (name) => (100 * times[name]) / times[names[0]]],
    ]),
  ]);
}

function buildStarter() {
  const folder = join(scratch('starter'), 'hop');
  const run = (program, ...call) => execFileSync(program, call, { stdio: 'pipe' });
  const build = join(folder, 'build');
  const here = [
    `FETCHCONTENT_SOURCE_DIR_BALDOSA=${inCheckout('')}`,
    `BALDOSA_SOURCES=${inCheckout('build/sources')}`,
  ];
  run(inCheckout('scripts/new'), 'hop', folder);
  run(
    'emcmake',
    'cmake',
    '-S',
    folder,
    '-B',
    build,
    '-G',
    'Ninja',
    ...here.map((each) => `-D${each}`),
  );
  run('cmake', '--build', build);
  return join(build, 'index.html');
}

const gzipped = (file) => execFileSync('gzip', ['-9c', file], { maxBuffer: Infinity }).length;

function sizes() {
  const files = {
    'The whole product': PAGE,
    "The starter's page": buildStarter(),
    "Phaser's engine alone": PHASER,
  };
  return table('Kilobytes', Object.entries(files), [
    ['File', '', ([name]) => name],
    ['As it is', 'KB', ([, file]) => readFileSync(file).length / 1000],
    ['After gzip -9', 'KB', ([, file]) => gzipped(file) / 1000],
  ]);
}

export async function* tables(wants) {
  if (wants('first frame')) yield await opening();
  if (wants('size')) yield sizes();
}
