import { expect, test } from 'vitest';
import { ascent } from '../../../../tests/support/maps.ts';
import { replay } from '../../../core/replay.ts';
import { parseScript } from '../../../core/script.ts';
import { Animator } from './animator.ts';
import { JOINT } from './stances.ts';

const { open, spawn, solid } = ascent;
const floor = solid(-2000, 4000, -100, 0);

/** The pose after each tick of a script. */
function animate(script, ...pieces) {
  const { campaign } = open(...pieces);
  const animator = new Animator(campaign.course);
  animator.reset(campaign.sim.runner, 0);
  return Array.from(replay(parseScript(script.replaceAll('/', '\n'), campaign.vocabulary), campaign), () => {
    animator.step(campaign.sim, campaign.sim.tick / 60);
    return { runner: { ...campaign.sim.runner }, joints: structuredClone(animator.joints), stretch: animator.stretch };
  });
}

test('a planted foot does not slide', () => {
  const feet = animate('200,right', spawn(), floor)
    .slice(40)
    .map(({ runner, joints }) => ({
      x: runner.x + joints[JOINT.nearFoot].x,
      planted: joints[JOINT.nearFoot].y < 3.01,
    }));
  const slides = feet.slice(1).flatMap((foot, i) => (foot.planted && feet[i].planted ? [foot.x - feet[i].x] : []));
  expect(slides.length).toBeGreaterThan(10);
  for (const slide of slides) expect(Math.abs(slide)).toBeLessThan(0.1);
});

test('a longer fall squashes it more, and it springs back', () => {
  const [short, long] = [20, 400].map((height) =>
    animate('120', spawn(0, height), floor).map(({ stretch }) => stretch),
  );
  expect(Math.min(...long)).toBeLessThan(Math.min(...short) - 0.1);
  expect(long.at(-1)).toBeCloseTo(0, 3);
});

test('sliding down a wall, its hands and feet are on the wall and nothing is in it', () => {
  const { runner, joints } = animate('40,right', spawn(0, 600), floor, solid(60, 200, 0, 900)).at(-1);
  const gaps = joints.map(({ x }) => 60 - runner.x - x);
  expect(Math.min(...gaps)).toBeGreaterThan(0);
  for (const joint of [JOINT.nearHand, JOINT.farHand, JOINT.nearFoot]) expect(gaps[joint]).toBeLessThan(5);
});

test('the head never jumps from one tick to the next, whatever the move', () => {
  const script = '30,right / 10,left / 20 / 19,right,jump / 1,right,dash / 60,right / 20,left,jump / 40';
  const heads = animate(script, spawn(), floor, solid(420, 600, 0, 900)).map(({ joints }) => joints[JOINT.head]);
  for (let i = 1; i < heads.length; i++) {
    expect(Math.hypot(heads[i].x - heads[i - 1].x, heads[i].y - heads[i - 1].y)).toBeLessThan(9);
  }
});
