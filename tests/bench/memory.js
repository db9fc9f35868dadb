// Watches the wasm memory through an hour of each game, and then through 1,000 changes of screen.
import { table } from './table.js';
import { callInBrowsers } from './tabs.js';

const PLAYS = [
  'platformer/3-2',
  'platformer/random/7',
  'forest/2-4',
  'forest/random/7',
  'breakout/4-5',
  'explore/island',
  'explore/random/7',
];
const SCREENS = ['', 'levels/platformer', 'seeds/forest', 'studio', ...PLAYS];

export async function* tables(wants) {
  const jobs = [
    ...PLAYS.map((address) => [`An hour of ${address}`, ['play', address]]),
    ['1,000 changes of screen', ['browse', SCREENS]],
  ].filter(([name]) => wants(name));
  const calls = jobs.map(([, call]) => call);
  const browsers = await callInBrowsers('memory_page.js', calls);
  yield table('Megabytes of wasm memory', jobs, [
    ['Job', '', ([name]) => name],
    ...browsers.slice(0, 1).flatMap(([, sizes]) => [
      ['After a tenth', 'MB', (_, i) => sizes[i][0]],
      ['At the end', 'MB', (_, i) => sizes[i][1]],
    ]),
  ]);
}
