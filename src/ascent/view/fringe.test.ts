import { expect, test } from 'vitest';
import { cornersOf, watch } from '../../../tests/support/ascent-scene.ts';
import { ascent } from '../../../tests/support/maps.ts';
import { Pen } from './paint/pen.ts';

const { open, spawn, solid, box } = ascent;

/** How many ticks of a long run show something opaque in the fringe. */
function ticksWithReeds(floorDepth) {
  const game = watch(open(spawn(), solid(-900, 4000, -400, 0), box('frame', -900, 4000, -floorDepth, 900)).campaign);
  const shown = game.play('300,right', () => {
    const pen = new Pen();
    game.scene.fringe.paint(pen, game.sight(), 0);
    return cornersOf(pen).some(({ colour }) => colour >>> 24 === 255);
  });
  return shown.filter(Boolean).length;
}

test('reeds grow at the foot of a level, but never where they could hide a floor', () => {
  expect(ticksWithReeds(200)).toBe(300);
  expect(ticksWithReeds(60)).toBe(0);
});
