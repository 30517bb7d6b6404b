import { freePlace } from '../../core/collision/probe.ts';
import type { Point } from '../../core/geometry.ts';
import { hashOf } from '../../core/hash.ts';
import type { InputFrame } from '../../core/input.ts';
import type { Identity, Play } from '../../core/play.ts';
import { type Level, PIXELS_PER_METRE } from '../level/level.ts';
import { moodNear } from '../level/mood-near.ts';
import type { Rules } from '../level/rules/rules.ts';
import { sizeOf, terrainOf } from '../level/terrain.ts';
import { ACTION } from '../sim/actions.ts';
import { type Course, createCourse, RULES_VERSION } from '../sim/course.ts';
import { slainIn } from '../sim/enemy/boss.ts';
import { isAlive, type Scene } from '../sim/fighter.ts';
import { createWorld, respawn } from '../sim/spawn.ts';
import type { GameEvent, World } from '../sim/state.ts';
import { sceneOf, step } from '../sim/step.ts';
import { traceOf } from '../sim/trace.ts';
import { dropEmbers } from '../sim/world/bloodstain.ts';
import { isFlagged } from '../sim/world/flags.ts';
import { AREAS, areaAfter, areasKnownTo, FIRST_AREA } from './areas.ts';
import { commandsOf } from './commands.ts';
import { dealsOf } from './deals.ts';
import { departed, resume, saveOf } from './journey.ts';
import { Haunting } from './phantom.ts';
import { hardened } from './renewal.ts';
import { NEW_GAME, type Save } from './save.ts';
import { Trail } from './trail.ts';

/** The events after which the game is stored at once. */
const MILESTONES = ['rest', 'deal', 'pickup', 'shortcut', 'kindle', 'secret', 'recover', 'death', 'respawn'];

interface CampaignState {
  world: World;
  /** Ticks since the goal was reached, or the area was left. */
  sinceGoal: number;
  restartAsked: boolean;
  /** What commands have done since the last tick. It is told with the next, so that whatever watches the ticks sees it. */
  untold: GameEvent[];
  completions: number;
}

/** A level and what surrounds a visit to it: reaching its end, starting over, the save. */
export class Campaign implements Play {
  readonly vocabulary;
  readonly course: Course;
  readonly state: CampaignState;
  readonly resumed: boolean;
  /** The save as it was when this level began, less a bloodstain that a restart has since destroyed. */
  protected before: Save;
  readonly practice: boolean;
  readonly deals;
  readonly trail: Trail;
  private readonly haunting: Haunting;
  private readonly commands;
  private readonly scene: Scene;

  constructor(level: Level, rules: Rules, { id = '', save = NEW_GAME }: { id?: string; save?: Save } = {}) {
    this.practice = !AREAS.includes(id);
    this.course = createCourse(level, this.practice ? rules : hardened(rules, level, save.renewals));
    // A save from an area that this version lacks carries on here.
    this.before = this.practice || save.area === id ? save : departed(save, { area: id, by: 'fire' });
    this.deals = dealsOf(rules);
    this.commands = commandsOf(this.course, this.deals, this.practice, this.otherAreas);
    this.vocabulary = { actions: ACTION, commands: ['restart', 'renew', ...this.commands.keys()] };
    const world = createWorld(this.course);
    const fresh = hashOf(world);
    if (!this.practice) resume(world, this.before, this.course);
    this.resumed = hashOf(world) !== fresh;
    const { trails, attempt } = this.practice ? NEW_GAME : this.before;
    this.trail = new Trail(level, trails?.[this.before.area]);
    this.haunting = new Haunting(this.course, attempt);
    this.scene = sceneOf(world, this.course);
    this.state = { world, sinceGoal: 0, restartAsked: false, untold: [], completions: 0 };
  }

  /** Those that he can travel to. */
  get otherAreas(): string[] {
    return this.practice ? [] : areasKnownTo(this.before).filter((area) => area !== this.before.area);
  }

  /** How often he has set out again after the ending. */
  get renewals(): number {
    return this.practice ? 0 : (this.before.renewals ?? 0);
  }

  /** Whether he stands at the end of the whole journey. */
  get ended(): boolean {
    return !this.practice && this.finished && !this.sim.departure;
  }

  /** Whether a restart would leave his Embers behind, in the place of any bloodstain that he has. */
  get restartDrops(): boolean {
    const { finished, knight, embers } = this.sim;
    return !this.practice && !finished && isAlive(knight) && embers > 0;
  }

  get milestone(): boolean {
    const { state, sim } = this;
    return !this.practice && (state.sinceGoal === 1 || sim.events.some(({ type }) => MILESTONES.includes(type)));
  }

