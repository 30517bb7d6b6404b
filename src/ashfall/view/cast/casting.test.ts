import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { models, watch } from '../../../../tests/support/ashfall-cast.ts';
import { ashfall, library, range } from '../../../../tests/support/maps.ts';
import { begin } from '../../sim/fighter.ts';
import { bodiesIn } from './bodies/wardrobe.ts';

const { open, spawn, solid, point } = ashfall;
const street = solid(-60, 900, -1, 0);
const post = (kind, x) => point('enemy', x, 0, { kind });
const boneNames = (cast, id) => cast.troupe.actors[id].role.model.bones.map(({ name }) => name);

test('every body of every kind is a run of one draw', () => {
  const cast = watch(open(spawn(), street));
  cast.play('> summon husk / > summon cultist / 1');
  expect(cast.crowds()).toEqual([1, 1, 1]);
  cast.play(`${'> summon husk / '.repeat(8)} 1`);
  expect(cast.crowds()).toEqual([1, 9, 1]);
  expect(cast.troupe.crowd.drawings.map(({ runs }) => runs)).toEqual([11, 11]);
  cast.play('> reset / 1');
  expect(cast.crowds()).toEqual([1]);
});

test('an enemy outside the picture is posed but not drawn', () => {
  const cast = watch(open(spawn(), street, post('husk', 4), post('husk', 13)));
  const camera = new PerspectiveCamera(42, 16 / 9, 1, 160);
  camera.position.set(0, 2.4, 8);
  cast.draw(1, camera);
  expect(cast.crowds()).toEqual([1, 1]);
  expect(cast.bone('hips', 2).x).toBeCloseTo(13, 0);
});

test('an idle enemy is left as it is outside the gaze, and plays on once it is seen or stirs', () => {
  const player = open(spawn(), street, post('husk', 14));
  const cast = watch(player);
  const { head } = cast.troupe.actors[1].animator.puppet;
  const movesUnder = (gaze) => {
    const before = head.position.clone();
    player.play('1');
    cast.troupe.observe(cast.world, { y: 2.4, across: 5.5, up: 3, ...gaze });
    cast.draw();
    return [!head.position.equals(before), cast.crowds().length];
  };
  cast.play('30');
  expect(movesUnder({ x: 0 })).toEqual([false, 1]);
  expect(movesUnder({ x: 6 })).toEqual([true, 2]);
  cast.world.enemies[0].x += 0.1;
  expect(movesUnder({ x: 0 })).toEqual([true, 2]);
});

test("an enemy who is given a dead one's id has its own body, in its own place", () => {
  const cast = watch(open(spawn(), street));
  cast.play('> summon husk / 1');
  const [husk] = cast.world.enemies;
  begin(Object.assign(husk, { hp: 0, state: 'dead' }), 'death');
  cast.play('130 / 40,left / > summon warden / 1');
  cast.draw(0);
  expect(cast.world.enemies).toHaveLength(1);
  expect(cast.troupe.actors[1].role.model).toBe(models.warden);
  expect(Math.abs(cast.bone('hips', 1).x - cast.world.enemies[0].x)).toBeLessThan(0.5);
});

test('a level of a hundred enemies makes only as many actors as are in view at once', () => {
  const cast = watch(
    open(
      spawn(),
      street,
      range(100).map((i) => post('husk', 20 + i * 8)),
    ),
  );
  const actors = new Set();
  for (let x = 0; x < 840; x += 4) {
    cast.world.knight.x = x;
    cast.troupe.observe(cast.world);
    for (const actor of cast.troupe.actors.slice(1)) if (actor) actors.add(actor);
  }
  expect(actors.size).toBeGreaterThan(3);
  expect(actors.size).toBeLessThan(6);
});

test("the knight's body follows his gear, and nothing of the last is left", () => {
  const cast = watch(open(spawn(), street));
  expect(boneNames(cast, 0)).not.toContain('offWeapon');
  cast.play('> equip twinblades / > equip leathers / 1');
  expect(boneNames(cast, 0)).toContain('offWeapon');
  expect(cast.troupe.actors[0].role.model.casterCount).toBe(
    models.leathers.casterCount + models.twinblades.casterCount + models.kite.casterCount,
  );
  expect(cast.crowds()).toEqual([1]);
});

test('a body that has yet to arrive is worn as soon as it does, and the knight keeps his last gear until then', () => {
  const { twinblades, warden, ...arrived } = models;
  const cast = watch(open(spawn(), street), undefined, arrived);
  const actions = cast.play(
    `> equip twinblades / > summon warden / ${'1,light / 9 /'.repeat(12)}`,
    ({ knight }) => knight.action,
  );
  expect(actions).toContain('light4');
  expect(boneNames(cast, 0)).not.toContain('offWeapon');
  expect(cast.crowds()).toEqual([1]);
  Object.assign(arrived, { twinblades, warden });
  cast.play('1');
  expect(boneNames(cast, 0)).toContain('offWeapon');
  expect(cast.crowds()).toEqual([1, 1]);
});

test("a boss's quicker wind-up still ends with its weapon at the reach", () => {
  const { campaign } = open(spawn(), street, post('cadwyn', 14));
  const cast = watch({ campaign });
  const [boss] = cast.world.enemies;
  const tips = ['cadwyn/0', 'cadwyn/1'].map((moveset) => {
    const [windUp] = campaign.course.movesets[moveset].sweep1.phases;
    begin(Object.assign(boss, { moveset, state: 'attack', facing: -1, x: 14 }), 'sweep1');
    cast.play(`${windUp}`);
    return { windUp, ahead: boss.x - cast.bone('weaponTip', 1).x };
  });
  expect(tips[1].windUp).toBeLessThan(tips[0].windUp);
  expect(tips[1].ahead).toBeCloseTo(tips[0].ahead, 0);
});

test("a level waits for the knight's gear, its enemies and their summons, and for no other body", () => {
  const { course, sim } = library.open('ashfall/cadwyn');
  expect(bodiesIn(course, sim)).toEqual(['plate', 'longsword', 'kite', 'cadwyn', 'husk']);
});

test('an area waits only for the enemies near the knight or a lit Wayshrine', () => {
  const { course, sim } = library.open('ashfall/village');
  expect(bodiesIn(course, sim)).toEqual(['plate', 'longsword', 'kite', 'husk']);
  expect(
    bodiesIn(course, { ...sim, flags: [course.level.wayshrines.find(({ name }) => name === 'Chapel Steps').key] }),
  ).toContain('cadwyn');
});
