import { TIERS } from '../quality.ts';
import { GpuLedger } from './gpu-ledger.ts';

/** Pixels drawn at Mid on a screen of 1920 by 1080, for which memory is budgeted. Render targets grow with the picture. */
export const BUDGETED_PIXELS = Math.round(1920 * 1080 * TIERS.mid.renderScale ** 2);

/** The most that a frame should use. */
export interface Budgets {
  draws: number;
  triangles: number;
  megabytes: number;
}

/** The latest measurements of one thing. */
export class Samples {
  private readonly values: number[] = [];
  count = 0;

  constructor(private readonly kept: number) {}

  add(value: number): void {
    this.values[this.count++ % this.kept] = value;
  }

  percentile(share: number): number {
    return this.values.toSorted((a, b) => a - b)[Math.ceil(share * this.values.length) - 1] ?? 0;
  }
}

/** Touches needed before their delay is worth reporting. */
export const ENOUGH_TOUCHES = 200;

/** What the debug overlay shows. Times are in milliseconds. */
export class Meter {
  readonly frames = new Samples(240);
  readonly script = new Samples(240);
  /** From a press to the end of the script of the first frame that has taken it. */
  readonly presses = new Samples(50);
  readonly touches = new Samples(ENOUGH_TOUCHES);
  readonly gpu: GpuLedger;
  onFrame?: (length: number) => void;

  /** Make it before the canvas is asked for its context. */
  constructor(canvas: HTMLCanvasElement) {
    this.gpu = new GpuLedger(canvas);
  }

  endFrame(length: number, script: number | undefined): void {
    this.frames.add(length);
    this.onFrame?.(length);
    if (script !== undefined) this.script.add(script);
  }

  notePress(delay: number, byTouch: boolean): void {
    this.presses.add(delay);
    if (byTouch) this.touches.add(delay);
  }
}
