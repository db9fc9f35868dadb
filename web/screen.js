// Puts the engine's picture on the canvas, at a whole number of device pixels to each of its own.

export class Screen {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext('2d', { alpha: false })
    );
    /** CSS pixels to one of the picture's. */
    this.zoom = 1;
    this.shape = '';
  }

  /** @returns {[number, number, number]} the window in device pixels, and their density */
  measure() {
    const { width, height } = document.body.getBoundingClientRect();
    const density = devicePixelRatio;
    return [Math.round(width * density), Math.round(height * density), density];
  }

  /** @param {import('./engine.js').Picture} picture */
  show({ pixels, width, height, scale }) {
    const shape = [width, height, scale, devicePixelRatio].join();
    if (shape !== this.shape) this.reshape(width, height, scale);
    this.shape = shape;
    this.context.putImageData(new ImageData(pixels, width, height), 0, 0);
  }

  /**
   * @param {number} width
   * @param {number} height
   * @param {number} scale
   */
  reshape(width, height, scale) {
    this.zoom = scale / devicePixelRatio;
    Object.assign(this.canvas, { width, height });
    Object.assign(this.canvas.style, {
      width: `${width * this.zoom}px`,
      height: `${height * this.zoom}px`,
      imageRendering: scale >= 1 ? 'pixelated' : 'auto',
    });
  }

  /**
   * @param {MouseEvent} event
   * @returns {[number, number]} the pixel of the picture under it
   */
  locate({ clientX, clientY }) {
    return [Math.floor(clientX / this.zoom), Math.floor(clientY / this.zoom)];
  }
}
