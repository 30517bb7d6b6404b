// The graph of a level's footholds. Every link was played through the real step, so it follows any change of tuning.

import { AIR } from '../../../core/collision/body.ts';
import { moverSpan } from '../../../core/collision/mover.ts';
import { sweepY } from '../../../core/collision/sweep.ts';
import { feetNear } from '../../../core/collision/terrain.ts';
import type { Box, Point } from '../../../core/geometry.ts';
import { DT, TICKS_PER_SECOND } from '../../../core/ticks.ts';
import { sizeOf } from '../../level/terrain.ts';
import type { Course } from '../../sim/course.ts';
import type { World } from '../../sim/state.ts';
import { isWading } from '../../sim/world/footing.ts';
import { inReach, type Use } from '../../sim/world/interact.ts';
import { boundsOfJump, type Manoeuvre, manoeuvresAt, SIDES, walksAt } from './manoeuvres.ts';
import { PACE, type Spot } from './spots.ts';
import { type Rehearsal, StandIn } from './stand-in.ts';
import { type Rhythm, rhythmOfMover, rhythmOfWind, together } from './timing.ts';

/** Ticks that one HP lost is worth, and one point on a meter of rot or bleed. */
const TICKS_PER_HP = 15;
const TICKS_PER_POINT = 5;

/** When a link was rehearsed: the shortcuts that were open, and the time of the movers and the gusts. */
type Conditions = Pick<World, 'flags' | 'cycle'>;

export interface Link extends Omit<Rehearsal, 'to' | 'swept'> {
  from: Spot;
  to: Spot;
  manoeuvre: Manoeuvre;
  conditions: Conditions;
  /** The keys of the shortcuts that have to be open for it, and of those that have to be shut. */
  open: string[];
  shut: string[];
  /** The most ticks that it may have to be waited for. */
  waits: number;
  /** In ticks: its time and its wait, and what its damage and its difficulty are worth. */
  cost: number;
}

export const isPassable = ({ open, shut }: Link, flags: readonly string[]): boolean =>
  open.every((key) => flags.includes(key)) && !shut.some((key) => flags.includes(key));

const meets = (a: Box, b: Box): boolean => a.left < b.right && a.right > b.left && a.bottom < b.top && a.top > b.bottom;

function remembered<Value>(table: Map<Spot, Value>, spot: Spot, workOut: () => Value): Value {
  const value = table.get(spot) ?? workOut();
  table.set(spot, value);
  return value;
}

/** The cheapest to each spot, for each state of the shortcuts. */
function bestOf(links: Link[]): Link[] {
  const isRival = (a: Link, b: Link) => a.to === b.to && `${a.open}/${a.shut}` === `${b.open}/${b.shut}`;
  return links.sort((a, b) => a.cost - b.cost).filter((link) => links.find((other) => isRival(link, other)) === link);
}

/** Links are rehearsed when they are first asked for, so a short way costs little in a large level. */
export class Ways {
  readonly standIn: StandIn;
  private readonly links = new Map<Spot, Link[]>();
  private readonly walks = new Map<Spot, Link[]>();
  private readonly overhung = new Map<Spot, boolean>();
  private readonly uses = new Map<Spot, Use[]>();
  private readonly allOpen: string[];
  /** Each with the room in which it could touch him. */
  private readonly shortcuts: (Box & { key: string })[];
  private readonly movers: (Box & Rhythm)[];
  private readonly gusts: (Box & Rhythm)[];
  /** Likewise, all that a jump might reach but that is not fixed ground. */
  private readonly hanging: Box[];

