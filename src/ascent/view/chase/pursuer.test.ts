import { describe, expect, test } from 'vitest';
import { cornersOf } from '../../../../tests/support/ascent-scene.ts';
import { chase, minionsOf } from '../../../../tests/support/chases.ts';
import { ascent, range } from '../../../../tests/support/maps.ts';
import { BOSSES } from '../../level/level.ts';
import { ACTION } from '../../sim/actions.ts';
import { threatProgress } from '../../sim/chase.ts';
import { copyRun, copyRunInto } from '../../sim/copy.ts';
import { ACT } from '../acts/dawn/dawn.ts';
import { Pen } from '../paint/pen.ts';
import { Scene } from '../scene.ts';
import { loadChase } from './load.ts';

/** Solid paint, not light or a stain, in which red outweighs the rest. */
const isRed = ({ colour }) => colour >>> 24 > 230 && (colour & 255) > 1.5 * ((colour >> 16) & 255);
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const EVERYWHERE = { left: -9000, right: 9000, bottom: -9000, top: 9000 };

async function watchChase(boss, options, flashes = 1) {
  const level = chase(boss, options);
  const { player, run, course } = level;
  const pursuer = await loadChase(course);
  const scene = new Scene(course, run, { act: ACT, chase: pursuer, comfort: { flashes }, viewWidth: 1280 });
  return {
    ...level,
    pursuer,
    scene,
    hold(action, ticks) {
      for (const _ of range(ticks)) {
        player.campaign.step(ACTION[action] ?? 0);
        scene.observe(run);
      }
    },
    corners(blend = 1, sight = scene.camera.at(blend)) {
      const [behind, front] = [new Pen(), new Pen()];
      pursuer.paintBehind(behind, sight, scene.timeline.at(blend));
      pursuer.paint(front, sight, scene.timeline.at(blend));
      return [...cornersOf(behind), ...cornersOf(front)];
    },
  };
}

describe.each(BOSSES)('the %s', (boss) => {
  test('is red only within reach of its core or of a minion, in its last phase and in overtime', async () => {
    const level = await watchChase(boss, { phase: 3, countdown: 1 });
    level.run.invincible = true;
    level.hold('right', 60);
    for (const _ of range(8)) {
      level.hold('right', 9);
      const minions = minionsOf(level);
      const beyond = (corner) =>
        Math.min(distance(corner, level.run.pursuit) - 48, ...minions.map((minion) => distance(corner, minion) - 36));
      const red = level.corners(1, EVERYWHERE).filter(isRed);
      expect(red.length).toBeGreaterThan(100);
      expect(Math.max(...red.map(beyond))).toBeLessThan(2);
    }
  });

  test('is gone within 2.4 s of the goal', async () => {
    const level = await watchChase(boss, { objects: [ascent.box('goal', 400, 460, 0, 90)] });
    while (!level.run.finished) level.hold('right', 1);
    level.hold('', 80);
    expect(level.corners().every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
    expect(level.corners().length).toBeGreaterThan(0);
    level.hold('', 60);
    expect(level.corners().length).toBe(0);
  });
});

test('a beaten boss turns to gold where it is speared, and only then flies apart', async () => {
  const level = await watchChase('owl', { objects: [ascent.box('goal', 400, 460, 0, 90)] });
  while (!level.run.finished) level.hold('right', 1);
  const [speared, burst] = [60, 30].map((ticks) => {
    level.hold('', ticks);
    level.corners();
    return { ...level.pursuer.breakage };
  });
  expect([speared.flown, burst.gilded]).toEqual([0, 0.8]);
  expect(speared.gilded).toBeGreaterThan(0.1);
  expect(burst.flown).toBeGreaterThan(0.5);
  expect(distance(burst, level.run.runner)).toBeLessThan(320);
});

test('a frame between ticks shows the boss between its two places', async () => {
  const level = await watchChase('maw');
  level.hold('', 80);
  const [before, between, after] = [0, 0.5, 1].map((blend) => level.corners(blend, EVERYWHERE)[0].x);
  expect(after - before).toBeGreaterThan(2);
  expect(between).toBeCloseTo((before + after) / 2, 2);
});

test('a respawn cuts to the new place', async () => {
  const level = await watchChase('roc', { phase: 2 });
  level.hold('right', 120);
  level.hold('restart', 1);
  expect(level.corners(0, EVERYWHERE)).toEqual(level.corners(1, EVERYWHERE));
});

test('a boss out of sight is marked at the nearest edge', async () => {
  const level = await watchChase('ram');
  level.hold('', 70);
  const sight = { left: 900, right: 2180, bottom: -300, top: 420 };
  const marks = level.corners(1, sight).filter(({ x }) => x > sight.left);
  expect(marks.some(isRed)).toBe(true);
  expect(Math.max(...marks.map(({ x }) => x))).toBeLessThan(sight.left + 120);
});

test('the Maw, however far behind, reaches into the view, and nothing red comes further in than its marker', async () => {
  const level = await watchChase('maw');
  level.hold('', 70);
  for (const left of [300, 900, 4000]) {
    const marks = level.corners(1, { left, right: left + 1280, bottom: -300, top: 420 });
    const reachOf = (corners) => Math.max(...corners.map(({ x }) => x)) - left;
    expect(reachOf(marks.filter(({ colour }) => colour >>> 24 > 200))).toBeGreaterThan(250);
    expect(reachOf(marks.filter(isRed))).toBeLessThan(120);
  }
});

test('with flashes off a bolt is still solid red over the 44 px that it kills, and is dimmer', async () => {
  const strikes = [];
  for (const flashes of [0, 1]) {
    const level = await watchChase('roc', { phase: 2 }, flashes);
    while (threatProgress(level.run.pursuit, level.course) < 1) level.hold('right', 1);
    const { top } = level.scene.camera.at(1);
    const ends = level.corners().filter(({ x, y }) => y > top && Math.abs(x - level.run.pursuit.aimX) < 150);
    const across = ends.filter(isRed).map(({ x }) => x - level.run.pursuit.aimX);
    expect(Math.min(...across)).toBeCloseTo(-22, 1);
    expect(Math.max(...across)).toBeCloseTo(22, 1);
    strikes.push(ends.reduce((light, { colour }) => light + ((colour >> 8) & 255), 0));
  }
  expect(strikes[0]).toBeLessThan(strikes[1]);
});

test('winding to and fro over a bolt flashes only going forward, and three times a second at most', async () => {
  const lights = [];
  for (const flashes of [0, 1]) {
    const level = await watchChase('roc', { phase: 2 }, flashes);
    const { run, scene } = level;
    let before = copyRun(run);
    while (threatProgress(run.pursuit, level.course) < 1) {
      before = copyRun(run);
      level.hold('right', 1);
    }
    const struck = copyRun(run);
    const light = () => level.corners().reduce((sum, { colour }) => sum + ((colour >> 8) & 255), 0);
    const rewindTo = (past) => {
      copyRunInto(run, past);
      scene.recall(run, false);
    };
    const rounds = range(12).map(() => {
      const forward = light();
      level.hold('right', 1);
      rewindTo(struck);
      const back = light();
      rewindTo(before);
      level.hold('right', 1);
      return { forward, back };
    });
    lights.push(rounds);
  }
  const flashesGoing = (way) => lights[1].filter((round, i) => round[way] > lights[0][i][way]).length;
  expect(flashesGoing('back')).toBe(0);
  expect(flashesGoing('forward')).toBeGreaterThan(0);
  expect(flashesGoing('forward')).toBeLessThanOrEqual(3);
});
