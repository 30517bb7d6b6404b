import { expect, test } from 'vitest';
import { models, watch } from '../../../../../tests/support/ashfall-cast.ts';
import { ashfall } from '../../../../../tests/support/maps.ts';
import { ANVIL } from '../../../art/scenery/props.ts';
import { SMITH_CLIPS } from '../clips/smith/smith.ts';
import { SHAPE } from '../effects/paint/shapes.ts';

const { open, spawn, solid, point } = ashfall;

function smithy(x, facing = 'left', bodies = models) {
  const pieces = [spawn(0, 0, { embers: 9999 }), solid(-60, 60, -1, 0), point('smith', x, 0, { facing })];
  const cast = watch(open(pieces), { flashes: 1 }, bodies);
  const animator = () => cast.troupe.folk.present[0].actor.animator;
  const doing = () => Object.keys(SMITH_CLIPS).find((name) => SMITH_CLIPS[name] === animator().take.clip);
  return { ...cast, animator, doings: (script) => [...new Set(cast.play(script, doing))] };
}

test.each([
  ['left', -1],
  ['right', 1],
])('facing %s, his hammer and his iron are on the anvil whenever sparks fly', (facing, side) => {
  const cast = smithy(8, facing);
  const ticks = cast.play('360', () => ({
    struck: cast.quads(SHAPE.glint) > 0,
    tips: cast.animator().puppet.weapons.map(({ tip }) => tip.position.clone()),
  }));
  const blows = ticks.filter(({ struck }, i) => struck && !ticks[i - 1].struck);
  expect(blows).toHaveLength(6);
  for (const { tips } of blows) {
    const [hammer, iron] = tips;
    expect(hammer.distanceTo({ x: 8 + side * ANVIL.x, y: ANVIL.y + 0.16, z: ANVIL.z })).toBeLessThan(0.1);
    expect(iron.distanceTo({ x: 8 + side * ANVIL.x, y: ANVIL.y + 0.03, z: ANVIL.z })).toBeLessThan(0.1);
  }
});

test('he looks up as the knight comes near, and then goes back to work', () => {
  const cast = smithy(6);
  expect(cast.doings('10')).toEqual(['idle']);
  expect(cast.doings('60,right')).toEqual(['idle', 'heed']);
  expect(cast.doings('200')).toEqual(['heed', 'idle']);
});

test('he talks for as long as he is visited, and strikes a flourish on a deal', () => {
  const cast = smithy(1);
  const [ware] = Object.keys(cast.troupe.actors[0].role.course.rules.wares);
  expect(cast.doings('1,interact / 200')).toEqual(['talk']);
  expect(cast.doings(`> buy ${ware} / 120`)).toEqual(['flourish', 'talk']);
  expect(cast.doings('> leave / 5')).toEqual(['idle']);
});

test('far away he is neither posed nor drawn', () => {
  const cast = smithy(12);
  expect(cast.crowds()).toEqual([1, 1]);
  cast.play('120,left');
  expect(cast.troupe.folk.present).toEqual([undefined]);
  expect(cast.crowds()).toEqual([1]);
});

test('the level plays without his body, and he appears when it arrives', () => {
  const { smith, ...bodies } = models;
  const cast = smithy(5, 'left', bodies);
  cast.play('5');
  expect(cast.crowds()).toEqual([1]);
  bodies.smith = smith;
  cast.play('1');
  expect(cast.crowds()).toEqual([1, 1]);
});
