import { expect, test } from 'vitest';
import { watch } from '../../../../../tests/support/ashfall-cast.ts';
import { ashfall } from '../../../../../tests/support/maps.ts';
import { DIG } from '../../../art/scenery/props.ts';
import { SEXTON_CLIPS } from '../clips/sexton/sexton.ts';

const { open, spawn, solid, point } = ashfall;

function graveyard(x) {
  const cast = watch(open(spawn(), solid(-60, 60, -1, 0), point('person', x, 0)));
  const animator = () => cast.troupe.folk.present[0].actor.animator;
  const doing = () => Object.keys(SEXTON_CLIPS).find((name) => SEXTON_CLIPS[name] === animator().take.clip);
  return { ...cast, animator, doings: (script) => [...new Set(cast.play(script, doing))] };
}

test('his spade goes into the grave, and comes up out of it', () => {
  const cast = graveyard(8);
  const tips = cast.play('260', () => cast.animator().puppet.weapons[0].tip.position.clone());
  tips.sort((one, other) => one.y - other.y);
  expect(tips[0].y).toBeLessThan(0.05);
  expect(Math.abs(tips[0].x - (8 - DIG.x))).toBeLessThan(0.75);
  expect(tips.at(-1).y).toBeGreaterThan(1);
});

test('he talks for as long as the knight listens', () => {
  const cast = graveyard(1);
  expect(cast.doings('1,interact / 200')).toEqual(['talk']);
  expect(cast.doings('60,left')).toEqual(['talk', 'idle']);
});
