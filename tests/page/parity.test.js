// The wasm inside the shipped page and the native build agree on every state and every pixel.
import assert from 'node:assert/strict';
import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { module } from './module.js';
import { numberImports, readerImports } from '../../web/imports.js';
import { botsTrace, CODES, native } from './bot.js';
import { withLevelSet } from './level_set.js';

const TICKS = 10000;
const RATES = { platformer: 20, forest: 60, breakout: 60 };
const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space'];

function startWasm() {
  const engine = {
    bytes: (address, size) => new Uint8Array(exports.memory.buffer, address, size),
    readText: (address) => textAt(exports, address),
  };
  const { exports } = new WebAssembly.Instance(module, {
    env: {
      emscripten_notify_memory_growth() {},
      ...numberImports(() => engine),
      ...readerImports(() => engine),
    },
    wasi_snapshot_preview1: new Proxy({}, { get: () => () => 0 }),
  });
  exports._initialize();
  assert.equal(exports.start(1, false, true), 0);
  return exports;
}

function textAt(wasm, address) {
  const text = Buffer.from(wasm.memory.buffer, address);
  return text.toString('utf8', 0, text.indexOf(0));
}

const statusOf = (wasm) => textAt(wasm, wasm.status()).split('\n');

// As native_host.c does it.
function dropOn(wasm, file) {
  const [name, contents] = [Buffer.from(`${basename(file)}\0`), readFileSync(file)];
  const put = (bytes) => {
    const address = wasm.text(bytes.length);
    new Uint8Array(wasm.memory.buffer, address).set(bytes);
  };
  put(Buffer.concat([name, contents]));
  wasm.add_file(contents.length);
  put([0]);
  wasm.open_files();
}

// The same line as native_host.c prints.
function frameOf(wasm) {
  const address = wasm.render();
  const [start, width, height] = new Uint32Array(wasm.memory.buffer, address, 3);
  const pixels = new Int32Array(wasm.memory.buffer, start, width * height);
  let hash = 0;
  for (let i = 0; i < pixels.length; i++)
    hash = Math.imul(((hash << 5) | (hash >>> 27)) ^ pixels[i], 0x9e3779b1);
  return `${width}x${height} ${hash >>> 0} ${statusOf(wasm)[1]}`;
}

/** Opens an address in the wasm, and notes the calls that are made and the frames that are seen. */
function record(place, file) {
  const wasm = startWasm();
  const [script, frames] = [[], []];
  const call = (name, numbers, text) => {
    script.push(`${name} ${numbers.join(' ')}${text ? `|${text}` : ''}`);
    if (text) {
      const address = wasm.text(text.length + 1);
      Buffer.from(wasm.memory.buffer, address).write(`${text}\0`);
    }
    wasm[name](...numbers);
  };
  const key = (code, down) => call('key', [down], `${code}\t${code}`);
  const frame = (milliseconds, isSeen = true) => {
    call('update', [milliseconds]);
    if (!isSeen) return;
    script.push('render');
    frames.push(frameOf(wasm));
  };
  const figure = (name) => {
    const [names, values] = statusOf(wasm).map((line) => line.split('\t'));
    return Number(values[names.indexOf(name)]);
  };
  call('resize', [800, 680, 1]);
  if (file) {
    script.push(`drop|${file}`);
    dropOn(wasm, file);
  } else call('open', [], place);
  return { script, frames, header: statusOf(wasm)[0], call, key, frame, figure };
}

function playAtRandom(game) {
  const recording = record(`${game}/classic/42`);
  const { call, key, frame, figure } = recording;
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  for (let tick = 0; tick < TICKS; tick++) {
    const paused = figure('paused');
    if (below(paused ? 4 : 400) === 0) for (const down of [1, 0]) key('Enter', down);
    else if (!paused && below(4) === 0) key(KEYS[below(KEYS.length)], below(2));
    else if (!paused && below(30) === 0) call('point', [1, 1, 0, below(400), 30]);
    // A little over a tick, so that frames fall at every fraction between two.
    frame(1000.9 / RATES[game]);
  }
  return recording;
}

