import type { ComponentChildren } from 'preact';
import type { Point } from '../core/geometry.ts';
import type { Play } from '../core/play.ts';
import type { Coach } from './coach.ts';
import type { Drill } from './debug/drill.ts';
import type { Budgets } from './debug/meter.ts';
import type { Bindings } from './input/bindings.ts';
import type { Controls } from './input/devices.ts';
import type { TouchLayout } from './input/touch-layout.ts';
import type { Layout } from './overview/plan.ts';
import type { RouteSearch, Sighted } from './overview/routes.ts';
import type { Tier } from './quality.ts';
import type { Rehearsal } from './rehearsal.ts';
import type { SaveFormat } from './saves/format.ts';
import type { Options } from './settings/options.ts';
import type { Shell } from './shell.ts';
import type { GameSound } from './sound/soundtrack.ts';
import type { Strings, Text } from './text.ts';
import type { Understudy } from './understudy.ts';
import type { Comfort, View } from './view.ts';

/** A game's campaign, as the shell sees it. */
export interface Campaign extends Play {
  /** With `sim`, what the view reads. */
  readonly course: { level: { name: string; spawn: Point }; rules: unknown };
  readonly sim: unknown;
  readonly mapPosition: Point;
  /** The progress to store. The shell never looks inside. */
  readonly save: unknown;
  /** Whether the last tick did something that should be stored at once. */
  readonly milestone: boolean;
  /** Whether it began from a save's place, which a script has no way to say. */
  readonly resumed: boolean;
  /** Its content's catalogue, in a game that lists more of a level than its name. */
  readonly catalogue?: unknown;
}

export type LevelOf<C extends Campaign> = C['course']['level'];
type RulesOf<C extends Campaign> = C['course']['rules'];

/** A game's share of the `content` folder, checked at build time. */
export interface Content<C extends Campaign> {
  rules: RulesOf<C>;
  /** Every shipped level, by id. */
  catalogue: Record<string, { name: string }> & C['catalogue'];
  /** Those that the page has so far. */
  levels: Record<string, LevelOf<C>>;
  /** Fetches each of the others. */
  downloads?: Record<string, () => Promise<{ level: LevelOf<C> }>>;
  strings: Strings;
}

/** Reads a designer's map, or names the game that it is for. Throws an error that gives the place and the cause. */
export interface MapReader<C extends Campaign> {
  openMap(
    text: string,
    loadFile: (path: string) => string | undefined,
    rules: RulesOf<C>,
  ): { level: LevelOf<C> } | { game: string };
}

/** Labels and figures for the player to read. */
export type Figures = [label: string, value: string | number][];

/** What a game puts into the shell's menus. They are written as methods so that any game's fit the shell's type. */
export interface Menus<C extends Campaign> {
  /** In the place of the plain list. */
  Levels?(props: { campaign: C; save?: C['save'] }): ComponentChildren;
  /** After the pause menu's first choices. */
  Pause?(props: { campaign: C }): ComponentChildren;
  /** In the place of the game speed. */
  Settings(props: { campaign: C }): ComponentChildren;
  Picture(): ComponentChildren;
  /** Under a save's figures. */
  Progress?(props: { campaign: C; save: C['save'] }): ComponentChildren;
}

/** All that the shell needs to know to run a game. */
export interface Game<C extends Campaign = Campaign> extends Controls {
  title: string;
  firstLevel: string;
  bindings: Bindings;
  touchLayout: TouchLayout;
  /** For each touch control, a path to stroke in a box of 24. */
  icons: Record<string, string>;
  saves: SaveFormat<C['save']>;
  budgets: Budgets;
  /** The key of what to say before a level is started over. Without one, the player is not asked. */
  restartWarning?(campaign: C): string | undefined;
  menus?: Menus<C>;
  start(
    level: LevelOf<C>,
    rules: RulesOf<C>,
    progress: { id: string; save?: C['save']; catalogue: Content<C>['catalogue']; challenge?: string },
  ): C;
  /** A command that the settings call for and the campaign has not had. It is asked before every tick. */
  commandDue?(campaign: C, options: Options): string | undefined;
  startingAt(level: LevelOf<C>, rules: RulesOf<C>, at: Point): LevelOf<C> | undefined;
  /** The level in which a save carries on. */
  levelOf(save: C['save']): string;
  /** For the progress screen. The first two also stand for the save in the list of slots. */
  describe(save: C['save'], text: Text, nameOf: (level: string) => string): Figures;
  /** How hard the last tick should shake the device in hand, from 0 to 1. */
  vibration(campaign: C): number;
  /** Whether a control has any use in this level. The controls panel lists only those that have. */
  grants?(control: string, campaign: C): boolean;
  /** Whether a touch control has a use at the moment. */
  offers?(control: string, campaign: C): boolean;
  /** Whether a change of resolution, and the stall that comes with it, would now cost the player a blow. */
  needsSteadyPicture?(campaign: C): boolean;
  createView(canvas: HTMLCanvasElement, tier: Tier, comfort: Comfort): View<C['course'], C['sim']> & Partial<Sighted>;
  /** Downloads the reader, so that a page needs no parser until a player opens a map. */
  loadReader(): Promise<MapReader<C>>;
  /** Downloads the game's coach, if it has one. */
  loadCoach?(): Promise<{ createCoach(shell: Shell): Coach }>;
  /** Downloads the game's rehearsal, unless its view holds its own. */
  loadRehearsal?(): Promise<{
    rehearse(understudy: Understudy<C>, view: View<C['course'], C['sim']>): Promise<Rehearsal>;
  }>;
  /** Downloads what the debug overlay's measuring run plays. */
  loadDrill(): Promise<{ DRILL: Drill<C> }>;
  /** Downloads what is heard. */
  loadSound(): Promise<{ SOUND: GameSound<C> }>;
  /** For the overview. */
  layout(level: LevelOf<C>): Layout;
  /** Starts the game's solver, if it has one. */
  searchRoute?(level: LevelOf<C>, rules: RulesOf<C>, text: Text): RouteSearch;
}
