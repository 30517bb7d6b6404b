// What can be done at a Wayshrine or with the smith. A deal's name is its command.

import { power } from '../../core/maths.ts';
import { type Character, STATS, slotsOf } from '../level/character.ts';
import type { Rules } from '../level/rules/rules.ts';
import type { World } from '../sim/state.ts';

export interface Price {
  embers: number;
  ore: number;
}

export interface Deal {
  at: Exclude<World['visiting'], ''>;
  /** Undefined where it is not to be had at any price. */
  price(character: Character): Price | undefined;
  /** Changes only the character, so that a screen can try it on a copy and show the difference. */
  apply(character: Character): void;
}

const FREE: Price = { embers: 0, ore: 0 };

const freeIf = (allowed: boolean): Price | undefined => (allowed ? FREE : undefined);

const inEmbers = (embers: number | undefined): Price | undefined =>
  embers === undefined ? undefined : { embers, ore: 0 };

/** From this level to the next. */
export const costOfLevel = (level: number, { levels }: Rules): number =>
  Math.floor(levels.base * power(level, levels.exponent));

const assigned = ({ stats }: Character, { levels }: Rules): number =>
  STATS.reduce((sum, stat) => sum + Math.max(0, stats[stat] - levels.firstStat), 0);

/** Stats and items as scripts write them. */
export const wordFor = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

function levelling(rules: Rules): [string, Deal][] {
  const { bonusEvery, firstStat, mostStat } = rules.levels;
  const level: Deal = {
    at: 'wayshrine',
    price: (character) =>
      assigned(character, rules) + character.points < STATS.length * (mostStat - firstStat)
        ? inEmbers(costOfLevel(character.stats.level, rules))
        : undefined,
    apply(character) {
      character.stats.level++;
      character.points += character.stats.level % bonusEvery === 0 ? 2 : 1;
    },
  };
  const reassign: Deal = {
    at: 'smith',
    price: (character) => freeIf(assigned(character, rules) > 0),
    apply(character) {
      character.points += assigned(character, rules);
      for (const stat of STATS) character.stats[stat] = Math.min(firstStat, character.stats[stat]);
    },
  };
  const raises = STATS.map((stat): [string, Deal] => [
    `raise ${wordFor(stat)}`,
    {
      at: 'wayshrine',
      price: ({ points, stats }) => freeIf(points > 0 && stats[stat] < mostStat),
      apply(character) {
        character.points--;
        character.stats[stat]++;
      },
    },
  ]);
  return [['level', level], ['reassign', reassign], ...raises];
}

/** A trinket that has no room takes the place of the one worn longest. */
function wearing(rules: Rules): [string, Deal][] {
  return Object.entries(slotsOf(rules)).flatMap(([item, slot]): [string, Deal][] => {
    const equip: Deal = {
      at: 'wayshrine',
      price: ({ owned }) => freeIf(owned.includes(item)),
      apply(character) {
        if (slot !== 'trinket') character.gear[slot] = item;
        else if (!character.trinkets.includes(item))
          character.trinkets = [...character.trinkets, item].slice(-rules.bearing.trinkets);
      },
    };
    const remove: Deal = {
      at: 'wayshrine',
      price: ({ trinkets }) => freeIf(trinkets.includes(item)),
      apply(character) {
        character.trinkets = character.trinkets.filter((worn) => worn !== item);
      },
    };
    return slot === 'trinket'
      ? [
          [`equip ${item}`, equip],
          [`remove ${item}`, remove],
        ]
      : [[`equip ${item}`, equip]];
  });
}

function smithing({ wares, weapons, forge }: Rules): [string, Deal][] {
  const sales = Object.entries(wares).map(([item, embers]): [string, Deal] => [
    `buy ${item}`,
    {
      at: 'smith',
      price: ({ owned }) => (owned.includes(item) ? undefined : inEmbers(embers)),
      apply: ({ owned }) => void owned.push(item),
    },
  ]);
  const forgings = Object.keys(weapons).map((weapon): [string, Deal] => [
    `forge ${weapon}`,
    {
      at: 'smith',
      price: ({ owned, forged }) => (owned.includes(weapon) ? forge.steps.at(forged[weapon] ?? 0) : undefined),
      apply({ forged }) {
        forged[weapon] = (forged[weapon] ?? 0) + 1;
      },
    },
  ]);
  return [...sales, ...forgings];
}

export function dealsOf(rules: Rules): Record<string, Deal> {
  const kindle: Deal = {
    at: 'wayshrine',
    price: ({ kindled }) => inEmbers(rules.kindling.prices.at(kindled)),
    apply: (character) => void character.kindled++,
  };
  return { ...Object.fromEntries([...levelling(rules), ...wearing(rules), ...smithing(rules)]), kindle };
}

export function canAfford(deal: Deal, { character, embers }: World): boolean {
  const price = deal.price(character);
  return price !== undefined && price.embers <= embers && price.ore <= character.ore;
}
