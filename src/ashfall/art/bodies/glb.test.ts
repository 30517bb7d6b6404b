import { describe, expect, test } from 'vitest';
import { readModel } from '../../view/cast/model.ts';
import { toGlb } from './glb.ts';
import { buildHusk } from './husk/husk.ts';
import { buildKnight } from './knight/knight.ts';

describe.each([
  { name: 'knight', build: buildKnight, triangles: 14_000, kilobytes: 200 },
  { name: 'Husk', build: buildHusk, triangles: 5_000, kilobytes: 90 },
])('the $name', async ({ build, triangles, kilobytes }) => {
  const body = await build();
  const glb = await toGlb(body);
  const { geometry, bones, casterCount } = await readModel(glb.slice().buffer);

  test('bakes to the same bytes every time', async () => {
    expect(Buffer.compare(await toGlb(await build()), glb)).toBe(0);
  });

  test('stays within its budgets', () => {
    expect(geometry.index.count / 3).toBeLessThanOrEqual(triangles);
    expect(casterCount / 3).toBeLessThanOrEqual(4000);
    expect(glb.length / 1000).toBeLessThanOrEqual(kilobytes);
  });

  test('loads with its bones, and with what the shaders read', () => {
    expect(bones.map(({ name }) => name)).toEqual(body.bones.map(({ name }) => name));
    for (const name of ['position', 'uv', 'tint', 'surface', 'extra']) {
      const errors = body[name].map((value, i) => Math.abs(value - geometry.attributes[name].array[i]));
      expect(
        errors.reduce((worst, error) => Math.max(worst, error)),
        name,
      ).toBeLessThan(0.01);
    }
  });

  test('has every vertex wholly held by its bones', () => {
    const sums = Array.from({ length: body.skinWeight.length / 4 }, (_, i) =>
      body.skinWeight.subarray(i * 4, i * 4 + 4).reduce((sum, weight) => sum + weight),
    );
    expect(new Set(sums)).toEqual(new Set([255]));
  });
});
