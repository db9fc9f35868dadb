// Compares PNG files.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';

const premultiplied = (data, at, channel) =>
  channel === 3 ? data[at + 3] : Math.round((data[at + channel] * data[at + 3]) / 255);

const pixelAt = (data, at) => [0, 1, 2, 3].map((channel) => premultiplied(data, at, channel));

function isClose(a, b, at, tolerance) {
  for (let i = 0; i < 4; i++)
    if (Math.abs(premultiplied(a, at, i) - premultiplied(b, at, i)) > tolerance) return false;
  return true;
}

/** Counts the pixels that differ from those `left` columns further on, and describes the first. */
function findDifferences(actual, expected, left, tolerance) {
  const found = { count: 0 };
  const rowOf = ({ data, width }, x, y) =>
    data.subarray((y * width + x) * 4, (y * width + x + actual.width) * 4);
  for (let y = 0; y < actual.height; y++) {
    const [ours, theirs] = [rowOf(actual, 0, y), rowOf(expected, left, y)];
    if (ours.equals(theirs)) continue;
    for (let at = 0; at < ours.length; at += 4) {
      if (isClose(ours, theirs, at, tolerance)) continue;
      found.count++;
      found.first ??= `(${at / 4}, ${y}) is ${pixelAt(ours, at)}, not ${pixelAt(theirs, at)}`;
    }
  }
  return found;
}

/**
 * `left` and `right` are columns of the expected picture to leave out, and `leeway` is the share of
 * the pixels that may differ by more than `tolerance` levels.
 */
export function assertSamePicture(
  actualPath,
  expectedPath,
  { left = 0, right = 0, leeway = 0, tolerance = 2 } = {},
) {
  const files = [actualPath, expectedPath].map((path) => readFileSync(path));
  if (left + right === 0 && files[0].equals(files[1])) return;
  const [actual, expected] = files.map((bytes) => PNG.sync.read(bytes));
  const subject = `${actualPath} against ${expectedPath}`;
  const size = `${actual.width}×${actual.height}`;
  const expectedSize = `${expected.width - left - right}×${expected.height}`;
  assert.ok(size === expectedSize, `${subject}: the size is ${size}, not ${expectedSize}`);
  const { count, first } = findDifferences(actual, expected, left, tolerance);
  const allowed = leeway * actual.width * actual.height;
  assert.ok(count <= allowed, `${subject}: ${count} pixels differ; premultiplied, ${first}`);
}
