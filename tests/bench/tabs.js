// Runs a benchmark's functions in each browser, in a blank page served on loopback.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { BROWSERS, launch } from '../page/browsers.js';

export const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const COMMAND = inCheckout('build/bench/baldosa');
export const PAGE = inCheckout('build/web/index.html');

/** Of the programs that have taken part. */
export const versions = new Set();

// Only an isolated page gets a fine clock.
const HEADERS = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
  'cache-control': 'no-store',
};
const TYPES = { js: 'text/javascript', wasm: 'application/wasm', html: 'text/html' };
const BLANK = '<!doctype html><script>OPENS_FILES = true; PRINTS = false</script><body>';

function find(path, files) {
  if (path === '/index.html') return readFileSync(PAGE);
  const isScript = /^\/(web|tests\/bench)\/\w+\.js$/.test(path) && existsSync(inCheckout(path));
  return isScript ? readFileSync(inCheckout(path)) : { '/blank.html': BLANK, ...files }[path];
}

async function serve(files) {
  const server = createServer(({ url }, response) => {
    const body = find(url, files);
    const type = TYPES[url.split('.').pop()] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'content-type': type, ...HEADERS }).end(body);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** Returns each browser's name and what the action gave. `files` are served, by their paths. */
export async function inBrowsers(files, action) {
  const address = await serve(files);
  const results = [];
  for (const name of BROWSERS) {
    const browser = await launch(name, { protocolTimeout: 900000 });
    versions.add(await browser.version());
    const result = await action(browser, address).finally(() => browser.close());
    results.push([name[0].toUpperCase() + name.slice(1), result]);
  }
  return results;
}

/** The same, for a list of calls. Each is a function of the script and its arguments. */
export const callInBrowsers = (script, calls, files = {}) =>
  inBrowsers(files, async (browser, address) => {
    const page = await browser.newPage();
    const call = async (path, name, ...values) => (await import(path))[name](...values);
    const results = [];
    for (const each of calls) {
      await page.goto(`${address}/blank.html`);
      results.push(each && (await page.evaluate(call, `/tests/bench/${script}`, ...each)));
    }
    return results;
  });
