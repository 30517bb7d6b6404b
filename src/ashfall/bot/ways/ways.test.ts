import { describe, expect, test } from 'vitest';
import { ashfall, library } from '../../../../tests/support/maps.ts';
import { findGround } from '../../../core/collision/probe.ts';
import { createCourse } from '../../sim/course.ts';
import { createWorld } from '../../sim/spawn.ts';
import { sceneOf, step } from '../../sim/step.ts';
import { setShortcuts } from '../../sim/world/surroundings.ts';
import { isAt, PACE, placeAt } from './spots.ts';
import { Survey } from './survey.ts';

const { spawn, solid, box } = ashfall;

const courseOf = (...pieces) => ashfall.open(spawn(), ...pieces).campaign.course;
const reaches = (course, x, y) => [...new Survey(course).reached].some((spot) => isAt(spot, { x, y }));

/** Plays a link's inputs in a new world, and gives what is wrong with where they end. */
function faultOf({ from, to, inputs, damage, conditions }, course) {
  const world = Object.assign(createWorld(course), structuredClone(conditions));
  const { knight } = world;
  const { x, y } = placeAt(from, world.cycle, course.level);
  Object.assign(knight, { x, y, peak: y, action: from.on === 'ladder' ? 'ladder' : 'idle' });
  course.terrain.setTick(world.cycle);
  setShortcuts(world, course);
  findGround(course.terrain, knight);
  for (const input of inputs) step(sceneOf(world, course), input);
  const end = placeAt(to, world.cycle, course.level);
  const beside = Math.abs(knight.x - end.x) <= PACE && Math.abs(knight.y - end.y) <= PACE * course.terrain.steepest;
  const there = {
    goal: world.finished,
    mover: course.terrain.solids[knight.ground]?.mover === course.level.movers[to.index],
    ladder: knight.action === 'ladder' && beside,
    ground: knight.ground >= 0 && beside,
  };
  return there[to.on] && Math.abs(knight.maxHp - knight.hp - damage) < 1e-9
    ? []
    : [{ from, to, x: knight.x, y: knight.y }];
}

describe('every link replays', () => {
  test('in the movement gym, which has links of every kind', () => {
    const { course } = library.open('ashfall/movement-gym');
    const { links } = new Survey(course);
    expect(new Set(links.map(({ kind }) => kind))).toEqual(
      new Set(['walk', 'jump', 'drop', 'ledge', 'slide', 'ladder', 'mover']),
    );
    expect(links.flatMap((link) => faultOf(link, course))).toEqual([]);
  });

  test('over, onto and through a shortcut', () => {
    const course = courseOf(solid(-5, 9, -1, 0), box('shortcut', 3, 4, 0, 2));
    const { links } = new Survey(course);
    expect(['open', 'shut'].map((state) => links.some((link) => link[state].length > 0))).toEqual([true, true]);
    expect(links.flatMap((link) => faultOf(link, course))).toEqual([]);
  });
});

test("the gym's far side is out of reach, and its 11 m drop costs 40 HP", () => {
  const survey = new Survey(library.open('ashfall/movement-gym').course);
  expect([...survey.reached].filter(({ x }) => x < 6)).toEqual([]);
  const drops = survey.links.filter(({ kind, from, to }) => kind === 'drop' && from.y - to.y === 11);
  expect(Math.min(...drops.map(({ damage }) => damage))).toBeCloseTo(40, 1);
});

test.each([
  ['a wall that can be caught', true, 3.9, [solid(4, 12, 0, 3.9)]],
  ['a wall too high to catch', false, 4.1, [solid(4, 12, 0, 4.1)]],
  ['a thin floor within a jump', true, 2.1, [box('one_way', 9.9, 10.1, 2, 2.1)]],
  ['a thin floor above one, which has no ledge', false, 2.4, [box('one_way', 8, 12, 2.3, 2.4)]],
  ['a step too high to walk over', true, 0.1, [solid(9, 30, 0, 0.1)]],
  ['a ladder that hangs in the air', true, 9, [box('ladder', 9.7, 10.3, 2, 9)]],
  ['a niche halfway up a ladder', true, 6, [box('ladder', 7, 7.7, 0, 20), solid(9, 11, 5, 6), solid(9, 11, 8, 30)]],
  ['a lift', true, 9, [box('mover', 6, 8, 0, 0.3, { dy: -560, period: 8 }), solid(8, 12, 0, 9)]],
  ['a cellar under a thin floor', true, -3, [box('one_way', 30, 32, -0.2, 0), solid(5, 40, -4, -3)]],
])('%s: %s', (_, reached, y, pieces) => {
  expect(reaches(courseOf(solid(-20, 30, -1, 0), ...pieces), 10, y)).toBe(reached);
});

test('a retune changes the graph', () => {
  const { level, rules } = courseOf(solid(-5, 12, -1, 0), solid(4, 12, 0, 5));
  const springy = { ...rules, movement: { ...rules.movement, launch: 13 } };
  expect([rules, springy].map((its) => reaches(createCourse(level, its), 10, 5))).toEqual([false, true]);
});

test('a fall that kills is no link', () => {
  const drop = (depth) => reaches(courseOf(solid(-2, 2, -1, 0), solid(-20, 20, -depth - 1, -depth)), 10, -depth);
  expect([drop(35), drop(37)]).toEqual([true, false]);
});
