// Times links, replays and rewinding in the built page's engine.
import { Engine } from '../../web/engine.js';
import { unpack } from '../../web/unpack.js';
import { median } from './table.js';

const FRAME_MILLISECONDS = 1000.001 / 60;
const ROUNDS = 5;

function time(action) {
  const began = performance.now();
  action();
  return performance.now() - began;
}

async function start(module) {
  const engine = await Engine.from(module);
  engine.exports.start(1, false, false);
  engine.exports.resize(1280, 720, 1);
  return engine;
}

function frame(engine) {
  engine.exports.update(FRAME_MILLISECONDS);
  engine.render();
  return [...engine.requests()].map(({ text }) => text).join('\n');
}

function drop(engine, code) {
  engine.addFile('a.replay', new TextEncoder().encode(code));
  engine.tell('open_files', '');
}

function press(engine, code, down) {
  engine.key({ code, key: code, repeat: false }, down, 0);
}

/** From the address or the drop to the level's first frame. */
export async function openLevel(packed, code) {
  const module = await unpack(packed);
  const times = [];
  while (times.length < ROUNDS) {
    const engine = await start(module);
    times.push(
      time(
        () => (code.length < 16000 ? engine.tell('open', code) : drop(engine, code), frame(engine)),
      ),
    );
    if (engine.status().screen === 'launcher') throw new Error('the level did not open');
  }
  return median(times);
}

/** Checking it with no wait between frames, and then the slowest of 21 jumps ahead and back. */
export async function openReplay(packed, code) {
  const engine = await start(await unpack(packed));
  const checking = time(() => {
    drop(engine, code);
    for (let said = ''; !said.includes('Replay of'); said = frame(engine))
      if (said.includes('cannot')) throw new Error(said);
  });
  const seek = (key) =>
    time(() => (press(engine, key, true), press(engine, key, false), frame(engine)));
  const seeks = Array.from({ length: 21 }, (_, i) =>
    seek(i % 3 === 2 ? 'ArrowLeft' : 'ArrowRight'),
  );
  return [checking, Math.max(...seeks)];
}

/** The median and the slowest frame of going back 30 seconds, after so many ticks. */
export async function rewind(packed, address, ticks) {
  const engine = await start(await unpack(packed));
  engine.tell('open', address);
  for (let tick = 0; tick < ticks; tick += 12) engine.exports.update(12 * FRAME_MILLISECONDS);
  if (engine.status().outcome !== 'playing') throw new Error(`${address} has ended`);
  press(engine, 'KeyQ', true);
  const frames = Array.from({ length: 900 }, () => time(() => frame(engine)));
  if (engine.status().tick > ticks - 1700) throw new Error(`${address} did not go back`);
  return [median(frames), Math.max(...frames)];
}
