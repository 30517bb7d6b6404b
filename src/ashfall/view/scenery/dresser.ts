import type { Chunk } from '../../art/scenery/chunks.ts';
import type { Overview } from '../../art/scenery/overview.ts';
import type { PackedMesh } from '../../art/scenery/packed-mesh.ts';
import type { Level } from '../../level/level.ts';
import type { Order } from './dressing.worker.ts';

/** A worker that models scenery, for one level at a time. */
export class Dresser {
  private readonly worker = new Worker(new URL('./dressing.worker.ts', import.meta.url), { type: 'module' });
  private readonly waiting: { resolve(answer: unknown): void; reject(error: Error): void }[] = [];
  private failure: Error | undefined;

  constructor() {
    this.worker.onmessage = ({ data }) => this.waiting.shift()?.resolve(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.close(`The scenery could not be built: ${event.message ?? 'its worker did not load.'}`);
    };
  }

  get idle(): boolean {
    return !this.failure && this.waiting.length === 0;
  }

  /** Resolves when the worker's code has arrived. */
  begin(level: Level): Promise<void> {
    return this.order({ level });
  }

  survey(): Promise<Overview> {
    return this.order('overview');
  }

  dress(chunk: Chunk): Promise<PackedMesh> {
    return this.order({ chunk });
  }

  /** Stops the worker. Whatever is still awaited, or is ordered later, fails with the reason. */
  close(reason: string): void {
    this.failure ??= new Error(reason);
    this.worker.terminate();
    for (const { reject } of this.waiting.splice(0)) reject(this.failure);
  }

  private order<Answer>(order: Order): Promise<Answer> {
    if (this.failure) return Promise.reject(this.failure);
    this.worker.postMessage(order);
    return new Promise<Answer>((resolve, reject) => this.waiting.push({ resolve, reject }));
  }
}
