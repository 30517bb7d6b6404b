import { expect, test } from 'vitest';
import { LAYER, LAYER_SIZE } from '../layers.ts';
import { PLANE_AREA, unpackSurfaces } from './packing.ts';
import { paintSurfaces } from './paint.ts';
import { CLOUDS, PAINTERS } from './painters.ts';

const packed = paintSurfaces();
const texels = unpackSurfaces(packed);
const PLACES = [
  [1, 1],
  [100, 37],
  [254, 254],
];

const texelAt = (layer: number, x: number, y: number) => texels.subarray((layer * PLANE_AREA + y * LAYER_SIZE + x) * 4);

test.each(Object.entries(PAINTERS))('%s is unpacked as it was painted', (name, painter) => {
  const paint = (x: number, y: number) => painter(x / LAYER_SIZE, y / LAYER_SIZE);
  for (const [x, y] of PLACES) {
    const [brightness, slopeX, , stain] = texelAt(LAYER[name], x, y);
    const slope = 0.5 + (paint(x - 1, y).height - paint(x + 1, y).height) * 0.35;
    expect(brightness / 255).toBeCloseTo(paint(x, y).brightness, 1);
    expect(slopeX / 255).toBeCloseTo(Math.min(1, Math.max(0, slope)), 1);
    expect(stain / 255).toBeCloseTo(paint(x, y).stain, 1);
  }
});

test('the noise layer keeps its four clouds exactly', () => {
  for (const [x, y] of PLACES) {
    const clouds = CLOUDS.map((cloud) => Math.round(cloud(x / LAYER_SIZE, y / LAYER_SIZE) * 255));
    expect([...texelAt(LAYER.noise, x, y).subarray(0, 4)]).toEqual(clouds);
  }
});

test('a download that was cut short is refused', () => {
  expect(() => unpackSurfaces(packed.subarray(1))).toThrow('damaged');
});
