// A solver's work, as the shell sees it. Points are in the map's pixels, with y down.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { Box, Point } from '../../core/geometry.ts';
import { hashOf } from '../../core/hash.ts';

/** For the style sheet. `walk` needs no timing; `missed` is where no way was found. */
export type Tone = 'walk' | 'plain' | 'tight' | 'missed';

/** What has been found so far. */
export interface Finding {
  /** A line for the player. */
  verdict: string;
  /** From 0 to 1; undefined once the search is over. */
  progress?: number;
  /** The search broke off, and is worth trying again. */
  failed?: boolean;
  strokes: { tone: Tone; points: Point[] }[];
  /** The most important first: where there is no room for all, the later ones are left out. */
  tags: { tone: Tone; at: Point; label: string }[];
  /** Plays the route from the spawn. */
  script?: string;
}

export interface RouteSearch {
  finding: ReadonlySignal<Finding>;
  cancel(): void;
}

/** A flat view, over which a route can be laid. */
export interface Sighted {
  /** Reports what is in sight, with y up: at once, and then with every frame. Returns the function that ends it. */
  watchSight(watcher: (sight: Box) => void): () => void;
}

/** Finished searches that are remembered. */
const REMEMBERED = 8;

/** Runs one search at a time, for whichever level was last asked about. */
export class Routes<Level> {
  /** Whether the player wants routes shown. It holds from level to level, so that an edit is solved again. */
  readonly wanted = signal(false);
  private readonly searches = new Map<string, RouteSearch>();

  constructor(
    private readonly search: (level: Level) => RouteSearch,
    private readonly content: ReadonlySignal<{ rules: unknown }>,
  ) {}

  toggle(): void {
    this.wanted.value = !this.wanted.value;
    if (!this.wanted.value) this.cancel();
  }

  of(level: Level): ReadonlySignal<Finding> {
    const key = hashOf([level, this.content.value.rules]);
    const known = this.searches.get(key);
    if (known) return known.finding;
    this.cancel();
    const search = this.search(level);
    this.searches.set(key, search);
    for (const old of [...this.searches.keys()].slice(0, -REMEMBERED)) this.searches.delete(old);
    return search.finding;
  }

  /** Stops the search that is under way, and forgets any that failed. */
  cancel(): void {
    for (const [key, search] of this.searches) {
      const { progress, failed } = search.finding.peek();
      if (progress === undefined && !failed) continue;
      search.cancel();
      this.searches.delete(key);
    }
  }
}

/** In a tag's own pixels. */
export const TAG = { height: 20, rise: 16, widthOf: (label: string) => 14 + label.length * 6.6 };

/** The tags that do not cover a more important one, at `unit` map pixels to one of a tag's. */
export function uncluttered(tags: Finding['tags'], unit: number): Finding['tags'] {
  const shown: Finding['tags'] = [];
  for (const tag of tags) {
    const covers = ({ at, label }: typeof tag) =>
      Math.abs(at.x - tag.at.x) / unit < (TAG.widthOf(label) + TAG.widthOf(tag.label)) / 2 &&
      Math.abs(at.y - tag.at.y) / unit < TAG.height;
    if (!shown.some(covers)) shown.push(tag);
  }
  return shown;
}
