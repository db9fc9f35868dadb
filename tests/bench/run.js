// Runs the drawing benchmark natively and in each browser: run.js PROGRAM WASM
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { BROWSERS, launch } from '../page/browsers.js';
import { serve } from './server.js';
import { formatTable, medians } from './table.js';

const [program, wasm] = process.argv.slice(2);

function timeNatively() {
  const lines = execFileSync(program, { stdio: ['ignore', 'pipe', 'inherit'] }).toString();
  const scenes = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  return scenes.map(({ rounds, ...scene }) => ({ ...scene, native: medians(rounds) }));
}

/** Adds the browser's times to each scene, and returns its version. */
async function timeInBrowser(name, address, scenes) {
  const browser = await launch(name);
  try {
    const page = await browser.newPage();
    for (const [index, scene] of scenes.entries()) {
      await page.goto(address);
      const rounds = await page.evaluate(`import('/page.js').then((m) => m.timeScene(${index}))`);
      scene[name] = medians(rounds);
    }
    return await browser.version();
  } finally {
    await browser.close();
  }
}

console.error('Timing natively');
const scenes = timeNatively();
const module = ['/bench.wasm', ['application/wasm', readFileSync(wasm)]];
const address = await serve(['page.js', 'scene.js'], ['screen.js'], module);
const versions = [];
for (const name of BROWSERS) {
  console.error(`Timing in ${name}`);
  versions.push(await timeInBrowser(name, address, scenes));
}
console.log(`\nMilliseconds a frame. ${cpus()[0].model}, ${versions.join(', ')}.\n`);
console.log(formatTable(scenes, BROWSERS));
