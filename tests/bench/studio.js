// Times the studio on a small map beside a huge one, and its jobs that take every cell.
import { artOf, ISLAND, openSea, repeatedIsland } from './levels.js';
import { table } from './table.js';
import { callInBrowsers } from './tabs.js';

const ART = artOf('explore');

async function compare(title, list, make, sides) {
  const maps = sides.map((side) => [`/${side}.tmx`, make(side)]);
  const call = ['timeJobs', list, maps.map(([path]) => path), Object.keys(ART)];
  const files = { ...ART, ...Object.fromEntries(maps) };
  const browsers = await callInBrowsers('studio_page.js', [call], files);
  const columns = browsers.flatMap(([name, [jobs]]) => [
    ...sides.map((side, i) => [`${side}×${side}, ${name}`, 'ms', (_, row) => jobs[row].times[i]]),
    [`Ratio, ${name}`, '×', (_, row) => jobs[row].times[1] / jobs[row].times[0]],
  ]);
  return table(`${title}: milliseconds for the event and its frame`, browsers[0][1][0], [
    ['Job', '', ({ name }) => name],
    ...columns,
  ]);
}

export async function* tables(wants) {
  for (const [title, ...rest] of [
    ['Working on the island', 'IN_VIEW', repeatedIsland, [ISLAND, 4096]],
    ['Ten times the cells, of island', 'WHOLE_MAP', repeatedIsland, [324, 1024]],
    ['Ten times the cells, of open sea', 'FLOODING', openSea, [324, 1024]],
  ])
    if (wants(title)) yield await compare(title, ...rest);
}
