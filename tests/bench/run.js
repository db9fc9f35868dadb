// Runs the drawing benchmark natively and in each browser: run.js PROGRAM WASM
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { cpus } from 'node:os';
import { BROWSERS, launch } from '../page/browsers.js';
import { formatTable, medians } from './table.js';

const [program, wasm] = process.argv.slice(2);

const script = (path) => ['text/javascript', readFileSync(new URL(path, import.meta.url))];
const FILES = new Map([
  ['/', ['text/html', '<!doctype html><body>']],
  ['/bench.wasm', ['application/wasm', readFileSync(wasm)]],
  ['/page.js', script('page.js')],
  ['/scene.js', script('scene.js')],
  ['/web/screen.js', script('../../web/screen.js')],
]);

// Only an isolated page gets a fine clock.
const ISOLATION = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

async function serve() {
  const server = createServer((request, response) => {
    if (!FILES.has(request.url)) return response.writeHead(404).end();
    const [type, body] = FILES.get(request.url);
    return response.writeHead(200, { 'content-type': type, ...ISOLATION }).end(body);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

function timeNatively() {
  const lines = execFileSync(program, { stdio: ['ignore', 'pipe', 'inherit'] }).toString();
  const scenes = lines.trim().split('\n').map((line) => JSON.parse(line));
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
const address = await serve();
const versions = [];
for (const name of BROWSERS) {
  console.error(`Timing in ${name}`);
  versions.push(await timeInBrowser(name, address, scenes));
}
console.log(`\nMilliseconds a frame. ${cpus()[0].model}, ${versions.join(', ')}.\n`);
console.log(formatTable(scenes, BROWSERS));
