// Sets the benchmark's results out as a Markdown table.

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
const product = (values) => values.reduce((a, b) => a * b);
const geometricMean = (values) => product(values) ** (1 / values.length);

/** The median time of each contender. */
export function medians(rounds) {
  const names = Object.keys(rounds[0]);
  return Object.fromEntries(names.map((name) => [name, median(rounds.map((each) => each[name]))]));
}

export const figure = (value) => (value < 100 ? value.toPrecision(2) : value.toFixed(0));

function timeColumn(title, scenes, timeOf) {
  return [title, '--:', ...scenes.map((scene) => figure(timeOf(scene))), ''];
}

function ratioColumn(title, scenes, ratioOf) {
  const ratios = scenes.map(ratioOf);
  const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 1 : 0)}×`;
  return [title, '--:', ...ratios.map(times), `**${times(geometricMean(ratios))}**`];
}

function nativeColumns(scenes) {
  const lead = ({ native }) => Math.min(native.sdl, native.pixman) / native.baldosa;
  return [
    timeColumn('Native', scenes, ({ native }) => native.baldosa),
    timeColumn('SDL2', scenes, ({ native }) => native.sdl),
    timeColumn('pixman', scenes, ({ native }) => native.pixman),
    ratioColumn('Lead', scenes, lead),
  ];
}

function browserColumns(scenes, name) {
  return [
    timeColumn(name[0].toUpperCase() + name.slice(1), scenes, (scene) => scene[name].baldosa),
    timeColumn('Canvas 2D', scenes, (scene) => scene[name].canvas),
    ratioColumn('Lead', scenes, (scene) => scene[name].canvas / scene[name].baldosa),
    ratioColumn('Wasm ÷ native', scenes, (scene) => scene[name].wasm / scene.native.baldosa),
  ];
}

export function formatTable(scenes, browsers) {
  return formatColumns([
    ['Scene', '---', ...scenes.map(({ name }) => name), 'Geometric mean'],
    ['Screen', '---', ...scenes.map(({ screen }) => screen.join('×')), ''],
    ...nativeColumns(scenes),
    ...browsers.flatMap((name) => browserColumns(scenes, name)),
  ]);
}

/** Each column is its title, its rule and then its cells. */
export function formatColumns(unaligned) {
  const columns = unaligned.map(alignCells);
  return columns[0].map((_, row) => `| ${columns.map((c) => c[row]).join(' | ')} |`).join('\n');
}

function alignCells(column) {
  const width = Math.max(...column.map((cell) => cell.length));
  const isFigures = column[1].endsWith(':');
  return column.map((cell, row) => {
    const padding = row === 1 ? '-' : ' ';
    return isFigures ? cell.padStart(width, padding) : cell.padEnd(width, padding);
  });
}
