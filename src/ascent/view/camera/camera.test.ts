import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ascent, library } from '../../../../tests/support/maps.ts';
import { AIR } from '../../../core/collision/body.ts';
import { contains, grow } from '../../../core/geometry.ts';
import { replay } from '../../../core/replay.ts';
import { parseScript } from '../../../core/script.ts';
import { EVENT } from '../../sim/state.ts';
import { centreOf, depthIn } from '../boxes.ts';
import { surveyLevel } from '../terrain/survey.ts';
import { Camera } from './camera.ts';

const { open, granting, spawn, solid, box, point } = ascent;
const floor = solid(-4000, 4000, -100, 0);
const roomy = box('frame', -4000, 4000, -4000, 4000);
const proofs = library.proofs().filter(({ game }) => game === 'ascent');
/** The usual view, an upright phone's, and the widest. */
const WIDTHS = [1280, 333, 1680];

/** Plays a level before a camera of each width, with nothing else of the picture. */
function watch(campaign, widths = [WIDTHS[0]]) {
  const { course, sim: run, vocabulary } = campaign;
  const { floors } = surveyLevel(course.level, course.rules.body.height);
  const cameras = widths.map((width) => new Camera(course, floors, width, run));
  return {
    run,
    cameras,
    sight: (blend = 1) => ({ ...cameras[0].at(blend) }),
    /** Returns what `look` gives after each tick. Lines of the script may be parted by `/`. */
    play: (script, look = () => undefined) =>
      Array.from(replay(parseScript(script.replaceAll('/', '\n'), vocabulary), campaign), () => {
        for (const camera of cameras) camera.observe(run);
        return look(run);
      }),
  };
}

test.each(['left', 'right'])('it looks ahead of a run to the %s', (way) => {
  const game = watch(open(spawn(), floor, roomy).campaign);
  game.play(`150,${way}`);
  expect((centreOf(game.sight()).x - game.run.runner.x) * game.run.runner.facing).toBeGreaterThan(80);
});

test.each([
  { way: 'left', x: -2000, lead: -130 },
  { way: 'right', x: 2000, lead: 130 },
  { way: 'overhead', x: 300, lead: 0 },
])('a retry looks toward the next checkpoint, which is $way', ({ x, lead }) => {
  const way = [point('checkpoint', 300, 0), solid(x - 100, x + 100, 500, 600), point('checkpoint', x, 600)];
  const game = watch(open(spawn(), floor, roomy, ...way).campaign);
  game.play('100,right / 1,restart');
  expect(game.run.runner.x).toBe(300);
  expect(centreOf(game.sight()).x - 300).toBeCloseTo(lead);
});

