// Reads XML files, and writes them from plain descriptions.
import { readFileSync, writeFileSync } from 'node:fs';
import { DOMImplementation, DOMParser, XMLSerializer } from '@xmldom/xmldom';

const factory = new DOMImplementation().createDocument(null, '');

/** Children are text, elements or lists of them. What is undefined or false is left out. */
export function element(tag, attributes = {}, ...children) {
  const isGiven = (value) => value !== undefined && value !== false;
  const node = factory.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (isGiven(value)) node.setAttribute(name, value === true ? '1' : String(value));
  for (const child of children.flat(Infinity).filter(isGiven)) {
    const isText = typeof child === 'string';
    node.appendChild(factory.createTextNode(isText ? child : '\n'));
    if (!isText) node.appendChild(child);
  }
  return node;
}

export const readXml = (path) =>
  new DOMParser().parseFromString(readFileSync(path, 'utf8'), 'text/xml').documentElement;

export function writeXml(path, root) {
  const text = new XMLSerializer().serializeToString(root);
  writeFileSync(path, `<?xml version="1.0" encoding="UTF-8"?>\n${text}\n`);
  return path;
}

export const descendants = (node, tag) => [...node.getElementsByTagName(tag)];
