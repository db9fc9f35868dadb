// Works the studio as a person does, with the pointer and the keys. Only where things are on the
// screen comes from its status.
import assert from 'node:assert/strict';
import { FILE_ADDRESS, status, until, visit } from './visit.js';

/** The cells of each game's template. An isometric grid gives the x of its top corner. */
export const GRIDS = {
  platformer: { width: 16, height: 16 },
  forest: { width: 48, height: 24, top: 480 },
  breakout: { width: 20, height: 10 },
  explore: { width: 32, height: 32 },
};

const FORMATS = {
  zip: 'Zip with every file, for Tiled',
  tmx: 'TMX file',
  tmj: 'TMJ file (JSON)',
  png: 'PNG of the whole map',
  backup: 'Backup of all maps and saves',
};

const parseControls = ({ controls = '' }) =>
  controls
    .split('\r')
    .filter(Boolean)
    .map((line) => {
      const [x, y, width, height, ...words] = line.split(' ');
      return { x: +x, y: +y, width: +width, height: +height, name: words.join(' ') };
    });

/** Takes downloads before they reach the disk, where nothing tells when one is whole. */
export function catchDownloads() {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => createObjectURL((window.downloaded = blob));
  addEventListener('DOMContentLoaded', () => (HTMLAnchorElement.prototype.click = () => {}));
}

function takeDownload() {
  const reader = new FileReader();
  reader.readAsDataURL(window.downloaded);
  window.downloaded = null;
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result.split(',')[1])));
}

/** Where the map is on the screen. */
export const viewOf = ({ zoom, origin_x, origin_y }) => ({ zoom, origin_x, origin_y });

/** The cells of a tile layer that are not empty, each as "x,y". */
export function filledCells({ layers }, name) {
  const { data, width } = layers.find((layer) => layer.name === name);
  return data.flatMap((tile, i) => (tile ? [`${i % width},${Math.floor(i / width)}`] : []));
}

export class Studio {
  /** `game` is the page, or the frame in it that has the studio. */
  constructor(page, { game = page, isTouch = false } = {}) {
    Object.assign(this, { page, game, isTouch });
  }

  status = () => status(this.game);
  until = (check, ...values) => until(this.game, check, ...values);
  saved = () => this.until((s) => s.saved);
  names = async () => parseControls(await this.status()).map(({ name }) => name);

  /** Presses at the first place, and lets go at the last. */
  async drag(places, button = 'left') {
    const { mouse, touchscreen } = this.page;
    const [first, ...rest] = places;
    if (this.isTouch) {
      const finger = await touchscreen.touchStart(...first);
      for (const place of rest) await finger.move(...place);
      return finger.end();
    }
    if (!rest.length) return mouse.click(...first, { button });
    await mouse.move(...first);
    await mouse.down({ button });
    for (const place of rest) await mouse.move(...place);
    return mouse.up({ button });
  }

  async find(name) {
    const now = await this.until((s, n) => s.controls?.includes(` ${n}\r`), name);
    const control = parseControls(now).findLast((each) => each.name === name);
    assert.ok(control, `no control is named ${name}`);
    return control;
  }

  async press(...names) {
    for (const name of names) {
      const { x, y, width, height } = await this.find(name);
      await this.drag([[x + width / 2, y + height / 2]]);
    }
  }

  /** Presses one of `count` tiles of the grid's shape, however the palette has wrapped them. */
  async takeTile(tileset, index, count) {
    const { x, y, width, height } = await this.find(tileset);
    const shape = this.grid.height / this.grid.width;
    let columns = 1;
    while ((Math.ceil(count / columns) * width * shape) / columns > height + 1) columns++;
    const [across, down] = [(index % columns) + 0.5, Math.floor(index / columns) + 0.5];
    await this.drag([[x + (across * width) / columns, y + (down * width * shape) / columns]]);
  }

  /** The middles of cells on the screen. */
  async locate(...cells) {
    const { width, height, top } = this.grid;
    const { zoom, origin_x: left, origin_y: up } = await this.status();
    return cells.map(([x, y]) => {
      const [across, down] = top
        ? [top + ((x - y) * width) / 2, ((x + y + 1) * height) / 2]
        : [(x + 0.5) * width, (y + 0.5) * height];
      return [left + across * zoom, up + down * zoom];
    });
  }

  stroke = async (...cells) => this.drag(await this.locate(...cells));

  /** From the list of maps, opens a game's first empty template. */
  async begin(game) {
    const cards = parseControls(await this.until((s) => s.controls?.includes(' Explore\r')));
    const first = cards.findIndex(({ name }) => name === 'Explore') - 3;
    await this.press(cards[first + Object.keys(GRIDS).indexOf(game)].name);
    await this.press((await this.names()).find((name) => name.startsWith('Empty template')));
    this.grid = GRIDS[game];
    return this.until((s) => s.map && /^#studio\/./.test(location.hash));
  }

  async type(text, last = 'Enter') {
    assert.equal(await this.game.evaluate(() => document.activeElement.id), 'field');
    await this.page.keyboard.type(text);
    if (last) await this.page.keyboard.press(last);
  }

  async download(format) {
    await this.press('Download', FORMATS[format]);
    await this.until(() => window.downloaded);
    return Buffer.from(await this.game.evaluate(takeDownload), 'base64');
  }

  contents = async () => JSON.parse(await this.download('tmj'));
  filled = async (layer) => filledCells(await this.contents(), layer);

  /** The page asks first if a save is under way. */
  async reload() {
    const leave = (dialog) => dialog.accept();
    this.page.on('dialog', leave);
    await this.page.reload();
    this.page.off('dialog', leave);
    return this.until((s) => s.map);
  }
}

/** As `visit`, at the list of maps unless there is an `address`. The action gets a Studio. */
export function inStudio(profile, action, options = {}) {
  const { address = `${FILE_ADDRESS}#studio`, viewport = { width: 960, height: 640 } } = options;
  const { prepare = [catchDownloads], sandbox } = options;
  const work = (page, game) => action(new Studio(page, { game, isTouch: viewport.hasTouch }));
  return visit(profile, address, work, { viewport, prepare, sandbox });
}
