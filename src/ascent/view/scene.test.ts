import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { watch } from '../../../tests/support/ascent-scene.ts';
import { ascent, library } from '../../../tests/support/maps.ts';
import { CORNER, WORDS } from './paint/drawing.ts';
import { Pen } from './paint/pen.ts';
import { OUTFITS } from './runner/outfits.ts';
import { INK, MINT } from './theme.ts';

const { open, spawn, solid, box, point } = ascent;
const { ready, spent } = OUTFITS.glacier;
const floor = solid(-2000, 4000, -100, 0);
const shows = (game, wanted) => game.actors().some(({ colour }) => colour === wanted);
const isReal = (pen) => pen.finish().floats.every((value, word) => word % WORDS > CORNER.y || Number.isFinite(value));
const leftmost = (game) => Math.min(...game.actors().map(({ x }) => x));

test('a dash leaves a trail behind the runner, which then fades', () => {
  const game = watch(open(spawn(), floor).campaign);
  const plain = game.actors().length;
  game.play('8,dash');
  expect(game.actors().length).toBeGreaterThan(plain * 1.5);
  expect(leftmost(game)).toBeLessThan(game.run.runner.x - 90);
  game.play('60');
  expect(game.actors().length).toBe(plain);
});

test('a respawn leaves nothing of the trail, the dust or the scarf where they were', () => {
  const game = watch(open(spawn(), floor).campaign);
  game.play('100,right / 6,right,dash / 1,restart');
  for (const blend of [0, 1]) expect(Math.max(...game.actors(blend).map(({ x }) => x))).toBeLessThan(120);
  expect(game.scene.effects.shakeAt(game.scene.timeline.now)).toBe(0);
});

test('colour shows whether the dash is ready', () => {
  const game = watch(open(spawn(0, 900), floor).campaign);
  expect([shows(game, ready), shows(game, spent)]).toEqual([true, false]);
  game.play('1,dash / 30');
  expect([shows(game, ready), shows(game, spent)]).toEqual([false, true]);
  game.play('90');
  expect([shows(game, ready), shows(game, spent)]).toEqual([true, false]);
});

test('the runner is hidden while it is dying', () => {
  const game = watch(open(spawn(), floor, box('spikes', 100, 200, 0, 22)).campaign);
  const ticks = game.play('40,right', ({ dying }) => ({ dying: dying > 0, outlined: shows(game, INK) }));
  expect(ticks.some(({ dying }) => dying)).toBe(true);
  for (const { dying, outlined } of ticks) expect(outlined).toBe(!dying);
});

test('a checkpoint lights when it is reached, and goes out when the level is restarted', () => {
  const game = watch(open(spawn(), floor, point('checkpoint', 300, 0)).campaign);
  const lit = () => game.actors().some(({ x, colour }) => colour === MINT && x > 200);
  expect(lit()).toBe(false);
  game.play('60,right / 90');
  expect(lit()).toBe(true);
  game.play('40,restart');
  expect(lit()).toBe(false);
});

test.each(library.proofs().filter(({ id }) => id.endsWith('.fast')))(
  'all of $id paints to real places',
  ({ level, path }) => {
    const game = watch(library.open(level));
    const [pen, walls] = [new Pen(), new Pen()];
    const sound = game.play(`${readFileSync(path, 'utf8')}\n150`, ({ tick, events }) => {
      // Painting every tick of 25 levels takes a minute: those in which something happens, and a few between, do.
      if (events === 0 && tick % 20 > 0) return true;
      const sight = game.sight(0.5);
      const moment = game.scene.timeline.at(0.5);
      game.scene.terrain.gather(pen.clear(), sight);
      game.scene.walls.gather(walls.clear(), sight);
      game.scene.paintBehind(pen, sight, moment);
      game.scene.paintActors(pen, sight, moment);
      game.scene.fringe.paint(pen, sight, moment.seconds);
      return [pen, walls].every(isReal);
    });
    expect(sound.indexOf(false)).toBe(-1);
  },
);
