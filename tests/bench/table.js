// Tables of results. A table has a title and columns, and a column a name, a unit and values.

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
const product = (values) => values.reduce((a, b) => a * b, 1);
export const geometricMean = (values) => product(values) ** (1 / values.length);

/** The median time of each contender. */
export function medians(rounds) {
  const names = Object.keys(rounds[0]);
  return Object.fromEntries(names.map((name) => [name, median(rounds.map((each) => each[name]))]));
}

export function time(action) {
  const began = performance.now();
  action();
  return performance.now() - began;
}

/** Each of `columns` is a name, a unit (none for words), and a function from a row to its value. */
export const table = (title, rows, columns) => ({
  title,
  columns: columns.map(([name, unit, valueOf]) => ({
    name,
    unit,
    values: rows.map((row, i) => valueOf(row, i) ?? null),
  })),
});

/** Adds a row with the geometric mean of each column of ratios. */
export function withMeans({ title, columns }) {
  const mean = ({ unit, values }, i) =>
    i ? (unit === '×' ? geometricMean(values) : null) : 'Geometric mean';
  return {
    title,
    columns: columns.map((each, i) => ({ ...each, values: [...each.values, mean(each, i)] })),
  };
}

function formatCell(value, unit) {
  if (value === null || !unit) return value ?? '';
  if (unit === '×') return `${value.toFixed(value < 10 ? 1 : 0)}×`;
  return (
    (value < 10 && unit !== 'count' ? value.toPrecision(2) : value.toFixed(0)) +
    (unit === '%' ? unit : '')
  );
}

export function markdown({ title, columns }) {
  const cells = columns.map(({ name, unit, values }) => [
    name,
    unit ? '--:' : '---',
    ...values.map((value) => formatCell(value, unit)),
  ]);
  const lines = cells[0].map((_, row) => `| ${cells.map((column) => column[row]).join(' | ')} |`);
  return `\n${title}\n\n${lines.join('\n')}`;
}
