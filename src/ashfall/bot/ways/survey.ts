// All of a level that can be reached from its spawn, and the searches over it that `check` and `map` share.

import { cheapestFirst } from '../../../search/cheapest.ts';
import type { Course } from '../../sim/course.ts';
import type { Use } from '../../sim/world/interact.ts';
import type { Spot } from './spots.ts';
import { type Link, Ways } from './ways.ts';

export class Survey {
  readonly ways: Ways;
  /** Undefined if the knight does not come to rest there alive. */
  readonly spawn: Spot | undefined;
  readonly reached: Set<Spot>;
  /** The keys of the shortcuts that can be opened. */
  readonly opened: string[] = [];
  private readonly linksTo = new Map<Spot, Link[]>();

  /** `onSpot` is told how many spots have had their links worked out, which is most of the work. */
  constructor(
    readonly course: Course,
    onSpot?: (count: number) => void,
  ) {
    this.ways = new Ways(course, onSpot);
    this.spawn = this.ways.spotBelow(course.level.spawn);
    this.reached = this.explore(this.spawn, { flags: this.opened });
    for (const link of this.links) this.linksTo.set(link.to, [...(this.linksTo.get(link.to) ?? []), link]);
  }

  /** Those that can ever be taken. */
  get links(): Link[] {
    const links = [...this.reached].flatMap((spot) => this.ways.linksFrom(spot));
    return links.filter(({ open }) => open.every((key) => this.opened.includes(key)));
  }

  /** The spots that can be reached from which a piece can be used. */
  spotsToUse(kind: Use['kind'], index: number): Spot[] {
    return [...this.reached].filter((spot) =>
      this.ways.usesAt(spot).some((use) => use.kind === kind && use.index === index),
    );
  }

  /**
   * Everywhere that he can get to with the shortcuts in `flags` open. Any other whose lever he comes to, but `never`,
   * he may open or leave shut, and it is added to `flags`.
   */
  explore(start: Spot | undefined, { flags, never }: { flags: string[]; never?: string }): Set<Spot> {
    const { shortcuts } = this.course.level;
    const given = [...flags];
    const passable = ({ open, shut }: Link) =>
      open.every((key) => flags.includes(key)) && !shut.some((key) => given.includes(key));
    for (;;) {
      const found = this.onward(start ? [start] : [], passable);
      const levers = [...found].flatMap((spot) => this.ways.usesAt(spot)).filter(({ kind }) => kind === 'shortcut');
      const fresh = levers
        .map(({ index }) => shortcuts[index].key)
        .filter((key) => key !== never && !flags.includes(key));
      if (fresh.length === 0) return found;
      flags.push(...new Set(fresh));
    }
  }

  /** The spots from which he can get to any of some others. */
  leadingTo(ends: Iterable<Spot>, passable: (link: Link) => boolean): Set<Spot> {
    return this.survivable(ends, passable, (spot) => this.linksTo.get(spot) ?? [], 'from');
  }

  private onward(starts: Spot[], passable: (link: Link) => boolean): Set<Spot> {
    return this.survivable(starts, passable, (spot) => this.ways.linksFrom(spot), 'to');
  }

  /** Falls add up. He may drink between them, but not before one that would kill him from full health. */
  private survivable(
    starts: Iterable<Spot>,
    passable: (link: Link) => boolean,
    edgesFrom: (spot: Spot) => Link[],
    end: 'from' | 'to',
  ): Set<Spot> {
    const { hp, flasks, heals } = this.ways.standIn.scene.world.knight.build;
    const costOf = (link: Link) => (passable(link) ? link.damage : Number.POSITIVE_INFINITY);
    const found = new Set<Spot>();
    for (const { node, cost } of cheapestFirst({ edgesFrom, endOf: (link) => link[end], costOf }, starts)) {
      if (cost >= hp + flasks * heals) break;
      found.add(node);
    }
    return found;
  }
}
