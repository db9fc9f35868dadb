// Makes a random Tiled map, with its tilesets, templates and images, from a seed.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ENCODINGS } from './generator/cells.js';
import { makeLayers } from './generator/layers.js';
import { makeTemplates } from './generator/objects.js';
import { makeProperties } from './generator/properties.js';
import { Random } from './generator/random.js';
import { makeTilesets } from './generator/tilesets.js';
import { exportMap } from './programs.js';
import { element, writeXml } from './xml.js';

const RENDER_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'];
const STAGGERS = ['x', 'y'].flatMap((staggeraxis) =>
  ['odd', 'even'].map((staggerindex) => ({ staggeraxis, staggerindex })),
);
const LAYOUTS = [
  ...RENDER_ORDERS.map((renderorder) => ({ orientation: 'orthogonal', renderorder })),
  { orientation: 'isometric' },
  ...STAGGERS.map((stagger) => ({ orientation: 'staggered', ...stagger })),
  ...STAGGERS.map((stagger) => ({ orientation: 'hexagonal', ...stagger })),
];

/** The seeds from 1 to this have every layout both finite and infinite, and every encoding. */
export const SEEDS_FOR_EVERY_LAYOUT = 2 * LAYOUTS.length;

/**
 * Tiled places the cells of isometric maps with odd tile sizes, and of hexagonal maps with an odd
 * side on axis x, by steps that drift from wherever it starts to draw. Those get even sizes.
 */
function makeGrid(random, { orientation, staggeraxis }) {
  const size = () => (orientation === 'isometric' ? 2 * random.int(4, 10) : random.int(8, 19));
  const side = () => (staggeraxis === 'x' ? 2 * random.int(1, 3) : random.int(1, 7));
  return {
    width: random.chance(0.1) ? 1 : random.int(5, 20),
    height: random.chance(0.1) ? 1 : random.int(5, 20),
    tilewidth: size(),
    tileheight: size(),
    hexsidelength: orientation === 'hexagonal' && side(),
  };
}

/** What the parts of the generator share. Paths are from `folder`. */
function makePlan(seed, folder) {
  const random = new Random(seed);
  const layout = LAYOUTS[(seed - 1) % LAYOUTS.length];
  const grid = { renderorder: random.pick(RENDER_ORDERS), ...layout, ...makeGrid(random, layout) };
  return {
    random,
    folder,
    grid: { ...grid, infinite: Number(seed % 2 === 0) },
    encoding: ENCODINGS[(seed >> 1) % ENCODINGS.length],
    // Only in some maps, since turned tiles cannot be compared as strictly.
    turnsHexagons: layout.orientation === 'hexagonal' && random.chance(0.5),
    nextLayerId: 1,
    nextObjectId: 1,
  };
}

function makeMap(plan) {
  const { random, grid } = plan;
  plan.tilesets = makeTilesets(plan);
  plan.templates = makeTemplates(plan);
  const layers = makeLayers(plan);
  const attributes = {
    version: '1.8',
    tiledversion: '1.8.2',
    ...grid,
    backgroundcolor: random.maybe(0.5, random.color()),
    parallaxoriginx: random.maybe(0.3, random.int(1, 50)),
    parallaxoriginy: random.maybe(0.3, random.int(-50, -1)),
    compressionlevel: random.maybe(0.2, random.int(1, 9)),
    nextlayerid: plan.nextLayerId + random.int(0, 3),
    nextobjectid: plan.nextObjectId + random.int(0, 3),
  };
  const chunks = random.chance(0.2) && element('chunksize', { width: 8, height: 32 });
  const settings = chunks && element('editorsettings', {}, chunks);
  const tilesets = plan.tilesets.map(({ node }) => node);
  return element('map', attributes, settings, makeProperties(random, 1), tilesets, layers);
}

/** Writes the map as TMX, and has Tiled write it as JSON. The paths returned are from `folder`. */
export function generate(seed, folder) {
  for (const name of ['maps', 'tile sets', 'imágenes', 'templates'])
    mkdirSync(join(folder, name), { recursive: true });
  const plan = makePlan(seed, folder);
  const paths = ['tmx', plan.random.pick(['tmj', 'json'])].map((type) => `maps/el niño.${type}`);
  exportMap(writeXml(join(folder, paths[0]), makeMap(plan)), join(folder, paths[1]));
  const facts = Object.entries({ ...plan.grid, ...plan.encoding, turns: plan.turnsHexagons });
  const summary = facts.filter(([, value]) => value).map((fact) => fact.join('='));
  return { paths, summary: summary.join(' '), turnsHexagons: plan.turnsHexagons };
}
