// Times converting and rendering maps beside Tiled's programs.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { encodeCells } from '../tiled/generator/cells.js';
import { Random, times } from '../tiled/generator/random.js';
import { ENVIRONMENT, exportMap, scratch } from '../tiled/programs.js';
import { element, writeXml } from '../tiled/xml.js';
import { geometricMean, medians, table } from './table.js';
import { COMMAND as program, inCheckout, versions } from './tabs.js';

const file = (name) => join(scratch('bench'), name);

const [TILE, COLUMNS] = [16, 8];
const FILLS = [1, 0.3, 0.1];
const SMALL = { width: 40, height: 30, rounds: { convert: 21, render: 21 } };
const TENTH = { width: 324, height: 324 };
const LARGE = { width: 1024, height: 1024, rounds: { convert: 5, render: 3 } };
const ENCODINGS = {
  CSV: { encoding: 'csv' },
  zlib: { encoding: 'base64', compression: 'zlib' },
};

/** Runs of four shades of one colour. Tiles of the upper layers are discs on nothing. */
function paintTile(random, image, id) {
  const base = times(3, () => random.int(30, 190));
  const radius = id < 2 * COLUMNS ? Infinity : random.int(4, 8);
  let shade = 0;
  for (let i = 0; i < TILE * TILE; i++) {
    const [x, y] = [i % TILE, Math.floor(i / TILE)];
    if (random.chance(0.25)) shade = 20 * random.int(0, 3);
    if (Math.hypot(x - 7.5, y - 7.5) > radius) continue;
    const at = (Math.floor(id / COLUMNS) * TILE + y) * image.width + (id % COLUMNS) * TILE + x;
    image.data.set([...base.map((level) => level + shade), 255], at * 4);
  }
}

/** Two rows of tiles for each layer. */
function makeTileset(random) {
  const tilecount = 2 * COLUMNS * FILLS.length;
  const size = { width: COLUMNS * TILE, height: (tilecount / COLUMNS) * TILE };
  const image = new PNG(size);
  for (let id = 0; id < tilecount; id++) paintTile(random, image, id);
  writeFileSync(file('tiles.png'), PNG.sync.write(image));
  const grid = { tilewidth: TILE, tileheight: TILE, tilecount, columns: COLUMNS };
  const source = element('image', { source: 'tiles.png', ...size });
  return element('tileset', { firstgid: 1, name: 'tiles', ...grid }, source);
}

/** Writes a map in both formats, and returns its path without the extension. */
function writeMap({ width, height }, encodingName) {
  const random = new Random(1);
  const encoding = ENCODINGS[encodingName];
  const tileset = makeTileset(random);
  const layers = FILLS.map((fill, i) => {
    const cell = () => (random.chance(fill) ? i * 2 * COLUMNS + random.int(1, 2 * COLUMNS) : 0);
    const cells = encodeCells(times(width * height, cell), width, encoding);
    const data = element('data', encoding, cells);
    return element('layer', { id: i + 1, name: `layer ${i + 1}`, width, height }, data);
  });
  const grid = { orientation: 'orthogonal', width, height, tilewidth: TILE, tileheight: TILE };
  const attributes = { version: '1.8', ...grid, nextlayerid: layers.length + 1, nextobjectid: 1 };
  const stem = file(`${width}-${encodingName}`);
  exportMap(writeXml(`${stem}.tmx`, element('map', attributes, tileset, layers)), `${stem}.json`);
  return stem;
}

const conversion = (from, to, encoding) => ({
  name: `${from.toUpperCase()} to ${to.toUpperCase()}, ${encoding}`,
  kind: 'convert',
  encoding,
  from,
  to,
  ours: (input, output) => [program, 'convert', input, output],
  theirs: (input, output) => ['tiled', '--export-map', to, input, output],
  meaning: (output) => readFileSync(exportMap(output, file('meaning.tmx'))),
});

const RENDERING = {
  name: 'Render to PNG',
  kind: 'render',
  encoding: 'zlib',
  from: 'tmx',
  to: 'png',
  ours: (input, output) => [program, 'render', input, '-o', output],
  theirs: (input, output) => ['tmxrasterizer', '--no-smoothing', input, output],
  // The large picture is a gigabyte, too much for pngjs. Nothing is blended, so sums must agree.
  meaning: (output) =>
    execFileSync('bash', ['-o', 'pipefail', '-c', 'pngtopam -alphapam "$0" | cksum', output]),
};

const JOBS = [
  ...Object.keys(ENCODINGS).flatMap((encoding) => [
    conversion('tmx', 'json', encoding),
    conversion('json', 'tmx', encoding),
  ]),
  RENDERING,
];

