// Serves one page on loopback and opens it in a browser, if there is one:
// serve.mjs PAGE [PROJECT CMAKE BUILD]
// Given a project, it builds that first and after each change, and the page then reloads.
import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { Reloader } from './reloader.mjs';

const [page, project, cmake, build] = process.argv.slice(2);

// A steady port keeps the address, and whatever the browser stores under it, from run to run.
let port = Number(process.env.PORT ?? 8080);
if (!Number.isInteger(port) || port < 0 || port > 65535) {
  console.error(`PORT must be a number from 0 to 65535, not "${process.env.PORT}"`);
  process.exit(2);
}

const reloader = project ? await Reloader.start(project, cmake, build) : null;

const server = createServer(async (request, response) => {
  const path = String(request.url).split('?')[0];
  if (reloader?.answers(path, response)) return;
  const isPage = ['/', '/index.html'].includes(path);
  let html = isPage && (await readFile(page, 'utf8').catch(() => ''));
  if (isPage && reloader) html += reloader.script();
  if (html)
    response.writeHead(200, {
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-store',
    });
  else response.writeHead(404);
  response.end(html || 'Not found\n');
});

/** @param {string} address */
function openBrowser(address) {
  const isMac = process.platform === 'darwin';
  if (!isMac && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return;
  spawn(isMac ? 'open' : 'xdg-open', [address], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('Open that address in a browser.'))
    .unref();
}

server.on('error', (/** @type {NodeJS.ErrnoException} */ error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  server.listen(++port, '127.0.0.1');
});
server.on('listening', () => {
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  const address = `http://127.0.0.1:${bound.port}/`;
  console.log(`Play at ${address} (Ctrl+C stops the server)`);
  openBrowser(address);
});
server.listen(port, '127.0.0.1');
