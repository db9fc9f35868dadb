// Random choices that a seed repeats.
import { createHash } from 'node:crypto';

const WORDS = ['grass', 'Añejo', 'château', 'two words', '水', 'a<b & "c"', "it's", '🙂', 'a\\b'];

export const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));

export class Random {
  constructor(seed) {
    // Hashed, since neighbouring states begin with much the same numbers.
    this.state = (createHash('sha256').update(String(seed)).digest().readUInt32LE() >>> 2) + 1;
  }

  fraction() {
    this.state = (this.state * 48271) % 2147483647;
    return this.state / 2147483647;
  }

  /** Both ends are possible. */
  int(low, high) {
    return low + Math.floor(this.fraction() * (high - low + 1));
  }

  /** With two decimal places, because Tiled writes only six digits to TMX. */
  decimal(low, high) {
    return this.int(low * 100, high * 100) / 100;
  }

  chance(probability) {
    return this.fraction() < probability;
  }

  maybe(probability, value) {
    return this.chance(probability) ? value : undefined;
  }

  pick(choices) {
    return choices[this.int(0, choices.length - 1)];
  }

  shuffled(items) {
    const rest = [...items];
    return items.map(() => rest.splice(this.int(0, rest.length - 1), 1)[0]);
  }

  word() {
    return this.pick(WORDS);
  }

  /** #RRGGBB, or #AARRGGBB with 4 channels. */
  color(channels = this.int(3, 4)) {
    return `#${Buffer.from(times(channels, () => this.int(1, 255))).toString('hex')}`;
  }
}
