import { type Chunk, LANE_NAMES, LANES, type Lane } from '../../art/scenery/chunks.ts';

/** Metres beyond the edge of the view. A sprint covers the first in two and a half seconds. */
const BUILD_AHEAD = 15;
const KEEP_BEHIND = 30;
const KEEP_AT_HOME = 6;
/** Pieces reach this far out of their chunks, and so do the shadows that they cast. */
const OVERHANG: Record<Lane, number> = { street: 1, yard: 3, fields: 2, country: 0 };
/** The camera moves this far before the chunks are thought over again. */
const STRIDE = 1;

/** Where the camera is along the level, and how widely it sees. */
export interface Outlook {
  x: number;
  /** Metres from the plane of play. */
  distance: number;
  /** Metres seen to either side, for each metre of distance. */
  spread: number;
  /** Where the camera will cut to after a death. What is seen from there is never dropped. */
  homeX: number;
}

interface Built {
  discard(): void;
}

const keyOf = ({ lane, index }: Chunk): string => `${lane} ${index}`;

/** Metres from the edge of the view to the chunk: negative when it is in view. */
function outOfView({ lane, index }: Chunk, x: number, { distance, spread }: Outlook): number {
  const { width, back } = LANES[lane];
  return Math.abs((index + 0.5) * width - x) - width / 2 - OVERHANG[lane] - (distance - back) * spread;
}

function chunksWithin(margin: number, x: number, outlook: Outlook): Chunk[] {
  const chunks = LANE_NAMES.flatMap((lane) => {
    const { width, back } = LANES[lane];
    const reach = Math.ceil(((outlook.distance - back) * outlook.spread + margin) / width) + 1;
    return Array.from({ length: reach * 2 + 1 }, (_, i) => ({ lane, index: Math.floor(x / width) - reach + i }));
  });
  return chunks
    .filter((chunk) => outOfView(chunk, x, outlook) < margin)
    .sort((one, other) => outOfView(one, x, outlook) - outOfView(other, x, outlook));
}

/** Keeps the chunks around the camera built, nearest first, and drops those left far behind. */
export class ChunkStream<Item extends Built> {
  readonly built = new Map<string, { chunk: Chunk; item: Item }>();
  /** Set when a chunk could not be built. Nothing more is ordered after that. */
  failure: unknown;
  private readonly ordered = new Set<string>();
  private readonly outlook: Outlook;
  private queue: Chunk[] = [];
  private onlyInView = false;
  private onProgress = (): void => {};

  /** Each builder is given one chunk at a time. */
  constructor(
    private readonly idle: ((chunk: Chunk) => Promise<Item>)[],
    outlook: Outlook,
  ) {
    this.outlook = { ...outlook };
    this.review();
  }

  follow(outlook: Outlook): void {
    const last = this.outlook;
    if (Math.abs(outlook.x - last.x) < STRIDE && outlook.spread === last.spread && outlook.homeX === last.homeX) return;
    Object.assign(last, outlook);
    this.review();
  }

  /** While the player waits, what is out of view would only take the processor from what he waits for. */
  keepToView(only: boolean): void {
    this.onlyInView = only;
    this.review();
  }

  isInViewBuilt(): boolean {
    const { outlook, built } = this;
    return chunksWithin(0, outlook.x, outlook).every((chunk) => built.has(keyOf(chunk)));
  }

  /** Resolves once every chunk in view is built. */
  async whenInView(): Promise<void> {
    while (!this.failure && !this.isInViewBuilt()) {
      await new Promise<void>((resolve) => {
        this.onProgress = resolve;
      });
    }
    if (this.failure) throw this.failure;
  }

  private review(): void {
    const { outlook } = this;
    for (const [key, { chunk, item }] of this.built) {
      if (outOfView(chunk, outlook.x, outlook) < KEEP_BEHIND || outOfView(chunk, outlook.homeX, outlook) < KEEP_AT_HOME)
        continue;
      item.discard();
      this.built.delete(key);
    }
    this.queue = this.onlyInView
      ? chunksWithin(0, outlook.x, outlook)
      : [...chunksWithin(BUILD_AHEAD, outlook.x, outlook), ...chunksWithin(0, outlook.homeX, outlook)];
    this.dispatch();
  }

  private dispatch(): void {
    const isMissing = (chunk: Chunk) => !this.built.has(keyOf(chunk)) && !this.ordered.has(keyOf(chunk));
    while (!this.failure) {
      const chunk = this.queue.find(isMissing);
      const builder = chunk && this.idle.pop();
      if (!chunk || !builder) return;
      void this.build(chunk, builder);
    }
  }

  private async build(chunk: Chunk, builder: (chunk: Chunk) => Promise<Item>): Promise<void> {
    const key = keyOf(chunk);
    this.ordered.add(key);
    try {
      this.built.set(key, { chunk, item: await builder(chunk) });
    } catch (error) {
      this.failure = error;
    }
    this.ordered.delete(key);
    this.idle.push(builder);
    this.dispatch();
    this.onProgress();
  }
}
