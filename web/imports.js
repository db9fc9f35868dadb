// What the engine imports. src/base/string.c and unicode.c describe those that spare it long
// arithmetic and Unicode's tables.
import { showBusy } from './busy.js';

/**
 * A game's printf, which libc hands over a line at a time, in pieces.
 * @param {import('./engine.js').Engine} engine
 * @param {number[]} call the file, the pieces, their number, and where to put the size
 */
function print(engine, [, pieces, count, written]) {
  const spans = new Uint32Array(engine.memory, pieces, count * 2);
  const bytes = [];
  for (let i = 0; i < spans.length; i += 2) bytes.push([...engine.bytes(spans[i], spans[i + 1])]);
  const line = Uint8Array.from(bytes.flat());
  console.log(new TextDecoder().decode(line).trimEnd());
  new Uint32Array(engine.memory, written)[0] = line.length;
}

/**
 * The debug overlay times frames, and the XML parser salts its hashes with the time. Any other
 * call is an exit, or a library reaching for files, which it is never asked to do.
 * @param {() => import('./engine.js').Engine} engine
 */
export function systemCalls(engine) {
  const fail = () => {
    throw new Error('The engine ran out of memory or met a fault.');
  };
  /** @type {Record<string | symbol, Function>} */
  const calls = {
    /** @type {(clock: number, precision: bigint, to: number) => void} */
    clock_time_get: (clock, precision, to) =>
      new DataView(engine().memory).setBigUint64(
        to,
        BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e6)),
        true,
      ),
    fd_write: PRINTS ? (/** @type {number[]} */ ...call) => print(engine(), call) : fail,
  };
  return new Proxy(calls, { get: (_, name) => calls[name] || fail });
}

/** @param {() => import('./engine.js').Engine} engine which does not exist until it has these */
export function numberImports(engine) {
  const decoder = new TextDecoder();
  return {
    /** @type {(digits: number, length: number) => number} */
    real: (digits, length) => Number(decoder.decode(engine().bytes(digits, length))),
  };
}

/** @param {() => import('./engine.js').Engine} engine */
export function readerImports(engine) {
  /** @type {(text: string, to: number, room: number) => number} */
  const give = (text, to, room) => {
    const { read, written } = new TextEncoder().encodeInto(text, engine().bytes(to, room));
    return read === text.length ? written : -1;
  };
  return {
    /** @type {(name: number, from: number, size: number, to: number, room: number) => number} */
    decode(name, from, size, to, room) {
      try {
        const decoder = new TextDecoder(engine().readText(name), { fatal: true });
        return give(decoder.decode(engine().bytes(from, size)), to, room);
      } catch {
        return -1;
      }
    },
    /** @type {(job: number, percent: number) => void} */
    busy: (job, percent) => showBusy(engine().readText(job), percent),
    /** @type {(text: number, to: number, room: number) => number} */
    fold: (text, to, room) => give(engine().readText(text).toLowerCase().normalize(), to, room),
  };
}
