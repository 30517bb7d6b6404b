// The areas of the journey.

import type { Rules } from '../level/rules/rules.ts';

/** In the order that the road takes them. Every other level is a practice room, which leaves the save as it was. */
export const AREAS = ['ashfall/village', 'ashfall/thornwood', 'ashfall/ossuary', 'ashfall/bastion'];

export const FIRST_AREA = AREAS[0];

/** One for each area. Each has a practice room of its name. */
export const BOSSES = ['cadwyn', 'thistle', 'choir', 'king'];

/** Undefined for the last, and for a practice room. */
export const areaAfter = (id: string): string | undefined =>
  AREAS.includes(id) ? AREAS[AREAS.indexOf(id) + 1] : undefined;

/** Those that a save has set foot in. */
export const areasKnownTo = ({ flags, area }: { flags: object; area: string }): string[] =>
  AREAS.filter((id) => id === area || Object.hasOwn(flags, id));

export const travelCommand = (area: string): string => `travel ${area.split('/')[1]}`;

/** What the menus know of a level without downloading it. */
export interface Listing {
  name: string;
  /** The kinds of enemy in it, in the order of its map. */
  foes: string[];
}

/** Every kind, under the area where it is first met, with bosses last. One that is in no area goes with the last. */
export function foesByArea(catalogue: Record<string, Listing>, { enemies }: Rules): Record<string, string[]> {
  const areas = AREAS.filter((area) => Object.hasOwn(catalogue, area));
  const rank = (kind: string) => Number(Boolean(enemies[kind].elite)) + 2 * Number(Boolean(enemies[kind].boss));
  const kinds = [...new Set([...areas.flatMap((area) => catalogue[area].foes), ...Object.keys(enemies)])];
  const groups: Record<string, string[]> = {};
  for (const kind of kinds.sort((one, other) => rank(one) - rank(other))) {
    const home = areas.find((area) => catalogue[area].foes.includes(kind)) ?? areas.at(-1) ?? FIRST_AREA;
    groups[home] = [...(groups[home] ?? []), kind];
  }
  return groups;
}
