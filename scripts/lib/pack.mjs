// Packs a wasm module and web/ into one HTML file:
// pack.mjs ESBUILD ZOPFLI WASM OPENS_FILES OUTPUT TITLE [ICON]
import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { fillPage } from '../../web/page.js';

const [esbuild, zopfli, wasm, opens, output, title, icon] = process.argv.slice(2);
const opensFiles = opens === 'TRUE';

/** @param {string} name */
const web = (name) => fileURLToPath(new URL(`../../web/${name}`, import.meta.url));

/** @type {(program: string, ...call: string[]) => Buffer} */
const run = (program, ...call) => execFileSync(program, call, { maxBuffer: Infinity });

// The linker leaves whatever is undefined to the shim, which has only these.
const SUPPLIED = ['emscripten_notify_memory_growth', 'real', ...(opensFiles ? ['decode', 'fold'] : [])];
const missing = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(wasm)))
  .filter(({ module, name }) => module === 'env' && !SUPPLIED.includes(name))
  .map(({ name }) => name);
if (missing.length) {
  console.error(`The page lacks ${missing.join(', ')}.`);
  if (!opensFiles) console.error('To read files as it runs, give baldosa_add_game() OPENS_FILES.');
  process.exit(1);
}

const template = readFileSync(web('page.html'), 'utf8');
const constants = { OPENS_FILES: opensFiles, TEMPLATE: template };
const slots = {
  TITLE: title.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`),
  ICON: icon ? readFileSync(icon).toString('base64') : '',
  // More rounds than these gain a large module nothing for their seconds.
  WASM: run(zopfli, '-c', opensFiles ? '--i1' : '--i15', wasm).toString('base64'),
  SHIM: run(
    esbuild,
    ...[web('main.js'), '--bundle', '--minify', '--target=es2020'],
    ...Object.entries(constants).map(([name, value]) => `--define:${name}=${JSON.stringify(value)}`),
  ).toString(),
};

// A server may be reading the old one.
writeFileSync(`${output}.new`, fillPage(template, slots, opensFiles));
renameSync(`${output}.new`, output);
