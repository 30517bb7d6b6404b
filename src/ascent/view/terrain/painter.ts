import type { Course } from '../../sim/course.ts';
import type { Chunks } from './chunks.ts';
import type { Delivery, Order } from './painter-worker.ts';

/** Has chunks painted in a worker, since a column of them takes longer than a phone can spare in a frame. */
export class Painter {
  private worker?: Promise<Worker>;
  private chunks?: Chunks;
  /** Counts levels, so that what was ordered for the last is not taken for this one's. */
  private job = 0;

  /** Takes a level's orders from now on. */
  serve(chunks: Chunks, { level, rules }: Course): void {
    const job = ++this.job;
    let brief: Order['brief'] = { level, headroom: rules.body.height };
    this.chunks = chunks;
    chunks.order = (places) => {
      this.send({ job, brief, places });
      brief = undefined;
    };
  }

  /** The first order comes in the first frame, which the worker's download must not delay. */
  private send(order: Order): void {
    this.worker ??= new Promise((resolve) => setTimeout(() => resolve(this.hire())));
    void this.worker.then((worker) => worker.postMessage(order));
  }

  private hire(): Worker {
    const worker = new Worker(new URL('./painter-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Delivery>) => {
      if (data.job === this.job) this.chunks?.receive(data.chunks);
    });
    // Without it the picture is the same, and only some frames are longer.
    worker.addEventListener('error', (event) => event.preventDefault());
    return worker;
  }
}
