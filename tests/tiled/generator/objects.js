// Objects of every shape, and templates.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { element, writeXml } from '../xml.js';
import { makeProperties } from './properties.js';
import { times } from './random.js';

const size = (random) => ({ width: random.decimal(4, 40), height: random.decimal(4, 40) });
const place = (random) => ({ x: random.decimal(-10, 120), y: random.decimal(-10, 120) });
const flipped = (random, gid) => gid + random.int(0, 3) * 2 ** 30;

function points(random) {
  const point = () => `${random.decimal(-30, 30)},${random.decimal(-30, 30)}`;
  return { points: ['0,0', ...times(random.int(2, 4), point)].join(' ') };
}

function text(random) {
  const flags = ['wrap', 'bold', 'italic', 'underline', 'strikeout'];
  const style = {
    ...Object.fromEntries(flags.map((flag) => [flag, random.chance(0.3)])),
    fontfamily: random.maybe(0.5, 'DejaVu Serif'),
    pixelsize: random.maybe(0.5, random.int(6, 20)),
    color: random.maybe(0.5, random.color()),
    kerning: random.maybe(0.3, 0),
    halign: random.pick([undefined, 'center', 'right', 'justify']),
    valign: random.pick([undefined, 'center', 'bottom']),
  };
  return element('text', style, `${random.word()}\n ${random.word()}`);
}

// Each gives an object's attributes and its child.
const SHAPES = [
  (random) => [size(random)],
  (random) => [size(random), element('ellipse')],
  () => [{}, element('point')],
  (random) => [{}, element('polygon', points(random))],
  (random) => [{}, element('polyline', points(random))],
];
const textShape = (random) => [size(random), text(random)];
const tileShape = (gids) => (random) => [
  { gid: flipped(random, random.pick(gids)), ...size(random) },
];

// An instance takes from its template whatever it leaves out.
const instanceShape = (template) => (random) => [{ template, ...random.maybe(0.3, size(random)) }];

function makeObject(random, shape, identity) {
  const [attributes, child] = shape(random);
  const common = {
    name: random.maybe(0.5, random.word()),
    type: random.maybe(0.5, random.word()),
    rotation: random.maybe(0.3, random.decimal(-180, 180)),
    visible: random.maybe(0.1, 0),
  };
  return element(
    'object',
    { ...identity, ...common, ...attributes },
    makeProperties(random),
    child,
  );
}

/** A tile's collision shape. */
export const makeShape = (random, id) =>
  makeObject(random, random.pick(SHAPES), { id, ...place(random) });

/** Writes templates and returns their paths from the map. */
export function makeTemplates({ random, folder, tilesets }) {
  const pathOf = (name) => join(folder, 'templates', name);
  const write = (name, ...children) => writeXml(pathOf(name), element('template', {}, children));
  write('forma única.tx', makeObject(random, random.pick([...SHAPES, textShape])));

  // The template's tile id counts from its own first id, not the map's.
  const { source, ids } = random.pick(tilesets.filter((tileset) => tileset.source));
  const tile = makeObject(random, tileShape(ids.map((id) => id + 1)));
  write('tile.tx', element('tileset', { firstgid: 1, source }), tile);

  const object = { name: random.word(), gid: random.pick(ids) + 1, ...size(random), visible: true };
  const template = { type: 'template', tileset: { firstgid: 1, source }, object };
  writeFileSync(pathOf('tile.tj'), JSON.stringify(template));
  return ['forma única.tx', 'tile.tx', 'tile.tj'].map((name) => `../templates/${name}`);
}

export function makeObjects(plan) {
  const { random, tilesets, templates } = plan;
  const tiles = tileShape(tilesets.flatMap(({ gids }) => gids));
  const shapes = [...SHAPES, textShape, tiles, ...templates.map(instanceShape)];
  return random
    .shuffled(shapes)
    .slice(0, random.int(0, shapes.length))
    .map((shape) => makeObject(random, shape, { id: plan.nextObjectId++, ...place(random) }));
}
