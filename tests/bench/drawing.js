// Draws each scene natively beside SDL2 and pixman, and in each browser beside Canvas 2D.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { medians, table, withMeans } from './table.js';
import { callInBrowsers, inCheckout } from './tabs.js';

const bench = (...words) =>
  execFileSync(inCheckout('build/bench/bench'), words, { stdio: ['ignore', 'pipe', 'inherit'] })
    .toString()
    .trim();

const SCENE = [
  ['Scene', '', ({ name }) => name],
  ['Screen', '', ({ screen }) => screen.join('×')],
];

const NATIVE = [
  ['Baldosa', 'ms', ({ native }) => native.baldosa],
  ['SDL2', 'ms', ({ native }) => native.sdl],
  ['pixman', 'ms', ({ native }) => native.pixman],
  ['Lead', '×', ({ native }) => Math.min(native.sdl, native.pixman) / native.baldosa],
];

const inBrowser = (name) => [
  [name, 'ms', (scene) => scene[name].baldosa],
  [`${name}'s Canvas 2D`, 'ms', (scene) => scene[name].canvas],
  [`Lead in ${name}`, '×', (scene) => scene[name].canvas / scene[name].baldosa],
  [`Wasm in ${name} ÷ native`, '×', (scene) => scene[name].wasm / scene.native.baldosa],
];

export async function* tables(wants) {
  const scenes = bench()
    .split('\n')
    .map((line, index) => ({ ...JSON.parse(line), index }))
    .filter(({ name }) => wants(name));
  for (const scene of scenes) scene.native = medians(JSON.parse(bench(scene.index)));
  const calls = scenes.map(({ index }) => ['timeScene', index]);
  const module = { '/bench.wasm': readFileSync(inCheckout('build/wasm-bench/bench.wasm')) };
  const browsers = await callInBrowsers('drawing_page.js', calls, module);
  for (const [name, rounds] of browsers)
    scenes.forEach((scene, i) => (scene[name] = medians(rounds[i])));
  for (const [title, isTuned] of [
    ['The ten scenes', true],
    ['Other sizes, and real art', false],
  ]) {
    const rows = scenes.filter((scene) => scene.tuned === isTuned);
    if (!rows.length) continue;
    yield withMeans(table(`${title}, natively: milliseconds a frame`, rows, [...SCENE, ...NATIVE]));
    const columns = browsers.flatMap(([name]) => inBrowser(name));
    yield withMeans(table(`${title}, as wasm`, rows, [...SCENE, ...columns]));
  }
}
