import { describe, expect, test } from 'vitest';
import { furthest, watch } from '../../../../../tests/support/ashfall-cast.ts';
import { ashfall, library } from '../../../../../tests/support/maps.ts';

const { open, spawn, solid, polygon, point, box } = ashfall;
const street = solid(-60, 60, -1, 0);
const husk = (x) => point('enemy', x, 0, { kind: 'husk' });

/** Metres that a foot which is on the ground moves in a tick, at worst. */
function worstSlide(cast, script) {
  const ticks = cast.play(script, () => cast.balls());
  const planted = ({ y }) => Math.abs(y) < 0.003;
  const slides = ticks
    .slice(1)
    .flatMap((balls, tick) =>
      balls.flatMap((ball, side) =>
        planted(ball) && planted(ticks[tick][side]) ? [Math.abs(ball.x - ticks[tick][side].x)] : [],
      ),
    );
  expect(slides.length).toBeGreaterThan(ticks.length / 8);
  return Math.max(...slides);
}

describe('a weapon', () => {
  test('that is blocked stays off the defender', () => {
    const cast = watch(open(spawn(), street, husk(1.5)));
    cast.play('20,block');
    cast.until('block', ({ events }) => events.some(({ type }) => type === 'block'));
    const heights = cast.play('18,block', () => cast.bone('weaponTip', 1).y);
    expect(cast.world.enemies[0].action).toBe('overhead');
    expect(Math.min(...heights)).toBeGreaterThan(1.4);
  });
});

describe('feet', () => {
  test.each(['right', 'right,sprint', 'right,block'])('do not slide while holding %s', (actions) => {
    const cast = watch(open(spawn(), street));
    cast.play(`30,${actions}`);
    expect(worstSlide(cast, `200,${actions}`)).toBeLessThan(0.02);
  });

  test('do not slide while backing away behind the shield', () => {
    const cast = watch(open(spawn(), street));
    cast.play('20,block / 20,block,left');
    expect(worstSlide(cast, '200,block,left')).toBeLessThan(0.02);
    expect(cast.world.knight.facing).toBe(1);
  });

  test.each(['right', 'left'])('stand on a 45° slope, facing %s, though the body rests on a corner', (way) => {
    const cast = watch(open(spawn(5, 5.4), polygon([0, 0], [10, 10], [10, 0])));
    cast.play(`20 / 10,${way} / 60`);
    expect(cast.world.knight.y - cast.world.knight.x).toBeCloseTo(0.35);
    for (const { x, y } of cast.balls()) expect(Math.abs(y - x)).toBeLessThan(0.03);
  });

  test('stay on a ledge that the middle of the body overhangs', () => {
    const cast = watch(open(spawn(0.3), solid(-9, 0, -1, 0)));
    cast.play('60');
    for (const { x, y } of cast.balls()) {
      expect(x).toBeLessThanOrEqual(0.02);
      expect(y).toBeCloseTo(0, 1);
    }
    expect(cast.bone('hips').x).toBeLessThan(0);
  });

  test('stay out of a wall in a lunge', () => {
    const cast = watch(open(spawn(), street, solid(0.4, 2, 0, 5)));
    const balls = cast.play('1,heavy / 80', () => cast.balls()).flat();
    expect(Math.max(...balls.map(({ x }) => x))).toBeLessThan(0.45);
  });

  test('ride a moving platform without stepping', () => {
    const cast = watch(open(spawn(), box('mover', -2, 2, -0.3, 0, { dx: 256, dy: -128, period: 4 })));
    cast.play('30');
    const offsets = cast.play('240', ({ knight }) =>
      cast.balls().map((ball) => ball.sub({ x: knight.x, y: knight.y, z: 0 })),
    );
    for (const offset of offsets) expect(furthest(offset, offsets[0])).toBeLessThan(0.02);
  });
});

test('hands hold the lip while hanging, and the climb ends on the ledge', () => {
  const cast = watch(open(spawn(), street, solid(2, 9, 0, 3.4)));
  cast.play('20,right / 1,right,jump');
  cast.until('right', ({ knight }) => knight.action === 'hang');
  cast.play('30');
  for (const hand of ['handL', 'handR']) {
    const { x, y } = cast.bone(hand);
    expect(Math.hypot(x - 2, y - 3.4)).toBeLessThan(0.08);
  }
  cast.play('2,up / 60');
  for (const { y } of cast.balls()) expect(y).toBeCloseTo(3.4, 1);
});

test('turning round takes several ticks, by way of facing the camera', () => {
  const cast = watch(open(spawn(), street));
  const shoulders = cast.play('30,right / 30,left', () => cast.bone('upperArmL').sub(cast.bone('upperArmR')));
  const turns = shoulders.slice(1).map((across, tick) => across.angleTo(shoulders[tick]));
  expect(Math.max(...turns)).toBeLessThan(0.75);
  expect(Math.max(...shoulders.map(({ x }) => x))).toBeGreaterThan(0.38);
});

test.each([
  ['the movement gym', () => ({ campaign: library.open('ashfall/movement-gym') })],
  ['the village', () => ({ campaign: library.open('ashfall/village') })],
])('no mashing of buttons in %s makes the trunk jump or a bone fly off', (_, start) => {
  const cast = watch(start());
  const presses = [
    'right',
    'right,sprint',
    'left',
    'right,jump',
    'light',
    'heavy',
    'right,roll',
    'roll',
    'block',
    'up',
    'right',
    'right,sprint',
  ];
  const script = Array.from(
    { length: 500 },
    (_, i) => `${1 + ((i * 7) % 23)},${presses[(i * i + (i >> 2)) % presses.length]}`,
  );
  const trunk = ({ x, y }) => ['hips', 'chest', 'head'].map((name) => cast.bone(name).sub({ x, y, z: 0 }));
  const ticks = cast.play(script.join('/'), ({ knight, events }) => ({
    trunk: trunk(knight),
    spread: Math.max(...cast.pose().map((place) => place.distanceTo(cast.bone('hips')))),
    respawned: events.some(({ type }) => type === 'respawn'),
  }));
  const jumps = ticks.slice(1).map((tick, i) => (tick.respawned ? 0 : furthest(tick.trunk, ticks[i].trunk)));
  // The fastest honest motion is the head in a roll that starts with a turn.
  expect(Math.max(...jumps)).toBeLessThan(0.52);
  expect(Math.max(...ticks.map(({ spread }) => spread))).toBeLessThan(2.6);
});
