import { hash } from '../paint/chance.ts';
import { smoothstep } from '../paint/curves.ts';

export const NOISE_SIZE = 256;
const OCTAVES = 5;
/** Cells of the coarsest octave along one side. */
export const NOISE_CELLS = 8;

/** Adds one octave of value noise that meets itself at every side. */
function addOctave(texels: Float32Array, cells: number, weight: number): void {
  const step = NOISE_SIZE / cells;
  const eased = Float32Array.from({ length: step }, (_, i) => smoothstep(0, step, i));
  const rows = new Float32Array((cells + 1) * NOISE_SIZE);
  for (let row = 0; row <= cells; row++) {
    for (let cell = 0; cell < cells; cell++) {
      const from = hash(cell + cells, row % cells) * weight;
      const to = hash(((cell + 1) % cells) + cells, row % cells) * weight;
      for (let i = 0; i < step; i++) rows[row * NOISE_SIZE + cell * step + i] = from + (to - from) * eased[i];
    }
  }
  for (let y = 0; y < NOISE_SIZE; y++)
    addRow(texels.subarray(y * NOISE_SIZE), rows.subarray(Math.floor(y / step) * NOISE_SIZE), eased[y % step]);
}

function addRow(texels: Float32Array, rows: Float32Array, share: number): void {
  for (let x = 0; x < NOISE_SIZE; x++) texels[x] += rows[x] + (rows[x + NOISE_SIZE] - rows[x]) * share;
}

/** Tiling noise from 0 to 1, for clouds, mist and the mottling of stone. */
export function paintNoise(): Float32Array {
  const texels = new Float32Array(NOISE_SIZE * NOISE_SIZE);
  const totalWeight = 2 - 2 ** (1 - OCTAVES);
  for (let i = 0; i < OCTAVES; i++) addOctave(texels, NOISE_CELLS << i, 2 ** -i / totalWeight);
  return texels;
}
