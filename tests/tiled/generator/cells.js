// A tile layer's data, in each of Tiled's encodings.
import { execFileSync } from 'node:child_process';
import { deflateSync, gzipSync } from 'node:zlib';
import { element } from '../xml.js';
import { times } from './random.js';

const CHUNK = 16;

const COMPRESSORS = {
  zlib: deflateSync,
  gzip: gzipSync,
  zstd: (input) => execFileSync('zstd', ['--stdout'], { input }),
};

export const ENCODINGS = [
  { encoding: 'csv' },
  {},
  { encoding: 'base64' },
  ...Object.keys(COMPRESSORS).map((compression) => ({ encoding: 'base64', compression })),
];

/** The contents of a `data` or `chunk` element. */
export function encodeCells(gids, width, { encoding, compression }) {
  if (encoding === 'csv') {
    const rows = times(gids.length / width, (y) => gids.slice(y * width, (y + 1) * width));
    return `\n${rows.join(',\n')}\n`;
  }
  if (encoding !== 'base64') return gids.map((gid) => element('tile', { gid: gid || undefined }));
  const bytes = Buffer.alloc(gids.length * 4);
  gids.forEach((gid, i) => bytes.writeUInt32LE(gid, i * 4));
  return `\n   ${(COMPRESSORS[compression]?.(bytes) ?? bytes).toString('base64')}\n  `;
}

function makeChunks({ random, encoding }, cell) {
  const places = times(12, (i) => ({ x: ((i % 4) - 2) * CHUNK, y: ((i >> 2) - 1) * CHUNK }));
  return random
    .shuffled(places)
    .slice(0, random.int(1, 3))
    .map((place, i) => {
      // An empty chunk must not make the picture larger.
      const gids = times(CHUNK * CHUNK, i === 2 ? () => 0 : cell);
      const attributes = { ...place, width: CHUNK, height: CHUNK };
      return element('chunk', attributes, encodeCells(gids, CHUNK, encoding));
    });
}

/** `cell` gives the global id for one cell after another. */
export function makeData(plan, cell) {
  const { grid, encoding } = plan;
  const contents = grid.infinite
    ? makeChunks(plan, cell)
    : encodeCells(times(grid.width * grid.height, cell), grid.width, encoding);
  return element('data', encoding, contents);
}
