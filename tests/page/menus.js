// Works menus and the clipboard by keyboard, in a page whose frames are taken over.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from './visit.js';

/** Lets some ticks pass, and gives what a screen reader would have last been told. */
export const speech = (page) =>
  page.evaluate(() => {
    for (let i = 0; i < 3; i++) window.skip(17);
    return document.querySelector('#speech').textContent;
  });

export async function press(page, key) {
  await page.keyboard.press(key);
  return speech(page);
}

/** Finds an item by ear, down the list and then along its last row, and chooses it. */
export async function choose(page, label) {
  const heard = [await speech(page)];
  while (!heard.at(-1).endsWith(label)) {
    assert.ok(heard.length < 16, `no "${label}" among: ${heard.join(' | ')}`);
    const isInRow = /^(Watch|Share)$/.test(heard.at(-1)) && /^(Share|Settings)$/.test(label);
    heard.push(await press(page, isInRow ? 'ArrowRight' : 'ArrowDown'));
  }
  return press(page, 'Enter');
}

export async function withControl({ keyboard }, key) {
  await keyboard.down('Control');
  await keyboard.press(key);
  await keyboard.up('Control');
}

/** Pastes, out of the game's sight. */
export async function readClipboard(page) {
  await page.evaluate(() => {
    window.pasted = null;
    const hide = (event) => event.stopImmediatePropagation();
    const take = (event) => {
      hide(event);
      event.preventDefault();
      removeEventListener('keydown', hide, true);
      window.pasted = event.clipboardData.getData('text');
    };
    addEventListener('keydown', hide, true);
    addEventListener('paste', take, { capture: true, once: true });
  });
  await withControl(page, 'v');
  await page.waitForFunction(() => window.pasted !== null);
  return page.evaluate(() => window.pasted);
}

/** Copies from a field that is there only for that. */
export async function writeClipboard(page, text) {
  const field = await page.evaluateHandle((value) => {
    const added = Object.assign(document.createElement('textarea'), { value });
    document.body.append(added);
    added.focus({ preventScroll: true });
    added.select();
    return added;
  }, text);
  await withControl(page, 'c');
  await field.evaluate((added) => added.remove());
}

export const downloadingTo = (downloadPath) => ({
  downloadBehavior: { policy: 'allow', downloadPath },
});

/** Chromium gives a download its name once it is whole. */
export async function downloaded(folder, extension) {
  const find = () =>
    existsSync(folder) && readdirSync(folder).find((name) => name.endsWith(extension));
  await eventually(find);
  return join(folder, find());
}

/** Hurries a replay along, and gives the status at its end. */
export const watchToEnd = (page) =>
  page.evaluate(() => {
    for (let i = 0; i < 2000 && window.baldosa.status().outcome === 'playing'; i++)
      window.skip(100);
    return window.baldosa.status();
  });
