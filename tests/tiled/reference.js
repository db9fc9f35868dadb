// Pictures by tmxrasterizer, with two of its faults worked around in a copy of the map.
import { layersOf, readJson } from './contents.js';
import { exportMap, isJson, rasterize } from './programs.js';
import { descendants, readXml, writeXml } from './xml.js';

const repeats = (layer) => layer.repeatx || layer.repeaty;

/** Tiled ignores `repeatx` and `repeaty` in JSON, so such a map is drawn from TMX. */
function withRepeats(map, copy) {
  const layers = isJson(map) ? layersOf(readJson(map), 'imagelayer') : [];
  if (!layers.some(repeats)) return map;
  const root = readXml(exportMap(map, copy));
  descendants(root, 'imagelayer').forEach((layer, i) => {
    for (const key of ['repeatx', 'repeaty']) if (layers[i][key]) layer.setAttribute(key, '1');
  });
  return writeXml(copy, root);
}

/** How far to the right of tmxrasterizer's picture the tiles' true bounding box lies. */
function offCentre(contents) {
  const layers = layersOf(contents, 'tilelayer').filter((layer) => layer.height > 0);
  if (contents.orientation !== 'isometric' || !contents.infinite || !layers.length) return 0;
  const top = Math.min(...layers.map((layer) => layer.starty));
  const bottom = Math.max(...layers.map((layer) => layer.starty + layer.height));
  return ((contents.height - top - bottom) * contents.tilewidth) / 2;
}

const totalOffsets = ({ layers, offsetx = 0 }) =>
  layers ? layers.flatMap(totalOffsets).map((x) => x + offsetx) : [offsetx];

/** Adds an empty layer whose offset widens the picture: to the right, or if negative the left. */
function widened(map, contents, columns, copy) {
  const sign = Math.sign(columns);
  const margin = Math.ceil(Math.max(0, ...totalOffsets(contents).map((x) => x * sign)));
  const root = readXml(exportMap(map, copy));
  const layer = root.appendChild(root.ownerDocument.createElement('imagelayer'));
  layer.setAttribute('offsetx', String(sign * margin + columns));
  return writeXml(copy, root);
}

/** The whole map as Tiled shows it, objects included. */
export const drawInTiled = (map, picture, options) =>
  rasterize(withRepeats(map, `${picture}.tmx`), picture, options);

/** Draws what `render --no-objects` should, and returns the columns to leave out at each side. */
export function drawReference(map, contents, picture) {
  const copy = `${picture}.tmx`;
  const shift = offCentre(contents);
  const source = withRepeats(map, copy);
  const hidden = layersOf(contents, 'objectgroup').flatMap(({ name }) => ['--hide-layer', name]);
  rasterize(shift ? widened(source, contents, shift, copy) : source, picture, hidden);
  return { left: Math.max(shift, 0), right: Math.max(-shift, 0) };
}
