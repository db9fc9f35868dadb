// What must hold for any map. Tiled is the judge.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import AdmZip from 'adm-zip';
import { assertSameContents, customProperties, exported, resistsJson } from './contents.js';
import { assertSamePicture } from './pictures.js';
import { KEEP, baldosa, isJson, remove, scratch } from './programs.js';
import { drawInTiled, drawReference } from './reference.js';

const FORMATS = ['tmx', 'tmj'];

// Where Tiled is compared with itself, a vast map is drawn smaller, which saves minutes.
const LONGEST_SIDE = 2048;

function fitting(picture) {
  const header = readFileSync(picture);
  const side = Math.max(header.readUInt32BE(16), header.readUInt32BE(20));
  return side > LONGEST_SIDE ? ['--size', String(LONGEST_SIDE)] : [];
}

function lazy(make) {
  let value;
  return () => (value ??= make());
}

function convert(from, to) {
  baldosa('convert', from, to);
  return to;
}

function render(map, picture) {
  baldosa('render', map, '-o', picture, '--no-objects');
  return picture;
}

/** A map under test. What several checks need is made once, by the first that asks. */
function subjectOf(source, path, name) {
  const map = join(source, path);
  const file = (...parts) => join(scratch(name, ...parts.slice(0, -1)), parts.at(-1));
  const conversion = (format) => lazy(() => convert(map, file('out', 'más allá', `b.${format}`)));
  const byWayOfTmx = resistsJson(map);
  const contentsOf = (each, output) => exported(each, file(output), { byWayOfTmx });
  const rendered = lazy(() => render(map, file('rendered.png')));
  const draw = (each, picture) => drawInTiled(each, file(picture), fitting(rendered()));
  return {
    source,
    path,
    map,
    file,
    contentsOf,
    contents: lazy(() => contentsOf(map, 'original.json')),
    draw,
    inTiled: lazy(() => draw(map, 'original.png')),
    rendered,
    converted: Object.fromEntries(FORMATS.map((format) => [format, conversion(format)])),
  };
}

function assertDrawsTheSame({ draw, inTiled }, map, name) {
  assertSamePicture(draw(map, `${name}.png`), inTiled());
}

function checkRender({ map, file, contents, rendered }, allowance) {
  const spare = drawReference(map, contents(), file('reference.png'));
  assertSamePicture(rendered(), file('reference.png'), { ...spare, ...allowance });
}

function checkOpensInTiled(subject, format) {
  assertDrawsTheSame(subject, subject.converted[format](), format);
}

function checkNothingLost({ map, contents, contentsOf, converted }, format) {
  const ours = converted[format]();
  assertSameContents(contentsOf(ours, `${format}.json`), contents(), `Tiled's export of ${ours}`);
  const options = { withMemberTypes: !isJson(map) && !isJson(ours) };
  assert.deepEqual(customProperties(ours, options), customProperties(map, options));
}

function checkSavingTwice({ converted }, format) {
  const first = converted[format]();
  const second = convert(first, first.replace(/b\.\w+$/, `c.${format}`));
  // Latin-1 keeps every byte apart.
  const [actual, expected] = [second, first].map((path) =>
    readFileSync(path, 'latin1').split('\n'),
  );
  const line = [...expected, undefined].findIndex((text, i) => text !== actual[i]);
  assert.ok(line < 0, `${second} differs from ${first} at line ${line + 1}`);
}

/** Unpacks with another implementation than ours, and returns the map's path. */
function unzip(zip, name, folder) {
  const archive = new AdmZip(zip);
  const names = archive.getEntries().map(({ entryName }) => entryName);
  const strays = names.filter((each) => /^\/|\\|(^|\/)\.\.\//.test(each));
  assert.deepEqual(strays, [], `${zip} has entries that may unpack outside its folder`);
  const maps = names.filter((each) => basename(each) === name);
  assert.equal(maps.length, 1, `${zip} should hold one ${name}, and has ${names.join(', ')}`);
  archive.extractAllTo(folder);
  return join(folder, maps[0]);
}

function checkZip(subject) {
  const { source, path, file, rendered } = subject;
  cpSync(source, file('copy'), { recursive: true });
  const zip = convert(join(file('copy'), path), file('packed', 'map.zip'));
  remove(file('copy'));

  assertSamePicture(render(zip, file('zip.png')), rendered());
  assert.equal(typeof JSON.parse(baldosa('info', zip)), 'object');
  assertDrawsTheSame(subject, unzip(zip, basename(path), file('unzipped')), 'unzipped');
  const otherFormat = extname(path) === '.tmx' ? 'tmj' : 'tmx';
  assertDrawsTheSame(subject, convert(zip, file('unpacked', `map.${otherFormat}`)), 'unpacked');
}

/** Checks the map at `path` in the folder `source`, which has all its files, as subtests of `t`. */
export async function checkMap(t, source, path, allowance = {}) {
  const name = `${t.name} ${extname(path).slice(1)}`.replace(/\W+/g, '-');
  const subject = subjectOf(source, path, name);
  const check = async (title, body, ...more) => {
    await t.test(`${t.name}, ${extname(path)}: ${title}`, () => body(subject, ...more));
    await setImmediate(); // or no result is printed until the last
  };

  await check('renders as tmxrasterizer does', checkRender, allowance);
  for (const format of FORMATS) {
    await check(`as .${format}, draws the same in Tiled`, checkOpensInTiled, format);
    await check(`as .${format}, loses nothing`, checkNothingLost, format);
    await check(`as .${format}, saves twice to the same bytes`, checkSavingTwice, format);
  }
  await check('as .zip, needs no other file', checkZip);
  if (!KEEP) remove(scratch(name));
}
