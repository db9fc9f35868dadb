// Random maps, in TMX and JSON, are read, drawn and written as Tiled would have them.
// BALDOSA_SEEDS=N tries N maps, BALDOSA_SEED=N only that one, and BALDOSA_KEEP=1 keeps the files.
import { test } from 'node:test';
import { checkMap } from './checks.js';
import { SEEDS_FOR_EVERY_LAYOUT, generate } from './generate.js';
import { scratch } from './programs.js';

// On a tile turned by 60°, some pixels sample the very border between two of the image's, and which
// they take is down to Qt's rounding.
const TURNED_LEEWAY = 0.005;

const { BALDOSA_SEED, BALDOSA_SEEDS = SEEDS_FOR_EVERY_LAYOUT } = process.env;
const seeds = BALDOSA_SEED
  ? [Number(BALDOSA_SEED)]
  : Array.from({ length: Number(BALDOSA_SEEDS) }, (_, i) => i + 1);

for (const seed of seeds)
  test(`seed ${seed}`, async (t) => {
    const folder = scratch(`seed-${seed}`);
    const { paths, summary, turnsHexagons } = generate(seed, folder);
    t.diagnostic(`seed ${seed} is ${summary}`);
    const leeway = turnsHexagons ? TURNED_LEEWAY : 0;
    for (const path of paths) await checkMap(t, folder, path, { leeway });
  });
