// Opens, plays and solves dropped levels in the built page's engine.
import { Rig } from './rig.js';
import { median, time } from './table.js';

async function withFiles(paths, address) {
  const rig = await Rig.open(address);
  await rig.fetchFiles(paths);
  return rig;
}

export async function open(paths) {
  const times = [];
  while (times.length < 5) {
    const rig = await withFiles(paths);
    times.push(time(() => (rig.drop(), rig.frame())));
    if (rig.status().screen === 'launcher') throw new Error(rig.said);
  }
  return median(times);
}

export async function frame(paths) {
  const rig = await withFiles(paths);
  rig.drop();
  rig.hold('ArrowRight', true);
  return median(Array.from({ length: 600 }, () => time(() => rig.frame())));
}

/** The studio's Check, with no wait between frames. */
export async function solve(paths) {
  const rig = await withFiles(paths, 'studio');
  rig.drop();
  rig.frame();
  return time(() => {
    rig.press('k');
    do rig.frame();
    while (!/can be won|cannot|bot got/.test(rig.said));
    if (!rig.said.includes('can be won')) throw new Error(rig.said);
  });
}
