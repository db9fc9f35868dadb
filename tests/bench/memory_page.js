// Works the built page's engine for a long time, and gives its memory early and late.
import { FRAME_MILLISECONDS, Rig } from './rig.js';

const KEYS = ['ArrowRight', 'Space', 'ArrowDown', 'ArrowLeft', 'ArrowUp', 'Space', 'ArrowRight'];
const FRAMES_AN_HOUR = 216000;

function watch(rig, steps, step) {
  const sizes = [];
  for (let i = 1; i <= steps; i++) {
    step(i);
    if (i === steps / 10 || i === steps) sizes.push(rig.engine.memory.byteLength / 1e6);
  }
  return sizes;
}

/** A key changes six times a second, and a frame is drawn once a second. */
export async function play(address) {
  const rig = await Rig.open(address);
  return watch(rig, FRAMES_AN_HOUR / 10, (i) => {
    rig.hold(KEYS[i % KEYS.length], i % 3 > 0);
    for (let frame = 0; frame < 10; frame++) rig.exports.update(FRAME_MILLISECONDS);
    if (i % 6) return;
    rig.frame(0);
    if (rig.status().outcome !== 'playing') rig.engine.key({ code: 'KeyR', key: 'r' }, true, 0);
  });
}

export async function browse(addresses) {
  const rig = await Rig.open();
  return watch(rig, 1000, (i) => {
    rig.go(addresses[(i * 7 + Math.floor(i / 50)) % addresses.length]);
    do rig.frame();
    while (rig.status().tick === 0);
  });
}
