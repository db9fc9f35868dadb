// What the page's tests share: a visit to the built page that notices anything amiss.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { launch } from './browsers.js';

export const PAGE = process.env.BALDOSA_PAGE;
export const FILE_ADDRESS = pathToFileURL(PAGE).href;

/** A careless static host: the page is in a sub-folder, and all else is a stream of bytes. */
export async function withHost(action, file = PAGE) {
  const paths = [];
  const server = createServer((request, response) => {
    paths.push(request.url);
    const isPage = request.url === '/some%20folder/';
    response.setHeader('content-type', isPage ? 'text/html' : 'application/octet-stream');
    response.end(isPage ? readFileSync(file) : 'bytes');
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  try {
    await action(`http://127.0.0.1:${server.address().port}/some%20folder/`, paths);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

export async function withBrowser(name, action, options) {
  const browser = await launch(name, options);
  try {
    await action(browser);
  } finally {
    await browser.close();
  }
}

/** Storage lasts from one visit to the next, so this gives a profile in which there is none. */
export async function withProfile(browser, action, options) {
  const profile = await browser.createBrowserContext(options);
  try {
    await action(profile);
  } finally {
    await profile.close();
  }
}

async function embed(page, address, sandbox) {
  const style = 'position: fixed; left: 0; top: 0; width: 100%; height: 100%; border: 0';
  await page.setContent(`<iframe sandbox="${sandbox}" src="${address}" style="${style}">`);
  const frame = await (await page.$('iframe')).contentFrame();
  await frame.waitForFunction(() => window.baldosa);
  return frame;
}

/**
 * Opens a page in a browser or a profile, and fails on any console error or warning and any
 * request but the page's own and `mayAskFor`. `prepare` runs in the page before its scripts. With a
 * `sandbox` the game is in an iframe, which the action gets after the page.
 */
export async function visit(browser, address, action, options = {}) {
  const { viewport, prepare = [], fails, sandbox, mayAskFor } = options;
  const page = await browser.newPage();
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (['error', 'warn'].includes(message.type())) problems.push(message.text());
  });
  page.on('request', (request) => {
    const url = request.url().split('#')[0];
    if (![address.split('#')[0], mayAskFor].includes(url) && !url.startsWith('data:'))
      problems.push(`asked for ${url}`);
  });
  try {
    if (viewport) await page.setViewport(viewport);
    for (const script of [prepare].flat()) await page.evaluateOnNewDocument(script);
    if (!sandbox) await page.goto(address);
    const game = sandbox ? await embed(page, address, sandbox) : page;
    if (!fails) await until(game, ({ screen }) => screen !== 'loading');
    await action(page, game);
    if (!fails) assert.deepEqual(problems, []);
  } finally {
    if (!page.isClosed()) await page.close();
  }
}

// Puppeteer's own evaluate() counts as a gesture in Chromium, so tests of sound must avoid it.
export const status = (page) => page.evaluate(() => window.baldosa.status());

/** Waits for a status that passes the check, which runs in the page on every frame. */
export async function until(page, check, ...values) {
  const found = `(s => (${check})(s, ...${JSON.stringify(values)}) && s)(window.baldosa.status())`;
  try {
    return await (await page.waitForFunction(found, { timeout: 30000 })).jsonValue();
  } catch (cause) {
    throw new Error(`never saw ${check}: ${JSON.stringify(await status(page))}`, { cause });
  }
}

export async function eventually(check) {
  const deadline = Date.now() + 30000;
  while (!(await check())) {
    assert.ok(Date.now() < deadline, `never saw ${check}`);
    await setTimeout(20);
  }
}

/** Waits until the display has shown so many more frames. */
export const frames = (page, count) =>
  page.evaluate(async (left) => {
    while (left--) await new Promise(requestAnimationFrame);
  }, count);

export async function holdUntil(page, key, check, ...values) {
  await page.keyboard.down(key);
  const seen = await until(page, check, ...values);
  await page.keyboard.up(key);
  return seen;
}

export const hears = (page, words) =>
  page.waitForFunction((w) => document.querySelector('#speech').textContent.includes(w), {}, words);

/** Only in Chromium. */
export async function drop(page, ...files) {
  const session = await page.createCDPSession();
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
}

/** A PNG as a number for each pixel. */
export function decode(png) {
  const { width, height, data } = PNG.sync.read(Buffer.from(png), { checkCRC: false });
  return { width, height, pixels: new Uint32Array(new Uint8Array(data).buffer) };
}

export const screenshot = async (page) => decode(await page.screenshot());

export async function canvasOf(page) {
  const png = await page.$eval('canvas', (canvas) => canvas.toDataURL().split(',')[1]);
  return decode(Buffer.from(png, 'base64'));
}

/** Prepares a page so that `memory` is the engine's. */
export function watchMemory() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const result = await instantiate(...parts);
    window.memory = result.exports.memory;
    return result;
  };
}
