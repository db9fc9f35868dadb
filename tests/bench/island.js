// Explore's island, repeated to any size.
import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';

export const ASSETS = new URL('../../assets/explore/', import.meta.url);
export const ISLAND = 64;

function repeatedLayer(csv, side) {
  const cells = csv.split(',').map(Number);
  const tiles = new Uint32Array(side * side).map(
    (_, i) => cells[(Math.floor(i / side) % ISLAND) * ISLAND + (i % ISLAND)],
  );
  return `"base64" compression="zlib">${deflateSync(tiles).toString('base64')}<`;
}

export const repeatedIsland = (side) =>
  readFileSync(new URL('island.tmx', ASSETS), 'utf8')
    .replaceAll(`width="${ISLAND}" height="${ISLAND}"`, `width="${side}" height="${side}"`)
    .replace(/"csv">([^<]*)</g, (_, csv) => repeatedLayer(csv, side));
