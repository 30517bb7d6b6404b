import { Line3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { rehearse, rules } from '../../../../../../tests/support/rehearsals.ts';
import { cuesOf } from '../../../../../../tools/sheet/cues.ts';
import { begin } from '../../../../sim/fighter.ts';

const WEAPONS = Object.keys(rules.weapons);

/** What `look` sees of the knight on each tick of a cue. */
const film = (setting, cue, look) =>
  Array.from(rehearse(setting, cue), ({ actor, fighter, filmed }) => {
    const { action, actionTick, x } = fighter;
    return { action, actionTick, x, filmed, seen: look(actor.animator, fighter) };
  });

const during = (ticks, action) => ticks.filter((tick) => tick.action === action);
const tipOf = ({ puppet }, { x, y }) => puppet.weaponTip.position.clone().sub({ x, y, z: 0 });

/** Metres from a point to the line between two joints. */
const distance = (point, from, to) =>
  new Line3(from.position, to.position).closestPointToPoint(point, true, new Vector3()).distanceTo(point);

describe.each(WEAPONS)('with the %s', (subject) => {
  const cues = cuesOf(subject, rules);

  test('no blade passes through his trunk or his head', () => {
    const nearest = ({ puppet: { weapons, hips, head } }) =>
      weapons.flatMap(({ grip, tip }) =>
        [0.1, 0.25, 0.4, 0.6, 0.8, 1].map((t) => distance(grip.position.clone().lerp(tip.position, t), hips, head)),
      );
    for (const name of ['light3', 'heavy', 'air', 'roll', 'halt', 'stagger'])
      expect(Math.min(...film({ subject }, cues[name], nearest).flatMap(({ seen }) => seen)), name).toBeGreaterThan(
        0.12,
      );
  });

  test.each([
    ['charged', '130,heavy'],
    ['let go early', '60,heavy / 40'],
  ])('a heavy that is %s passes through its charge without a jerk', (_, script) => {
    const ticks = film({ subject }, { film: script }, tipOf);
    const seams = ticks.flatMap(({ action, seen }, i) =>
      i > 0 && action !== ticks[i - 1].action && [action, ticks[i - 1].action].includes('charge')
        ? [seen.distanceTo(ticks[i - 1].seen)]
        : [],
    );
    expect(seams).toHaveLength(2);
    expect(Math.max(...seams)).toBeLessThan(0.15);
  });

  test('a plunge leads with the point for the whole fall, and ends in the ground', () => {
    const cue = { at: { x: 0, y: 6 }, film: '2 / 1,down,light / 50' };
    const { phases } = rules.weapons[subject].moves.plunge;
    const ticks = during(film({ subject }, cue, tipOf), 'plunge');
    const active = ticks.filter(({ actionTick }) => actionTick >= phases[0] && actionTick < phases[0] + phases[1]);
    expect(active.length).toBeGreaterThan(phases[1] * 2);
    for (const { seen } of active) expect(seen.y).toBeLessThan(0.1);
  });

  test('the flask is at his visor when it heals', () => {
    const gap = ({ puppet }) =>
      puppet.joint('flask').position.distanceTo(puppet.head.toWorld(new Vector3(0, 0.06, 0.14), new Vector3()));
    const ticks = during(film({ subject }, cues.drink, gap), 'drink');
    expect(ticks[rules.moves.drink.phases[0]].seen).toBeLessThan(0.17);
  });

  test('a roll out of a heavy blow does not snatch the weapon', () => {
    const [windUp, active] = rules.weapons[subject].moves.heavy.phases;
    const ticks = film({ subject }, { film: `1,heavy / ${windUp + active + 12} / 1,right,roll / 30,right` }, tipOf);
    const start = ticks.findIndex(({ action }) => action === 'roll');
    expect(ticks[start - 1].action).toBe('heavy');
    const steps = ticks.slice(start, start + 10).map(({ seen }, i) => seen.distanceTo(ticks[start + i - 1].seen));
    expect(Math.max(...steps)).toBeLessThan(0.85);
  });

  test('a parry out of a sprint does not snatch it either', () => {
    const parryAtSpeed = (animator, fighter) => {
      if (fighter.action === 'sprint' && fighter.actionTick === 30) begin(fighter, 'parry');
      return tipOf(animator, fighter);
    };
    const ticks = film({ subject }, { film: '50,right,sprint' }, parryAtSpeed);
    expect(during(ticks, 'parry').length).toBeGreaterThan(10);
    expect(Math.max(...ticks.slice(1).map(({ seen }, i) => seen.distanceTo(ticks[i].seen)))).toBeLessThan(0.75);
  });
});

test.each([
  ['light', { armour: 'leathers', shield: 'buckler' }],
  ['medium', { armour: 'plate', shield: 'kite' }],
  ['heavy', { armour: 'bulwark', shield: 'tower' }],
])('a roll at %s load ends with his feet down, either side of him', (load, gear) => {
  const feet = ({ footing }, { x, moveset }) => ({
    moveset,
    marks: footing.feet.map(({ ball }) => ball.clone().sub({ x, y: 0, z: 0 })),
  });
  const { moveset, marks } = during(film({ subject: 'longsword', gear }, { film: ['roll'] }, feet), 'roll').at(-1).seen;
  expect(moveset).toContain(load);
  expect(marks.map(({ y }) => y)).toEqual([0, 0]);
  expect(Math.abs(marks[0].x - 0.46)).toBeLessThan(0.15);
  expect(Math.abs(marks[1].x + 0.1)).toBeLessThan(0.15);
});

test('he sits back against a stop, and the harder the faster he was going', () => {
  const lean = ({ puppet }) => puppet.head.position.x - puppet.hips.position.x;
  const leastLean = (before) =>
    Math.min(
      ...film({ subject: 'longsword' }, { before, film: '20' }, lean).flatMap(({ filmed, seen }) =>
        filmed ? [seen] : [],
      ),
    );
  expect(leastLean('60,right')).toBeLessThan(leastLean('3,right') - 0.04);
  expect(leastLean('60,right,sprint')).toBeLessThan(leastLean('60,right'));
});
