// Works the studio as a person does, with the pointer and the keys. Only where things are on the
// screen comes from its status.
import assert from 'node:assert/strict';
import { status, until } from './visit.js';

const parseControls = ({ controls = '' }) =>
  controls
    .split('\r')
    .filter(Boolean)
    .map((line) => {
      const [x, y, width, height, ...words] = line.split(' ');
      return { x: +x, y: +y, width: +width, height: +height, name: words.join(' ') };
    });

/** A hand that is a mouse, or else a finger. */
export function studioIn(page, { isTouch = false } = {}) {
  const drag = async ([x, y], ...rest) => {
    if (isTouch) await page.touchscreen.touchStart(x, y);
    else {
      await page.mouse.move(x, y);
      await page.mouse.down();
    }
    for (const to of rest) await (isTouch ? page.touchscreen.touchMove(...to) : page.mouse.move(...to));
    await (isTouch ? page.touchscreen.touchEnd() : page.mouse.up());
  };

  const find = async (name) => {
    const now = await until(page, (s, n) => s.controls?.includes(` ${n}\r`), name);
    const control = parseControls(now).findLast((each) => each.name === name);
    assert(control, `no control is named ${name}`);
    return control;
  };

  /** The middle of a cell on the screen. An isometric grid gives the x of its top corner. */
  const locate = async ({ width, height, top }, cells) => {
    const { zoom, origin_x: left, origin_y: up } = await status(page);
    return cells.map(([x, y]) => {
      const [across, down] = top
        ? [top + ((x - y) * width) / 2, ((x + y + 1) * height) / 2]
        : [(x + 0.5) * width, (y + 0.5) * height];
      return [left + across * zoom, up + down * zoom];
    });
  };

  return {
    find,
    locate,
    drag,
    names: async () => parseControls(await status(page)).map(({ name }) => name),
    /** `at` is a share of the control's width and height. */
    async press(name, at = [0.5, 0.5]) {
      const { x, y, width, height } = await find(name);
      await drag([x + width * at[0], y + height * at[1]]);
    },
    stroke: async (grid, ...cells) => drag(...(await locate(grid, cells))),
    async type(text) {
      await page.waitForSelector('#field:focus');
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
    async chord(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.reverse()) await page.keyboard.up(key);
    },
    saved: () => until(page, ({ saved }) => saved),
  };
}
