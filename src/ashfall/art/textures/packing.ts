// The surface texture as it is downloaded: planes of bytes, each texel stored as its difference from a prediction, which
// deflates well. A surface layer is three planes (brightness, height, stain), and the noise layer, last, is four.
import { LAYER, LAYER_COUNT, LAYER_SIZE } from '../layers.ts';

export const PLANE_AREA = LAYER_SIZE * LAYER_SIZE;
const PLANES_PER_SURFACE = 3;
const CHANNELS = 4;
const PLANE_COUNT = LAYER.noise * PLANES_PER_SURFACE + CHANNELS;

/** Stored steps to one unit: as few as the eye allows. */
export const STEPS = { brightness: 63, height: 24, stain: 15, cloud: 255 };
/** Texture units of slope for one unit of height between a texel's two neighbours. */
const SLOPE_SCALE = 0.35;

const predict = (planes: Uint8Array, i: number): number =>
  ((planes[i - 1] ?? 0) + (planes[i - LAYER_SIZE] ?? 0) + 1) >> 1;

export const packPlanes = (planes: Uint8Array): Uint8Array => planes.map((value, i) => value - predict(planes, i));

function unpackPlanes(packed: Uint8Array): Uint8Array {
  const planes = new Uint8Array(packed.length);
  for (let i = 0; i < packed.length; i++) planes[i] = packed[i] + predict(planes, i);
  return planes;
}

function fillSurface(texels: Uint8ClampedArray, planes: Uint8Array): void {
  const last = LAYER_SIZE - 1;
  const height = (x: number, y: number) => planes[PLANE_AREA + (y & last) * LAYER_SIZE + (x & last)];
  const slope = (255 * SLOPE_SCALE) / STEPS.height;
  for (let i = 0; i < PLANE_AREA; i++) {
    const x = i % LAYER_SIZE;
    const y = (i - x) / LAYER_SIZE;
    texels[i * CHANNELS] = (planes[i] * 255) / STEPS.brightness;
    texels[i * CHANNELS + 1] = 127.5 + (height(x - 1, y) - height(x + 1, y)) * slope;
    texels[i * CHANNELS + 2] = 127.5 + (height(x, y - 1) - height(x, y + 1)) * slope;
    texels[i * CHANNELS + 3] = (planes[2 * PLANE_AREA + i] * 255) / STEPS.stain;
  }
}

function fillNoise(texels: Uint8ClampedArray, planes: Uint8Array): void {
  for (let i = 0; i < PLANE_AREA * CHANNELS; i++) texels[i] = planes[(i % CHANNELS) * PLANE_AREA + (i >> 2)];
}

/** The RGBA texels of every layer. */
export function unpackSurfaces(packed: Uint8Array): Uint8Array {
  if (packed.length !== PLANE_COUNT * PLANE_AREA) throw new Error('The surface textures are damaged.');
  const planes = unpackPlanes(packed);
  const texels = new Uint8ClampedArray(LAYER_COUNT * PLANE_AREA * CHANNELS);
  for (let layer = 0; layer < LAYER_COUNT; layer++) {
    const fill = layer === LAYER.noise ? fillNoise : fillSurface;
    fill(texels.subarray(layer * PLANE_AREA * CHANNELS), planes.subarray(layer * PLANES_PER_SURFACE * PLANE_AREA));
  }
  return new Uint8Array(texels.buffer);
}
