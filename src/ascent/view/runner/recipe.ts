// Which stances suit what the runner is doing.
import { AIR } from '../../../core/collision/body.ts';
import { steering } from '../../../core/input.ts';
import { type Course, surfaceOf } from '../../sim/course.ts';
import type { Run, Runner } from '../../sim/state.ts';
import { smoothstep } from '../paint/curves.ts';
import type { Mixture, StanceName } from './mixture.ts';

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

function mixInAir(mixture: Mixture, runner: Runner, { kicking, soaring }: Aftermath): void {
  const { parts } = mixture;
  if (kicking > 0) mixture.want(parts.kick, 1);
  else if (runner.floating) mixture.want(parts.swim, 1);
  else {
    const rising = smoothstep(60, 360, runner.vy);
    const falling = smoothstep(-100, -560, runner.vy);
    mixture.want(soaring > 0 ? parts.soar : parts.rise, rising);
    mixture.want(parts.fall, falling);
    mixture.want(parts.float, 1 - rising - falling);
  }
}

function mixOnGround(mixture: Mixture, { runner, held }: Run, aftermath: Aftermath, course: Course): void {
  const { parts } = mixture;
  const footing = surfaceOf(runner.ground, course)?.kind;
  const pace = Math.abs(runner.vx) / course.rules.run.speed;
  const moving = smoothstep(0, footing === 'sticky' ? 0.3 : 0.6, pace);
  if (footing === 'ice' && pace > 0.05) mixture.want(steering(held) * runner.vx > 0 ? parts.skate : parts.teeter, 1);
  else if (aftermath.skidding > 0) mixture.want(parts.skid, 1);
  else if (aftermath.slamming > 0 && pace < 0.5) mixture.want(parts.slam, 1);
  else if (footing === 'sticky') {
    mixture.want(parts.stride, moving * 0.6);
    mixture.want(parts.wade, 1 - moving * 0.6);
  } else {
    const crouching = (1 - moving) * smoothstep(0, -0.25, aftermath.squash);
    mixture.want(parts.stride, moving);
    mixture.want(parts.crouch, crouching);
    mixture.want(parts.stand, 1 - moving - crouching);
  }
}

export function chooseStances(mixture: Mixture, run: Run, aftermath: Aftermath, course: Course): void {
  mixture.wantNothing();
  const move = stanceOfMove(run, course);
  if (move) mixture.want(mixture.parts[move], 1);
  else if (run.runner.ground === AIR) mixInAir(mixture, run.runner, aftermath);
  else mixOnGround(mixture, run, aftermath, course);
}
