import { expect, test } from 'vitest';
import { ashfall } from '../../../../../../tests/support/maps.ts';
import { distanceToHit, isHidden } from '../../../../../../tests/support/scenery.ts';
import { vec } from '../../../kit/curves.ts';
import { dressChunk } from '../../dress.ts';
import { Plan } from '../../plan.ts';

const { box, polygon, solid, spawn } = ashfall;

/** A passage that ends at x = 2, whose floor is at 0 there and at `far` by x = 9. */
function passage(far) {
  const { level } = ashfall.open(
    spawn(3, 0),
    solid(-4, 2, -6, 8),
    solid(2, 14, 4.5, 8),
    polygon([2, 0], [4, 0], [9, far], [14, far], [14, -6], [2, -6]),
    box('district', -4, 14, -6, 8, { style: 'charnel' }),
  ).campaign.course;
  return [dressChunk(new Plan(level), { lane: 'street', index: 0 })];
}

const depthNearWall = (meshes) => 1 - distanceToHit(meshes, vec(2.6, 0.8, 1), vec(2.6, 0.8));

test('a stair that climbs to a wall is caved in behind the way, and a level passage is not', () => {
  const stair = passage(-3);
  expect(depthNearWall(stair)).toBeGreaterThan(-1.2);
  expect(isHidden(stair, 2.35, 0)).toBe(false);
  expect(depthNearWall(passage(0))).toBeLessThan(-1.2);
});
