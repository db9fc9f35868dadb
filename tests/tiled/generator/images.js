// Images in which every pixel differs from its neighbours, so that any misplaced one shows.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { element } from '../xml.js';

const KEY = 'ff00ff';

/** `holes` is 'alpha', 'translucent' or 'key', for a transparent colour. */
function speckle(random, holes) {
  const color = [random.int(0, 254), random.int(0, 255), random.int(0, 255)];
  if (random.chance(0.7)) return [...color, 255];
  if (holes === 'key') return [...Buffer.from(KEY, 'hex'), 255];
  return [...color, holes === 'translucent' && random.chance(0.5) ? random.int(1, 254) : 0];
}

/** Writes an image and returns its element. All that name images are one folder down. */
export function makeImage({ random, folder }, name, { width, height, holes }) {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) image.data.set(speckle(random, holes), i * 4);
  const path = `imágenes/${name}.png`;
  writeFileSync(join(folder, path), PNG.sync.write(image, { colorType: holes === 'key' ? 2 : 6 }));
  return element('image', { source: `../${path}`, trans: holes === 'key' && KEY, width, height });
}
