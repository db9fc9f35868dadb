// Times the built product in a browser, through the calls that its own shim makes.
import { Engine } from '../../web/engine.js';
import { Screen } from '../../web/screen.js';
import { unpack } from '../../web/unpack.js';
import { median } from './table.js';

const PASSES = 5;
const FRAME_MILLISECONDS = 1000 / 60 + 1e-6;

async function start(packed) {
  const engine = await Engine.from(await unpack(packed));
  engine.exports.start(1, false, false);
  engine.exports.resize(1280, 720, 1);
  return engine;
}

function time(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

function hold(engine, codes, before, keys) {
  for (const [letter, code] of Object.entries(codes)) {
    const down = keys.includes(letter);
    if (down !== before.includes(letter)) engine.key({ code, key: code }, down, false);
  }
}

// A browser only records drawing calls until something needs the pixels.
function present(screen, picture) {
  screen.show(picture);
  screen.context.getImageData(0, 0, 1, 1);
}

/** Each frame of the play, and beside it the clearing of the same framebuffer. */
function timePass(engine, screen, codes, route) {
  engine.key({ code: 'KeyR', key: 'r' }, true, false);
  const times = route.map((keys, i) => {
    hold(engine, codes, route[i - 1] ?? '', keys);
    let picture;
    const frame = time(() => {
      engine.exports.update(FRAME_MILLISECONDS);
      present(screen, (picture = engine.render()));
    });
    const { buffer, byteOffset, length } = picture.pixels;
    const clear = time(() => {
      new Uint32Array(buffer, byteOffset, length / 4).fill(0xff1f0f14);
      present(screen, picture);
    });
    return { frame, clear };
  });
  hold(engine, codes, route.at(-1), '');
  Array.from(engine.requests());
  return times;
}

function openAndMake(engine, address) {
  engine.tell('open', address);
  while (!engine.status().tick) engine.exports.update(FRAME_MILLISECONDS);
}

export async function timeFrames(packed, codes, address, route, wins) {
  const engine = await start(packed);
  const screen = new Screen(document.body.appendChild(document.createElement('canvas')));
  openAndMake(engine, address);
  const passes = Array.from({ length: PASSES }, () => timePass(engine, screen, codes, route));
  if (wins && engine.status().outcome !== 'won')
    throw new Error(`the route did not win ${address}`);
  const frames = route.map((_, i) => median(passes.map((pass) => pass[i].frame)));
  const clear = median(passes.flat().map((each) => each.clear));
  return { clear, usual: median(frames), busiest: Math.max(...frames) };
}

export async function timeMaking(packed, game, seeds) {
  const engine = await start(packed);
  return seeds.map((seed) => time(() => openAndMake(engine, `${game}/random/${seed}`)));
}