test('a step back does not swing it round', () => {
  const game = watch(open(spawn(), floor, roomy).campaign);
  game.play('5,left / 90');
  expect(centreOf(game.sight()).x - game.run.runner.x).toBeGreaterThan(80);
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
  expect(centreOf(game.sight()).y).toBeLessThan(game.run.runner.y);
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
    return game.play('500,right', () => centreOf(game.sight()));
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

test('a frame smaller than the view stays in its middle', () => {
  const game = watch(open(spawn(), floor, box('frame', -100, 500, -50, 350)).campaign);
  for (const middle of game.play('60,right,jump', () => centreOf(game.sight())))
    expect(middle).toEqual({ x: 200, y: 150 });
});

test('turning the screen upright keeps the runner in view at once', () => {
  const game = watch(open(spawn(), floor, box('frame', -50, 4000, -100, 1000)).campaign);
  game.cameras[0].resize(333);
  expect(contains(game.sight(0), game.run.runner)).toBe(true);
});

test('what is under a cracked floor is in view before the pound', () => {
  const ground = [solid(-500, 600, -40, 0), box('cracked', 600, 740, -30, 0), solid(740, 1200, -40, 0)];
  const game = watch(granting('pound', spawn(), ground, solid(-500, 1200, -500, -400), roomy).campaign);
  expect(game.sight().bottom).toBeGreaterThan(-400);
  game.play('110,right');
  expect(game.run.runner.x).toBeLessThan(600);
  expect(game.sight().bottom).toBeLessThan(-430);
});

test('an anchor above is in view before it is in range', () => {
  const game = watch(granting('grapple', spawn(), floor, roomy, point('anchor', 800, 500)).campaign);
  expect(game.sight().top).toBeLessThan(500);
  game.play('150,right');
  expect(game.sight().top).toBeGreaterThan(530);
});

test('a runner that outruns it, as in a quick rewind, is kept in view', () => {
  const { run, cameras, sight } = watch(open(spawn(), floor, roomy).campaign);
  for (let x = 0; x > -3000; x -= 100) {
    cameras[0].observe({ ...run, runner: { ...run.runner, x } });
    expect(depthIn(sight(), x, 0)).toBeGreaterThan(-1e-6);
  }
});

/** Each tick of a script: the runner, what happened, and what is in view at each width. */
function film(campaign, script) {
  const game = watch(campaign, WIDTHS);
  return game.play(script, ({ runner, events }) => ({
    runner: { ...runner },
    events,
    anchor: campaign.course.level.anchors[runner.anchor],
    sights: game.cameras.map((camera) => ({ ...camera.at(1) })),
  }));
}

/** At every width the view keeps to the frame, holds the runner, and changes speed by under 2 px a tick in a tick. */
function expectSteady(ticks, frame) {
  const worst = { overFrame: 0, room: Infinity, acceleration: 0 };
  ticks.forEach(({ runner, sights }, tick) => {
    sights.forEach((sight, i) => {
      const inFrame = Math.min(depthIn(frame, sight.left, sight.bottom), depthIn(frame, sight.right, sight.top));
      worst.overFrame = Math.max(worst.overFrame, -inFrame);
      worst.room = Math.min(worst.room, depthIn(sight, runner.x, runner.y));
      if (tick < 2) return;
      const change = (edge) => sight[edge] - 2 * ticks[tick - 1].sights[i][edge] + ticks[tick - 2].sights[i][edge];
      worst.acceleration = Math.max(worst.acceleration, Math.hypot(change('left'), change('bottom')));
    });
  });
  expect(worst.overFrame).toBeLessThan(1e-6);
  expect(worst.room).toBeGreaterThan(0);
  expect(worst.acceleration).toBeLessThan(2);
}

/** Ticks for which a landing must have been in view, if it was not at the take-off. */
const WARNING = { steered: 30, pound: 20 };
/** Pixels. A place nearer than this to the edge of the view does not count as seen. */
const UNSEEN_RIM = 20;

/**
 * A leap starts on a floor, a wall, a pad or a rope, and ends on a floor, a pad or an anchor. It is blind unless its end
 * was in the usual view at one of these times:
 * - at the take-off;
 * - on the last floor, from which a chain of leaps is planned;
 * - for the whole of the last half second, in which it can still be steered. Nothing steers a pound, so there the
 *   warning is only to ready the next move, and a third of a second will do.
 */
function blindLeaps(ticks) {
  const blind = [];
  let takeOff = 0;
  let lastFloor = 0;
  ticks.forEach(({ runner, events, anchor }, tick) => {
    if (tick > 0 && events & (EVENT.land | EVENT.bounce | EVENT.grapple)) {
      const end = anchor ?? runner;
      const shows = ({ sights }) => contains(grow(sights[0], -UNSEEN_RIM), end);
      const warning = ticks[tick - 1].runner.pounding ? WARNING.pound : WARNING.steered;
      const warned = ticks.slice(Math.max(0, tick - warning), tick).every(shows);
      if (!shows(ticks[takeOff]) && !shows(ticks[lastFloor]) && !warned)
        blind.push(`from ${onMap(ticks[takeOff].runner)} to ${onMap(end)}`);
    }
    if (runner.ground !== AIR) lastFloor = tick;
    const held = runner.ground !== AIR || runner.wallSlide !== 0 || anchor;
    if (held || events & (EVENT.wallJump | EVENT.bounce)) takeOff = tick;
  });
  return blind;
}

/** A place as Tiled shows it, for whoever must add a `camera` zone there. */
const onMap = ({ x, y }) => `${Math.round(x)},${Math.round(-y)}`;

test('a drop too deep to show is blind, until a zone looks down it', () => {
  const leaps = (...zones) => {
    const { campaign } = open(spawn(0, 500), solid(-500, 600, 460, 500), floor, roomy, ...zones);
    return blindLeaps(film(campaign, '200,right'));
  };
  expect(leaps()).toHaveLength(1);
  expect(leaps(box('camera', 200, 900, 300, 700, { dy: 300 }))).toEqual([]);
});

test.each([
  ['dashes to and fro between the walls', '40,right / 12,left,dash / 30,left / 12,right,dash / '.repeat(4)],
  ['a pound onto a pad and a throw to the ceiling', '18,jump / 1 / 1,down,jump / 400'],
])('it is steady through %s', (_, script) => {
  const frame = box('frame', -900, 900, -60, 1700);
  const lid = box('cracked', -900, 900, 1170, 1200);
  const pad = box('pad', -30, 30, 0, 12, { height: 1000 });
  const { campaign } = granting('pound', spawn(0, 1200), floor, solid(-900, 900, 1650, 1700), lid, pad, frame);
  expectSteady(film(campaign, script), campaign.course.level.frame);
});

test.each(proofs)('along $id it is steady, and no leap is blind', ({ id, level, path }) => {
  const campaign = library.open(level);
  const ticks = film(campaign, readFileSync(path, 'utf8'));
  expectSteady(ticks, campaign.course.level.frame);
  // The quickest route skips ledges, as only a player who knows the level does.
  if (!id.endsWith('.fast')) expect(blindLeaps(ticks)).toEqual([]);
});
