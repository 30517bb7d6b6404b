import { Heap } from './heap.ts';

/** Anything that can be copied, stepped and keyed. */
export interface Space<State, Choice> {
  choices: readonly Choice[];
  create(): State;
  copy(into: State, from: State): void;
  /** Acts on a choice, in place. Returns the time that it took, or 0 if the choice leads nowhere. */
  advance(state: State, choice: Choice): number;
  /**
   * Ways of telling states apart, from the coarsest to the finest. A state that is new under a coarser key is tried
   * sooner, and one that is not new even under the finest is dropped.
   */
  keys: readonly ((state: State) => number)[];
  /** A guess at the time still needed. It may be wrong either way. */
  estimate(state: State): number;
  isGoal(state: State): boolean;
}

export interface Path<Choice> {
  /** Which of the starts it leaves from. */
  start: number;
  steps: { choice: Choice; time: number }[];
}

interface Trail<Choice> {
  start: number;
  elapsed: number;
  last?: { choice: Choice; before: Trail<Choice> };
}

/** Best-first search that the caller drives, and so can pause, report on and abandon. */
export class BestFirst<State, Choice> {
  /** The path to a goal, once one is found. */
  found: Path<Choice> | undefined;
  /** The lowest estimate of any state so far. */
  nearest = Number.POSITIVE_INFINITY;
  private readonly grains: { seen: Set<number>; open: Heap<{ state: State; trail: Trail<Choice> }> }[];
  private readonly spare: State[] = [];
  private turn = 0;

  constructor(
    private readonly space: Space<State, Choice>,
    starts: readonly State[],
  ) {
    this.grains = space.keys.map(() => ({ seen: new Set(), open: new Heap() }));
    starts.forEach((state, start) => {
      this.offer(this.copyOf(state), { start, elapsed: 0 });
    });
  }

  /** States waiting to be tried. Each is a whole copy, so this is what memory grows with. */
  get waiting(): number {
    return this.grains.reduce((sum, { open }) => sum + open.size, 0);
  }

  /** Tries every choice from one state. False once a goal is found or no state is left. */
  expand(): boolean {
    const { space } = this;
    const node = this.found ? undefined : this.next();
    if (!node) return false;
    const { start, elapsed } = node.trail;
    for (const choice of space.choices) {
      const state = this.copyOf(node.state);
      const time = space.advance(state, choice);
      if (time === 0) {
        this.spare.push(state);
        continue;
      }
      const trail = { start, elapsed: elapsed + time, last: { choice, before: node.trail } };
      if (space.isGoal(state)) {
        this.found = unwind(trail);
        return false;
      }
      this.offer(state, trail);
    }
    this.spare.push(node.state);
    return true;
  }

  /** The grains take turns. Coarse ones cover ground and leave a dead end quickly; fine ones get past what is hard. */
  private next() {
    const { grains } = this;
    for (let tried = 0; tried < grains.length; tried++) {
      this.turn = (this.turn + 1) % grains.length;
      const node = grains[this.turn].open.pop();
      if (node) return node;
    }
    return undefined;
  }

  private offer(state: State, trail: Trail<Choice>): void {
    const { grains, space } = this;
    let grain = grains.length;
    while (grain > 0 && isNew(grains[grain - 1].seen, space.keys[grain - 1](state))) grain--;
    if (grain === grains.length) {
      this.spare.push(state);
      return;
    }
    const estimate = space.estimate(state);
    this.nearest = Math.min(this.nearest, estimate);
    grains[grain].open.push({ state, trail }, trail.elapsed + estimate);
  }

  private copyOf(state: State): State {
    const copy = this.spare.pop() ?? this.space.create();
    this.space.copy(copy, state);
    return copy;
  }
}

/** Also remembers it. */
function isNew(seen: Set<number>, key: number): boolean {
  const { size } = seen;
  return seen.add(key).size > size;
}

function unwind<Choice>(end: Trail<Choice>): Path<Choice> {
  const steps: Path<Choice>['steps'] = [];
  for (let trail = end; trail.last; trail = trail.last.before)
    steps.push({ choice: trail.last.choice, time: trail.elapsed - trail.last.before.elapsed });
  return { start: end.start, steps: steps.reverse() };
}

/** Folds a whole number into a key. Keys keep to 30 bits, which engines store without allocating. */
export function mix(key: number, value: number): number {
  const bits = Math.imul(key ^ Math.imul(value, 0x9e3779b1), 0x85ebca6b);
  return (bits ^ (bits >>> 15)) & 0x3fffffff;
}
