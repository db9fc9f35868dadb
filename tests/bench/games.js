// Times the games' frames and the making of random levels: games.js PROGRAM PAGE
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { CODES } from '../page/bot.js';
import { BROWSERS, launch } from '../page/browsers.js';
import { serve } from './server.js';
import { figure, formatColumns, median } from './table.js';

const [program, builtPage] = process.argv.slice(2);
const packed = /<script id="wasm"[^>]*>([^<]*)/.exec(readFileSync(builtPage, 'utf8'))[1];

const CAMPAIGN = [1, 2, 3].flatMap((world) => [1, 2, 3, 4].map((level) => `${world}-${level}`));
// Far from the seeds that the tests use.
const SEEDS = Array.from({ length: 200 }, (_, i) => 700001 + i);

const run = (...words) => execFileSync(program, ['run', 'platformer', ...words]).toString();

function route(...words) {
  const [, ...rows] = run(...words, '--bot', '--trace')
    .trim()
    .split('\n');
  return rows.map((row) => row.split('\t')[1]);
}

/** Each of `turns` for 40 frames, round and round. */
const wander = (...turns) =>
  Array.from({ length: 900 }, (_, i) => turns[Math.floor(i / 40) % turns.length]);

const PLAYS = [
  ...CAMPAIGN.map((level) => [`platformer/${level}`, route('--level', level), true]),
  ['platformer/random/700001', route('--level', 'random', '--seed', '700001'), true],
  ['platformer/classic', wander('R', 'RA', 'L', 'LA')],
  ['forest', wander('R', 'U', 'R', 'D', 'L')],
  ['breakout', wander('A', 'L', 'R', 'RA', 'L')],
];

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
    return { name, frames, making: await call('timeMaking', SEEDS) };
  } finally {
    await browser.close();
  }
}

function timeCommand(seed) {
  const start = performance.now();
  run('--level', 'random', '--seed', seed, '--ticks', '0');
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

function makingTable(rows) {
  const played = SEEDS.map((seed) => (route('--level', 'random', '--seed', seed).length * 50) / 3);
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
  ['engine.js', 'unicode.js', 'screen.js'],
);
const browsers = [];
for (const name of BROWSERS) browsers.push(await timeInBrowser(name, address));
console.log('\nMilliseconds a frame, to tick, draw and put it on the canvas.\n');
const plays = ['Play', '---', ...PLAYS.map(([name]) => name)];
console.log(formatColumns([plays, ...browsers.flatMap(frameColumns)]));
console.log(`\nMaking and proving ${SEEDS.length} random levels.\n`);
const command = ['command line', SEEDS.map(timeCommand)];
console.log(makingTable([command, ...browsers.map(({ name, making }) => [name, making])]));
