// The wasm module, with text and pointers turned into JavaScript values.
import { numberImports, readerImports, systemCalls } from './imports.js';

/**
 * The module's exports, as documented in src/host/exports.h.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {(size: number) => number} text
 * @property {(seed: number, hasTouch: boolean, hasFullScreen: boolean) => number} start
 * @property {() => void} open
 * @property {(width: number, height: number, density: number) => void} resize
 * @property {(down: boolean, repeat: boolean, modifiers: number) => number} key
 * @property {(phase: number, id: number, isTouch: boolean, x: number, y: number, button: number,
 *   modifiers: number) => void} point
 * @property {(x: number, y: number, dx: number, dy: number, modifiers: number) => number} wheel
 * @property {(how: number) => void} answer
 * @property {(buttons: number, x: number, y: number) => void} gamepad
 * @property {() => void} blur
 * @property {() => void} focus
 * @property {() => void} paste
 * @property {(failed: boolean) => void} copy_ended
 * @property {() => void} page
 * @property {(size: number) => number} wants_file
 * @property {(size: number) => void} add_file
 * @property {() => void} open_files
 * @property {(size: number) => number} merge_save
 * @property {(failed: boolean) => void} save_ended
 * @property {(size: number) => void} add_record
 * @property {(failed: boolean) => void} storage_ended
 * @property {(date: number) => void} date
 * @property {(isCalm: boolean) => void} calm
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
/** A game may have a figure of the same name. */
const STUDIO_TEXT_COLUMNS = ['screen', 'map', 'tool', 'layer', 'message', 'controls'];

export class Engine {
  /** @param {WebAssembly.Module} module */
  static async from(module) {
    const instance = await WebAssembly.instantiate(module, {
      env: {
        emscripten_notify_memory_growth() {},
        ...numberImports(() => engine),
        ...(OPENS_FILES && readerImports(() => engine)),
      },
      wasi_snapshot_preview1: systemCalls(() => engine),
    });
    /** @type {Engine} */
    const engine = new Engine(/** @type {Exports} */ (instance.exports));
    return engine;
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

  /** @type {(address: number, size: number) => Uint8Array} */
  bytes = (address, size) => new Uint8Array(this.memory, address, size);

  /** @param {number} address */
  readText(address) {
    const bytes = new Uint8Array(this.memory, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * @param {string} text
   * @returns {number} its size in bytes
   */
  writeText(text, following = new Uint8Array()) {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const size = bytes.length + following.length;
    const room = this.bytes(this.exports.text(size), size);
    room.set(bytes);
    room.set(following, bytes.length);
    return bytes.length - 1;
  }

  /**
   * @param {string} path
   * @param {number} size
   */
  wantsFile(path, size) {
    this.writeText(path);
    return Boolean(this.exports.wants_file(size));
  }

  /**
   * @param {string} path
   * @param {Uint8Array<ArrayBuffer>} contents
   */
  addFile(path, contents) {
    this.writeText(path, contents);
    this.exports.add_file(contents.length);
  }

  /**
   * Calls an export that takes only a text.
   * @param {'open' | 'open_files' | 'paste' | 'page'} name
   * @param {string} text
   */
  tell(name, text) {
    this.writeText(text);
    this.exports[name]();
  }

  /** @param {string} stored */
  mergeSave(stored) {
    const address = this.exports.merge_save(this.writeText(stored));
    const [text, wasDamaged] = new Uint32Array(this.memory, address, 2);
    return { text: text ? this.readText(text) : null, wasDamaged };
  }

  /**
   * @param {string} text
   * @param {number} how
   */
  answer(text, how) {
    this.writeText(text);
    this.exports.answer(how);
  }

  /**
   * @param {{code: string, key: string, repeat: boolean}} event
   * @param {boolean} down
   * @param {number} modifiers
   * @returns {boolean} whether the key was used
   */
  key({ code, key, repeat }, down, modifiers) {
    this.writeText(`${code}\t${key}`);
    return Boolean(this.exports.key(down, repeat, modifiers));
  }

  /** @returns {Picture | null} null if it is as it was */
  render() {
    const address = this.exports.render();
    if (!address) return null;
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
      const [kind, text, bytes, size] = new Uint32Array(this.memory, address, 4);
      yield { kind, text: this.readText(text), bytes: this.memory.slice(bytes, bytes + size) };
    }
  }

  /** @returns {Record<string, string | number | null>} */
  status() {
    const [names, values] = this.readText(this.exports.status())
      .split('\n')
      .map((line) => line.split('\t'));
    const texts = OPENS_FILES && values[0] === 'studio' ? STUDIO_TEXT_COLUMNS : TEXT_COLUMNS;
    return Object.fromEntries(
      names.map((name, i) => {
        if (texts.includes(name)) return [name, values[i]];
        return [name, values[i] === '-' ? null : Number(values[i])];
      }),
    );
  }
}
