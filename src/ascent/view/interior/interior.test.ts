import { describe, expect, test } from 'vitest';
import { cornersOf, watch } from '../../../../tests/support/ascent-scene.ts';
import { ascent, range } from '../../../../tests/support/maps.ts';
import { ACTS } from '../../level/level.ts';
import { loadAct } from '../acts/load.ts';
import { channels } from '../paint/colour.ts';
import { Pen } from '../paint/pen.ts';
import { encloses } from './stencil.ts';

const { open, spawn, solid, box } = ascent;
const acts = await Promise.all(range(ACTS).map((i) => loadAct(i + 1)));
const outdoors = [spawn(100, 0), box('frame', -4000, 4000, -4000, 4000), solid(-3000, 3000, -100, 0)];
const hall = [solid(-40, 0, 0, 440), solid(1200, 1240, 0, 440), solid(-40, 1240, 440, 480)];
const sight = { left: -40, right: 1240, bottom: -100, top: 620 };

function behind(act, ...pieces) {
  const { scene } = watch(open(...outdoors, ...pieces).campaign, 1280, undefined, act);
  const pen = new Pen();
  scene.walls.gather(pen, sight);
  scene.paintBehind(pen, sight, scene.timeline.at(1));
  return cornersOf(pen);
}

const isOpaque = ({ colour }) => colour >>> 24 === 255;
const lightness = (colour) => channels(colour).reduce((sum, value, i) => sum + value * [0.2, 0.7, 0.1][i], 0);

function coloursAt(corners, place) {
  const triangles = range(corners.length / 3).map((i) => corners.slice(i * 3, i * 3 + 3));
  return triangles
    .filter((triangle) => isOpaque(triangle[0]))
    .filter((triangle) => encloses(triangle, place) || encloses(triangle.toReversed(), place))
    .map(([{ colour }]) => colour);
}

describe.each(acts.map((act, i) => ({ act, number: i + 1 })))('the back wall of act $number', ({ act }) => {
  const corners = behind(act, ...hall);

  test('stays inside its room', () => {
    expect(corners.filter(({ x, y }) => !(x > -0.1 && x < 1200.1 && y > -0.1 && y < 440.1))).toEqual([]);
  });

  test('is darker than the darkest stone along the floor, where the runner is', () => {
    for (const x of range(12)) {
      const colour = coloursAt(corners, { x: x * 100 + 13.3, y: 20.7 }).at(-1);
      expect(lightness(colour)).toBeLessThan(lightness(act.theme.stone[0]) * 0.85);
    }
  });

  test('lets much of the sky through', () => {
    const open = range(40).filter((i) => coloursAt(corners, { x: i * 30 + 13.3, y: 200.7 }).length === 0);
    expect(open.length).toBeGreaterThan(18);
  });
});

test('there is no wall outdoors', () => {
  expect(behind(acts[0], solid(400, 700, 200, 260))).toEqual([]);
});

test('lava is painted over the wall', () => {
  const wall = behind(acts[0], ...hall);
  const both = behind(acts[0], ...hall, box('lava', 600, 900, 0, 40));
  expect(both.length).toBeGreaterThan(wall.length);
  expect(both.slice(0, wall.length)).toEqual(wall);
});
