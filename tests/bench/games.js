// Times the games' frames and the making of random levels.
import { execFileSync } from 'node:child_process';
import { CODES } from '../page/bot.js';
import { median, table, time } from './table.js';
import { callInBrowsers, COMMAND } from './tabs.js';

const count = (length) => Array.from({ length }, (_, i) => i + 1);
const campaign = (game, chapter, levels) =>
  count(levels).map((level) => `${game}/${chapter}-${level}`);
// Far from the seeds that the tests use.
const SEEDS = count(200).map((i) => 700000 + i);

function run(address, ...words) {
  const [game, level, seed = '1'] = address.split('/');
  const call = ['run', game, '--level', level, '--seed', seed, ...words];
  return execFileSync(COMMAND, call, { maxBuffer: Infinity }).toString();
}

function route(address) {
  const [, ...rows] = run(address, '--bot', '--trace').trim().split('\n');
  return rows.map((row) => row.split('\t')[1]);
}

// The classic platformer has no goal.
const WANDER = count(900).map((i) => ['R', 'RA', 'L', 'LA'][Math.floor(i / 40) % 4]);
const play = (address) =>
  address === 'platformer/classic' ? [address, WANDER, false] : [address, route(address), true];

const GROUPS = Object.entries({
  'Platformer, 12 levels and a random one': [
    ...count(3).flatMap((chapter) => campaign('platformer', chapter, 4)),
    'platformer/random/700001',
  ],
  'Forest, 4 woods by day': campaign('forest', 1, 4),
  'Forest, 4 by lantern and a random one': [...campaign('forest', 2, 4), 'forest/random/700001'],
  'Breakout, 20 levels': count(4).flatMap((chapter) => campaign('breakout', chapter, 5)),
  'Explore, the island and a random one': ['explore/island', 'explore/random/700001'],
  'The three classics': ['platformer/classic', 'forest/classic', 'breakout/classic'],
});

const overClear = ({ busiest, clear }) => busiest / clear;

async function frames(groups) {
  const addresses = groups.flatMap(([, each]) => each);
  const calls = addresses.map((address) => ['timeFrames', CODES, ...play(address)]);
  const columns = (await callInBrowsers('games_page.js', calls)).flatMap(([name, results]) => {
    const worst = ([, group]) =>
      group
        .map((address) => results[addresses.indexOf(address)])
        .reduce((a, b) => (overClear(a) > overClear(b) ? a : b));
    return [
      [`Clear, ${name}`, 'ms', (group) => worst(group).clear],
      [`Median, ${name}`, 'ms', (group) => worst(group).usual],
      [`Busiest, ${name}`, 'ms', (group) => worst(group).busiest],
      [`÷ clear, ${name}`, '×', (group) => overClear(worst(group))],
    ];
  });
  const title = 'Milliseconds to tick, draw and present, in the worst play of each group';
  return table(title, groups, [['Plays', '', ([name]) => name], ...columns]);
}

async function making(games) {
  const calls = games.map((game) => ['timeMaking', game, SEEDS]);
  const browsers = await callInBrowsers('games_page.js', calls);
  const rows = games.flatMap((game, i) => {
    const addresses = SEEDS.map((seed) => `${game}/random/${seed}`);
    const played = addresses.map((address) => (route(address).length * 1000) / 60);
    const command = addresses.map((address) => time(() => run(address, '--ticks', '0')));
    return [['Command line', command], ...browsers.map(([name, all]) => [name, all[i]])].map(
      ([way, times]) => ({ game, way, times, shares: times.map((t, j) => (100 * t) / played[j]) }),
    );
  });
  return table(`Making and proving ${SEEDS.length} random levels`, rows, [
    ['Game', '', ({ game }) => game],
    ['Through', '', ({ way }) => way],
    ['Median, ms', 'ms', ({ times }) => median(times)],
    ['Slowest, ms', 'ms', ({ times }) => Math.max(...times)],
    ['Median share of playing', '%', ({ shares }) => median(shares)],
    ['Largest share', '%', ({ shares }) => Math.max(...shares)],
  ]);
}

export async function* tables(wants) {
  const groups = GROUPS.filter(([name]) => wants(`frames: ${name}`));
  if (groups.length) yield await frames(groups);
  const games = ['platformer', 'forest', 'explore'].filter((game) => wants(`making: ${game}`));
  if (games.length) yield await making(games);
}
