// Works two studios in turn, one for each map, through the calls that the page's own shim makes.
import { Engine } from '../../web/engine.js';
import { Screen } from '../../web/screen.js';
import { unpack } from '../../web/unpack.js';
import { median } from './table.js';

const [DOWN, MOVE, UP] = [0, 1, 2];
const [CTRL, SHIFT] = [1, 4];
const [READ, COMMIT] = [12, 15];

class Bench {
  static async open(packed, names) {
    const bench = new Bench();
    bench.engine = await Engine.from(await unpack(packed));
    bench.screen = new Screen(document.body.appendChild(document.createElement('canvas')));
    bench.engine.exports.start(1, false, false);
    bench.engine.exports.resize(1280, 720, 1);
    bench.engine.tell('open', 'studio');
    bench.frame();
    for (const name of names)
      bench.engine.addFile(name, new Uint8Array(await (await fetch(name)).arrayBuffer()));
    return bench;
  }

  /** Storage is answered at once, and keeps nothing. Returns whether anything was drawn. */
  frame(milliseconds = 0) {
    this.engine.exports.update(milliseconds);
    for (const { kind, text } of this.engine.requests())
      if (kind === COMMIT || (kind === READ && !this.engine.status().map))
        this.engine.tell('storage_ended', text);
    const picture = this.engine.render();
    if (picture) this.screen.show(picture);
    this.screen.context.getImageData(0, 0, 1, 1);
    return Boolean(picture);
  }

  key(key, modifiers = 0) {
    for (const down of [true, false]) this.engine.key({ code: '', key }, down, modifiers);
  }

  point(phase, x, y) {
    this.engine.exports.point(phase, 1, false, x, y, 0, 0);
  }

  wheel(across, down) {
    this.engine.exports.wheel(500, 400, across, down, 0);
  }

  /** At life size, with the same part of the island in view on both maps. */
  lookAtIsland() {
    this.key('0', CTRL);
    for (let left; (left = this.engine.status()).origin_x !== -500 || left.origin_y !== -700;)
      this.wheel(left.origin_x + 500, left.origin_y + 700);
  }

  stroke(round) {
    this.key('t');
    this.point(DOWN, 100, 120 + ((round * 37) % 500));
    this.point(MOVE, 800, 620 - ((round * 53) % 500));
    this.point(UP, 800, 620 - ((round * 53) % 500));
  }
}

const there = (round) => (round % 2 ? 1 : -1);

// Each is a name, its rounds, what is timed, and what comes before that.
const JOBS = [
  ['Opening the files', 1, (b) => b.engine.tell('open_files', '')],
  [
    'A frame: the pointer moves',
    101,
    (b, i) => b.point(MOVE, 200 + i * 5, 300),
    (b) => b.lookAtIsland(),
  ],
  ['A frame: panning', 101, (b, i) => b.wheel(24 * there(i), 16 * there(i))],
  [
    'A frame: all of it, as the water moves',
    51,
    (b) => b.engine.exports.update(160),
    (b) => b.lookAtIsland(),
  ],
  ['A stroke across the view', 51, (b, i) => b.stroke(i)],
  ['Undo', 51, (b) => b.key('z', CTRL)],
  ['Redo', 51, (b) => b.key('z', CTRL | SHIFT)],
  ['Zooming out to the whole map', 31, (b) => b.key('0'), (b) => b.lookAtIsland()],
  ['A stroke across the whole map', 21, (b, i) => b.stroke(i), (b) => b.key('0')],
  [
    'Saving after a stroke',
    15,
    (b) => b.engine.exports.blur(),
    (b, i) => (b.lookAtIsland(), b.engine.exports.blur(), b.stroke(i)),
  ],
  ['Play', 3, (b) => b.key('Enter'), (b) => b.key('Escape')],
];

export async function timeStudio(packed, sides, others) {
  const benches = [];
  for (const side of sides) benches.push(await Bench.open(packed, [`${side}.tmx`, ...others]));
  return JOBS.map(([name, rounds, work, prepare]) => {
    const times = benches.map(() => []);
    for (let round = 0; round < rounds; round++)
      benches.forEach((bench, i) => {
        prepare?.(bench, round);
        bench.frame();
        const began = performance.now();
        work(bench, round);
        if (!bench.frame()) throw new Error(`${name} drew nothing`);
        times[i].push(performance.now() - began);
      });
    return [name, ...times.map(median)];
  });
}
