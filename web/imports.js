// What the engine imports, described in src/base/string.c and unicode.c. They spare it long
// arithmetic and Unicode's tables.

/** @param {() => import('./engine.js').Engine} engine which does not exist until it has these */
export function numberImports(engine) {
  const decoder = new TextDecoder();
  return {
    /** @type {(digits: number, length: number) => number} */
    real: (digits, length) => Number(decoder.decode(engine().bytes(digits, length))),
  };
}

/** @param {() => import('./engine.js').Engine} engine */
export function unicodeImports(engine) {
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
    /** @type {(text: number, to: number, room: number) => number} */
    fold: (text, to, room) => give(engine().readText(text).toLowerCase().normalize(), to, room),
  };
}
