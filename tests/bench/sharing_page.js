// Times links, replays and rewinding in the built page's engine.
import { FRAME_MILLISECONDS, Rig } from './rig.js';
import { median, time } from './table.js';

const LONGEST_LINK = 16000;

function drop(rig, name, code) {
  rig.engine.addFile(name, new TextEncoder().encode(code));
  rig.drop();
}

/** From the address or the drop to the level's first frame. */
export async function openLevel(code) {
  const times = [];
  while (times.length < 5) {
    const rig = await Rig.open();
    const open = () => (code.length < LONGEST_LINK ? rig.go(code) : drop(rig, 'a.level', code));
    times.push(time(() => (open(), rig.frame())));
    if (rig.status().screen === 'launcher') throw new Error(`the level did not open: ${rig.said}`);
  }
  return median(times);
}

function openReplay(rig, code) {
  drop(rig, 'a.replay', code);
  do {
    rig.frame();
    if (rig.said.includes('cannot')) throw new Error(rig.said);
  } while (!rig.said.includes('Replay of'));
}

/** With no wait between frames. */
export async function check(code) {
  const rig = await Rig.open();
  return time(() => openReplay(rig, code));
}

/** Five seconds at a time to its end, going back now and then. */
export async function seek(code) {
  const rig = await Rig.open();
  openReplay(rig, code);
  const jump = (key) => time(() => (rig.press(key), rig.frame(0)));
  const times = [];
  for (let before = -1; rig.status().tick > before;) {
    before = rig.status().tick;
    times.push(...['ArrowRight', 'ArrowLeft', 'ArrowRight', 'ArrowRight'].map(jump));
  }
  return Math.max(...times);
}

/** Of going back 30 seconds, after so many ticks. */
export async function rewind(address, ticks) {
  const rig = await Rig.open(address);
  while (rig.status().tick < ticks) rig.exports.update(6 * FRAME_MILLISECONDS);
  if (rig.status().outcome !== 'playing') throw new Error(`${address} has ended`);
  rig.hold('KeyQ', true);
  const frames = Array.from({ length: 900 }, () => time(() => rig.frame()));
  if (rig.status().tick > ticks - 1700) throw new Error(`${address} did not go back`);
  return Math.max(...frames);
}
