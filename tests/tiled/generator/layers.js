// A tree of layers. It keeps clear of what tmxrasterizer draws wrongly: tint on translucent pixels,
// translucent tint, and flipped tiles at half a pixel.
import { element } from '../xml.js';
import { makeData } from './cells.js';
import { makeImage } from './images.js';
import { makeObjects } from './objects.js';
import { makeProperties } from './properties.js';
import { times } from './random.js';

const [HORIZONTAL, VERTICAL, DIAGONAL, TURN_120] = [31, 30, 29, 28].map((bit) => 2 ** bit);

// Offsets add up through groups, and no sum of these comes to a half.
const FRACTIONS = [0, 0, 0, 0.33, 0.67];

function flipBits({ grid, turnsHexagons }) {
  if (grid.orientation !== 'hexagonal') return [HORIZONTAL, VERTICAL, DIAGONAL];
  return turnsHexagons ? [HORIZONTAL, VERTICAL, DIAGONAL, TURN_120] : [HORIZONTAL, VERTICAL];
}

function tileLayer(plan, { isTinted, isPlain }) {
  const { random, grid, tilesets } = plan;
  const gids = tilesets.filter((set) => !(isTinted && set.isTranslucent)).flatMap((s) => s.gids);
  const isHalfway = !isPlain && random.chance(0.15);
  const bits = isHalfway ? [] : flipBits(plan);
  const flips = () => bits.reduce((sum, bit) => sum + (random.chance(0.3) ? bit : 0), 0);
  const filled = isPlain ? 0.9 : random.pick([0.1, 0.3, 0.5]);
  const cell = () => (random.chance(filled) ? random.pick(gids) + flips() : 0);
  const offset = isHalfway && { offsetx: random.int(-9, 9) + 0.5, offsety: 2.5 };
  return ['layer', { width: grid.width, height: grid.height, ...offset }, makeData(plan, cell)];
}

function imageLayer(plan, { id, isTinted }) {
  const { random } = plan;
  const holes = random.pick(isTinted ? ['alpha', 'key'] : ['alpha', 'key', 'translucent']);
  const size = { width: random.int(9, 60), height: random.int(9, 60) };
  const image = random.chance(0.9) && makeImage(plan, `fondo ${id}`, { ...size, holes });
  return ['imagelayer', { repeatx: random.chance(0.3), repeaty: random.chance(0.3) }, image];
}

function objectLayer(plan) {
  const { random } = plan;
  const attributes = {
    color: random.maybe(0.5, random.color(3)),
    draworder: random.maybe(0.5, 'index'),
  };
  return ['objectgroup', attributes, makeObjects(plan)];
}

function groupLayer(plan, { isTinted, depth }) {
  const { random } = plan;
  const kinds = [tileLayer, tileLayer, imageLayer, objectLayer, ...(depth < 2 ? [groupLayer] : [])];
  const child = () => makeLayer(plan, random.pick(kinds), { isTinted, depth: depth + 1 });
  return ['group', {}, times(random.int(0, 3), child)];
}

function makeStyle(random) {
  const offset = () => random.maybe(0.4, (random.int(-20, 20) + random.pick(FRACTIONS)).toFixed(2));
  return {
    visible: random.maybe(0.12, 0),
    locked: random.chance(0.2),
    opacity: random.maybe(0.3, random.decimal(0.2, 0.9)),
    tintcolor: random.maybe(0.25, random.color(3)),
    offsetx: offset(),
    offsety: offset(),
    parallaxx: random.maybe(0.2, random.decimal(0, 2)),
    parallaxy: random.maybe(0.2, random.decimal(0, 2)),
  };
}

function makeLayer(plan, kind, { isTinted = false, isPlain = false, depth = 0 } = {}) {
  const { random } = plan;
  const id = plan.nextLayerId++;
  const style = isPlain ? {} : makeStyle(random);
  const state = { id, isPlain, depth, isTinted: isTinted || Boolean(style.tintcolor) };
  const [tag, attributes, children] = kind(plan, state);
  // tmxrasterizer hides layers by name, so no two share one.
  const name = `${random.word()} ${id}`;
  return element(tag, { id, name, ...style, ...attributes }, makeProperties(random), children);
}

/** The first layer is plain and well filled, so that there is always something to see. */
export function makeLayers(plan) {
  const ground = makeLayer(plan, tileLayer, { isPlain: true });
  const kinds = plan.random.shuffled([tileLayer, imageLayer, objectLayer, groupLayer]);
  return [ground, ...kinds.map((kind) => makeLayer(plan, kind))];
}
