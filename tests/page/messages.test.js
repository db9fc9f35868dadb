// When the game cannot run, the page says so in words.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { BROWSERS } from './browsers.js';
import { FILE_ADDRESS, PAGE, until, visit, withBrowser } from './visit.js';

const says = (words) => (page) =>
  page.waitForFunction((text) => document.body.innerText.includes(text), {}, words);

// After a few frames, asks the module for more memory than there is.
function sabotage() {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parameters) => {
    const { exports } = await instantiate(...parameters);
    let frames = 0;
    const update = () => ++frames > 3 && exports.text(2 ** 32 - 1000);
    return { exports: { ...exports, update } };
  };
}

async function inCheckout(action) {
  const checkout = mkdtempSync(join(tmpdir(), 'a checkout '));
  cpSync(new URL('../../web/index.html', import.meta.url), join(checkout, 'web/index.html'));
  const add = (path, text) => {
    mkdirSync(join(checkout, path, '..'), { recursive: true });
    writeFileSync(join(checkout, path), text);
    return pathToFileURL(join(checkout, path)).href;
  };
  try {
    await action(pathToFileURL(join(checkout, 'web/index.html')).href, add);
  } finally {
    rmSync(checkout, { recursive: true });
  }
}

// Whatever is asked of a page while it redirects may be cut off, so this asks until it is answered.
async function screenAfterRedirect(browser, address) {
  const page = await browser.newPage();
  await page.goto(address).catch(() => {});
  let screen;
  for (let tries = 0; tries < 300 && [undefined, 'loading'].includes(screen); tries++) {
    await setTimeout(100);
    screen = await page.evaluate(() => window.baldosa?.status().screen).catch(() => {});
  }
  await page.close();
  return screen;
}

for (const name of BROWSERS)
  test(`messages in ${name}`, (context) =>
    withBrowser(name, async (browser) => {
      const failing = (address, action, prepare) =>
        visit(browser, address, action, { prepare, fails: true });

      await context.test('without WebAssembly', () =>
        failing(FILE_ADDRESS, says('cannot run the game'), () => delete window.WebAssembly),
      );
      await context.test('after a crash', () =>
        failing(
          `${FILE_ADDRESS}#forest`,
          async (page) => {
            await says('has crashed')(page);
            await page.keyboard.press('Enter');
            assert.equal((await until(page, () => true)).screen, 'error');
          },
          sabotage,
        ),
      );
      await context.test('when its script cannot be parsed', () =>
        inCheckout((_, add) => {
          const html = readFileSync(PAGE, 'utf8').replace(
            '<script type="module">',
            '$& newer syntax',
          );
          return failing(add('old.html', html), says('too old'));
        }),
      );
      await context.test('when the download is cut short or damaged', () =>
        inCheckout(async (_, add) => {
          const html = readFileSync(PAGE, 'utf8');
          await failing(add('cut.html', html.slice(0, 50000)), says('damaged'));
          await failing(add('bad.html', html.slice(0, 50000) + html.slice(50004)), says('damaged'));
        }),
      );
      await context.test('web/index.html names the command, and then starts the build', () =>
        inCheckout(async (address, add) => {
          await failing(address, says('scripts/play'));
          add('build/wasm/built.js', '');
          add('build/web/index.html', readFileSync(PAGE));
          assert.equal(await screenAfterRedirect(browser, `${address}#forest`), 'forest');
        }),
      );
    }));
