// Runs benchmarks on what scripts/bench has built: main.js [--json] [--only TEXT] PART...
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { markdown } from './table.js';
import { versions } from './tabs.js';

const { values, positionals } = parseArgs({
  options: { json: { type: 'boolean' }, only: { type: 'string' } },
  allowPositionals: true,
});
const wants = (name) => name.toLowerCase().includes(values.only?.toLowerCase() ?? '');

const tables = [];
for (const part of positionals) {
  console.error(`Timing ${part}`);
  for await (const table of (await import(`./${part}.js`)).tables(wants)) {
    tables.push({ part, ...table });
    if (!values.json) console.log(markdown(table));
  }
}
const machine = [cpus()[0].model, ...versions];
console.log(values.json ? JSON.stringify({ machine, tables }) : `\n${machine.join(', ')}`);
