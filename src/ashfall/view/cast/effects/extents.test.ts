// What is drawn of a danger is where the rules have it.
import { expect, test } from 'vitest';
import { enemy, happened, staged } from '../../../../../tests/support/ashfall-effects.ts';
import { hitboxOf } from '../../../sim/combat/blows.ts';
import { SHAPE } from './paint/shapes.ts';

const sidesOf = ({ centre, size }) => [centre.x - size.x / 2, centre.x + size.x / 2];
const near = (values) => values.map((value) => expect.closeTo(value, 1));

test.each([
  ['bell_bearer', 'knell'],
  ['cadwyn', 'leap'],
  ['cadwyn', 'rustSlam'],
])('%s: the warning of %s and its ring cover just the ground that its hitbox sweeps', (kind, name) => {
  const cast = staged(enemy(kind, 13));
  const [windUp, active] = cast.attack(name).phases;
  cast.play(`${windUp - 30}`);
  const [warning] = cast.drawn(SHAPE.target);
  const boxes = cast.play(`${29 + active}`, ({ enemies }) => hitboxOf(enemies[0], cast.course)).filter(Boolean);
  const swept = [Math.min(...boxes.map(({ left }) => left)), Math.max(...boxes.map(({ right }) => right))];
  expect(cast.troupe.effects.shake).toBeGreaterThan(0.02);
  cast.play('20');
  expect(sidesOf(warning)).toEqual(near(swept));
  expect(cast.drawn(SHAPE.shock).map(sidesOf)).toEqual([near(swept)]);
});

test('a plunge shakes the ground once, when it lands', () => {
  const cast = staged([]);
  cast.play('20,jump / 1,down,light');
  const frames = cast.play('40', ({ knight }) => [knight.y > 0, cast.quads(SHAPE.shock)]);
  expect(new Set(frames.map(String))).toEqual(new Set(['true,0', 'false,1']));
});

test('a flask is drawn between its ticks, and its mark is where it bursts', () => {
  const cast = staged(enemy('cultist', 9));
  cast.attack('hurl');
  cast.until('', ({ missiles }) => missiles.length > 0);
  const [mark] = cast.drawn(SHAPE.target);
  const [before, after] = cast.play('2', ({ missiles }) => missiles[0].x);
  cast.draw(0.25);
  expect(cast.drawn(SHAPE.flask)[0].centre.x).toBeCloseTo(before + (after - before) / 4, 4);
  cast.until('left,sprint', happened('burst'));
  expect(mark.centre.x).toBeCloseTo(cast.world.events.find(({ type }) => type === 'burst').x, 3);
  expect(cast.quads(SHAPE.flask) + cast.quads(SHAPE.target)).toBe(0);
});

test('when the first of two flasks bursts, the second keeps its own place and mark', () => {
  const cast = staged(enemy('cultist', 11));
  cast.attack('hurl');
  cast.until('', ({ missiles }) => missiles.length > 0);
  cast.attack('hurl');
  cast.until('', happened('burst'));
  cast.draw(0);
  expect(cast.drawn(SHAPE.flask).map(({ centre }) => centre.x)).toEqual([expect.closeTo(cast.world.missiles[0].x, 0)]);
  expect(cast.quads(SHAPE.target)).toBe(1);
});

test('a toll spreads to the range of the aura, and marks the allies within it until the bearer dies', () => {
  const cast = staged([enemy('bell_bearer', 1.8), enemy('husk', -9), enemy('husk', -12)]);
  for (const other of cast.world.enemies) other.hitStop = 400;
  cast.until('', happened('toll'));
  cast.play('100');
  const reach = Math.max(...cast.drawn(SHAPE.ripple).map((piece) => sidesOf(piece)[1]));
  expect(reach - 1.8).toBeCloseTo(12, 1);
  expect(cast.drawn(SHAPE.bell).map(({ centre }) => Math.round(centre.x))).toEqual([-9]);
  cast.world.enemies[0].hp = 1;
  cast.until('light', happened('death'));
  cast.play('8');
  expect(cast.quads(SHAPE.bell)).toBe(0);
});

test('the overlay is off at first, and then shows bodies, a blow to come, the blow, and a roll', () => {
  const cast = staged(enemy('husk', 6));
  const [windUp] = cast.attack('overhead').phases;
  const boxes = (dashed) => cast.drawn(SHAPE.box).filter(({ pattern }) => pattern === Number(dashed));
  cast.play('1');
  expect(cast.quads(SHAPE.box)).toBe(0);
  cast.troupe.effects.hitboxes = true;
  cast.play('1');
  const [coming] = boxes(true);
  expect(boxes(false).map(({ size }) => size.y)).toEqual(near([1.8, 1.8]));
  cast.play(`${windUp - 2}`);
  const { left, right } = hitboxOf(cast.world.enemies[0], cast.course);
  expect(sidesOf(coming)).toEqual(near([left, right]));
  expect(boxes(false).map(sidesOf)).toContainEqual(near([left, right]));
  const untouchable = cast.play('1,left,roll / 40', () => boxes(true).length).filter(Boolean);
  expect(untouchable).toHaveLength(14);
});
