/** The actions held during one tick, a bit for each. A press is a bit that was clear in the frame before. */
export type InputFrame = number;

/** A game's actions by their names in scripts, each with its bit. */
export type Actions = Readonly<Record<string, number>>;

/** The actions of both games. A game's own take the bits from 32 up. */
export const COMMON_ACTIONS = { left: 1, right: 2, up: 4, down: 8, jump: 16 } as const;

/** -1, 0 or 1. Left and right together cancel. */
export const steering = (frame: InputFrame): number =>
  (frame & COMMON_ACTIONS.right ? 1 : 0) - (frame & COMMON_ACTIONS.left ? 1 : 0);

/** Changes of one action that may wait for a tick. Beyond this, whole taps are dropped, so lag cannot build up. */
const LONGEST_QUEUE = 6;

/**
 * Collects changes that arrive at any time and deals them out as frames, one change of each action a tick. A tap that
 * begins and ends between two ticks is therefore held for exactly one.
 */
export class InputLatch {
  private held: InputFrame = 0;
  private frame: InputFrame = 0;
  private readonly waiting = new Map<number, number>();

  record(held: InputFrame): void {
    for (let changed = held ^ this.held; changed !== 0; changed &= changed - 1) {
      const bit = changed & -changed;
      const changes = (this.waiting.get(bit) ?? 0) + 1;
      this.waiting.set(bit, changes > LONGEST_QUEUE ? changes - 2 : changes);
    }
    this.held = held;
  }

  nextFrame(): InputFrame {
    if (this.waiting.size === 0) return this.frame;
    for (const [bit, changes] of this.waiting) {
      this.frame ^= bit;
      if (changes > 1) this.waiting.set(bit, changes - 1);
      else this.waiting.delete(bit);
    }
    return this.frame;
  }

  /** Forgets the changes that no tick has taken yet. What is held stays held. */
  flush(): void {
    this.waiting.clear();
    this.frame = this.held;
  }
}
