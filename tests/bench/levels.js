// Large levels, made from those of the games.
import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { inCheckout } from './tabs.js';

export const ISLAND = 64;

const read = (game, name, ...how) => readFileSync(inCheckout(`assets/${game}/${name}`), ...how);

/** A game's tilesets and pictures, by the paths that they are served at. */
export const artOf = (game) =>
  Object.fromEntries(
    readdirSync(inCheckout(`assets/${game}`))
      .filter((name) => !name.endsWith('.tmx'))
      .map((name) => [`/${game}/${name}`, read(game, name)]),
  );

/** `tileAt` gets a cell, the old layer's tiles and its index. */
function resized(text, oldSide, side, tileAt) {
  let layer = 0;
  const repack = (whole, csv) => {
    const old = csv.split(',').map(Number);
    const tiles = new Uint32Array(side * side).map((_, i) =>
      tileAt(i % side, Math.floor(i / side), old, layer),
    );
    layer++;
    return `"base64" compression="zlib">${deflateSync(tiles).toString('base64')}<`;
  };
  return text
    .replaceAll(`width="${oldSide}" height="${oldSide}"`, `width="${side}" height="${side}"`)
    .replace(/"csv">([^<]*)</g, repack);
}

// From the start to the chest. A level may have only a few of these.
const isScarce = (tile) => tile >= 137 && tile <= 144;

export const repeatedIsland = (side) =>
  resized(read('explore', 'island.tmx', 'utf8'), ISLAND, side, (x, y, old) => {
    const tile = old[(y % ISLAND) * ISLAND + (x % ISLAND)];
    return Math.max(x, y) >= ISLAND && isScarce(tile) ? 0 : tile;
  });

export const openSea = (side) =>
  resized(read('explore', 'blank.tmx', 'utf8'), ISLAND, side, (x, y, old) => old[0]);

/** Two cells in three have a tree, but for a lane each way from the start. */
export function thickWood(side) {
  const [GRASS, TREE, MUSHROOM] = [1, 73, 77];
  const thing = (x, y) => {
    if (x === side - 2 && y === 10) return MUSHROOM;
    return x !== 5 && y !== 10 && (x + 2 * y) % 3 ? TREE + ((x * y) % 3) : 0;
  };
  return resized(read('forest', 'blank.tmx', 'utf8'), 20, side, (x, y, _, layer) =>
    layer ? thing(x, y) : GRASS,
  );
}