function measure({ command }) {
  const report = file('time.txt');
  const start = performance.now();
  const options = { env: ENVIRONMENT, stdio: 'pipe' };
  execFileSync('/usr/bin/time', ['-f', '%M', '-o', report, ...command], options);
  const time = performance.now() - start;
  return { time, memory: readFileSync(report, 'utf8') / 1024 };
}

const stems = new Map();

function contender(job, size, who) {
  const key = `${size.width} ${job.encoding}`;
  if (!stems.has(key)) stems.set(key, writeMap(size, job.encoding));
  const output = file(`${who}-${size.width}.${job.to}`);
  return { command: job[who](`${stems.get(key)}.${job.from}`, output), output };
}

/** Returns each contender's medians. The first two must agree before a second round is run. */
function race(job, size, ...others) {
  const name = `${size.width}×${size.height}`;
  const contenders = [contender(job, size, 'ours'), contender(job, size, 'theirs'), ...others];
  const rounds = [contenders.map(measure)];
  const [ours, theirs] = contenders.slice(0, 2).map(({ output }) => job.meaning(output));
  assert.ok(ours.equals(theirs), `${name}, ${job.name}: our output is not the same as Tiled's`);
  while (rounds.length < size.rounds[job.kind]) rounds.push(contenders.map(measure));
  const [baldosa, tiled, tenth] = contenders.map((_, i) => medians(rounds.map((each) => each[i])));
  return { job: job.name, map: name, baldosa, tiled, tenth };
}

const ratio = (over, under, key) => (row) => row[over][key] / row[under][key];

function besideTiled(rows) {
  const pair = (unit, key) => [
    [`Baldosa, ${unit}`, unit, (row) => row.baldosa[key]],
    [`Tiled, ${unit}`, unit, (row) => row.tiled[key]],
    [`Lead in ${key}`, '×', ratio('tiled', 'baldosa', key)],
  ];
  return table('Wall time and peak memory of the whole process', rows, [
    ['Job', '', ({ job }) => job],
    ['Map', '', ({ map }) => map],
    ...pair('ms', 'time'),
    ...pair('MiB', 'memory'),
  ]);
}

const growth = (rows) =>
  table('Ten times the cells: from 324×324 to 1024×1024', rows, [
    ['Job', '', ({ job }) => job],
    ['Time', '×', ratio('baldosa', 'tenth', 'time')],
    ['Memory', '×', ratio('baldosa', 'tenth', 'memory')],
  ]);

/** The tests check these outputs against Tiled's, within what each may differ by. */
function othersMaps(folder) {
  const lines = readFileSync(join(folder, 'INDEX.tsv'), 'utf8').trim().split('\n').slice(1);
  const leads = (job) =>
    lines.flatMap((line) => {
      const commands = [job.ours, job.theirs].map((commandFor) =>
        commandFor(join(folder, line.split('\t')[0]), file(`other.${job.to}`)),
      );
      // There are a few that Tiled itself cannot write.
      const [name, ...words] = commands[1];
      if (spawnSync(name, words, { env: ENVIRONMENT }).status) return [];
      const [baldosa, tiled] = commands.map((command) =>
        medians([1, 2, 3].map(() => measure({ command }))),
      );
      return { baldosa, tiled };
    });
  const jobs = { 'Convert to JSON': JOBS[0], [RENDERING.name]: RENDERING };
  const rows = Object.entries(jobs).map(([name, job]) => [name, leads(job)]);
  const columns = (key) => [
    [
      `Mean lead in ${key}`,
      '×',
      ([, maps]) => geometricMean(maps.map(ratio('tiled', 'baldosa', key))),
    ],
    [
      `Least lead in ${key}`,
      '×',
      ([, maps]) => Math.min(...maps.map(ratio('tiled', 'baldosa', key))),
    ],
  ];
  return table('Maps by other people', rows, [
    ['Job', '', ([name]) => name],
    ['Maps', 'count', ([, maps]) => maps.length],
    ...columns('time'),
    ...columns('memory'),
  ]);
}

export function* tables(wants) {
  versions.add(execFileSync('tiled', ['--version'], { env: ENVIRONMENT }).toString().trim());
  const jobs = JOBS.filter(({ name }) => wants(name));
  const large = jobs.map((job) => race(job, LARGE, contender(job, TENTH, 'ours')));
  if (jobs.length) yield besideTiled([...jobs.map((job) => race(job, SMALL)), ...large]);
  if (jobs.length) yield growth(large);
  const folder = process.env.BALDOSA_TILED_MAPS || inCheckout('../shared/tiled-maps');
  if (wants('other people') && existsSync(folder)) yield othersMaps(folder);
}
