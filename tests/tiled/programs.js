// Runs our program and Tiled's two, and gives them somewhere to work.
import { execFileSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, extname, join, resolve } from 'node:path';

export const KEEP = Boolean(process.env.BALDOSA_KEEP);

const root = realpathSync(mkdtempSync(join(tmpdir(), 'baldosa-tiled-')));
process.on('exit', () => {
  if (KEEP) console.error(`The files are kept in ${root}`);
  else remove(root);
});

export const remove = (path) => rmSync(path, { recursive: true, force: true });

/** Makes a folder that lasts until the process ends. */
export function scratch(...names) {
  const folder = join(root, ...names);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

// Tiled's exports depend on its settings, so it must not see the user's, nor change them.
const XDG_FOLDERS = ['CONFIG_HOME', 'DATA_HOME', 'CACHE_HOME', 'RUNTIME_DIR'];
export const ENVIRONMENT = {
  ...process.env,
  ...Object.fromEntries(XDG_FOLDERS.map((name) => [`XDG_${name}`, scratch('home', name)])),
  HOME: scratch('home'),
  LC_ALL: 'C.UTF-8',
  QT_QPA_PLATFORM: 'offscreen',
};

const run = (program, args) =>
  execFileSync(program, args, { env: ENVIRONMENT, encoding: 'utf8', stdio: 'pipe' });

export const baldosa = (...args) => run(join(process.env.BALDOSA_NATIVE, 'baldosa'), args);

export const isJson = (path) => /\.(json|tmj|tsj)$/.test(path);

export function exportMap(from, to) {
  run('tiled', ['--export-map', isJson(to) ? 'json' : 'tmx', from, to]);
  return to;
}

export function exportTileset(from, to) {
  run('tiled', ['--export-tileset', 'json', from, to]);
  return to;
}

const REFERENCE = /(?<=(?:source|template|"image)"?\s*[=:]\s*")[^"]+/g;

/** The same for two files only if they differ in no more than where their own files are. */
function fingerprint(path) {
  if (!existsSync(path)) return randomUUID();
  const follow = (name) => fingerprint(resolve(dirname(path), name));
  const contents = /\.(png|jpe?g|gif|bmp)$/i.test(path)
    ? readFileSync(path)
    : readFileSync(path, 'utf8').replace(REFERENCE, follow);
  return createHash('sha256').update(extname(path)).update(contents).digest('hex');
}

const drawn = new Map();

/** Most of the tests' time goes here, so the same map in another folder is not drawn again. */
export function rasterize(map, picture, options = []) {
  const key = [fingerprint(map), ...options].join();
  if (drawn.has(key)) writeFileSync(picture, drawn.get(key));
  else {
    run('tmxrasterizer', ['--no-smoothing', ...options, map, picture]);
    drawn.set(key, readFileSync(picture));
  }
  return picture;
}
