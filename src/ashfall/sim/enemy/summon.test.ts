import { expect, test } from 'vitest';
import { yard } from '../../../../tests/support/fights.ts';
import { ashfall } from '../../../../tests/support/maps.ts';
import { insideSolid } from '../../../core/collision/probe.ts';

const { solid, polygon } = ashfall;

test.each([
  ['a wall', [solid(0.35, 2, 0, 9)], 1],
  ['a slope', [polygon([0.35, 0], [9, 0], [9, 8])], 1],
  ['walls on both sides', [solid(0.35, 2, 0, 9), solid(-2, -0.35, 0, 9)], 0],
])('one who is larger than a knight beside %s is summoned clear of it, or not at all', (_, pieces, count) => {
  const { campaign } = yard({}, ...pieces);
  campaign.command('summon thistle');
  const buried = campaign.sim.enemies.map((enemy) => insideSolid(campaign.course.terrain, enemy));
  expect(buried).toEqual(Array(count).fill(false));
});
