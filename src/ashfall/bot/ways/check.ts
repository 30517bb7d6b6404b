// Ashfall's level rules. `docs/ashfall-ways.md` says what each asks for.

import { contains, enclose, grow, type Point } from '../../../core/geometry.ts';
import { lengthOf } from '../../../core/maths.ts';
import { cheapestFirst } from '../../../search/cheapest.ts';
import type { Level } from '../../level/level.ts';
import { leverOf } from '../../level/level.ts';
import { boundsOfJump } from './manoeuvres.ts';
import { chunkOf, placeText } from './places.ts';
import type { Spot } from './spots.ts';
import type { Survey } from './survey.ts';
import { isPassable, type Link } from './ways.ts';

/** Metres by which an exit may miss its entry: under a pixel. */
const MISFIT = 0.01;
/** Metres from a seam: within which a way past it must keep, and from which a spot is to one side of it. */
const AT_SEAM = { near: 3, clear: 1 };

interface Fault {
  object: string;
  at: Point;
  /** The name of the one that it was drawn in, if that is known. */
  chunk?: string;
  problem: string;
}

export interface BrokenRule extends Fault {
  rule: string;
}

/** Whether some way runs past a seam, from one side of it to the other. Chunks may overlap, so their boxes cannot tell. */
function isCrossed({ from, to, exit }: Level['seams'][number], links: Link[], { chunks }: Level): boolean {
  const passing = links.filter((link) => {
    const ends = [link.from, link.to].map(({ x, y }) => ({ left: x, right: x, bottom: y, top: y }));
    return contains(grow(enclose(ends), AT_SEAM.near), exit);
  });
  const isIn = (name: string, spot: Spot) =>
    lengthOf(spot.x - exit.x, spot.y - exit.y) >= AT_SEAM.clear &&
    chunks.some((chunk) => chunk.name === name && contains(grow(chunk, MISFIT), spot));
  const areOpposite = (a: Spot, b: Spot) => (a.x - exit.x) * (b.x - exit.x) + (a.y - exit.y) * (b.y - exit.y) <= 0;
  const edgesFrom = (spot: Spot) => passing.filter((link) => link.from === spot);
  const leadsAcross = (start: Spot) =>
    Array.from(cheapestFirst({ edgesFrom, endOf: (link) => link.to, costOf: () => 1 }, [start])).some(
      ({ node }) => isIn(to, node) && areOpposite(start, node),
    );
  return [...new Set(passing.map((link) => link.from))].some((start) => isIn(from, start) && leadsAcross(start));
}

function* checkSeams({ course: { level }, links }: Survey): Generator<Fault> {
  for (const seam of level.seams) {
    const { label, from, to, exit, entry } = seam;
    const fault = { object: label, at: exit, chunk: from };
    if (lengthOf(entry.x - exit.x, entry.y - exit.y) > MISFIT)
      yield { ...fault, problem: `misses the entry of "${to}", which is at ${placeText(entry, level, to)}` };
    else if (!isCrossed(seam, links, level)) yield { ...fault, problem: `cannot be passed into "${to}"` };
  }
}

function* checkReach(survey: Survey): Generator<Fault> {
  const { level } = survey.course;
  if (!survey.spawn) yield { object: 'the spawn', at: level.spawn, problem: 'has no ground under it to land on alive' };
  const pieces = [
    ...level.pickups.map((at, index) => ({ kind: 'pickup' as const, index, at, object: `pickup "${at.item}"` })),
    ...level.wayshrines.map((at, index) => ({ kind: 'wayshrine' as const, index, at, object: shrineText(at) })),
    ...level.cressets.map((at, index) => ({ kind: 'cresset' as const, index, at, object: 'the cresset' })),
    ...level.smiths.map((at, index) => ({ kind: 'smith' as const, index, at, object: 'the smith' })),
  ];
  const problem = 'cannot be reached from the spawn';
  for (const { kind, index, at, object } of pieces)
    if (survey.spotsToUse(kind, index).length === 0)
      yield { object, at, chunk: 'key' in at ? chunkOf(at) : undefined, problem };
  for (const [index, gate] of level.shortcuts.entries()) {
    if (survey.opened.includes(gate.key)) continue;
    const met = survey.spotsToUse('barred', index).length > 0;
    yield {
      object: 'the shortcut',
      at: leverOf(gate),
      chunk: chunkOf(gate),
      problem: met ? 'opens only from behind itself' : problem,
    };
  }
  for (const goal of survey.ways.standIn.spots.goals)
    if (!survey.reached.has(goal)) yield { object: 'the goal', at: goal, problem };
}

