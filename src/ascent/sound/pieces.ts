import { moverProgress } from '../../core/collision/mover.ts';
import type { Box, Point } from '../../core/geometry.ts';
import { toTicks } from '../../core/ticks.ts';
import { nearest } from '../../shell/sound/nearest.ts';
import { isBlowing, pendulumAngle, placeBlade } from '../level/cycles.ts';
import type { Level } from '../level/level.ts';
import type { Sound, Stage } from './stage.ts';

type Sources = (level: Level, cycle: number) => (Box | Point)[];

/** A steady sound is one take after another. */
const MURMURS: { sound: Sound; sources: Sources }[] = [
  { sound: 'blade', sources: ({ blades }, cycle) => blades.map((blade) => placeBlade(blade, cycle, { x: 0, y: 0 })) },
  { sound: 'lava', sources: ({ lava }) => lava },
  { sound: 'conveyor', sources: ({ surfaces }) => surfaces.filter(({ kind }) => kind === 'conveyor') },
  { sound: 'wind', sources: ({ winds }, cycle) => winds.filter((wind) => isBlowing(wind, cycle)) },
];

/** Ticks between those takes. */
const OVERLAPPING = toTicks(0.37);
/** Ticks from the start of a pendulum's sound to its loudest. */
const SWELL = toTicks(0.22);

const middleOf = ({ left, right, top }: Box): Point => ({ x: (left + right) / 2, y: top });

function hearBlocks(stage: Stage): void {
  const { crumbling, refills } = stage.run;
  const { level, rules } = stage.course;
  for (let i = 0; i < crumbling.length; i++) {
    if (crumbling[i] === 1) stage.play('crack', { at: middleOf(level.crumbling[i]) });
    else if (crumbling[i] === rules.crumble.hold + 1) stage.play('crumble', { at: middleOf(level.crumbling[i]) });
  }
  for (let i = 0; i < refills.length; i++) if (refills[i] === 1) stage.playInKey('restored', { at: level.refills[i] });
}

/** The lowest points of the pendulums that are about to pass through them. */
const swishes = ({ pendulums }: Level, cycle: number): Point[] =>
  pendulums
    .filter((pendulum) => pendulumAngle(pendulum, cycle + SWELL) < 0 !== pendulumAngle(pendulum, cycle + SWELL + 1) < 0)
    .map(({ x, y, length }) => ({ x, y: y - length }));

/** Where movers have just come to either end of their travel. */
const arrivals = ({ movers }: Level, cycle: number): Point[] =>
  movers
    .filter((mover) => moverProgress(mover, cycle) % 1 === 0 && moverProgress(mover, cycle - 1) % 1 !== 0)
    .map((mover) => ({
      x: middleOf(mover).x + mover.dx * moverProgress(mover, cycle),
      y: mover.top + mover.dy * moverProgress(mover, cycle),
    }));

/** Many pieces move in step, and only the nearest of them is heard. */
function hearNearest(sound: Sound, sources: Sources, stage: Stage): void {
  const at = nearest(sources(stage.course.level, stage.run.cycle), stage.run.runner);
  if (at) stage.play(sound, { at });
}

export function hearPieces(stage: Stage): void {
  const { tick, dying, finished } = stage.run;
  // Each has a tick to itself.
  const murmur = MURMURS.at(tick % OVERLAPPING);
  const { pendulums, movers } = stage.course.level;
  if (murmur) hearNearest(murmur.sound, murmur.sources, stage);
  if (pendulums.length > 0) hearNearest('pendulum', swishes, stage);
  if (movers.length > 0) hearNearest('latch', arrivals, stage);
  // Blocks stand still while the runner is dead, and would be heard again on every tick.
  if (dying === 0 && !finished) hearBlocks(stage);
}