  get save(): Save {
    const { before, state } = this;
    if (this.practice) return before;
    const { attempt } = this.haunting;
    const save = {
      ...saveOf(state.world, before, this.course),
      trails: { ...before.trails, [before.area]: this.trail.saved },
      attempt: attempt && !isFlagged(state.world, { key: attempt.boss }) ? attempt : undefined,
      completions: before.completions + state.completions,
    };
    return state.world.departure ? departed(save, state.world.departure) : save;
  }

  get sim(): World {
    return this.state.world;
  }

  /** What a proof reports. */
  get winnings() {
    return {
      embersEarned: this.sim.embersEarned,
      playerLevel: this.sim.character.stats.level,
      bossesDefeated: slainIn(this.sim, this.course).length,
    };
  }

  /** Where the knight is, in the map's pixels. */
  get mapPosition(): Point {
    return { x: this.sim.knight.x * PIXELS_PER_METRE, y: -this.sim.knight.y * PIXELS_PER_METRE };
  }

  get identity(): Identity {
    // Scenery cannot change a replay, so a level that is only dressed anew keeps its replays.
    const map = hashOf({ ...this.course.level, scenery: 0 });
    // Nor can anything of a mood but whether the lantern burns in it.
    const { rules } = this.course;
    const moods = Object.entries(rules.moods).map(([name, { dark }]) => [name, dark]);
    return { map, rules: `${RULES_VERSION}-${hashOf({ ...rules, moods })}` };
  }

  get finished(): boolean {
    return this.state.world.finished && !this.state.restartAsked;
  }

  get deaths(): number {
    return this.state.world.deaths;
  }

  step(input: InputFrame): void {
    const { state, course } = this;
    const { world } = state;
    world.events = state.untold.splice(0);
    this.scene.world = world;
    step(this.scene, input);
    if (state.restartAsked) {
      state.restartAsked = false;
      if (this.restartDrops) this.forfeitEmbers();
      restart(world, course, this.practice);
    }
    // A waking sends the summoned away, and whatever watches the ticks looks up those whom an event names.
    world.events = world.events.filter((event) => lastNamedIn(event) <= world.enemies.length);
    if (isAlive(world.knight)) this.trail.note(world.knight);
    this.haunting.follow(world);
    state.sinceGoal = world.finished ? state.sinceGoal + 1 : 0;
    if (state.sinceGoal === 1 && !world.departure) this.passGoal();
  }

  /** On the journey a restart costs what a death would, or it would cheat every one. */
  private forfeitEmbers(): void {
    dropEmbers(this.sim);
    // No death is counted, so `saveOf` would bring back one in another area once the new one is recovered.
    this.before = { ...this.before, bloodstain: undefined };
  }

  private passGoal(): void {
    const area = this.practice ? undefined : areaAfter(this.before.area);
    if (area) this.sim.departure = { area, by: 'road' };
    else this.state.completions++;
  }

  command(name: string): void {
    const { state, course } = this;
    const { world } = state;
    const told = world.events;
    state.restartAsked ||= name === 'restart';
    if (name === 'renew' && this.ended) {
      world.departure = { area: FIRST_AREA, by: 'renewal' };
      state.sinceGoal = 0;
    }
    world.events = state.untold;
    this.commands.get(name)?.(sceneOf(world, course));
    world.events = told;
  }

  trace() {
    return traceOf(this.state.world);
  }
}

/** The highest id among the fighters that an event is about. */
function lastNamedIn(event: GameEvent): number {
  if ('attacker' in event) return Math.max(event.attacker, event.target);
  return 'fighter' in event ? event.fighter : 0;
}

/** A practice room forgets all that was done in it. */
function restart(world: World, course: Course, practice: boolean): void {
  if (practice) {
    const { character, flags, embers, bloodstain } = createWorld(course);
    Object.assign(world, { character, flags, embers, bloodstain, wayshrine: -1 });
  }
  world.finished = false;
  world.departure = undefined;
  respawn(world, course);
}

/** The level with its spawn moved to a point of the map, in pixels with y down. Undefined inside a solid. */
export function startingAt(level: Level, rules: Rules, { x, y }: Point): Level | undefined {
  const point = { x: x / PIXELS_PER_METRE, y: -y / PIXELS_PER_METRE };
  const spawn = freePlace(terrainOf(level, rules), point, sizeOf(rules.knight));
  return spawn && { ...level, spawn: { ...level.spawn, ...spawn, mood: moodNear(level, spawn) } };
}
