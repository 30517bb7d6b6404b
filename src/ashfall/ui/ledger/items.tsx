// Entries for the things that the knight carries.

import { type Character, type Slot, slotsOf } from '../../level/character.ts';
import type { Rules } from '../../level/rules/rules.ts';
import type { Words } from '../words.ts';
import { changesOf, figuresOf } from './figures.ts';
import type { Entry } from './ledger.tsx';
import { Figures, LoadGauge, Lore } from './parts.tsx';

interface Bearer {
  character: Character;
  rules: Rules;
  words: Words;
}

export const isWorn = (item: string, { gear, trinkets }: Character): boolean =>
  Object.values(gear).includes(item) || trinkets.includes(item);

function headingOf(slot: Slot, { character, rules, words }: Bearer): string {
  if (slot !== 'trinket') return words.text(`ashfall.slot.${slot}`);
  return words.text('ashfall.gear.trinkets', { worn: character.trinkets.length, most: rules.bearing.trinkets });
}

/** What a worn item gives. */
function figuresFrom(item: string, slot: Slot, { character, rules }: Bearer) {
  if (slot !== 'trinket') return figuresOf(character, rules, [slot]);
  return changesOf({ ...character, trinkets: character.trinkets.filter((worn) => worn !== item) }, character, rules);
}

/** With `wearing`, the knight as he would be with it on, it is compared with what he wears now. */
export function itemEntry(item: string, bearer: Bearer, wearing?: Character): Entry {
  const { character, rules, words } = bearer;
  const slot = slotsOf(rules)[item];
  const displaced = wearing && character.trinkets.find((worn) => !wearing.trinkets.includes(worn));
  return {
    emblem: item,
    name: words.itemName(item, character),
    heading: headingOf(slot, bearer),
    detail: (
      <>
        <Lore line={words.text(`ashfall.lore.${item}`)} />
        {displaced && <h3>{words.text('ashfall.gear.displaces', { item: words.itemName(displaced, character) })}</h3>}
        <Figures figures={wearing ? changesOf(character, wearing, rules) : figuresFrom(item, slot, bearer)} />
      </>
    ),
    summary: <LoadGauge character={wearing ?? character} rules={rules} />,
  };
}

/** He is never without these. */
export function keepsakeEntries({ character, rules, words: { text } }: Bearer): Entry[] {
  return (['lantern', 'flask'] as const).map((item) => ({
    emblem: item,
    name: text(`ashfall.item.${item}`),
    heading: text('ashfall.gear.belt'),
    detail: (
      <>
        <Lore line={text(`ashfall.lore.${item}`)} />
        <Figures figures={figuresOf(character, rules, [item])} />
      </>
    ),
  }));
}
