// The solver on a small level for each granted move and each piece that asks for something of its own.

import { expect, test } from 'vitest';
import { solveLevel } from '../../src/ascent/solver/solve.ts';
import { ascent } from '../support/maps.ts';

const { granting, spawn, solid, box, point } = ascent;

/** A start, a gap, and a far side that is some way up. */
const across = (gap, rise = 0) => [
  spawn(-150),
  solid(-300, 0, -900, 0),
  solid(gap, gap + 300, -900, rise),
  box('goal', gap + 200, gap + 260, rise, rise + 80),
];

function solve(moves, pieces, without = []) {
  const player = granting(moves, ...pieces);
  const { solution } = [...solveLevel(player.campaign.course, { without })].at(-1);
  if (solution.route) expect(player.play(solution.route.script.replace(/#.*/g, '')).at(-1).state).toBe('finished');
  return solution;
}

test.each([
  ['spin', across(445)],
  ['slide', [...across(0), solid(0, 120, 32, 600)]],
  [
    'pound',
    [
      spawn(-150, 300),
      box('cracked', -300, 300, 280, 300),
      solid(-340, -300, -99, 900),
      solid(300, 340, -99, 900),
      ...across(0).slice(1),
    ],
  ],
  ['wall_run', [...across(0, 290).toSpliced(2, 1), box('run_wall', 0, 300, -900, 290)]],
  ['grapple', [...across(900), point('anchor', 260, 220), point('anchor', 660, 260)]],
])('%s gives a forgiving route where there is none without it', (move, pieces) => {
  expect(solve(move, pieces).narrowestWindow).toBeGreaterThanOrEqual(8);
  expect(solve(move, pieces, [move]).route).toBeUndefined();
});

test.each([
  [
    'pads',
    [
      ...across(800, 100),
      solid(180, 280, -900, -40),
      box('pad', 180, 280, -40, -26),
      solid(520, 620, -900, 0),
      box('pad', 520, 620, 0, 14),
    ],
  ],
  ['refills', [...across(520), point('refill', 190, 100), point('refill', 330, 80)]],
  ['a super jump', [...across(0, 260), point('pickup', -250, 30)]],
  ['a glide', [...across(700, -100), point('pickup', -60, 30, { item: 'glide' })]],
  ['an updraft', [...across(300, 500), box('wind', 60, 300, -300, 560, { dy: -320 })]],
  ['zero gravity', [...across(1000, 200), box('zero_gravity', 0, 1000, -200, 600)]],
  ['ice', [spawn(-150), box('ice', -600, 0, -900, 0), box('ice', 170, 600, -900, 0), ...across(760).slice(2)]],
  [
    'a blade and a pendulum',
    [...across(180), point('blade', 90, 300, { dy: 400 }), point('pendulum', 300, 300, { length: 270, swing: 25 })],
  ],
])('it finds a forgiving way through %s', (_, pieces) => {
  expect(solve('', pieces).narrowestWindow).toBeGreaterThanOrEqual(8);
});
