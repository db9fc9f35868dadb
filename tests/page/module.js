// The engine's wasm module, out of the built page, for tests that need no browser.
import { readFileSync } from 'node:fs';
import { unpack } from '../../web/unpack.js';

const html = readFileSync(process.env.BALDOSA_PAGE, 'utf8');
export const module = new WebAssembly.Module(await unpack(html.match(/id="wasm"[^>]*>([^<]*)/)[1]));
