// The page's engine keeps to 32 MB, however long it is played and however often its screen changes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Engine } from '../../web/engine.js';
import { module } from './module.js';

Object.assign(globalThis, { OPENS_FILES: true, PRINTS: false });
const SCREENS = [
  '',
  'platformer/3-2',
  'levels/forest',
  'forest/2-4',
  'studio',
  'breakout/4-5',
  'explore',
];

function visitAll(engine, ticks) {
  for (const address of SCREENS) {
    engine.tell('open', address);
    for (let tick = 0; tick < ticks; tick++) {
      engine.key({ code: 'ArrowRight', key: 'ArrowRight' }, tick % 20 < 10, 0);
      engine.exports.update(17);
    }
    engine.render();
    Array.from(engine.requests());
  }
  return engine.memory.byteLength;
}

test('memory settles under 32 MB', async () => {
  const engine = await Engine.from(module);
  engine.exports.start(1, false, false);
  engine.exports.resize(1280, 720, 1);
  const sizes = Array.from({ length: 40 }, (_, round) => visitAll(engine, round % 10 ? 2 : 5000));
  assert.ok(sizes.at(-1) < 32e6, String(sizes));
  assert.equal(sizes.at(-1), sizes[10]);
});
