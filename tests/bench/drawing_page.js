// Times one scene in a browser: our wasm beside Canvas 2D.
import { Screen } from '../../web/screen.js';
import { loadScene, WORDS_IN_A_DRAW } from './scene.js';

const ROUNDS = 9;
const TURN_MILLISECONDS = 30;
const WARM_UP_MILLISECONDS = 200;
const CHECKED_FRAMES = [0, 23, 59];

const newCanvas = () => document.body.appendChild(document.createElement('canvas'));
const breathe = () => new Promise((resolve) => setTimeout(resolve));

// A browser only records drawing calls until something needs the pixels.
const finish = (context) => context.getImageData(0, 0, 1, 1);

function withBaldosa(scene) {
  const screen = new Screen(newCanvas());
  const draw = (frame) => {
    screen.show({ ...scene.draw(frame), scale: 1 });
    finish(screen.context);
  };
  return { draw, context: screen.context };
}

async function withCanvas2d({ width, height, background, sprites, lists }) {
  const context = Object.assign(newCanvas(), { width, height }).getContext('2d', { alpha: false });
  const bitmaps = await Promise.all(sprites.map(toBitmap));
  context.imageSmoothingEnabled = false;
  context.fillStyle = background;
  const draw = (frame) => {
    const list = lists[frame];
    context.fillRect(0, 0, width, height);
    for (let i = 0; i < list.length; i += WORDS_IN_A_DRAW) {
      context.drawImage(bitmaps[list[i]], list[i + 1], list[i + 2]);
    }
    finish(context);
  };
  return { draw, context };
}

// A sprite with no transparent pixel is marked as opaque, so that it can be copied.
function toBitmap({ pixels, width, height }) {
  const straight = pixels.map((byte, i) => (i % 4 < 3 ? (byte * 255) / pixels[i | 3] : byte));
  const alpha = pixels.some((byte, i) => i % 4 === 3 && byte < 255);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d', { alpha }).putImageData(new ImageData(straight, width, height), 0, 0);
  return createImageBitmap(canvas);
}

function readPicture({ draw, context }, frame) {
  draw(frame);
  const { width, height } = context.canvas;
  return context.getImageData(0, 0, width, height).data;
}

function checkPictures(ours, theirs, tolerance) {
  for (const frame of CHECKED_FRAMES) {
    const expected = readPicture(ours, frame);
    if (readPicture(theirs, frame).some((byte, i) => Math.abs(byte - expected[i]) > tolerance)) {
      throw new Error(`Canvas 2D draws frame ${frame} differently`);
    }
  }
}

// Draws frame after frame for one turn, and returns the milliseconds that each took.
async function timeTurn(draw, scene, firstFrame, milliseconds) {
  await breathe();
  const start = performance.now();
  for (let drawn = 1; ; drawn++) {
    draw((firstFrame + drawn) % scene.lists.length);
    const elapsed = performance.now() - start;
    if (elapsed >= milliseconds) return elapsed / drawn;
  }
}

async function timeRound(contenders, scene, round, milliseconds) {
  const times = {};
  for (let turn = 0; turn < contenders.length; turn++) {
    const [name, draw] = contenders[(round + turn) % contenders.length];
    times[name] = await timeTurn(draw, scene, round, milliseconds);
  }
  return times;
}

export async function timeScene(index) {
  const scene = await loadScene(index);
  const ours = withBaldosa(scene);
  const theirs = await withCanvas2d(scene);
  checkPictures(ours, theirs, scene.tolerance);

  const contenders = Object.entries({ baldosa: ours.draw, canvas: theirs.draw, wasm: scene.draw });
  await timeRound(contenders, scene, 0, WARM_UP_MILLISECONDS);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push(await timeRound(contenders, scene, round, TURN_MILLISECONDS));
  }
  return rounds;
}
