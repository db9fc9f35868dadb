// A scene of scenes.c, read out of the wasm module.
import { numberImports, systemCalls } from '../../web/imports.js';

export const WORDS_IN_A_DRAW = 3;

function* untilNull(addressOf) {
  for (let index = 0; addressOf(index); index++) yield addressOf(index);
}

export async function loadScene(index) {
  const bytes = (address, size) => new Uint8Array(instance.exports.memory.buffer, address, size);
  const { instance } = await WebAssembly.instantiateStreaming(fetch('/bench.wasm'), {
    env: { emscripten_notify_memory_growth() {}, busy() {}, ...numberImports(() => ({ bytes })) },
    wasi_snapshot_preview1: systemCalls(),
  });
  instance.exports._initialize();
  return readScene(instance.exports, index);
}

function readScene(wasm, index) {
  const spec = wasm.open(index);
  const memory = wasm.memory.buffer; // drawing allocates nothing, so this is never replaced
  const readImage = (address) => {
    const [width, height, start] = new Int32Array(memory, address, 3);
    return { width, height, pixels: new Uint8ClampedArray(memory, start, width * height * 4) };
  };
  const readList = (address) => {
    const [start, count] = new Int32Array(memory, address, 2);
    return new Int32Array(memory, start, count * WORDS_IN_A_DRAW);
  };
  const [, width, height] = new Int32Array(memory, spec, 3);
  const [red, green, blue] = new Uint8Array(Int32Array.of(wasm.background()).buffer);
  return {
    width,
    height,
    tolerance: wasm.tolerance(),
    background: `rgb(${red} ${green} ${blue})`,
    sprites: Array.from(untilNull(wasm.sprite), readImage),
    lists: Array.from(untilNull(wasm.list), readList),
    draw: (frame) => readImage(wasm.draw(frame)),
  };
}
