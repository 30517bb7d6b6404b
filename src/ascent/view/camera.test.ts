import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { watch } from '../../../tests/support/ascent-scene.ts';
import { ascent, library } from '../../../tests/support/maps.ts';
import { contains, grow } from '../../core/geometry.ts';
import { ACTION } from '../sim/actions.ts';
import { EVENT } from '../sim/state.ts';

const { open, granting, spawn, solid, box, point } = ascent;
const floor = solid(-4000, 4000, -100, 0);
const roomy = box('frame', -4000, 4000, -4000, 4000);
const middleOf = ({ left, right, bottom, top }) => ({ x: (left + right) / 2, y: (bottom + top) / 2 });
const proofs = library.proofs().filter(({ game }) => game === 'ascent');

test.each(['left', 'right'])('it looks ahead of a run to the %s', (way) => {
  const game = watch(open(spawn(), floor, roomy).campaign);
  game.play(`150,${way}`);
  expect((middleOf(game.sight()).x - game.run.runner.x) * game.run.runner.facing).toBeGreaterThan(80);
});

test('a step back does not swing it round', () => {
  const game = watch(open(spawn(), floor, roomy).campaign);
  game.play('5,left / 90');
  expect(middleOf(game.sight()).x - game.run.runner.x).toBeGreaterThan(80);
});

test('it does not bob with jumps', () => {
  const game = watch(open(spawn(), floor, roomy).campaign);
  const { bottom } = game.sight();
  const heights = game.play('40,jump / 5 / 40,right,jump / 5,right / 5,right,jump / 40', () => game.sight().bottom);
  for (const height of heights) expect(height).toBeCloseTo(bottom, 3);
});

test('it looks down a long fall, and does not dive past the floor that ends it', () => {
  const game = watch(open(spawn(0, 2000), floor, roomy).campaign);
  game.play('80');
  expect(middleOf(game.sight()).y).toBeLessThan(game.run.runner.y);
  const bottoms = game.play('200', () => game.sight().bottom);
  expect(Math.min(...bottoms)).toBeCloseTo(bottoms.at(-1), 0);
});

test('a landing far below comes into view before the edge is reached', () => {
  const game = watch(open(spawn(), solid(-500, 800, -100, 0), solid(1000, 1200, -500, -400), roomy).campaign);
  const landing = { x: 1000, y: -400 };
  expect(game.sight().bottom).toBeGreaterThan(landing.y);
  game.play('140,right');
  expect(game.run.runner.x).toBeLessThan(800);
  expect(contains(grow(game.sight(), -30), landing)).toBe(true);
});

test('a zone shifts it by its own amount, gently, and lets go afterwards', () => {
  const middles = (...zones) => {
    const game = watch(open(spawn(), floor, roomy, ...zones).campaign);
    return game.play('500,right', () => middleOf(game.sight()));
  };
  const plain = middles();
  const zoned = middles(box('camera', 200, 1400, -10, 200, { dx: 300, dy: 200 }));
  const shifts = zoned.map(({ x, y }, i) => ({ x: x - plain[i].x, y: y - plain[i].y }));
  // A map's y is down.
  expect([shifts[255].x, shifts[255].y].map(Math.round)).toEqual([300, -200]);
  expect(Math.hypot(shifts[499].x, shifts[499].y)).toBeLessThan(1);
  for (let i = 1; i < shifts.length; i++) expect(Math.abs(shifts[i].x - shifts[i - 1].x)).toBeLessThan(9);
});

test('the top of a throw is in view before the pad is reached', () => {
  const game = watch(open(spawn(), floor, roomy, box('pad', 600, 660, 0, 2, { height: 520 })).campaign);
  expect(game.sight().top).toBeLessThan(520);
  game.play('105,right');
  expect(game.run.runner.x).toBeLessThan(586);
  expect(game.sight().top).toBeGreaterThan(550);
});

/** The least room between the runner's feet and one edge of the view. */
const leastRoom = (game, script, edge) =>
  Math.min(...game.play(script, ({ runner }) => Math.abs(game.sight()[edge] - runner.y)));

test('it leaves room above the highest throw', () => {
  const game = watch(open(spawn(0, 30), floor, roomy, box('pad', -30, 30, 0, 12, { height: 1000 })).campaign);
  expect(leastRoom(game, '70', 'top')).toBeGreaterThan(200);
});

