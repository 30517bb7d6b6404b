// What levels cost in Ashfall, and what each area pays towards them.

import { Campaign } from '../../src/ashfall/campaign/campaign.ts';
import { costOfLevel } from '../../src/ashfall/campaign/deals.ts';
import type { Rules } from '../../src/ashfall/level/rules/rules.ts';
import type { Library } from '../../src/cli/content/library.ts';
import { withRows } from './markdown.ts';

const LEVELS_SHOWN = [1, 2, 3, 4, 5, 7, 10, 12, 15, 20, 25, 30, 40, 50];

const figure = (value: number): string => value.toLocaleString('en');

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

const costToReach = (level: number, rules: Rules): number =>
  sum(Array.from({ length: level - 1 }, (_, i) => costOfLevel(i + 1, rules)));

function levelFor(embers: number, rules: Rules): number {
  let level = 1;
  while (costToReach(level + 1, rules) <= embers) level++;
  return level;
}

function clearOf({ course: { level, rules } }: Campaign): unknown[] {
  const kinds = level.enemies.map(({ kind }) => rules.enemies[kind]);
  const pay = (bosses: boolean) =>
    sum(kinds.filter(({ boss }) => Boolean(boss) === bosses).map(({ embers }) => embers));
  const lying = sum(level.pickups.filter(({ item }) => item === 'embers').map(({ amount }) => amount));
  const early = pay(false) + lying;
  const all = early + pay(true);
  return [
    level.name,
    kinds.length,
    figure(pay(false)),
    figure(lying),
    figure(pay(true)),
    figure(all),
    levelFor(early, rules),
    levelFor(all, rules),
  ];
}

export function withEconomyTables(manual: string, library: Library): string {
  const rules = library.ashfallRules();
  const areas = library
    .levels()
    .flatMap(({ id, game }) => (game === 'ashfall' ? library.open(id) : []))
    .flatMap((play) => (play instanceof Campaign && !play.practice ? play : []));
  const costs = LEVELS_SHOWN.map((level) => [
    level,
    figure(costToReach(level, rules)),
    figure(costOfLevel(level, rules)),
  ]);
  return withRows(
    withRows(manual, ['Level', 'Embers to reach it', 'To the next'], costs),
    ['One clear of', 'Enemies', 'Which pay', 'Lying about', 'The boss', 'In all', 'Level at the boss', 'After'],
    areas.map(clearOf),
  );
}
