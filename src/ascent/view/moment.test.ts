import { expect, test } from 'vitest';
import { watch } from '../../../tests/support/ascent-scene.ts';
import { ascent, range } from '../../../tests/support/maps.ts';
import { TickClock } from '../../core/clock.ts';

const { open, spawn, solid, box } = ascent;
const floor = solid(-2000, 9000, -100, 0);

/** What `look` gives for each frame of a screen, with some actions held. */
function film(game, { hertz, frames, held }, look) {
  const clock = new TickClock();
  return range(frames).map(() => {
    for (let due = clock.advance(1000 / hertz); due > 0; due--) game.play(`1,${held}`);
    return look(clock.blend);
  });
}

const stepsOf = (values) => values.slice(1).map((value, i) => value - values[i]);

test.each([144, 90, 59.94])(
  'at constant speed on %d Hz, runner and view move within 1%% of the same each frame',
  (hertz) => {
    const game = watch(open(spawn(), floor).campaign);
    game.play('180,right');
    const frames = film(game, { hertz, frames: 300, held: 'right' }, (blend) => ({
      runner: game.scene.timeline.at(blend).feet.x,
      view: game.sight(blend).left,
    }));
    const steps = [...stepsOf(frames.map(({ runner }) => runner)), ...stepsOf(frames.map(({ view }) => view))];
    for (const step of steps) expect(Math.abs(step / (320 / hertz) - 1)).toBeLessThan(0.01);
  },
);

test('no frame is drawn between a death and its respawn point', () => {
  const game = watch(open(spawn(), floor, box('spikes', 1500, 1600, 0, 22)).campaign);
  const atSpawn = game.sight().left;
  game.play('270,right');
  const frames = film(game, { hertz: 240, frames: 160, held: 'right' }, (blend) => {
    const { alive, feet } = game.scene.timeline.at(blend);
    return { alive, x: feet.x, view: game.sight(blend).left };
  });
  const back = frames.findLastIndex(({ alive }) => !alive) + 1;
  expect(back).toBeGreaterThan(0);
  expect(frames[back]).toEqual({ alive: true, x: 0, view: atSpawn });
  for (const { x } of frames.slice(0, back)) expect(x).toBeGreaterThan(1400);
});

test('the restart key cuts too, and movers do not sweep back to their start', () => {
  const game = watch(open(spawn(), floor).campaign);
  game.play('100,right / 1,restart');
  for (const blend of [0, 0.5, 1]) expect(game.scene.timeline.at(blend)).toMatchObject({ feet: { x: 0 }, cycle: 0 });
});