  constructor(
    readonly course: Course,
    private readonly onSpot?: (count: number) => void,
  ) {
    const { level, rules } = course;
    const around = (box: Box) => feetNear(box, sizeOf(rules.knight), rules.ledge.ahead);
    this.standIn = new StandIn(course);
    this.allOpen = level.shortcuts.map(({ key }) => key);
    this.shortcuts = level.shortcuts.map((gate) => ({ ...around(gate), key: gate.key }));
    this.movers = level.movers.map((mover) => ({ ...around(moverSpan(mover)), ...rhythmOfMover(mover) }));
    this.gusts = level.winds.flatMap((wind) => (wind.period > 0 ? [{ ...around(wind), ...rhythmOfWind(wind) }] : []));
    this.hanging = [
      ...this.shortcuts,
      ...this.movers,
      ...[...level.ladders, ...level.goals, ...level.lifts.map(moverSpan)].map(around),
    ];
  }

  /** The best link to each spot that one manoeuvre leads to. */
  linksFrom(from: Spot): Link[] {
    return remembered(this.links, from, () => {
      this.onSpot?.(this.links.size + 1);
      const sides = SIDES.filter((side) => !this.isOpenGround(from, side));
      const others = this.rehearseAll(from, () => manoeuvresAt(from, sides, this.standIn.scene));
      return bestOf([...this.walksFrom(from), ...others]);
    });
  }

  /** Where a knight who is put at a point comes to rest. */
  spotBelow({ x, y }: Point): Spot | undefined {
    const place: Spot = { on: 'ground', index: 0, x, y };
    this.standIn.standAt(place, { flags: [], cycle: 0 });
    return this.standIn.rehearse({ kind: 'drop', reluctance: 0, input: () => 0 }, place).to;
  }

  /** All the fixed ground, with every shortcut open. */
  everyFooting(): Spot[] {
    const { standIn } = this;
    standIn.become({ ...standIn.scene.world, flags: this.allOpen });
    return standIn.spots.everyFooting();
  }

  /** What interact could use at a spot, the nearest first: the pickups there in turn, and then whatever else. */
  usesAt(spot: Spot): Use[] {
    const { scene } = this.standIn;
    return remembered(this.uses, spot, () => {
      const uses: Use[] = [];
      if (spot.on !== 'ground' || !this.standIn.standAt(spot, { flags: [], cycle: 0 })) return uses;
      for (let use = inReach(scene.world, scene); use; use = inReach(scene.world, scene)) {
        uses.push(use);
        if (use.kind !== 'pickup' && use.kind !== 'cresset') break;
        scene.world.flags.push(scene.level[`${use.kind}s`][use.index].key);
      }
      return uses;
    });
  }

  /** Where the feet go. */
  pathOf({ from, manoeuvre, conditions }: Link): Point[] {
    this.standIn.standAt(from, conditions);
    const { x, y } = this.standIn.scene.world.knight;
    const path = [{ x, y }];
    this.standIn.rehearse(manoeuvre, from, path);
    return path;
  }

  private walksFrom(from: Spot): Link[] {
    return remembered(this.walks, from, () => [...this.rehearseAll(from, () => walksAt(from))]);
  }

  /** Whether he can walk as far as he could jump, with nothing to get onto or to jump over. Most ground is like this. */
  private isOpenGround(from: Spot, side: number): boolean {
    const { across } = boundsOfJump(this.course.rules);
    const startsClear = this.walksFrom(from).some(({ buildUp }) => buildUp === 0);
    for (let spot = from; (spot.x - from.x) * side < across; ) {
      const next = this.walksFrom(spot).find(({ to }) => (to.x - spot.x) * side > 0);
      if (next?.kind !== 'walk' || next.open.length > 0 || remembered(this.overhung, spot, () => this.isOverhung(spot)))
        return false;
      if (startsClear && next.buildUp > 0) return false;
      spot = next.to;
    }
    return true;
  }

  private isOverhung({ x, y }: Spot): boolean {
    const { terrain, rules } = this.standIn.scene;
    // He can catch a ledge that is level with the top of his head.
    const up = boundsOfJump(rules).apex + rules.knight.height;
    const probe = { x, y: y + up, ...sizeOf(rules.knight), ground: AIR };
    const column = { left: x, right: x, bottom: y, top: y + up };
    return this.hanging.some((box) => meets(box, column)) || sweepY(terrain, probe, PACE - up) !== undefined;
  }

