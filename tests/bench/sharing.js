// Times links, exports, replays and rewinding, small and ten times larger.
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../tiled/programs.js';
import { ISLAND, repeatedIsland } from './levels.js';
import { median, table, time } from './table.js';
import { callInBrowsers, COMMAND, inCheckout, PAGE } from './tabs.js';

const at = (name) => join(scratch('sharing'), name);
const run = (...call) => execFileSync(COMMAND, call, { env: { BALDOSA_PAGE: PAGE } });
const timeCommand = (...call) => median([1, 2, 3, 4, 5].map(() => time(() => run(...call))));
const TICKS_A_MINUTE = 3600;

/** Each job is its name, the command's time, and what to call in the page. */
function levelJobs(side) {
  writeFileSync(at('map.tmx'), repeatedIsland(side));
  const making = timeCommand('convert', at('map.tmx'), at('a.level'));
  const opening = timeCommand('run', 'explore', '--level', at('a.level'), '--ticks', '1');
  return [
    [`Make the code of a level of ${side}×${side}`, making],
    [`Export it`, timeCommand('convert', at('map.tmx'), at('a.html'))],
    [`Open its code`, opening, ['openLevel', readFileSync(at('a.level'), 'utf8').trim()]],
  ];
}

// Pause is never pressed, so a game that is lost stays so. This one cannot be lost.
function replayJobs(minutes) {
  const keys = Array.from({ length: minutes * TICKS_A_MINUTE }, (_, tick) =>
    ['R', 'RA', 'L', 'LA', 'R'].at(Math.floor(tick / 23) % 5),
  );
  writeFileSync(at('keys.tsv'), `keys\n${keys.join('\n')}\n`);
  run('run', 'platformer', '--keys', at('keys.tsv'), '--record', at('a.replay'));
  const code = readFileSync(at('a.replay'), 'utf8');
  return [
    [
      `Check a replay of ${minutes} minutes`,
      timeCommand('replay', at('a.replay')),
      ['check', code],
    ],
    ['The slowest seek in it', null, ['seek', code]],
  ];
}

const rewindJob = (game) => [
  `The slowest frame of rewinding ${game} after an hour`,
  null,
  ['rewind', game, 60 * TICKS_A_MINUTE],
];

export async function* tables(wants) {
  cpSync(inCheckout('assets/explore'), at(''), { recursive: true });
  const jobs = [
    ...[ISLAND, 324, 1024].flatMap(levelJobs),
    ...[6, 60].flatMap(replayJobs),
    ...['platformer', 'forest', 'explore'].map(rewindJob),
  ].filter(([name]) => wants(name));
  const calls = jobs.map(([, , call]) => call);
  const browsers = await callInBrowsers('sharing_page.js', calls);
  yield table('Sharing: milliseconds', jobs, [
    ['Job', '', ([name]) => name],
    ['Command line', 'ms', ([, taken]) => taken],
    ...browsers.map(([name, times]) => [name, 'ms', (_, i) => times[i]]),
  ]);
}
