// Times what the games' own levels never ask for: thick woods, the solver, and hundreds of balls.
import { execFileSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../tiled/programs.js';
import { artOf, repeatedIsland, thickWood } from './levels.js';
import { median, table, time } from './table.js';
import { callInBrowsers, COMMAND, inCheckout } from './tabs.js';

const timeCommand = (...call) =>
  median([1, 2, 3].map(() => time(() => execFileSync(COMMAND, call))));

function saved(game, name, text) {
  cpSync(inCheckout(`assets/${game}`), scratch(game), { recursive: true });
  writeFileSync(join(scratch(game), name), text);
  return join(scratch(game), name);
}

const files = { ...artOf('forest'), ...artOf('explore') };

function level(game, name, text) {
  files[`/${game}/${name}`] = text;
  return {
    file: saved(game, name, text),
    paths: [`/${game}/${name}`, ...Object.keys(artOf(game))],
  };
}

const TICKS = 6000;

/** Each job is its name, the native time, and what to call in the page. */
function woodJobs([trees, side]) {
  const { file, paths } = level('forest', `${trees}.tmx`, thickWood(side));
  const run = (ticks) => timeCommand('run', 'forest', '--level', file, '--ticks', ticks);
  return [
    [`Open a wood of ${trees} trees`, run(1), ['open', paths]],
    ['A frame of it', null, ['frame', paths]],
    ['Solve it', timeCommand('check', file), ['solve', paths]],
  ];
}

function islandJob(side) {
  const { file, paths } = level('explore', `${side}.tmx`, repeatedIsland(side));
  return [`Solve an island of ${side}×${side}`, timeCommand('check', file), ['solve', paths]];
}

function platformerJob(name) {
  const file = inCheckout(`assets/platformer/${name}.tmx`);
  return [`Solve the platformer's ${name}`, timeCommand('check', file)];
}

function ballsJob(balls) {
  const taken = Number(execFileSync(inCheckout('build/bench/bench_balls'), [balls, TICKS]));
  return [`A frame of ${balls} balls, through the C API`, taken / TICKS];
}

export async function* tables(wants) {
  const jobs = [
    ...Object.entries({ '1,000': 41, '10,000': 124 }).flatMap(woodJobs),
    ...[324, 1024].map(islandJob),
    ...['1-1', '2-2', '3-3', '3-4'].map(platformerJob),
    ...[50, 500].map(ballsJob),
  ].filter(([name]) => wants(name));
  const calls = jobs.map(([, , call]) => call);
  const browsers = await callInBrowsers('crowds_page.js', calls, files);
  yield table('Crowds: milliseconds', jobs, [
    ['Job', '', ([name]) => name],
    ['Native', 'ms', ([, taken]) => taken],
    ...browsers.map(([name, times]) => [name, 'ms', (_, i) => times[i]]),
  ]);
}
