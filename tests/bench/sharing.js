// Times links, exports, replays and rewinding, small and ten times larger: sharing.js COMMAND PAGE
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BROWSERS, launch } from '../page/browsers.js';
import { ASSETS, ISLAND, repeatedIsland } from './island.js';
import { serve } from './server.js';
import { figure, formatColumns, median } from './table.js';

const [command, builtPage] = process.argv.slice(2);
const packed = /<script id="wasm"[^>]*>([^<]*)/.exec(readFileSync(builtPage, 'utf8'))[1];
const folder = mkdtempSync(join(tmpdir(), 'baldosa-'));
const at = (name) => join(folder, name);
const TICKS_A_MINUTE = 3600;

function timeCommand(...call) {
  const rounds = Array.from({ length: 5 }, () => {
    const began = performance.now();
    execFileSync(command, call, { env: { BALDOSA_PAGE: builtPage } });
    return performance.now() - began;
  });
  return median(rounds);
}

/** Each job is its name, the command's time, and what to call in the page. */
function levelJobs(side) {
  writeFileSync(at('map.tmx'), repeatedIsland(side));
  const size = `${side}×${side}`;
  const making = timeCommand('convert', at('map.tmx'), at('a.level'));
  const opening = timeCommand('run', 'explore', '--level', at('a.level'), '--ticks', '1');
  return [
    [`Make the code of a level of ${size}`, making],
    [`Export it`, timeCommand('convert', at('map.tmx'), at('a.html'))],
    [`Open its code`, opening, 'openLevel', readFileSync(at('a.level'), 'utf8').trim()],
  ];
}

// Pause is never pressed, so a game that is lost stays so. None of these can be lost.
function replayJobs(minutes) {
  const keys = Array.from({ length: minutes * TICKS_A_MINUTE }, (_, tick) =>
    ['R', 'RA', 'L', 'LA', 'R'].at(Math.floor(tick / 23) % 5),
  );
  writeFileSync(at('keys.tsv'), `keys\n${keys.join('\n')}\n`);
  execFileSync(command, [
    'run',
    'platformer',
    '--keys',
    at('keys.tsv'),
    '--record',
    at('a.replay'),
  ]);
  const code = readFileSync(at('a.replay'), 'utf8');
  const size = figure(code.length / 1000);
  const name = `Check a replay of ${minutes} min, ${size} KB; its slowest seek`;
  return [[name, timeCommand('replay', at('a.replay')), 'openReplay', code]];
}

const rewindJob = (address, minutes) => [
  `A frame of rewinding ${address} after ${minutes} min; the slowest`,
  null,
  'rewind',
  address,
  minutes * TICKS_A_MINUTE,
];

cpSync(ASSETS, folder, { recursive: true });
const jobs = [
  ...[ISLAND, 324, 1024].flatMap(levelJobs),
  ...[1, 10, 100].flatMap(replayJobs),
  ...['platformer', 'forest', 'explore'].map((address) => rewindJob(address, 60)),
];
rmSync(folder, { recursive: true });

const address = await serve(
  ['sharing_page.js', 'table.js'],
  ['engine.js', 'imports.js', 'unpack.js'],
);
const columns = [
  ['Job', '---', ...jobs.map(([name]) => name)],
  ['Command line', '--:', ...jobs.map(([, time]) => (time ? figure(time) : ''))],
];
for (const name of BROWSERS) {
  console.error(`Timing in ${name}`);
  const browser = await launch(name, { protocolTimeout: 600000 });
  const page = await browser.newPage();
  await page.goto(address);
  const timeIt = async (job, ...values) => (await import('/sharing_page.js'))[job](...values);
  const cells = [];
  for (const [, , job, ...values] of jobs)
    cells.push(
      job
        ? [await page.evaluate(timeIt, job, packed, ...values)].flat().map(figure).join('; ')
        : '',
    );
  await browser.close();
  columns.push([name, '--:', ...cells]);
}
console.log(`\nMilliseconds.\n\n${formatColumns(columns)}`);