const shrineText = ({ name }: Level['wayshrines'][number]): string => (name ? `Wayshrine "${name}"` : 'Wayshrine');

/** The lowest of a group of spots stands for it, as the bottom of a pit does. */
const lowestFirst = (spots: Iterable<Spot>): Spot[] => [...spots].sort((a, b) => a.y - b.y);

/** Whatever he walked to, he could walk to again, but that shortcuts stay open: one that was a step is then gone. */
function* checkBloodstains(survey: Survey): Generator<Fault> {
  const { ways, opened, reached } = survey;
  const { level, rules } = survey.course;
  const shrines = level.wayshrines.filter((_, index) => survey.spotsToUse('wayshrine', index).length > 0);
  const [jump, reach] = [boundsOfJump(rules).apex, rules.reach.bloodstain];
  const told = new Set<Spot>();
  for (const waking of [level.spawn, ...shrines]) {
    const start = ways.spotBelow(waking);
    const again = survey.explore(start, { flags: [...opened] });
    if ([...reached].every((spot) => again.has(spot))) continue;
    const isTouched = (stain: Spot) =>
      [...again].some(({ x, y }) => contains(grow({ left: x, right: x, bottom: y, top: y + jump }, reach), stain));
    for (const spot of survey.explore(start, { flags: [] })) {
      if (spot.on !== 'ground' || again.has(spot) || told.has(spot) || !reached.has(spot) || isTouched(spot)) continue;
      for (const lost of survey.explore(spot, { flags: [] })) if (!again.has(lost)) told.add(lost);
      const problem = `cannot be reached again from ${placeText(waking, level)} once the shortcuts are open`;
      yield { object: 'the ground', at: spot, problem };
    }
  }
}

/** A shortcut counts as open only if he cannot have come without opening it, or can get to its lever. */
function* checkWaysBack(survey: Survey): Generator<Fault> {
  const { reached, spawn, opened } = survey;
  const { wayshrines } = survey.course.level;
  const havens =
    wayshrines.length > 0
      ? wayshrines.flatMap((_, index) => survey.spotsToUse('wayshrine', index))
      : [...reached].filter((spot) => spot === spawn || spot.on === 'goal');
  const problem = `has no way to ${wayshrines.length > 0 ? 'a Wayshrine' : 'the spawn or the goal'}`;
  const without = opened.map((never) => survey.explore(spawn, { flags: [], never }));
  const openAt = (spot: Spot) => opened.filter((_, i) => !without[i].has(spot));
  const isSure = (link: Link) => link.open.length + link.shut.length === 0 || isPassable(link, openAt(link.from));
  const settled = survey.leadingTo(havens, isSure);
  for (const spot of lowestFirst(reached)) {
    if (settled.has(spot) || spot.on === 'goal') continue;
    const around = survey.explore(spot, { flags: openAt(spot) });
    const trapped = !havens.some((haven) => around.has(haven));
    if (trapped) yield { object: 'the ground', at: spot, problem };
    for (const alike of survey.leadingTo(trapped ? around : [spot], isSure)) settled.add(alike);
  }
}

const RULES = { seams: checkSeams, reach: checkReach, bloodstain: checkBloodstains, 'way back': checkWaysBack };

export const brokenRules = (survey: Survey): BrokenRule[] =>
  Object.entries(RULES).flatMap(([rule, check]) =>
    Array.from(check(survey), (fault) => {
      const object = `${fault.object} at ${placeText(fault.at, survey.course.level, fault.chunk)}`;
      return { ...fault, rule, object };
    }),
  );
