// The graph as a person would read it: stretches of ground, and the best link from each to each.

import { columnOf, PACE, type Spot } from './spots.ts';
import type { Survey } from './survey.ts';
import type { Link } from './ways.ts';

export interface Foothold {
  /** From left to right. */
  spots: Spot[];
  reached: boolean;
}

/** Rows of spots, each a walk from the last. Ground that forks is two. */
function stretchesOf(spots: Spot[], joins: (left: Spot, right: Spot) => boolean): Spot[][] {
  const stretches: Spot[][] = [];
  let growing: Spot[][] = [];
  for (const spot of spots.toSorted((a, b) => a.x - b.x)) {
    growing = growing.filter((stretch) => columnOf(stretch[stretch.length - 1].x) >= columnOf(spot.x) - 1);
    const stretch = growing.find((one) => joins(one[one.length - 1], spot));
    if (stretch) stretch.push(spot);
    else {
      growing.push([spot]);
      stretches.push(growing[growing.length - 1]);
    }
  }
  return stretches;
}

export function footholdsOf({ ways, reached, links, course }: Survey): { footholds: Foothold[]; links: Link[] } {
  const walks = (from: Spot, to: Spot) => ways.linksFrom(from).some((link) => link.kind === 'walk' && link.to === to);
  const ground = [...reached].filter(({ on }) => on === 'ground');
  const trodden = stretchesOf(ground, (left, right) => walks(left, right) || walks(right, left));
  const untrodden = stretchesOf(
    ways.everyFooting().filter((spot) => !reached.has(spot)),
    (left, right) => left.x < right.x && Math.abs(left.y - right.y) <= PACE * course.terrain.steepest,
  );
  const numbers = new Map(trodden.flatMap((spots, i) => spots.map((spot) => [spot, i] as const)));
  const nameOf = (spot: Spot) => `${spot.on} ${numbers.get(spot) ?? spot.index}`;
  const best = new Map<string, Link>();
  for (const link of links) {
    const [from, to] = [link.from, link.to].map(nameOf);
    const pair = `${from} to ${to}`;
    if (from !== to && link.cost < (best.get(pair)?.cost ?? Number.POSITIVE_INFINITY)) best.set(pair, link);
  }
  return {
    footholds: [
      ...trodden.map((spots) => ({ spots, reached: true })),
      ...untrodden.map((spots) => ({ spots, reached: false })),
    ],
    links: [...best.values()].filter(({ kind }) => kind !== 'walk'),
  };
}
