// Plays the engine's samples as short buffers, queued end to end. An AudioWorklet would need a
// secure context, which a plain http:// host is not.

const BLOCK = 512;
const LEAD_SECONDS = 0.07;

export class Speaker {
  /** @param {import('./engine.js').Engine} engine */
  constructor(engine) {
    this.engine = engine;
    /** @type {AudioContext | null} */
    this.context = null;
    /** The sample at which the next block starts. */
    this.next = 0;
  }

  /** Browsers allow sound only after a gesture, and differ on which count, so try at each. */
  wake() {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    this.context ??= new AudioContext({ latencyHint: 'interactive' });
    if (this.context.state !== 'running') this.context.resume().catch(() => {});
  }

  feed() {
    const context = this.context;
    if (context?.state !== 'running') return;
    const rate = context.sampleRate;
    const now = Math.ceil(context.currentTime * rate);
    if (this.next < now) this.next = now + BLOCK;
    for (; this.next < now + LEAD_SECONDS * rate; this.next += BLOCK) {
      const samples = this.engine.mix(BLOCK, rate);
      if (!samples) continue;
      const buffer = context.createBuffer(1, BLOCK, rate);
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.next / rate);
    }
  }
}
