// Times the studio on Explore's island, and on that island repeated to 4096x4096: studio.js PAGE
import { readdirSync, readFileSync } from 'node:fs';
import { BROWSERS, launch } from '../page/browsers.js';
import { ASSETS, ISLAND, repeatedIsland } from './island.js';
import { serve } from './server.js';
import { figure, formatColumns } from './table.js';

const packed = /<script id="wasm"[^>]*>([^<]*)/.exec(readFileSync(process.argv[2], 'utf8'))[1];
const SIDES = [ISLAND, 4096];

const others = readdirSync(ASSETS).filter((name) => !name.endsWith('.tmx'));
const file = (name, body) => [`/${name}`, ['application/octet-stream', body]];
const address = await serve(
  ['studio_page.js', 'table.js'],
  ['engine.js', 'imports.js', 'unpack.js', 'screen.js'],
  ...others.map((name) => file(name, readFileSync(new URL(name, ASSETS)))),
  ...SIDES.map((side) => file(`${side}.tmx`, repeatedIsland(side))),
);

const columns = [];
for (const name of BROWSERS) {
  console.error(`Timing in ${name}`);
  const browser = await launch(name, { protocolTimeout: 600000 });
  const page = await browser.newPage();
  await page.goto(address);
  const timeIt = async (...values) => (await import('/studio_page.js')).timeStudio(...values);
  const jobs = await page.evaluate(timeIt, packed, SIDES, others).finally(() => browser.close());
  const column = (title, cell) => [title, '--:', ...jobs.map(cell)];
  if (!columns.length) columns.push(['Job', '---', ...jobs.map(([job]) => job)]);
  columns.push(
    column(`64×64, ${name}`, ([, small]) => figure(small)),
    column('4096×4096', ([, , large]) => figure(large)),
    column('Ratio', ([, small, large]) => `${(large / small).toFixed(1)}×`),
  );
}
console.log('\nMilliseconds for the event, the frame after it and putting that on the canvas.\n');
console.log(formatColumns(columns));
