import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { ashfall } from '../../../tests/support/maps.ts';
import { flag, meeting } from '../sim/world/flags.ts';
import { FollowCamera } from './camera.ts';

const { open, spawn, solid, box, point } = ashfall;
const floor = solid(-100, 100, -2, 0);

/** Plays a script, and gives for each tick the camera's place and where the feet and head are on the screen (-1 to 1). */
function film(script, ...pieces) {
  const player = open(...pieces);
  const { course, sim } = player.campaign;
  const follow = new FollowCamera(course, sim);
  const camera = new PerspectiveCamera(50, 16 / 9);
  return script.flatMap(([ticks, actions = '']) =>
    Array.from({ length: ticks }, () => {
      const [line] = player.play(`1,${actions}`);
      follow.observe(sim);
      follow.place(camera, 1);
      camera.updateMatrixWorld();
      const onScreen = (height) => new Vector3(line.x, line.y + height, 0).project(camera).y;
      return { ...camera.position, line, feet: onScreen(0), head: onScreen(1.8) };
    }),
  );
}

test('stands 8 from the plane and 2.4 up, looks 1.8 ahead, and the knight fills 29% of the height', () => {
  const [shot] = film([[1]], spawn(), floor);
  expect(shot).toMatchObject({ x: 1.8, y: 2.4, z: 8 });
  expect((shot.head - shot.feet) / 2).toBeCloseTo(0.29, 2);
});

test('does not move for a step inside the dead zone, and leads the other way after a turn', () => {
  expect(film([[5, 'right'], [30]], spawn(), floor).at(-1).x).toBe(1.8);
  const turned = film([[120, 'left'], [60]], spawn(), floor).at(-1);
  expect(turned.x - turned.line.x).toBeCloseTo(-1.5, 1);
});

test('closes on its mark with a time constant of 0.12 s across, and of 0.28 s up', () => {
  const { course, sim } = open(spawn(), floor).campaign;
  const follow = new FollowCamera(course, sim);
  const camera = new PerspectiveCamera(42, 16 / 9);
  Object.assign(sim.knight, { x: 1.3, y: 1 });
  for (let tick = 0; tick < 12; tick++) follow.observe(sim);
  follow.place(camera, 1);
  expect(camera.position.x - 1.8).toBeCloseTo(1 - Math.exp(-0.2 / 0.12));
  expect(camera.position.y - 2.4).toBeCloseTo(1 - Math.exp(-0.2 / 0.28));
});

test('makes room on the right for a visit, even at the end of a level', () => {
  const [free, resting] = [[[150]], [[1], [1, 'interact'], [148]]].map((script) =>
    film(script, spawn(98), floor, point('wayshrine', 99, 0)).at(-1),
  );
  expect(free.x).toBeLessThan(98);
  expect(resting.x).toBeCloseTo(102.2, 1);
});

test('does not bob in a jump', () => {
  expect(new Set(film([[70, 'jump']], spawn(), floor).map((shot) => shot.y))).toEqual(new Set([2.4]));
});

test('keeps a long fall in view', () => {
  const shots = film([[150, 'right']], spawn(0, 28), solid(-5, 1, 0, 28), floor);
  expect(shots.at(-1).line.y).toBe(0);
  expect(Math.min(...shots.map((shot) => shot.feet))).toBeGreaterThan(-1);
});

test.each([
  ['up', 1],
  ['down', -1],
])('holding %s looks that way, with the knight still in view', (action, way) => {
  const shot = film([[120, action]], spawn(), floor).at(-1);
  expect((shot.y - 2.4) * way).toBeGreaterThan(1);
  expect(Math.max(-shot.feet, shot.head)).toBeLessThan(1);
});

test('cuts to a respawn, with no frame in between', () => {
  const player = open(spawn(), floor);
  const { course, sim } = player.campaign;
  const follow = new FollowCamera(course, sim);
  const camera = new PerspectiveCamera(42, 16 / 9);
  for (const script of ['200,right', '> restart / 1']) {
    player.play(script);
    follow.observe(sim);
  }
  follow.place(camera, 0);
  expect(camera.position.x).toBe(1.8);
});

