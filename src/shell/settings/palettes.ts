import type { Options } from './options.ts';

type Rows = [number, number, number, number, number, number, number, number, number];

const CHANNELS = [0, 1, 2];

/** Where the difference that an eye cannot see is put instead. */
const INTO_GREEN_AND_BLUE: Rows = [0, 0, 0, 0.7, 1, 0, 0.7, 0, 1];
const INTO_RED_AND_GREEN: Rows = [1, 0, 0.7, 0, 1, 0.7, 0, 0, 0];

/** `seen` is each dichromacy as Machado, Oliveira and Fernandes (2009) model it. */
export const VISIONS = {
  protanopia: {
    seen: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
    shift: INTO_GREEN_AND_BLUE,
  },
  deuteranopia: {
    seen: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
    shift: INTO_GREEN_AND_BLUE,
  },
  tritanopia: {
    seen: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
    shift: INTO_RED_AND_GREEN,
  },
} satisfies Record<string, { seen: Rows; shift: Rows }>;

/** The matrix for `Comfort.colour`. Greys stay grey in every palette. */
export function colourMatrix({ palette, brightness }: Pick<Options, 'palette' | 'brightness'>): number[] {
  const identity = (row: number, column: number) => Number(row === column);
  const added = (row: number, column: number) => {
    if (palette === 'standard') return 0;
    const { seen, shift } = VISIONS[palette];
    return CHANNELS.reduce((sum, i) => sum + shift[row * 3 + i] * (identity(i, column) - seen[i * 3 + column]), 0);
  };
  return CHANNELS.flatMap((column) => CHANNELS.map((row) => brightness * (identity(row, column) + added(row, column))));
}
