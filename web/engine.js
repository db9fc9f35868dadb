// The wasm module, with text and pointers turned into JavaScript values.

/**
 * The module's exports, as documented in src/host/exports.h.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} text
 * @property {(seed: number, hasTouch: boolean, hasFullScreen: boolean) => number} start
 * @property {() => void} open
 * @property {(width: number, height: number, density: number) => void} resize
 * @property {(down: boolean, repeat: boolean, modified: boolean) => number} key
 * @property {(phase: number, id: number, isTouch: boolean, x: number, y: number) => void} point
 * @property {(buttons: number, x: number, y: number) => void} gamepad
 * @property {() => void} blur
 * @property {(milliseconds: number) => void} update
 * @property {() => number} render
 * @property {(count: number, rate: number) => number} mix
 * @property {() => number} request
 * @property {() => number} status
 */

/**
 * @typedef {object} Picture
 * @property {Uint8ClampedArray<ArrayBuffer>} pixels
 * @property {number} width
 * @property {number} height
 * @property {number} scale device pixels to each of the picture's
 */

const TEXT_COLUMNS = ['screen', 'keys', 'outcome', 'hash'];

export class Engine {
  /** @param {string} packed the module, gzipped and in base64 */
  static async unpack(packed) {
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
    const { instance } = await WebAssembly.instantiate(await new Response(unzipped).arrayBuffer(), {
      env: { emscripten_notify_memory_growth() {} },
      wasi_snapshot_preview1: {
        proc_exit() {
          throw new Error('The engine ran out of memory or met a fault.');
        },
      },
    });
    return new Engine(/** @type {Exports} */ (instance.exports));
  }

  /** @param {Exports} exports */
  constructor(exports) {
    this.exports = exports;
    exports._initialize();
  }

  /** Never keep this, or a view of it: it is replaced when the memory grows. */
  get memory() {
    return this.exports.memory.buffer;
  }

  /** @param {number} address */
  readText(address) {
    const bytes = new Uint8Array(this.memory, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** @param {string} text */
  writeText(text) {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = this.exports.text(bytes.length);
    new Uint8Array(this.memory, address).set(bytes);
  }

  /** @param {string} address */
  open(address) {
    this.writeText(address);
    this.exports.open();
  }

  /**
   * @param {{code: string, key: string, repeat: boolean}} event
   * @param {boolean} down
   * @param {boolean} modified
   * @returns {boolean} whether the key was used
   */
  key({ code, key, repeat }, down, modified) {
    this.writeText(`${code}\t${key}`);
    return Boolean(this.exports.key(down, repeat, modified));
  }

  /** @returns {Picture} */
  render() {
    const address = this.exports.render();
    const [start, width, height] = new Uint32Array(this.memory, address, 3);
    const [scale] = new Float32Array(this.memory, address + 12, 1);
    const pixels = new Uint8ClampedArray(this.memory, start, width * height * 4);
    return { pixels, width, height, scale };
  }

  /**
   * @param {number} count
   * @param {number} rate
   */
  mix(count, rate) {
    const address = this.exports.mix(count, rate);
    return address ? new Float32Array(this.memory, address, count) : null;
  }

  *requests() {
    for (let address; (address = this.exports.request());) {
      const [kind, text] = new Uint32Array(this.memory, address, 2);
      yield { kind, text: this.readText(text) };
    }
  }

  /** @returns {Record<string, string | number | null>} */
  status() {
    const [names, values] = this.readText(this.exports.status())
      .split('\n')
      .map((line) => line.split('\t'));
    return Object.fromEntries(
      names.map((name, i) => {
        if (TEXT_COLUMNS.includes(name)) return [name, values[i]];
        return [name, values[i] === '-' ? null : Number(values[i])];
      }),
    );
  }
}
