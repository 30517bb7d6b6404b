import { moverProgress } from '../../../core/collision/mover.ts';
import type { Point } from '../../../core/geometry.ts';
import { clamp } from '../../../core/maths.ts';
import { type Chunk, slipAt } from '../../art/scenery/chunks.ts';
import type { Overview } from '../../art/scenery/overview.ts';
import type { Level } from '../../level/level.ts';
import type { Backdrop } from './backdrop.ts';
import { ChunkStream, type Outlook } from './chunk-stream.ts';
import { Dresser } from './dresser.ts';
import { Heights } from './heights.ts';
import { Prop } from './prop.ts';

const MOST_WORKERS = 3;
/** For each worker, so that it does not stand idle while the page is too busy to give it the next. */
const ORDERS_IN_HAND = 2;

/** One level's scenery: its chunks as they are built, its horizon and its moving platforms. */
export class Scenery {
  readonly overview: Promise<Overview>;
  /** Resolves when the workers' code has arrived, or has failed to. */
  readonly started: Promise<unknown>;
  private readonly dressers: Dresser[];
  private readonly stream: ChunkStream<{ discard(): void }>;
  private platforms: Prop[] = [];
  private horizon: Prop | undefined;
  private heights: Heights | undefined;

  constructor(
    private readonly backdrop: Backdrop,
    private readonly level: Level,
    outlook: Outlook,
    spare: readonly Dresser[] = [],
  ) {
    // One core is left to the page. Each worker plans the level and compiles its code anew, so one too many is a loss.
    const length = clamp(navigator.hardwareConcurrency - 1, 1, MOST_WORKERS);
    this.dressers = Array.from({ length }, (_, i) => spare[i] ?? new Dresser());
    this.started = Promise.allSettled(this.dressers.map((dresser) => dresser.begin(level)));
    this.overview = this.dressers[0].survey();
    const builders = this.dressers.map((dresser) => (chunk: Chunk) => this.build(dresser, chunk));
    this.stream = new ChunkStream(Array.from({ length: ORDERS_IN_HAND }, () => builders).flat(), outlook);
  }

  /** Whether it can be kept for a level: it is the same one, wherever the knight starts. */
  suits(level: Level): boolean {
    const fields = Object.keys(level) as (keyof Level)[];
    return !this.stream.failure && fields.every((field) => field === 'spawn' || level[field] === this.level[field]);
  }

  /** Puts up the horizon and the platforms, and the props that something else moves. */
  furnish({ horizon, prospect, platforms }: Overview, others: readonly Prop[]): void {
    this.horizon = new Prop(horizon);
    this.heights = prospect && new Heights(prospect, this.level);
    this.platforms = platforms.map((platform) => new Prop(platform));
    this.backdrop.setProps([this.horizon, ...this.platforms, ...others, ...(this.heights?.props ?? [])]);
  }

  isInViewBuilt(): boolean {
    return this.stream.isInViewBuilt();
  }

  whenInView(): Promise<void> {
    return this.stream.whenInView();
  }

  keepToView(only: boolean): void {
    this.stream.keepToView(only);
  }

  follow(outlook: Outlook): void {
    this.stream.follow(outlook);
  }

  /** Moves what moves, for a camera at `eye`. `cycle` is in ticks, and may be fractional. */
  arrange(eye: Point, cycle: number): void {
    const { stream, level } = this;
    if (stream.failure) throw stream.failure;
    for (let i = 0; i < this.platforms.length; i++) {
      const mover = level.movers[i];
      const progress = moverProgress(mover, cycle);
      this.platforms[i].moveTo(mover.dx * progress, mover.dy * progress);
    }
    this.horizon?.moveTo(eye.x - slipAt(level.frame, eye.x), 0);
    this.heights?.arrange(eye, cycle);
  }

  /** Gives the workers that are idle, for the next level: one whose code is warm models much faster than a new one. */
  close(): Dresser[] {
    for (const dresser of this.dressers) if (!dresser.idle) dresser.close('Another level was opened.');
    for (const { item } of this.stream.built.values()) item.discard();
    return this.dressers.filter(({ idle }) => idle);
  }

  private async build(dresser: Dresser, chunk: Chunk) {
    const plot = this.backdrop.raise(await dresser.dress(chunk));
    return { discard: () => this.backdrop.strike(plot) };
  }
}
