// An LBreakout level set as Windows might leave it: in Latin-1, with CRLF.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const rows = (row) => Array.from({ length: 18 }, (_, y) => (y === 9 ? row : '.'.repeat(14)));

/** Each level is an author, a title and a row of bricks. The action gets the file's path. */
export async function withLevelSet(levels, action) {
  const lines = levels.flatMap(([author, title, row]) => [
    ...['Level:', author, title],
    ...['Bricks:', ...rows(row)],
    ...['Bonus:', ...rows('b+m*p5gs......')],
  ]);
  const folder = mkdtempSync(join(tmpdir(), 'set'));
  const file = join(folder, 'My levels');
  writeFileSync(file, `${lines.join('\r\n')}\r\n`, 'latin1');
  try {
    await action(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