test('it leaves room under a pound through cracked floors', () => {
  const floors = [1, 2, 3, 4, 5, 6].map((i) => box('cracked', -60, 60, i * 300 - 30, i * 300));
  const game = watch(granting('pound', spawn(0, 1800), floor, roomy, floors).campaign);
  expect(leastRoom(game, '18,jump / 1 / 1,down,jump / 140', 'bottom')).toBeGreaterThan(150);
  expect(game.run.runner.y).toBeCloseTo(0);
});

test('on the way down stacked one-ways, each shows the next', () => {
  const planks = [1, 2, 3].map((i) => box('one_way', -60, 60, i * 400 - 8, i * 400));
  const game = watch(open(spawn(0, 1200), floor, roomy, planks).campaign);
  game.play('3,down / 70');
  expect(game.run.runner.y).toBeCloseTo(800);
  expect(game.sight().bottom).toBeLessThan(400 - 30);
});

test('it looks up a grapple and a weightless rise', () => {
  const reeling = watch(granting('grapple', spawn(), floor, roomy, point('anchor', 60, 330)).campaign);
  expect(leastRoom(reeling, '40,grapple', 'top')).toBeGreaterThan(300);
  expect(reeling.run.runner.y).toBeGreaterThan(250);
  const floating = watch(open(spawn(), floor, roomy, box('zero_gravity', -200, 200, 0, 3000)).campaign);
  expect(leastRoom(floating, '200,jump', 'top')).toBeGreaterThan(300);
  expect(floating.run.runner.y).toBeGreaterThan(600);
});

test('a chase gives more room behind', () => {
  const roomBehind = (...chase) => {
    const game = watch(open(spawn(), floor, roomy, ...chase).campaign);
    game.play('200,right');
    return game.run.runner.x - game.sight().left;
  };
  expect(roomBehind(box('chase', 100, 140, 0, 200)) - roomBehind()).toBeGreaterThan(60);
});

test.each(proofs)('in $id every leap has its landing in view at the take-off', ({ level, path }) => {
  const game = watch(library.open(level));
  let atTakeOff = game.sight();
  const misses = game.play(readFileSync(path, 'utf8'), ({ runner, events, held }) => {
    const missed = events & EVENT.land && !(held & ACTION.down) && !contains(grow(atTakeOff, -20), runner);
    if (runner.ground >= 0 || events & EVENT.wallJump) atTakeOff = game.sight();
    return missed ? [runner.x, runner.y] : [];
  });
  expect(misses.flat()).toEqual([]);
});

test.each(proofs.flatMap((proof) => [333, 1280, 1680].map((width) => ({ ...proof, width }))))(
  'in $id at a width of $width it keeps to the frame, holds the runner, and never jerks',
  ({ level, path, width }) => {
    const campaign = library.open(level);
    const game = watch(campaign, width);
    const frame = grow(campaign.course.level.frame, 1e-6);
    const middles = game.play(readFileSync(path, 'utf8'), ({ runner }) => {
      const sight = game.sight();
      expect(contains(frame, { x: sight.left, y: sight.bottom })).toBe(true);
      expect(contains(frame, { x: sight.right, y: sight.top })).toBe(true);
      expect(contains(sight, runner)).toBe(true);
      return middleOf(sight);
    });
    for (let i = 2; i < middles.length; i++) {
      const change = (axis) => middles[i][axis] - 2 * middles[i - 1][axis] + middles[i - 2][axis];
      expect(Math.hypot(change('x'), change('y'))).toBeLessThan(2);
    }
  },
);

test('a frame smaller than the view stays in its middle', () => {
  const game = watch(open(spawn(), floor, box('frame', -100, 500, -50, 350)).campaign);
  for (const middle of game.play('60,right,jump', () => middleOf(game.sight())))
    expect(middle).toEqual({ x: 200, y: 150 });
});

test('turning the screen upright keeps the runner in view at once', () => {
  const game = watch(open(spawn(), floor, box('frame', -50, 4000, -100, 1000)).campaign);
  game.scene.camera.resize(333);
  expect(contains(game.sight(0), game.run.runner)).toBe(true);
});
