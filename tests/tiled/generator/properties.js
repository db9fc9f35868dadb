// Custom properties of every type.
import { element } from '../xml.js';
import { times } from './random.js';

const property = (attributes, ...children) => element('property', attributes, children);
const typed = (type, makeValue) => (random, name) =>
  property({ name, type, value: String(makeValue(random)) });

// JSON keeps no member's type, so a class holds no path, which could not follow a move, and no
// object, which Tiled refuses to export.
const MEMBERS = [
  typed(undefined, (random) => random.pick([random.word(), '', ' padded ', '12', 'true'])),
  typed('int', (random) => random.pick([random.int(-99, 99), 2147483647, -2147483648])),
  typed('float', (random) => random.pick([random.decimal(-9, 9), 3, Math.PI, 1.5e-7, 2e21])),
  typed('bool', (random) => random.chance(0.5)),
  typed('color', (random) => random.color(4)),
  (random, name) => property({ name }, `${random.word()}\n\t${random.word()}\n`),
  (random, name) => property({ name, propertytype: 'Direction', value: 'north' }),
];

function classProperty(random, name) {
  const members = list(random, random.int(0, 3), [...MEMBERS, classProperty]);
  return property({ name, type: 'class', propertytype: random.word() }, members);
}

const KINDS = [
  ...MEMBERS,
  classProperty,
  typed('object', (random) => random.int(0, 5)),
  typed('color', () => ''),
  typed('file', (random) => random.pick(['léeme.txt', '../sounds/a b.ogg', '../templates', ''])),
];

function list(random, count, kinds) {
  const chosen = random.shuffled(kinds).slice(0, count);
  const nameOf = (i) => `${random.word()} ${i}`;
  const properties = times(count, (i) => chosen[i](random, nameOf(i)));
  return count > 0 && element('properties', {}, properties);
}

export const makeProperties = (random, probability = 0.3) =>
  random.chance(probability) && list(random, random.int(1, 6), KINDS);
