const PAGE_BYTES = 65536;

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  // Uint8Array.from would take many times as long.
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * Any browser can compile it, so one that cannot has a damaged copy.
 * @param {string} hex which a host's gzip packs better than it would base64
 */
function startUnpacker(hex) {
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  if (!WebAssembly.validate(bytes)) throw new Error('Bad unpacker');
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  return /** @type {{memory: WebAssembly.Memory, unpack: Function}} */ (exports);
}

/**
 * @param {string} text the module of unpack.c, the size of the engine's module, and that
 *   as a .lzma file. They have spaces between, and the last is in base64.
 * @returns {Promise<Uint8Array<ArrayBuffer>>} the engine's module
 */
export async function unpack(text) {
  const [unpacker, size, file] = text.split(' ');
  const packed = decode(file);
  const exports = startUnpacker(unpacker);
  const from = exports.memory.grow((packed.length + +size) / PAGE_BYTES + 1) * PAGE_BYTES;
  const bytes = new Uint8Array(exports.memory.buffer, from);
  bytes.set(packed, +size);
  if (!exports.unpack(from + +size, packed.length, from, +size)) throw new Error('Bad LZMA data');
  return bytes.subarray(0, +size);
}
