// Plays the command line's bot in the page, through key events.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

export const native = (program) => join(process.env.BALDOSA_NATIVE, program);

export const CODES = {
  L: 'ArrowLeft',
  R: 'ArrowRight',
  U: 'ArrowUp',
  D: 'ArrowDown',
  A: 'Space',
  B: 'KeyX',
};

/** The table that a program prints, as an object for each row. */
export function printedRows(program, ...call) {
  const [names, ...rows] = execFileSync(program, call, { encoding: 'utf8', maxBuffer: 2 ** 26 })
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, row[i]])));
}

/** The rows, by their columns' names, of the trace that wins an address's level, or else a file. */
export function botsTrace(address, file) {
  const [path, option] = address.split('?');
  const [game, level, seed = '1'] = path.split('/');
  const call = ['run', game, '--level', file ?? level, '--seed', seed, '--bot', '--trace'];
  if (option) call.push('--set', option);
  return printedRows(native('baldosa'), ...call);
}

/** Prepares a page so that `skip()` makes a frame at once, without waiting for the display. */
export function takeOverFrames() {
  const request = window.requestAnimationFrame.bind(window);
  const waiting = [];
  let [skipped, last] = [0, performance.now()];
  const run = (now) => {
    last = Math.max(now, last);
    for (const callback of waiting.splice(0)) callback(last);
  };
  const follow = (now) => {
    request(follow);
    run(now + skipped);
  };
  request(follow);
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.skip = (milliseconds) => {
    skipped += milliseconds;
    run(last + milliseconds);
  };
}

// It never yields, so no frame of the display's comes between two of its own.
function feed(route, codes) {
  const key = (type, code, name = code) =>
    dispatchEvent(new KeyboardEvent(type, { code, key: name }));
  key('keydown', 'KeyR', 'r');
  for (const [before, keys] of route.entries()) {
    for (const [letter, code] of Object.entries(codes))
      key(keys.includes(letter) ? 'keydown' : 'keyup', code);
    while (window.baldosa.status().tick === before) window.skip(16.6);
  }
  for (const code of Object.values(codes)) key('keyup', code);
  return window.baldosa.status();
}

/** Restarts the level of a page whose frames are taken over, plays rows, and gives its status. */
export const playRows = (page, rows) =>
  page.evaluate(
    feed,
    rows.map((row) => row.keys),
    CODES,
  );
