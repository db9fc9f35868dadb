// Times the games' frames and the making of random levels: games.js PROGRAM PAGE [ONLY]
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { CODES } from '../page/bot.js';
import { BROWSERS, launch } from '../page/browsers.js';
import { serve } from './server.js';
import { figure, formatColumns, median } from './table.js';

const [program, builtPage, only = ''] = process.argv.slice(2);
const packed = /<script id="wasm"[^>]*>([^<]*)/.exec(readFileSync(builtPage, 'utf8'))[1];

const count = (length) => Array.from({ length }, (_, i) => i + 1);
const campaign = (game, chapters, levels) =>
  count(chapters).flatMap((chapter) => count(levels).map((level) => `${game}/${chapter}-${level}`));
const MAKERS = ['platformer', 'forest', 'explore'].filter((game) => game.startsWith(only));
// Far from the seeds that the tests use.
const SEEDS = Array.from({ length: 200 }, (_, i) => 700001 + i);

function run(address, ...words) {
  const [game, level, seed = '1'] = address.split('/');
  const call = ['run', game, '--level', level, '--seed', seed, ...words];
  return execFileSync(program, call, { maxBuffer: Infinity }).toString();
}

function route(address) {
  const [, ...rows] = run(address, '--bot', '--trace').trim().split('\n');
  return rows.map((row) => row.split('\t')[1]);
}

/** Each of `turns` for 40 frames, round and round. */
const wander = (...turns) =>
  Array.from({ length: 900 }, (_, i) => turns[Math.floor(i / 40) % turns.length]);

const won = (address) => [address, route(address), true];

const PLAYS = [
  ...[...campaign('platformer', 3, 4), 'platformer/random/700001'].map(won),
  ['platformer/classic', wander('R', 'RA', 'L', 'LA')],
  ...[...campaign('forest', 2, 4), 'forest/random/700001', 'forest/classic'].map(won),
  ...[...campaign('breakout', 4, 5), 'breakout/classic'].map(won),
  ...['explore/island', 'explore/random/700001'].map(won),
].filter(([address]) => address.startsWith(only));

async function timeInBrowser(name, address) {
  console.error(`Timing in ${name}`);
  const browser = await launch(name);
  const page = await browser.newPage();
  const call = async (job, ...values) => {
    await page.goto(address);
    const timeIt = async (what, list) => (await import('/games_page.js'))[what](...list);
    return page.evaluate(timeIt, job, [packed, ...values]);
  };
  try {
    const frames = [];
    for (const play of PLAYS) frames.push(await call('timeFrames', CODES, ...play));
    const making = {};
    for (const game of MAKERS) making[game] = await call('timeMaking', game, SEEDS);
    return { name, frames, making };
  } finally {
    await browser.close();
  }
}

function timeCommand(game, seed) {
  const start = performance.now();
  run(`${game}/random/${seed}`, '--ticks', '0');
  return performance.now() - start;
}

function frameColumns({ name, frames }) {
  const column = (title, cell) => [title, '--:', ...frames.map(cell)];
  return [
    column(`Clear, ${name}`, ({ clear }) => figure(clear)),
    column('Median', ({ usual }) => figure(usual)),
    column('Busiest', ({ busiest }) => figure(busiest)),
    column('÷ clear', ({ busiest, clear }) => `${(busiest / clear).toFixed(1)}×`),
  ];
}

function makingTable(game, rows) {
  const played = SEEDS.map((seed) => (route(`${game}/random/${seed}`).length * 50) / 3);
  const shares = (times) => times.map((time, i) => (100 * time) / played[i]);
  const column = (title, cell) => [title, '--:', ...rows.map(([, times]) => cell(times))];
  return formatColumns([
    ['Through', '---', ...rows.map(([name]) => name)],
    column('Median, ms', (times) => figure(median(times))),
    column('Of playing', (times) => `${figure(median(shares(times)))}%`),
    column('Slowest, ms', (times) => figure(Math.max(...times))),
    column('Of playing', (times) => `${figure(Math.max(...shares(times)))}%`),
    column('Seeds over 1%', (times) => String(shares(times).filter((share) => share > 1).length)),
  ]);
}

const address = await serve(
  ['games_page.js', 'table.js'],
  ['engine.js', 'imports.js', 'unpack.js', 'screen.js'],
);
const browsers = [];
for (const name of BROWSERS) browsers.push(await timeInBrowser(name, address));
console.log('\nMilliseconds a frame, to tick, draw and put it on the canvas.\n');
const plays = ['Play', '---', ...PLAYS.map(([name]) => name)];
console.log(formatColumns([plays, ...browsers.flatMap(frameColumns)]));
for (const game of MAKERS) {
  console.log(`\nMaking and proving ${SEEDS.length} random levels of the ${game}.\n`);
  const command = ['command line', SEEDS.map((seed) => timeCommand(game, seed))];
  const pages = browsers.map(({ name, making }) => [name, making[game]]);
  console.log(makingTable(game, [command, ...pages]));
}
