// Plays the built product in a browser, a frame at a time.
import { FRAME_MILLISECONDS, Rig } from './rig.js';
import { median, time } from './table.js';

const PASSES = 5;

function hold(rig, codes, before, keys) {
  for (const [letter, code] of Object.entries(codes))
    if (keys.includes(letter) !== before.includes(letter)) rig.hold(code, keys.includes(letter));
}

/** Each frame of the play, and beside it the clearing of the same framebuffer. */
function timePass(rig, codes, route) {
  rig.engine.key({ code: 'KeyR', key: 'r' }, true, 0);
  const times = route.map((keys, i) => {
    hold(rig, codes, route[i - 1] ?? '', keys);
    let picture;
    const frame = time(() => {
      rig.exports.update(FRAME_MILLISECONDS);
      picture = rig.present(rig.engine.render());
    });
    const { buffer, byteOffset, length } = picture.pixels;
    const clear = time(() => {
      new Uint32Array(buffer, byteOffset, length / 4).fill(0xff1f0f14);
      rig.present(picture);
    });
    return { frame, clear };
  });
  hold(rig, codes, route.at(-1), '');
  rig.serve();
  return times;
}

function openAndMake(rig, address) {
  rig.go(address);
  while (!rig.status().tick) rig.exports.update(FRAME_MILLISECONDS);
}

// The clock's step is a fifth of a clear, so a median would be too coarse.
function meanOfMiddle(values) {
  const middle = values.sort((a, b) => a - b).slice(values.length / 4, -values.length / 4);
  return middle.reduce((a, b) => a + b) / middle.length;
}

export async function timeFrames(codes, address, route, wins) {
  const rig = await Rig.open();
  openAndMake(rig, address);
  const passes = Array.from({ length: PASSES }, () => timePass(rig, codes, route));
  if (wins && rig.status().outcome !== 'won') throw new Error(`the route did not win ${address}`);
  const frames = route.map((_, i) => median(passes.map((pass) => pass[i].frame)));
  const clear = meanOfMiddle(passes.flat().map((each) => each.clear));
  const busiest = Math.max(...frames);
  return { clear, usual: median(frames), busiest };
}

export async function timeMaking(game, seeds) {
  const rig = await Rig.open();
  return seeds.map((seed) => time(() => openAndMake(rig, `${game}/random/${seed}`)));
}
