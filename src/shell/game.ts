import type { Point } from '../core/geometry.ts';
import type { Actions } from '../core/input.ts';
import type { Play } from '../core/play.ts';
import type { Bindings } from './input/bindings.ts';
import type { Tier } from './quality.ts';
import type { Strings } from './text.ts';
import type { View } from './view.ts';

/** A game's campaign, with the two parts that its view reads. */
export interface Campaign extends Play {
  readonly course: { level: { name: string }; rules: unknown };
  readonly sim: unknown;
  readonly mapPosition: Point;
}

type LevelOf<C extends Campaign> = C['course']['level'];
type RulesOf<C extends Campaign> = C['course']['rules'];

/** A game's share of the `content` folder, checked at build time. */
export interface Content<C extends Campaign> {
  rules: RulesOf<C>;
  levels: Record<string, LevelOf<C>>;
  strings: Strings;
}

/** All that the shell needs to know to run a game. */
export interface Game<C extends Campaign> {
  firstLevel: string;
  actions: Actions;
  bindings: Bindings;
  start(level: LevelOf<C>, rules: RulesOf<C>): C;
  startingAt(level: LevelOf<C>, rules: RulesOf<C>, at: Point): LevelOf<C> | undefined;
  createView(canvas: HTMLCanvasElement, tier: Tier): View<C['course'], C['sim']>;
}
