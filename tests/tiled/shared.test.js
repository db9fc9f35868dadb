// Other people's maps pass the same checks as generated ones. They are not part of the project:
// BALDOSA_TILED_MAPS names their folder, whose INDEX.tsv lists them in its first column.
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { checkMap } from './checks.js';

const SKIPPED = 77;

const besideCheckout = fileURLToPath(new URL('../../../shared/tiled-maps', import.meta.url));
const folder = resolve(process.env.BALDOSA_TILED_MAPS || besideCheckout);
const index = join(folder, 'INDEX.tsv');
if (!existsSync(index)) {
  console.log(`Skipped: there is no ${index}. Set BALDOSA_TILED_MAPS to a folder of maps.`);
  process.exit(SKIPPED);
}

// They take minutes, so all are tried only when the folder is named.
const stride = process.env.BALDOSA_TILED_MAPS ? 1 : 4;
const rows = readFileSync(index, 'utf8').trim().split('\n').slice(1);

for (const row of rows.filter((_, i) => i % stride === 0)) {
  const [path, , features = ''] = row.split('\t');
  // JPEG leaves rounding to the decoder, and stb's is up to three levels from libjpeg's.
  const tolerance = features.includes('non-png') ? 3 : 2;
  test(path, (t) => checkMap(t, folder, path, { tolerance }));
}
