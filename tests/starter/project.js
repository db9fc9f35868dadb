// Makes projects as a user does, outside the checkout, from a package or from a repository.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { native } from '../page/bot.js';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
export const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'my games ')));

/** Nothing of the test's own may help a program, and no window may open. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(BALDOSA_|GIT_)|DISPLAY$/.test(name)),
);

export const run = (cwd, program, ...call) =>
  execFileSync(program, call, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** It has the working tree's files, whether or not they are committed, or even in a clone. */
export function makeRepository() {
  const folder = join(scratch, 'the engine');
  for (const name of ['.gitignore', 'CMakeLists.txt', 'assets', 'scripts', 'src', 'web'])
    cpSync(join(CHECKOUT, name), join(folder, name), { recursive: true });
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  for (const call of [['init'], ['add', '.'], ['commit', '--no-verify', '-m', 'All']])
    run(folder, 'git', ...settings.flatMap((setting) => ['-c', setting]), ...call);
  return folder;
}

export function unpackPackage() {
  const [packed, unpacked] = ['packed', 'an install'].map((name) => join(scratch, name));
  run(scratch, 'cpack', '--config', native('CPackConfig.cmake'), '-B', packed);
  const archive = readdirSync(packed).find((name) => name.endsWith('.tar.gz'));
  mkdirSync(unpacked);
  run(unpacked, 'tar', 'xf', join(packed, archive), '--strip-components=1');
  return unpacked;
}

/** Runs the project's own ./play for as long as the action takes, which gets its address. */
export async function withPlay(folder, options, action) {
  const quick = [`-DBALDOSA_SOURCES=${process.env.BALDOSA_SOURCES}`, '-DBALDOSA_RUNNER_FLAGS=-O0'];
  const server = spawn(join(folder, 'play'), [...quick, ...options], {
    env: { ...env, PORT: '0' },
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: true, // so that a build can be stopped with it
  });
  const ended = once(server, 'close');
  let output = '';
  const served = new Promise((resolve) => {
    for (const stream of [server.stdout, server.stderr])
      stream.setEncoding('utf8').on('data', (text) => {
        const found = (output += text).match(/Play at (\S+) /);
        if (found) resolve(found[1]);
      });
  });
  try {
    const address = await Promise.race([served, ended.then(() => '')]);
    assert.ok(address && !/FAILED|warning:/i.test(output), output);
    await action(address);
  } finally {
    if (server.exitCode === null) process.kill(-server.pid);
    await ended;
  }
}
