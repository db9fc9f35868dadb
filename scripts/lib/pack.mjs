// Packs a wasm module and web/ into one HTML file:
// pack.mjs ESBUILD XZ UNPACKER WASM OPENS_FILES OUTPUT TITLE [ICON]
import { execFileSync } from 'node:child_process';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { fillPage } from '../../web/page.js';

const [esbuild, xz, unpacker, wasm, opens, output, title, icon] = process.argv.slice(2);
const opensFiles = opens === 'TRUE';
const module = readFileSync(wasm);

/** @param {string} name */
const web = (name) => fileURLToPath(new URL(`../../web/${name}`, import.meta.url));

/** @type {(program: string, ...call: string[]) => Buffer} */
const run = (program, ...call) => execFileSync(program, call, { maxBuffer: Infinity });

// The linker leaves whatever is undefined to the shim, which has only these.
const SUPPLIED = [
  'emscripten_notify_memory_growth',
  'real',
  ...(opensFiles ? ['busy', 'decode', 'fold'] : []),
];
const imports = WebAssembly.Module.imports(new WebAssembly.Module(module));
const missing = imports
  .filter((wanted) => wanted.module === 'env' && !SUPPLIED.includes(wanted.name))
  .map(({ name }) => name);
if (missing.length) {
  console.error(`The page lacks ${missing.join(', ')}.`);
  if (!opensFiles) console.error('To read files as it runs, give baldosa_add_game() OPENS_FILES.');
  process.exit(1);
}

/** @type {(file: string, ...flags: string[]) => string} */
const bundle = (file, ...flags) =>
  run(esbuild, web(file), '--bundle', '--minify', ...flags).toString();

// Neither its indents nor its comments are of use to a browser.
const template = fillPage(readFileSync(web('page.html'), 'utf8').replace(/^ +(\/\/.*\n)?/gm, ''), {
  TITLE: title.replace(/[<>&@]/g, (sign) => `&#${sign.charCodeAt(0)};`),
  ICON: icon ? readFileSync(icon).toString('base64') : '',
  LEVEL: opensFiles ? '<script id="level" type="text/plain"></script>\n' : '',
  BOOT: bundle('boot.js', '--target=es2020'),
});

const shim = bundle(
  'main.js',
  '--target=es2022',
  `--define:OPENS_FILES=${opensFiles}`,
  `--define:PRINTS=${imports.some(({ name }) => name === 'fd_write')}`,
  `--define:TEMPLATE=${JSON.stringify(template)}`,
);

/**
 * The shim rides in the module, where it is compressed with the rest.
 * @param {string} name
 * @param {string} text
 */
function customSection(name, text) {
  const contents = Buffer.concat([Buffer.of(name.length), Buffer.from(name + text)]);
  const size = [0, 7, 14, 21].map(
    (shift) => ((contents.length >> shift) & 127) | (shift < 21 ? 128 : 0),
  );
  return Buffer.concat([Buffer.of(0, ...size), contents]);
}

const whole = Buffer.concat([module, customSection('shim', shim)]);
const how = ['--format=lzma', '--lzma1=preset=9e,dict=16MiB,lc=3,pb=0,mf=bt2,nice=64'];
const packed = execFileSync(xz, how, { input: whole, maxBuffer: Infinity });
const parts = [readFileSync(unpacker, 'hex'), whole.length, packed.toString('base64')];

// A server may be reading the old page.
const draft = `${output}.new`;
writeFileSync(draft, fillPage(template, { WASM: parts.join(' ') }));
renameSync(draft, output);