  /** Only a manoeuvre that comes near a shortcut is tried with it shut too, and only one that is timed at other times. */
  private *rehearseAll(from: Spot, manoeuvresHere: () => Manoeuvre[]): Generator<Link> {
    const { standIn, allOpen } = this;
    const stands = (flags: string[]) => standIn.standAt(from, { flags, cycle: 0 });
    const states = from.on === 'goal' ? [] : [allOpen, []].filter(stands);
    if (states.length === 0 || !stands(states[0])) return;
    for (const manoeuvre of manoeuvresHere()) {
      for (const flags of states) {
        stands(flags);
        const first = standIn.rehearse(manoeuvre, from);
        const gates = this.shortcuts.filter((gate) => meets(gate, first.swept)).map(({ key }) => key);
        const { period: waits, moments } = this.rhythmOf(manoeuvre, first);
        const [open, shut] = flags === allOpen ? [gates, []] : [[], gates];
        for (const cycle of moments) {
          const conditions = { flags, cycle };
          if (cycle > 0 && !standIn.standAt(from, conditions)) continue;
          const { to, swept, ...outcome } = cycle === 0 ? first : standIn.rehearse(manoeuvre, from);
          if (to && to !== from)
            yield this.priced({ from, to, ...outcome, manoeuvre, conditions, open, shut, waits, cost: 0 }, swept);
        }
        if (gates.length === 0) break;
      }
    }
  }

  private gustsOver(manoeuvre: Manoeuvre, { kind, swept }: Pick<Rehearsal, 'kind' | 'swept'>): Rhythm[] {
    // A gust changes nothing of where a walk or a climb ends.
    return kind === 'walk' || manoeuvre.kind === 'ladder' ? [] : this.gusts.filter((box) => meets(box, swept));
  }

  /** The slowest mover that a manoeuvre comes near, together with any gusts that it flies through. */
  private rhythmOf(manoeuvre: Manoeuvre, rehearsal: Rehearsal): Rhythm {
    const movers = this.movers.filter((box) => meets(box, rehearsal.swept)).sort((a, b) => b.period - a.period);
    return together([...movers.slice(0, 1), ...this.gustsOver(manoeuvre, rehearsal)]);
  }

  /** He may have to wait for a cage that is on its way to the other end. */
  private pricedByLift(link: Link): Link {
    const { from, to, inputs, damage, manoeuvre } = link;
    const { period } = this.course.level.lifts[(to.on === 'lift' ? to : from).index];
    const rides = from.on === to.on ? period / 2 : 0;
    const cost = inputs.length + manoeuvre.reluctance + damage * TICKS_PER_HP + rides;
    return { ...link, kind: 'lift', waits: period, cost };
  }

  private priced(link: Link, swept: Box): Link {
    const { from, to, kind, inputs, damage, buildUp, manoeuvre } = link;
    const { rules } = this.course;
    if (from.on === 'lift' || to.on === 'lift') return this.pricedByLift(link);
    if (from.on === 'mover' || to.on === 'mover') link.kind = 'mover';
    else if (this.gustsOver(manoeuvre, { kind, swept }).length > 0) link.kind = 'gust';
    const wait = kind === link.kind ? 0 : link.waits / 2;
    const soaks = wait > 0 && isWading({ ...from, ...sizeOf(rules.knight), ground: AIR }, this.course);
    const tainted = buildUp + (soaks ? rules.rotWater.rot * wait * DT : 0);
    // A walk is rehearsed from a standstill, but on clear ground it is made at a sprint, as part of a longer one.
    link.cost =
      link.kind === 'walk' && buildUp === 0
        ? (Math.abs(to.x - from.x) / rules.movement.sprint) * TICKS_PER_SECOND
        : inputs.length + manoeuvre.reluctance + damage * TICKS_PER_HP + wait + tainted * TICKS_PER_POINT;
    return link;
  }
}
