// Tilesets cut from one image, and collections of images.
import { join } from 'node:path';
import { exportTileset } from '../programs.js';
import { element, writeXml } from '../xml.js';
import { makeImage } from './images.js';
import { makeShape } from './objects.js';
import { makeProperties } from './properties.js';
import { times } from './random.js';

function tileSize({ random, grid }) {
  const extra = () => random.pick([0, 0, random.int(-3, 12)]);
  return { width: grid.tilewidth + extra(), height: grid.tileheight + extra() };
}

/** `frames` are the ids that an animation may show. */
function makeTile(random, id, frames, image) {
  const frame = () =>
    element('frame', { tileid: random.pick(frames), duration: random.int(1, 500) });
  const shapes = times(random.int(1, 2), (i) => makeShape(random, i + 1));
  return element(
    'tile',
    { id, type: random.maybe(0.4, random.word()), probability: random.maybe(0.3, 0.25) },
    makeProperties(random),
    image,
    random.chance(0.3) && element('objectgroup', { draworder: 'index', id: 2 }, shapes),
    random.chance(0.4) && element('animation', {}, times(random.int(1, 3), frame)),
  );
}

function makeWangSet(random, ids) {
  const type = random.pick(['corner', 'edge', 'mixed']);
  const label = () => ({ name: random.word(), tile: random.pick([-1, ...ids]) });
  const colors = times(random.int(1, 3), () => {
    const attributes = { ...label(), color: random.color(3), probability: random.pick([1, 0.5]) };
    return element('wangcolor', attributes, makeProperties(random));
  });
  const isUsed = (i) => type === 'mixed' || (type === 'corner') === (i % 2 === 1);
  const wangId = () => times(8, (i) => (isUsed(i) ? random.int(1, colors.length) : 0)).join();
  const tiles = ids.map((tileid) => element('wangtile', { tileid, wangid: wangId() }));
  return element('wangset', { ...label(), type }, colors, tiles, makeProperties(random));
}

function makeSheet(plan, name, holes) {
  const { random } = plan;
  const { width, height } = tileSize(plan);
  const [columns, rows] = [random.int(1, 5), random.int(2, 4)];
  const [margin, spacing] = times(2, () => random.maybe(0.5, random.int(1, 3)));
  // A few pixels left over at the far edges are not a tile.
  const span = (count, size) =>
    2 * (margin ?? 0) + count * size + (count - 1) * (spacing ?? 0) + random.int(0, 1);
  const size = { width: span(columns, width), height: span(rows, height) };
  const ids = times(columns * rows, (id) => id);
  const tiles = ids.filter(() => random.chance(0.3)).map((id) => makeTile(random, id, ids));
  return {
    ids,
    attributes: { tilewidth: width, tileheight: height, margin, spacing, columns },
    children: [makeImage(plan, name, { ...size, holes }), tiles],
  };
}

function makeCollection(plan, name, holes) {
  const { random } = plan;
  const ids = random.shuffled(times(12, (id) => id)).slice(0, random.int(2, 5));
  const sizes = ids.map(() => tileSize(plan));
  const tiles = ids.map((id, i) => {
    // Tiled stretches a frame of another size, which no one means it to.
    const frames = ids.filter((_, j) => JSON.stringify(sizes[j]) === JSON.stringify(sizes[i]));
    return makeTile(random, id, frames, makeImage(plan, `${name} ${id}`, { ...sizes[i], holes }));
  });
  const largest = (key) => Math.max(...sizes.map((size) => size[key]));
  return {
    ids,
    attributes: { tilewidth: largest('width'), tileheight: largest('height'), columns: 0 },
    children: [element('grid', { orientation: 'orthogonal', width: 1, height: 1 }), tiles],
  };
}

function makeDefinition(plan, name, { make, holes }) {
  const { random } = plan;
  const { ids, attributes, children } = make(plan, name, holes);
  const objectalignment = random.maybe(0.3, random.pick(['topleft', 'center', 'bottom']));
  const flags = { hflip: 1, vflip: random.int(0, 1), rotate: 0, preferuntransformed: 1 };
  const wangSets = times(random.int(1, 2), () => makeWangSet(random, ids));
  const node = element(
    'tileset',
    { name, ...attributes, tilecount: ids.length, objectalignment },
    random.chance(0.4) && element('tileoffset', { x: random.int(-6, 6), y: random.int(-6, 6) }),
    random.chance(0.3) && element('transformations', flags),
    makeProperties(random),
    children,
    random.chance(0.5) && element('wangsets', {}, wangSets),
  );
  return { ids, node };
}

/** Writes a tileset to a file of its own, and returns the path that a map or template uses. */
function writeExternal({ folder }, name, node, format) {
  const pathAs = (extension) => `tile sets/${name}.${extension}`;
  const tsx = writeXml(join(folder, pathAs('tsx')), node);
  if (format === 'tsj') exportTileset(tsx, join(folder, pathAs('tsj')));
  return `../${pathAs(format)}`;
}

/** Returns, for each tileset, its element in the map and the global ids of its tiles. */
export function makeTilesets(plan) {
  const { random } = plan;
  const kinds = random.shuffled([
    { make: makeSheet, holes: random.pick(['key', 'alpha']) },
    { make: makeSheet, holes: 'translucent' },
    { make: makeCollection, holes: random.pick(['alpha', 'translucent']) },
  ]);
  const formats = random.shuffled(['embedded', 'tsx', random.pick(['embedded', 'tsj'])]);
  let next = 1;
  return kinds.map((kind, i) => {
    const [name, firstgid] = [`décor ${i}`, next];
    const { ids, node } = makeDefinition(plan, name, kind);
    next += Math.max(...ids) + 1 + random.pick([0, 0, 100]);
    const source = formats[i] !== 'embedded' && writeExternal(plan, name, node, formats[i]);
    const inMap = source ? element('tileset', { source }) : node;
    inMap.setAttribute('firstgid', String(firstgid));
    const gids = ids.map((id) => firstgid + id);
    return { node: inMap, source, ids, gids, isTranslucent: kind.holes === 'translucent' };
  });
}
