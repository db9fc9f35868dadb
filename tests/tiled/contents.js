// What a map holds, in a form that does not depend on how it was written.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import { exportMap, isJson } from './programs.js';
import { descendants, readXml } from './xml.js';

export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The layers of one type in a JSON map, in order, from inside groups too. */
export const layersOf = ({ layers = [] }, type) =>
  layers.flatMap((layer) => (layer.type === type ? [layer] : layersOf(layer, type)));

// What Tiled makes of a class with no members, in TMX but not in JSON.
const EMPTY_CLASS = { type: 'string', value: '' };

const isMember = (property) => property.parentNode.parentNode.tagName === 'property';

/** Tiled refuses to write JSON when a class has a member that refers to an object. */
export const resistsJson = (map) =>
  !isJson(map) &&
  descendants(readXml(map), 'property').some(
    (property) => isMember(property) && property.getAttribute('type') === 'object',
  );

/**
 * Tiled's JSON export of a map, with the repeats that it fails to read from JSON put back. Classes
 * are left to customProperties. Going by way of TMX empties them, but also rounds numbers.
 */
export function exported(map, output, { byWayOfTmx = false } = {}) {
  const contents = readJson(exportMap(byWayOfTmx ? exportMap(map, `${output}.tmx`) : map, output));
  for (const property of jsonProperties(contents))
    if (property.type === 'class') Object.assign(property, EMPTY_CLASS);
  // From JSON, Tiled does not read the id of a tile's collision layer.
  for (const { objectgroup } of contents.tilesets.flatMap(({ tiles = [] }) => tiles))
    delete objectgroup?.id;
  const originals = isJson(map) ? layersOf(readJson(map), 'imagelayer') : [];
  layersOf(contents, 'imagelayer').forEach((layer, i) => {
    for (const key of ['repeatx', 'repeaty']) if (originals[i]?.[key]) layer[key] = true;
  });
  return contents;
}

function xmlValue(property) {
  const type = property.getAttribute('type');
  if (type === 'class') {
    const members = descendants(property, 'property')
      .filter((member) => member.parentNode.parentNode === property)
      .map((member) => [member.getAttribute('name'), xmlValue(member)]);
    return Object.fromEntries(members);
  }
  const text = property.getAttribute('value') ?? property.textContent;
  return ['bool', 'int', 'float', 'object'].includes(type) ? JSON.parse(text) : text;
}

function xmlProperties(map) {
  return descendants(readXml(map), 'property').map((property) => ({
    name: property.getAttribute('name'),
    type: property.getAttribute('type') ?? 'string',
    propertytype: property.getAttribute('propertytype'),
    value: xmlValue(property),
    inClass: isMember(property),
  }));
}

function jsonProperties(node) {
  if (typeof node !== 'object' || node === null) return [];
  const { properties, ...rest } = node;
  const own = Array.isArray(properties) ? properties : [];
  return [...own, ...Object.values(rest).flatMap(jsonProperties)];
}

/**
 * The properties of class and enum types. Without their project Tiled forgets those types, so they
 * are read from the file itself. Only TMX can say what type a member has.
 */
export function customProperties(map, { withMemberTypes }) {
  const isWanted = ({ type, propertytype, inClass }) =>
    inClass ? withMemberTypes : type === 'class' || propertytype;
  const describe = ({ name, type, propertytype, value = {} }) =>
    inspect([name, type, propertytype ?? '', value], {
      depth: null,
      sorted: true,
      breakLength: Infinity,
      compact: true,
    });
  const properties = isJson(map) ? jsonProperties(readJson(map)) : xmlProperties(map);
  return properties.filter(isWanted).map(describe).sort();
}

/** Like deepEqual, but names the first difference where that would print two whole maps. */
export function assertSameContents(actual, expected, place) {
  if (actual === expected) return;
  if ([actual, expected].some((value) => typeof value !== 'object' || value === null))
    assert.fail(`${place} is ${inspect(actual)}, not ${inspect(expected)}`);
  for (const key of Object.keys({ ...expected, ...actual }))
    assertSameContents(actual[key], expected[key], `${place}/${key}`);
}
