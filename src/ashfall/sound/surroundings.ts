// What the level itself sounds like: its fires, water, wind, fog, hoists and lifts, whatever is in flight, and its folk.

import { moverProgress, tripProgress } from '../../core/collision/mover.ts';
import type { Box, Point } from '../../core/geometry.ts';
import { toTicks } from '../../core/ticks.ts';
import { nearest } from '../../shell/sound/nearest.ts';
import { landingOf } from '../level/lift.ts';
import { gapTo } from '../level/scenery.ts';
import { gustOf, type Wind } from '../level/wind.ts';
import { isFogged } from '../sim/enemy/arena.ts';
import { isAlive } from '../sim/fighter.ts';
import { isFlagged } from '../sim/world/flags.ts';
import { isUnderWay } from '../sim/world/lifts.ts';
import { inSight } from '../view/cast/effects/world/feature.ts';
import { folkIn, Routine } from '../view/cast/folk/routine.ts';
import { MISSILES } from './missiles.ts';
import type { Sound, Stage } from './stage.ts';

/** A steady sound is one take after another, `every` so many ticks, from the nearest of its sources. */
interface Murmur {
  sound: Sound;
  every: number;
  sources(stage: Stage): (Box | Point)[];
}

const OVERLAPPING = toTicks(0.45);

const fires = ({ world, course: { level } }: Stage) => [
  ...level.wayshrines.filter((shrine) => isFlagged(world, shrine)),
  ...level.cressets.filter((cresset) => isFlagged(world, cresset)),
  ...level.smiths,
];

const fogGates = ({ world, course }: Stage) =>
  course.level.arenas.flatMap((arena, i) =>
    isFogged(i, world, course) ? [arena.left, arena.right].map((x) => ({ x, y: arena.bottom })) : [],
  );

const hoists = ({ world: { cycle }, course }: Stage) =>
  course.level.movers.flatMap((mover) => {
    const progress = moverProgress(mover, cycle);
    const place = { x: (mover.left + mover.right) / 2 + mover.dx * progress, y: mover.top + mover.dy * progress };
    return progress === moverProgress(mover, cycle + 1) ? [] : [place];
  });

const cages = ({ world: { cages, cycle }, course }: Stage) =>
  course.level.lifts.flatMap((lift, i) => {
    const { x, y } = landingOf(lift, false);
    return isUnderWay(cages[i], cycle) ? [{ x, y: y + lift.dy * tripProgress(cages[i], cycle) }] : [];
  });

const charged = ({ world }: Stage) => world.enemies.filter((enemy) => enemy.chargedFor > 0 && isAlive(enemy));

const missiles =
  (look: string) =>
  ({ world }: Stage) =>
    world.missiles.filter(({ kind }) => kind.look === look);

/** The strength from which a wind is heard. */
const BLOWING = 0.3;
/** Metres: how near a wind must be for its warning to be heard, and how far upwind that seems to be. */
const WARNING = { within: 6, upwind: 5 };

const gusts = ({ world, course }: Stage) =>
  course.level.winds.filter((wind) => gustOf(wind, world.cycle).strength > BLOWING);

const beginsToWarn = (wind: Wind, cycle: number) =>
  gustOf(wind, cycle).warning > 0 && gustOf(wind, cycle - 1).warning === 0;

const MURMURS: Murmur[] = [
  { sound: 'fire', every: OVERLAPPING, sources: fires },
  {
    sound: 'stream',
    every: OVERLAPPING,
    sources: ({ course }) => course.level.scenery.waters.filter(({ rot }) => !rot),
  },
  { sound: 'seethe', every: OVERLAPPING, sources: ({ course }) => course.level.rotWaters },
  { sound: 'gust', every: OVERLAPPING, sources: gusts },
  { sound: 'fog', every: OVERLAPPING, sources: fogGates },
  { sound: 'hoist', every: toTicks(0.33), sources: hoists },
  { sound: 'lift.run', every: toTicks(0.33), sources: cages },
  { sound: 'charged', every: toTicks(0.25), sources: charged },
  ...Object.entries(MISSILES).map(([look, { flight }]) => ({
    sound: flight,
    every: toTicks(0.2),
    sources: missiles(look),
  })),
];

/** Decibels of each of the smith's blows at his work, the last of which only keeps the time; and of his flourish. */
const HAMMER = { work: [0, 0, -9], flourish: 4 };

export class Surroundings {
  private readonly folk;
  private readonly routines: (Routine | undefined)[] = [];
  private arena: number;

  constructor(private readonly stage: Stage) {
    this.folk = folkIn(stage.course.level);
    this.arena = stage.world.arena;
  }

  observe(): void {
    const { stage } = this;
    const { tick, knight } = stage.world;
    for (const { sound, every, sources } of MURMURS) {
      const at = tick % every === 0 && nearest(sources(stage), knight);
      if (at) stage.play(sound, at);
    }
    this.hearWarning();
    this.hearGates();
    this.hearFolk();
  }

  private hearWarning(): void {
    const { stage } = this;
    const { knight, cycle } = stage.world;
    const wind = stage.course.level.winds.find(
      (one) => gapTo(one, knight) < WARNING.within && beginsToWarn(one, cycle),
    );
    if (wind) stage.play('gust.warn', { x: knight.x - Math.sign(wind.force) * WARNING.upwind, y: knight.y });
  }

  private hearGates(): void {
    const { stage, arena } = this;
    const { world, course } = stage;
    this.arena = world.arena;
    if (arena < 0 && world.arena >= 0) stage.play('fog.seal');
    else if (arena >= 0 && world.arena < 0 && !isFogged(arena, world, course)) stage.play('fog.lift');
  }

  private hearFolk(): void {
    const { stage, routines } = this;
    const { world } = stage;
    if (world.events.some(({ type }) => type === 'respawn')) routines.length = 0;
    for (const [i, post] of this.folk.entries()) {
      const routine = inSight(post, world) ? (routines[i] ?? new Routine(post, world)) : undefined;
      routines[i] = routine;
      const thud = routine?.observe(world) ?? -1;
      if (thud < 0) continue;
      if (post.who === 'sexton') stage.play('step.gravel', post, { pitch: -5, gain: 4 });
      else stage.play('anvil', post, { gain: routine?.action === 'flourish' ? HAMMER.flourish : HAMMER.work[thud] });
    }
  }
}
