import { DataTexture, FloatType, LinearFilter, RedFormat, RepeatWrapping } from 'three';
import { hash } from '../paint/chance.ts';
import { smoothstep } from '../paint/curves.ts';

const SIZE = 256;
const OCTAVES = 5;
/** Cells of the coarsest octave along one side. */
export const NOISE_CELLS = 8;

/** Adds one octave of value noise that meets itself at every side. */
function addOctave(texels: Float32Array, cells: number, weight: number): void {
  const step = SIZE / cells;
  const eased = Float32Array.from({ length: step }, (_, i) => smoothstep(0, step, i));
  const rows = new Float32Array((cells + 1) * SIZE);
  for (let row = 0; row <= cells; row++) {
    for (let cell = 0; cell < cells; cell++) {
      const from = hash(cell + cells, row % cells) * weight;
      const to = hash(((cell + 1) % cells) + cells, row % cells) * weight;
      for (let i = 0; i < step; i++) rows[row * SIZE + cell * step + i] = from + (to - from) * eased[i];
    }
  }
  for (let y = 0; y < SIZE; y++)
    addRow(texels.subarray(y * SIZE), rows.subarray(Math.floor(y / step) * SIZE), eased[y % step]);
}

function addRow(texels: Float32Array, rows: Float32Array, share: number): void {
  for (let x = 0; x < SIZE; x++) texels[x] += rows[x] + (rows[x + SIZE] - rows[x]) * share;
}

/** Tiling noise from 0 to 1, for clouds, mist and the mottling of stone. */
export function createNoiseTexture(): DataTexture {
  const texels = new Float32Array(SIZE * SIZE);
  const totalWeight = 2 - 2 ** (1 - OCTAVES);
  for (let i = 0; i < OCTAVES; i++) addOctave(texels, NOISE_CELLS << i, 2 ** -i / totalWeight);
  const texture = new DataTexture(texels, SIZE, SIZE, RedFormat, FloatType);
  // Clouds are lit by the slope of the noise, which eight bits would show as bands.
  texture.internalFormat = 'R16F';
  texture.wrapS = RepeatWrapping;
  texture.wrapT = RepeatWrapping;
  texture.minFilter = LinearFilter;
  texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
