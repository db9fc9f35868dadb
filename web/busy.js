// The bar that shows while the engine is busy (src/base/busy.h). A worker draws it, since that can
// reach the screen while this thread cannot.

/** It runs in the worker, and so can use nothing outside itself. */
function drawBars() {
  const [PATIENCE_MS, FRAME_MS] = [100, 30];
  /** @type {OffscreenCanvasRenderingContext2D} */
  let pen;
  let [job, percent, timer] = ['', 0, 0];

  function draw() {
    pen.fillStyle = '#ffcb3d';
    pen.fillRect(0, 0, 560, 112);
    pen.fillStyle = '#140f1f';
    pen.fillRect(4, 4, 552, 104);
    pen.fillStyle = '#f6f3ee';
    pen.font = '30px system-ui, sans-serif';
    pen.fillText(`${job}\u2026`, 24, 48);
    for (let block = 0; block < 32; block++) {
      const glints = (block - Math.floor(performance.now() / 60)) % 16 === 0;
      pen.fillStyle = glints ? '#f6f3ee' : block < percent * 0.32 ? '#ffcb3d' : '#453a5c';
      pen.fillRect(24 + block * 16, 68, 14, 20);
    }
    timer = setTimeout(draw, FRAME_MS);
  }

  onmessage = ({ data }) => {
    if (!pen) {
      pen = data.getContext('2d');
      draw(); // Firefox needs the page's thread to load a font
    }
    if (Array.isArray(data)) {
      [job, percent] = data;
      timer ||= setTimeout(draw, PATIENCE_MS);
    } else {
      clearTimeout(timer);
      timer = 0;
      pen.clearRect(0, 0, 560, 112);
    }
  };
}

/** @type {Worker | undefined} */
let worker;
let told = '';

/** It must be ready before it is needed, as a worker cannot start while this thread is busy. */
export function prepareBusyBar() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 560, height: 112 });
  canvas.ariaHidden = 'true';
  canvas.style.cssText = 'position:fixed;inset:0;margin:auto;width:280px;pointer-events:none';
  const surface = document.body.appendChild(canvas).transferControlToOffscreen();
  worker = new Worker(`data:text/javascript,(${encodeURIComponent(String(drawBars))})()`);
  worker.postMessage(surface, [surface]);
}

/**
 * @param {string} job
 * @param {number} percent
 */
export function showBusy(job, percent) {
  // A timer cannot fire until the engine has returned.
  if (!told) setTimeout(() => worker?.postMessage((told = '')));
  if (told !== (told = job + percent)) worker?.postMessage([job, percent]);
}
