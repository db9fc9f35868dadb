// Times converting and rendering maps beside Tiled's programs: maps.js PROGRAM
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { PNG } from 'pngjs';
import { encodeCells } from '../tiled/generator/cells.js';
import { Random, times } from '../tiled/generator/random.js';
import { ENVIRONMENT, exportMap, scratch } from '../tiled/programs.js';
import { element, writeXml } from '../tiled/xml.js';
import { figure, formatColumns, median } from './table.js';

const program = resolve(process.argv[2]);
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

function measure({ command, output }) {
  const report = file('time.txt');
  const start = performance.now();
  const options = { env: ENVIRONMENT, stdio: 'pipe' };
  execFileSync('/usr/bin/time', ['-f', '%M', '-o', report, ...command], options);
  const time = performance.now() - start;
  return { time, memory: readFileSync(report, 'utf8') / 1024, size: statSync(output).size / 1024 };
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
  console.error(`Timing ${name}: ${job.name}`);
  const contenders = [contender(job, size, 'ours'), contender(job, size, 'theirs'), ...others];
  const rounds = [contenders.map(measure)];
  const [ours, theirs] = contenders.slice(0, 2).map(({ output }) => job.meaning(output));
  assert.ok(ours.equals(theirs), `${name}, ${job.name}: our output is not the same as Tiled's`);
  while (rounds.length < size.rounds[job.kind]) rounds.push(contenders.map(measure));
  const [baldosa, tiled, tenth] = contenders.map((_, i) => {
    const entry = (key) => [key, median(rounds.map((round) => round[i][key]))];
    return Object.fromEntries(['time', 'memory', 'size'].map(entry));
  });
  return { job: job.name, map: name, baldosa, tiled, tenth };
}

const textColumn = (title, rows, key) => [title, '---', ...rows.map((row) => row[key])];
const figureColumn = (title, rows, who, key) => [
  title,
  '--:',
  ...rows.map((row) => figure(row[who][key])),
];
const ratioColumn = (title, rows, [over, under], key) => [
  title,
  '--:',
  ...rows.map((row) => `${(row[over][key] / row[under][key]).toFixed(1)}×`),
];

function besideTiled(rows) {
  const pair = (unit, key) => [
    figureColumn(`Baldosa, ${unit}`, rows, 'baldosa', key),
    figureColumn(`Tiled, ${unit}`, rows, 'tiled', key),
  ];
  const lead = (key) => ratioColumn('Lead', rows, ['tiled', 'baldosa'], key);
  return formatColumns([
    textColumn('Job', rows, 'job'),
    textColumn('Map', rows, 'map'),
    ...pair('ms', 'time'),
    lead('time'),
    ...pair('MiB', 'memory'),
    lead('memory'),
    ...pair('KiB written', 'size'),
  ]);
}

function growth(rows) {
  const columns = (unit, key) => [
    figureColumn(`${TENTH.width}×${TENTH.height}, ${unit}`, rows, 'tenth', key),
    figureColumn(`${LARGE.width}×${LARGE.height}, ${unit}`, rows, 'baldosa', key),
    ratioColumn('Growth', rows, ['baldosa', 'tenth'], key),
  ];
  return formatColumns([
    textColumn('Job', rows, 'job'),
    ...columns('ms', 'time'),
    ...columns('MiB', 'memory'),
  ]);
}

const small = JOBS.map((job) => race(job, SMALL));
const large = JOBS.map((job) => race(job, LARGE, contender(job, TENTH, 'ours')));
const version = execFileSync('tiled', ['--version'], { env: ENVIRONMENT, encoding: 'utf8' }).trim();
console.log(`\nWall time and peak memory of the whole process. ${cpus()[0].model}, ${version}.\n`);
console.log(besideTiled([...small, ...large]));
console.log('\nTen times the cells should take at most 12× the time and memory.\n');
console.log(growth(large));
