import { expect, test } from 'vitest';
import { library } from '../../../../tests/support/maps.ts';
import { CREATURES } from './creatures.ts';

const rules = library.ashfallRules();

const SHARED = ['idle', 'walk', 'fall', 'hit', 'stagger', 'death'];
const KNIGHT_STANCES = ['sprint', 'jump', 'slide', 'hang', 'ladder', 'block'];

const enemyActions = ({ attacks, afterRiposte }) => [
  ...SHARED,
  'alert',
  'parried',
  afterRiposte,
  ...attacks.map(({ move }) => move),
];

test.each(Object.keys(rules.enemies))('a %s has a clip for everything it does', (kind) => {
  expect(Object.keys(CREATURES[kind].clips)).toEqual(expect.arrayContaining(enemyActions(rules.enemies[kind])));
});

test("the knight has a clip for every stance, and for every move that is not only an enemy's", () => {
  const enemies = Object.values(rules.enemies).flatMap(enemyActions);
  const moves = Object.keys(rules.moves).filter((move) => !enemies.includes(move));
  const actions = [...SHARED, ...KNIGHT_STANCES, ...moves, rules.knight.afterRiposte];
  expect(Object.keys(CREATURES.knight.clips)).toEqual(expect.arrayContaining(actions));
});

test.each(Object.entries(CREATURES))(
  'every clip of the %s can be reached, and stays within its phases',
  (_, { clips }) => {
    const standIns = Object.values(clips).flatMap(({ moving, still, calm }) => [moving, still, calm].filter(Boolean));
    const reachable = [...SHARED, ...KNIGHT_STANCES, ...Object.keys(rules.moves), ...standIns];
    expect(Object.keys(clips)).toEqual(expect.arrayContaining(standIns));
    for (const [name, { keys, trail }] of Object.entries(clips)) {
      const move = rules.moves[name];
      expect(reachable).toContain(name);
      expect(Math.max(...Object.keys(keys).map(Number)), name).toBeLessThanOrEqual(move?.phases.length ?? 1);
      expect(trail !== undefined, `${name} trails if it strikes`).toBe(move?.strike !== undefined);
    }
  },
);
