// Packs the wasm module and web/ into one HTML file: pack.mjs ESBUILD WASM ICON OUTPUT
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

const [esbuild, wasm, icon, output] = process.argv.slice(2);

/** @param {string} name */
const web = (name) => fileURLToPath(new URL(`../../web/${name}`, import.meta.url));

/** @type {Record<string, string>} */
const slots = {
  ICON: readFileSync(icon).toString('base64'),
  WASM: gzipSync(readFileSync(wasm), { level: 9 }).toString('base64'),
  SHIM: execFileSync(esbuild, [web('main.js'), '--bundle', '--minify', '--target=es2019'], {
    encoding: 'utf8',
  }),
};

const template = readFileSync(web('page.html'), 'utf8');
writeFileSync(
  output,
  template.replace(/@([A-Z]+)@/g, (_, name) => slots[name]),
);
