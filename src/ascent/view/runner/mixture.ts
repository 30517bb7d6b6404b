import { AIR } from '../../../core/collision/body.ts';
import { steering } from '../../../core/input.ts';
import { type Course, surfaceOf } from '../../sim/course.ts';
import type { Run, Runner } from '../../sim/state.ts';
import { smoothstep } from '../paint/curves.ts';
import { GAITS } from './gaits.ts';
import { HELD_STANCES } from './stances.ts';

export type StanceName = keyof typeof HELD_STANCES | keyof typeof GAITS;

/** The share that each stance has in a pose. They add up to 1. */
export type Mixture = Record<StanceName, number>;

/** What the pose depends on that a run does not remember. The first four count ticks down. */
export interface Aftermath {
  skidding: number;
  kicking: number;
  soaring: number;
  /** Since a ground pound struck. */
  slamming: number;
  /** Below 0 while a landing squashes it. */
  squash: number;
}

export const STANCE_NAMES = Object.keys({ ...HELD_STANCES, ...GAITS }) as StanceName[];

export const createMixture = (): Mixture => Object.fromEntries(STANCE_NAMES.map((name) => [name, 0])) as Mixture;

/** It opens out of a spin for this many ticks before the end. */
const UNCURLING = 3;

/** The stance of a move that takes the whole body, if one is being made. */
function stanceOfMove({ runner, finished }: Run, { rules }: Course): StanceName | undefined {
  if (finished) return 'cheer';
  if (runner.sliding > 0) return 'slide';
  if (runner.height < rules.body.height) return 'crawl';
  if (runner.dashing > 0) return 'dash';
  if (runner.anchor >= 0) return 'reel';
  if (runner.pounding) return 'pound';
  if (runner.wallRunning > 0) return 'climb';
  if (runner.wallSlide !== 0) return 'cling';
  if (runner.gliding > 0) return 'hang';
  return runner.ground === AIR && runner.spinning > UNCURLING ? 'tuck' : undefined;
}

function mixInAir(wanted: Mixture, runner: Runner, { kicking, soaring }: Aftermath): void {
  if (kicking > 0) wanted.kick = 1;
  else if (runner.floating) wanted.swim = 1;
  else {
    const rising = smoothstep(60, 360, runner.vy);
    wanted[soaring > 0 ? 'soar' : 'rise'] = rising;
    wanted.fall = smoothstep(-100, -560, runner.vy);
    wanted.float = 1 - rising - wanted.fall;
  }
}

function mixOnGround(wanted: Mixture, { runner, held }: Run, aftermath: Aftermath, course: Course): void {
  const footing = surfaceOf(runner.ground, course)?.kind;
  const pace = Math.abs(runner.vx) / course.rules.run.speed;
  const moving = smoothstep(0, footing === 'sticky' ? 0.3 : 0.6, pace);
  if (footing === 'ice' && pace > 0.05) wanted[steering(held) * runner.vx > 0 ? 'skate' : 'teeter'] = 1;
  else if (aftermath.skidding > 0) wanted.skid = 1;
  else if (aftermath.slamming > 0 && pace < 0.5) wanted.slam = 1;
  else if (footing === 'sticky') {
    wanted.stride = moving * 0.6;
    wanted.wade = 1 - wanted.stride;
  } else {
    wanted.stride = moving;
    wanted.crouch = (1 - moving) * smoothstep(0, -0.25, aftermath.squash);
    wanted.stand = 1 - moving - wanted.crouch;
  }
}

/** Writes the mixture that suits what the runner is doing. */
export function chooseMixture(wanted: Mixture, run: Run, aftermath: Aftermath, course: Course): void {
  for (const name of STANCE_NAMES) wanted[name] = 0;
  const move = stanceOfMove(run, course);
  if (move) wanted[move] = 1;
  else if (run.runner.ground === AIR) mixInAir(wanted, run.runner, aftermath);
  else mixOnGround(wanted, run, aftermath, course);
}