/** A duel, begun by walking into an arena from 2 to 26 m. `sees` tells whether a point is on the screen. */
function duel(bossX, aspect = 16 / 9, { met = true, kind = 'cadwyn' } = {}) {
  const player = open(spawn(), floor, box('arena', 2, 26, 0, 8), point('enemy', bossX, 0, { kind }));
  const { course, sim } = player.campaign;
  if (met) flag(sim, meeting(course.level.enemies[0]));
  const follow = new FollowCamera(course, sim);
  const camera = new PerspectiveCamera(42, aspect);
  const play = (ticks, actions = '') =>
    Array.from({ length: ticks }, () => {
      player.play(`1,${actions}`);
      follow.observe(sim);
      follow.place(camera, 1);
      camera.updateMatrixWorld();
      return { fov: camera.fov, x: camera.position.x };
    });
  const sees = (x, y) => {
    const onScreen = new Vector3(x, y, 0).project(camera);
    return Math.max(Math.abs(onScreen.x), Math.abs(onScreen.y)) < 0.95;
  };
  return { sim, camera, play, sees, shots: [...play(75, 'right'), ...play(150)] };
}

test('eases to a field of 50 in a sealed arena, with the knight, the boss and 5.5 m above him in view', () => {
  const { shots, sees, sim } = duel(13);
  expect([shots[30].fov, shots.at(-1).fov]).toEqual([42, expect.closeTo(50, 1)]);
  for (const [i, { fov, x }] of shots.slice(1).entries()) {
    expect(fov - shots[i].fov).toBeLessThan(0.4);
    expect(Math.abs(x - shots[i].x)).toBeLessThan(0.15);
  }
  const [boss] = sim.enemies;
  expect([sees(sim.knight.x - 1, 0), sees(boss.x + 1, 0), sees(boss.x, 5.5)]).toEqual([true, true, true]);
});

test.each([16 / 9, 9 / 16])(
  'keeps the knight in view when the boss is too far for both, at an aspect of %d',
  (aspect) => {
    const { sees, sim } = duel(25, aspect);
    expect(sees(sim.knight.x - 0.8, 0)).toBe(true);
  },
);

test('closes in on a boss for his entrance, and has the knight back in view before the first blow is begun', () => {
  const { sim, camera, play, sees } = duel(20, 16 / 9, { met: false });
  expect(camera.position).toMatchObject({ x: expect.closeTo(20, 0), z: expect.closeTo(5.6, 0) });
  expect([sees(20, 0), sees(20, 3.6)]).toEqual([true, true]);
  while (sim.enemies[0].action === 'entrance') play(1);
  play(15);
  expect(sees(sim.knight.x, 1)).toBe(true);
});

test.each([
  ['entrance', false, 5.1],
  ['duel', true, 5.9],
])('keeps the roots and the raised hand of a tall boss in view in her %s', (_, met, top) => {
  const { sees } = duel(met ? 13 : 20, 16 / 9, { met, kind: 'thistle' });
  const x = met ? 13 : 20;
  expect([sees(x, -0.5), sees(x, top)]).toEqual([true, true]);
});

test('stays on a dying boss until he is gone', () => {
  const { sim, play, camera } = duel(13);
  Object.assign(sim.enemies[0], { hp: 0, state: 'dead', action: 'death', actionTick: 0 });
  play(240);
  expect(camera.fov).toBeCloseTo(50, 1);
  play(300);
  expect(camera.fov).toBeCloseTo(42, 1);
});

test.each([
  [34, 0.32],
  [46, 0.27],
])("under a mood's lens of %d degrees the knight fills %d of the height, and stands as low", (lens, share) => {
  const { course, sim } = open(spawn(), floor).campaign;
  const camera = new PerspectiveCamera(50, 16 / 9);
  new FollowCamera(course, sim).place(camera, 1, lens);
  camera.updateMatrixWorld();
  const [feet, head] = [0, 1.8].map((y) => new Vector3(0, y, 0).project(camera).y);
  expect(camera.fov).toBe(lens);
  expect((head - feet) / 2).toBeCloseTo(share, 1.7);
  expect(feet).toBeCloseTo(-0.5, 0.8);
});
