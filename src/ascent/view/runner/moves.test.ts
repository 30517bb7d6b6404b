import { expect, test } from 'vitest';
import { watch } from '../../../../tests/support/ascent-scene.ts';
import { ascent, library, mapText } from '../../../../tests/support/maps.ts';
import { EVENT } from '../../sim/state.ts';
import { channels } from '../paint/colour.ts';
import { INK, MINT } from '../theme.ts';
import { OUTFITS } from './outfits.ts';

const { spawn, solid, box, point } = ascent;
const floor = solid(-2000, 4000, -100, 0);
const ALL = 'spin, slide, pound, wall_run, grapple';
const open = (pieces, moves = ALL, comfort?) =>
  watch(library.openMap(mapText([spawn(), floor, ...pieces], { moves })), 1280, comfort);

/** Each script stops in the middle of its move, away from the spawn. */
const MOVES = {
  spin: [[], '60,right / 1,spin / 2'],
  slide: [[], '60,right / 6,right,down'],
  pound: [[], '60,right / 14,jump / 1 / 1,down,jump / 8'],
  wallRun: [[box('run_wall', 300, 400, 0, 400)], '62,right'],
  grapple: [[point('anchor', 520, 220)], '60,right / 6,grapple'],
  superJump: [[point('pickup', 200, 30)], '60,right / 4,item'],
  glide: [[point('pickup', 200, 30, { item: 'glide' })], '60,right / 14,jump / 8,item'],
  bounce: [[box('pad', 300, 360, 0, 20)], '60,right'],
};

test.each(Object.entries(MOVES))('a respawn leaves nothing of a %s', (event, [pieces, script]) => {
  const [moved, still] = [open(pieces), open(pieces)];
  const events = moved.play(script, (run) => run.events);
  expect(events.some((bits) => bits & EVENT[event])).toBe(true);
  still.play(`${events.length}`);
  for (const game of [moved, still]) game.play('1,restart');
  expect(moved.actors(0)).toHaveLength(still.actors(0).length);
});

test('in a tunnel the figure stays under the ceiling, sliding or crawling', () => {
  const game = open([solid(200, 700, 28, 200)], 'slide');
  game.play('20,right / 14,right,down');
  const tops = game.play('60,right', () =>
    Math.max(...game.actors().flatMap(({ y, colour }) => (colour === INK ? [y] : []))),
  );
  expect(game.run.runner).toMatchObject({ sliding: 0, height: 26 });
  expect(Math.max(...tops)).toBeLessThan(28);
});

test('the shield is whole for just the safe third of a spin', () => {
  const game = open([]);
  const whole = game.play('1,spin / 14', () => game.actors().some(({ colour }) => colour === MINT));
  expect(whole).toEqual([...Array(5).fill(true), ...Array(10).fill(false)]);
});

test('a change of outfit shows without a tick', () => {
  const comfort = { flashes: 1, theme: 'glacier' };
  const game = open([], '', comfort);
  const wears = ({ ready }) => game.actors().some(({ colour }) => colour === ready);
  comfort.theme = 'orchid';
  expect([wears(OUTFITS.glacier), wears(OUTFITS.orchid)]).toEqual([false, true]);
});

test.each(Object.entries(OUTFITS))('%s tells ready from spent in greyscale', (_, { ready, spent }) => {
  const luminance = (colour) =>
    channels(colour).reduce((sum, value, i) => sum + value ** 2.2 * [0.2126, 0.7152, 0.0722][i], 0.05);
  expect(luminance(ready) / luminance(spent)).toBeGreaterThan(3);
});
