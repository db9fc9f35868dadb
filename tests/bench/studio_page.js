// Works two studios in turn, one for each map.
import { CTRL, DOWN, MOVE, Rig, SHIFT, UP } from './rig.js';
import { median, time } from './table.js';

const wheel = (rig, across, down) => rig.exports.wheel(500, 400, across, down, 0);

/** At life size, with the same part of the island in view on both maps. */
function lookAtIsland(rig) {
  rig.press('0', CTRL);
  for (let left; (left = rig.status()).origin_x !== -500 || left.origin_y !== -700;)
    wheel(rig, left.origin_x + 500, left.origin_y + 700);
}

function stroke(rig, round) {
  rig.press('t');
  rig.point(DOWN, 100, 120 + ((round * 37) % 500));
  rig.point(MOVE, 800, 620 - ((round * 53) % 500));
  rig.point(UP, 800, 620 - ((round * 53) % 500));
}

const there = (round) => (round % 2 ? 1 : -1);
const undo = (rig) => rig.press('z', CTRL);
const redo = (rig) => rig.press('z', CTRL | SHIFT);
const save = (rig) => rig.exports.blur();
const strokeUnsaved = (rig, round) => (lookAtIsland(rig), save(rig), stroke(rig, round));

function edit(rig, action) {
  const { steps } = rig.status();
  action();
  if (rig.status().steps === steps) throw new Error(`no edit was made: ${rig.status().message}`);
}

function play(rig) {
  rig.press('Enter');
  if (rig.status().screen !== 'explore') throw new Error(rig.status().message);
}

const leavePlay = (rig) => rig.status().screen !== 'studio' && rig.press('Escape');

function cutAll(rig, round) {
  leavePlay(rig);
  if (round) [undo, undo].forEach((step) => step(rig));
  else rig.press('a');
  rig.press('a', CTRL);
  rig.press('x', CTRL);
}

const paste = (rig) => edit(rig, () => (rig.press('v', CTRL), rig.click(500, 400)));
const download = (kind) => [
  `Downloading a ${kind}`,
  3,
  (rig) => rig.choose(kind),
  (rig) => rig.press('e', CTRL),
];

// Each is a name, its rounds, what is timed, and what comes before that.
const LISTS = {
  IN_VIEW: [
    [
      'A frame: the pointer moves',
      101,
      (rig, i) => rig.point(MOVE, 200 + i * 5, 300),
      lookAtIsland,
    ],
    ['A frame: panning', 101, (rig, i) => wheel(rig, 24 * there(i), 16 * there(i))],
    ['A frame: all of it, as the water moves', 51, (rig) => rig.exports.update(160), lookAtIsland],
    ['A stroke across the view', 51, stroke],
    ['Undo', 51, undo],
    ['Redo', 51, redo],
    ['Zooming out to the whole map', 31, (rig) => rig.press('0'), lookAtIsland],
    ['A stroke across the whole map', 21, stroke, (rig) => rig.press('0')],
    ['Saving after a stroke', 15, save, strokeUnsaved],
  ],
  WHOLE_MAP: [
    [
      'Opening the files, and the first save',
      5,
      (rig) => rig.drop(),
      (rig) => rig.fetchFiles(rig.paths),
    ],
    ['Saving after a stroke', 15, save, strokeUnsaved],
    ...['Zip', 'TMX', 'PNG'].map(download),
    ['Play', 5, play, leavePlay],
    ['Pasting all of every layer', 5, paste, cutAll],
    ['Undoing that', 5, undo, (rig, i) => i && redo(rig)],
  ],
  FLOODING: [
    [
      'Flood fill',
      5,
      (rig) => edit(rig, () => rig.click(500, 400)),
      (rig, i) => (i ? undo(rig) : rig.press('f')),
    ],
    ['Undoing that', 5, undo, (rig, i) => i && redo(rig)],
    ['Saving it', 5, save, (rig, i) => (i % 2 ? undo : redo)(rig)],
  ],
};

async function open(map, others) {
  const rig = await Rig.open('studio');
  await rig.fetchFiles((rig.paths = [map, ...others]));
  rig.drop();
  return rig;
}

export async function timeJobs(list, maps, others) {
  const rigs = [];
  for (const map of maps) rigs.push(await open(map, others));
  const results = [];
  for (const [name, rounds, work, prepare] of LISTS[list]) {
    const times = rigs.map(() => []);
    for (let round = 0; round < rounds; round++)
      for (const [i, rig] of rigs.entries()) {
        await prepare?.(rig, round);
        rig.frame(0);
        const step = () => {
          work(rig, round);
          if (!rig.frame(0)) throw new Error(`${name} drew nothing`);
        };
        times[i].push(time(step));
      }
    results.push({ name, times: times.map(median) });
  }
  return results;
}
