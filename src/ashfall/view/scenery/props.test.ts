import { Box3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { ashfall, range } from '../../../../tests/support/maps.ts';
import { begin, reloaded } from '../../../../tests/support/pilgrim.ts';
import { survey } from '../../art/scenery/overview.ts';
import { Plan } from '../../art/scenery/plan.ts';
import { Props } from './props.ts';

const { spawn, solid, point, box } = ashfall;
const street = [spawn(), solid(-10, 20, -1, 0)];
const gateOf = (width, height) => box('shortcut', 1, 1 + width, 0, height, { opens_from: 'left' });
const boundsOf = ({ box }) =>
  new Box3().setFromCenterAndSize(new Vector3().fromArray(box), new Vector3().fromArray(box, 3).multiplyScalar(2));

function staged({ campaign }) {
  const { course, sim } = campaign;
  const props = new Props(survey(new Plan(course.level)), course, sim);
  const show = (world) => {
    props.observe(world);
    props.arrange(1);
  };
  props.arrange(1);
  return { meshes: props.meshes, show };
}

test.each([
  [0.75, 3.25],
  [0.25, 2],
  [4, 9],
])('a grate of %d by %d m fills its box, and is out of the way before the knight is free', (width, height) => {
  const player = begin([...street, gateOf(width, height)]);
  const { meshes, show } = staged(player);
  const [grate, lever] = meshes;
  const { min, max } = boundsOf(grate);
  for (const error of [min.x - 1, max.x - 1 - width, min.y, max.y - height]) expect(Math.abs(error)).toBeLessThan(0.12);
  expect(lever.position.x).toBeLessThan(1);

  const heights = [];
  for (player.play('1 / 1,interact'); player.campaign.sim.knight.action === 'heave'; player.play('1')) {
    show(player.campaign.sim);
    heights.push(grate.position.y);
  }
  expect(heights[0]).toBe(0);
  expect(heights).toEqual(heights.toSorted((one, other) => one - other));
  expect(heights.at(-1)).toBeGreaterThan(player.campaign.sim.knight.height);
});

test('an opened gate is up after a load, and follows a cut to either side of its opening at once', () => {
  const player = begin([...street, gateOf(0.75, 3)]);
  const before = structuredClone(player.campaign.sim);
  player.play('1 / 1,interact / 100');
  const { meshes, show } = staged(reloaded(player));
  const up = meshes[0].position.y;
  expect(up).toBeGreaterThan(2);
  const heightIn = (world) => {
    show({ ...world, events: [{ type: 'respawn' }] });
    return meshes[0].position.y;
  };
  expect([before, player.campaign.sim].map(heightIn)).toEqual([0, up]);
});

test('a bundle is gone once it is taken, also after a load, and its neighbour is not', () => {
  const player = begin([...street, ...range(2).map((i) => point('pickup', 1 + i * 4, 0, { item: 'ore' }))]);
  const { meshes, show } = staged(player);
  player.play('1 / 1,interact');
  show(player.campaign.sim);
  for (const bundles of [meshes, staged(reloaded(player)).meshes])
    expect(bundles.map(({ visible }) => visible)).toEqual([false, true]);
});

test('a screen covers its secret until the knight walks in, falls within a second, and is gone after a load', () => {
  const player = begin([...street, box('secret', 2, 6, 0, 3)]);
  const { meshes, show } = staged(player);
  const { min, max } = meshes.map(boundsOf).reduce((all, one) => all.clone().union(one));
  expect([min.x < 2.05, max.x > 5.95, min.y < 0, max.y > 3]).toEqual([true, true, true, true]);

  const standing = [];
  for (const _ of range(120)) {
    player.play('1,right');
    show(player.campaign.sim);
    if (player.campaign.sim.knight.x > 2) standing.push(meshes.filter(({ visible }) => visible).length);
  }
  expect([standing[5], standing[60]]).toEqual([meshes.length, 0]);
  expect(staged(reloaded(player)).meshes.some(({ visible }) => visible)).toBe(false);
});
