import { Box3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { library } from '../../../../tests/support/maps.ts';
import { PEOPLE } from '../../level/tales.ts';
import { readModel } from '../../view/cast/bodies/model.ts';
import { BODIES } from './bodies.ts';
import { toGlb } from './glb.ts';

const { armours, weapons, shields, enemies } = library.ashfallRules();

const FOLK = ['smith', ...PEOPLE];

/** Triangles in the picture and in the shadow pass, and kilobytes. */
function budgetOf(name) {
  if (name in weapons || name in shields) return { triangles: 2_500, casters: 300, kilobytes: 50 };
  if (name in armours) return { triangles: 11_000, casters: 1_500, kilobytes: 200 };
  if (FOLK.includes(name)) return { triangles: 6_000, casters: 1_500, kilobytes: 120 };
  if (enemies[name].boss) return { triangles: 20_000, casters: 3_500, kilobytes: 350 };
  // The small ones come in packs.
  if (enemies[name].height < 2) return { triangles: 6_500, casters: 1_500, kilobytes: 120 };
  return { triangles: 12_000, casters: 2_000, kilobytes: 220 };
}

test('there is a body for each kind of enemy, each piece of gear and each villager, and no other', () => {
  const originals = Object.keys(enemies).filter((kind) => enemies[kind].like === undefined);
  const wanted = [...Object.keys({ ...armours, ...weapons, ...shields }), ...originals, ...FOLK];
  expect(Object.keys(BODIES).sort()).toEqual(wanted.sort());
});

describe.each(Object.entries(BODIES))('%s', async (name, { build }) => {
  const body = await build();
  const glb = await toGlb(body);
  const { geometry, bones, casterCount } = await readModel(glb.slice().buffer);

  test('bakes to the same bytes every time', async () => {
    expect(Buffer.compare(await toGlb(await build()), glb)).toBe(0);
  });

  test('stays within its budgets', () => {
    const { triangles, casters, kilobytes } = budgetOf(name);
    expect.soft((geometry.index.count - casterCount) / 3, 'triangles').toBeLessThanOrEqual(triangles);
    expect.soft(casterCount / 3, 'casters').toBeLessThanOrEqual(casters);
    expect.soft(glb.length / 1000, 'kilobytes').toBeLessThanOrEqual(kilobytes);
  });

  test('casts a shadow as large as itself, from fewer triangles', () => {
    const extent = (indices) =>
      new Box3().setFromPoints(Array.from(indices, (i) => new Vector3().fromArray(body.position, i * 3)));
    const whole = extent(body.index.subarray(0, body.casterCount));
    const shadow = extent(geometry.index.array.subarray(0, casterCount));
    expect(shadow.expandByScalar(0.08).containsBox(whole)).toBe(true);
    expect(casterCount).toBeLessThan(body.casterCount * 0.7);
  });

  test('loads with its bones, and with what the shaders read', () => {
    expect(bones.map((bone) => bone.name)).toEqual(body.bones.map((bone) => bone.name));
    for (const attribute of ['position', 'uv', 'tint', 'surface', 'extra']) {
      const errors = body[attribute].map((value, i) => Math.abs(value - geometry.attributes[attribute].array[i]));
      expect(
        errors.reduce((worst, error) => Math.max(worst, error)),
        attribute,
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