/** The frames go on for long enough to show the results. Only those of `seen` rows are drawn. */
function playRoute(recording, route, seen) {
  const { key, frame, figure } = recording;
  for (const row of route) {
    const { tick, keys } = row;
    for (const [letter, code] of Object.entries(CODES)) key(code, Number(keys.includes(letter)));
    // Under a tick, so that frames fall at every fraction and none holds two.
    while (figure('tick') < Number(tick)) frame(16.3, seen.has(row));
  }
  for (let i = 0; i < 10; i++) frame(90);
}

async function checkAgainstNative({ script, frames }) {
  const host = promisify(execFile)(native('native_host'), { maxBuffer: 2 ** 26 });
  host.child.stdin.end(`${script.join('\n')}\n`);
  const nativeFrames = (await host).stdout.trimEnd().split('\n');
  assert.equal(nativeFrames.length, frames.length);
  frames.forEach((frame, i) => assert.equal(nativeFrames[i], frame));
}

/** Rows of the page's status, up to the first frame that held two ticks, are a keys file. */
function checkAgainstCommandLine(game, header, frames) {
  const rows = frames.map((frame) => frame.split('\t').slice(1).join('\t'));
  const trace = [
    header.replace('screen\t', ''),
    ...rows.filter((row, i) => parseInt(row) === i + 1),
  ];
  assert.ok(trace.length > 1000);
  const folder = mkdtempSync(join(tmpdir(), 'parity'));
  writeFileSync(join(folder, 'keys.tsv'), trace.join('\n'));
  const level = ['--level', 'classic', '--seed', '42'];
  const call = ['run', game, ...level, '--keys', join(folder, 'keys.tsv'), '--trace'];
  const output = execFileSync(native('baldosa'), call, { encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  assert.deepEqual(output.trimEnd().split('\n'), trace);
}

for (const game of Object.keys(RATES))
  test(`${game} over ${TICKS} ticks of random input`, async () => {
    const { script, frames, header } = playAtRandom(game);
    await checkAgainstNative({ script, frames });

    const column = (index) => new Set(frames.map((frame) => frame.split('\t')[index]));
    assert.ok(parseInt(frames.at(-1).split('\t')[1]) >= TICKS, 'it was all one run');
    assert.ok(column(0).size > TICKS / 3 && column(4).size > TICKS / 5, 'much happened');
    assert.ok(column(3).has('lost'), 'a game ended');
    checkAgainstCommandLine(game, header, frames);
  });

const ROUTES = {
  'beetles and broken blocks': 'platformer/1-3',
  'moving platforms': 'platformer/2-2?checkpoint=2',
  'dives through blocks, and springs': 'platformer/2-3',
  'ice and crumbling ledges': 'platformer/3-2',
  'bats and lifts': 'platformer/3-3?checkpoint=3',
  'a seed whose map needs six repairs': 'platformer/random/3',
};

const LONG_ROUTES = {
  'a wood by day': 'forest/1-3',
  'a wood by night': 'forest/2-3?difficulty=3',
  'a random wood': 'forest/random/7',
  'the bricks and bonuses of the garden': 'breakout/2-3',
  'the bricks and bonuses of the tower': 'breakout/4-5',
  'the island, on foot and by boat': 'explore/island',
  'a random island': 'explore/random/7',
};

/** Compares at most about so many of its ticks, the last among them. */
async function checkRoute(address, most, file) {
  const route = botsTrace(address, file);
  const stride = Math.max(Math.ceil(route.length / most), 1);
  const seen = new Set(route.filter((row, i) => (route.length - 1 - i) % stride === 0));
  const recording = record(address, file);
  playRoute(recording, route, seen);
  await checkAgainstNative(recording);
  const rows = new Set(recording.frames.map((frame) => frame.replace(/^[^\t]*\t/, '')));
  for (const row of seen) assert.ok(rows.has(Object.values(row).join('\t')), `at ${row.tick}`);
  assert.equal(route.at(-1).outcome, 'won');
}

for (const [name, address] of Object.entries(ROUTES))
  test(`the bot's route over ${name}`, () => checkRoute(address, Infinity));

for (const [name, address] of Object.entries(LONG_ROUTES))
  test(`the bot's route over ${name}`, () => checkRoute(address, 600));

test("the bot's route over a level of a set in Latin-1", () =>
  withLevelSet([['José Muñoz', 'Déjà vu à Köln', 'dabc*!xyzv#@EF']], (file) =>
    checkRoute('breakout', 600, file),
  ));
