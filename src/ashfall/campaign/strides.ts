// An attempt's strides as text, which grows as it is recorded. As objects they would be most of the cost of a save.

/** Ticks that the knight spent in one action and one straight line. */
export interface Stride {
  action: string;
  /** The action's tick as the stride begins. It stands still if he is `frozen` in hit-stop. */
  from: number;
  frozen: boolean;
  facing: number;
  /** Millimetres: from the boss's post, so that they move with his arena; and for each tick. */
  at: [number, number];
  by: [number, number];
  ticks: number;
}

export interface WrittenStrides {
  actions: string[];
  /**
   * For each stride, its numbers with commas between, and then `;`. Each is given as its change from the stride before,
   * and as nothing if there is none. Those that seldom change come last, where their commas can go too.
   */
  strides: string;
}

const NUMBERS_EACH = 9;

export class StrideWriter {
  count = 0;
  private readonly actions: string[] = [];
  /** Of all but the last, which may yet grow longer. */
  private text = '';
  private numbers: number[] = Array(NUMBERS_EACH).fill(0);
  last: Stride | undefined;

  add(stride: Stride): void {
    if (this.last) {
      this.text += this.lineOf(this.last);
      this.numbers = this.numbersOf(this.last);
    }
    if (!this.actions.includes(stride.action)) this.actions.push(stride.action);
    this.last = stride;
    this.count++;
  }

  get written(): WrittenStrides {
    return { actions: [...this.actions], strides: this.text + (this.last ? this.lineOf(this.last) : '') };
  }

  private numbersOf({ action, from, frozen, facing, at, by, ticks }: Stride): number[] {
    return [from, ticks, at[0], by[0], this.actions.indexOf(action), Number(frozen), at[1], by[1], facing];
  }

  private lineOf(stride: Stride): string {
    const changes = this.numbersOf(stride).map((number, i) => number - this.numbers[i] || '');
    return `${changes.join().replace(/,+$/, '')};`;
  }
}

export function writeStrides(strides: Stride[]): WrittenStrides {
  const writer = new StrideWriter();
  for (const stride of strides) writer.add(stride);
  return writer.written;
}

/** Undefined if the text is not such as a writer makes. */
export function readStrides({ actions, strides }: WrittenStrides): Stride[] | undefined {
  const read: Stride[] = [];
  let numbers: number[] = Array(NUMBERS_EACH).fill(0);
  for (const line of strides.split(';').slice(0, -1)) {
    const changes = line.split(',');
    numbers = numbers.map((number, i) => number + Number(changes[i] ?? ''));
    const [from, ticks, x, byX, index, frozen, y, byY, facing] = numbers;
    if (!numbers.every(Number.isSafeInteger) || !(index in actions) || from < 0 || ticks < 0) return undefined;
    read.push({ action: actions[index], from, frozen: frozen !== 0, facing, at: [x, y], by: [byX, byY], ticks });
  }
  return read;
}
