// The built product in a benchmark's page, worked through the calls that its own shim makes.
import { Engine } from '../../web/engine.js';
import { Screen } from '../../web/screen.js';
import { unpack } from '../../web/unpack.js';

export const FRAME_MILLISECONDS = 1000.001 / 60;
export const [DOWN, MOVE, UP] = [0, 1, 2];
export const [CTRL, SHIFT] = [1, 4];
const [READ, COMMIT] = [12, 15];

let module;

async function compile() {
  const page = new DOMParser().parseFromString(
    await (await fetch('/index.html')).text(),
    'text/html',
  );
  return WebAssembly.compile(await unpack(page.getElementById('wasm').textContent));
}

export class Rig {
  static async open(address = '') {
    const rig = new Rig();
    rig.engine = await Engine.from(await (module ??= compile()));
    rig.exports = rig.engine.exports;
    rig.screen = new Screen(document.body.appendChild(document.createElement('canvas')));
    rig.exports.start(1, false, false);
    rig.exports.resize(1280, 720, 1);
    rig.go(address);
    rig.frame(0);
    return rig;
  }

  status = () => this.engine.status();
  go = (address) => this.engine.tell('open', address);
  drop = () => this.engine.tell('open_files', '');

  /** They wait for drop(). */
  async fetchFiles(paths) {
    for (const path of paths)
      this.engine.addFile(
        path.split('/').pop(),
        new Uint8Array(await (await fetch(path)).arrayBuffer()),
      );
  }

  /** Storage is answered at once, and keeps nothing. Returns all that was asked for or said. */
  serve() {
    let said = '';
    for (const { kind, text } of this.engine.requests()) {
      if (kind === COMMIT || (kind === READ && !this.status().map))
        this.engine.tell('storage_ended', text);
      said += `${text}\n`;
    }
    return said;
  }

  /** A browser only records drawing calls until something needs the pixels. */
  present(picture) {
    if (picture) this.screen.show(picture);
    this.screen.context.getImageData(0, 0, 1, 1);
    return picture;
  }

  /** Returns the picture, if there is a new one. */
  frame(milliseconds = FRAME_MILLISECONDS) {
    this.exports.update(milliseconds);
    this.said = this.serve();
    return this.present(this.engine.render());
  }

  hold(code, down) {
    this.engine.key({ code, key: code }, down, 0);
  }

  press(key, modifiers = 0) {
    for (const down of [true, false]) this.engine.key({ code: key, key }, down, modifiers);
  }

  point(phase, x, y) {
    this.exports.point(phase, 1, false, x, y, 0, 0);
  }

  click(x, y) {
    for (const phase of [MOVE, DOWN, UP]) this.point(phase, x, y);
  }

  /** One of the studio's controls, by the start of its name. */
  choose(name) {
    const controls = this.status().controls.split('\r');
    const found = controls
      .map((line) => line.split(' '))
      .find((words) => words.slice(4).join(' ').startsWith(name));
    const [x, y, width, height] = found.map(Number);
    this.click(x + width / 2, y + height / 2);
  }
}
