import { clamp } from '../../../../core/maths.ts';
import { toTicks } from '../../../../core/ticks.ts';
import { type Move, travelled } from '../../../level/rules/movesets.ts';
import { AT, type Channels, createChannels, FEET_AT, PAWS_AT } from './channels.ts';
import type { Clip, Gait } from './clip.ts';
import { Curve } from './curve.ts';
import { FEET, type Target } from './pose.ts';

/** Ticks by which a target trails its keys, or leads them. The weapon and the feet are always on time. */
const LAG: Partial<Record<Target, number>> = { pelvis: -1, head: 2, off: 1.5, shield: 3 };

/** The ball of a foot passes under the hips this share of a stride ahead of them. Strides shrink and grow about that point. */
const STRIDE_CENTRE = 0.07;

/** Forward is taken along the ground, where a planted foot's curve is flat. */
function stepCurves(step: Gait['step'], stride: number): Curve[] {
  const phases = step.map(([phase]) => phase);
  const onGround = step.map(([phase, forward, lift, pitch]) => [forward + phase * stride, lift, pitch]);
  return onGround[0].map(
    (_, i) =>
      new Curve(
        phases,
        onGround.map((key) => key[i]),
      ),
  );
}

/** A clip fitted to a move's timing, so that retiming the move retimes the clip. */
export class Take {
  /** In ticks. */
  readonly length: number;
  /** The tick by which even the targets that trail have ended. */
  readonly settled: number;
  readonly halt: Take | undefined;
  readonly pivot: Take | undefined;
  private readonly phases: readonly number[];
  /** The channels that hold still all through it, and those that do not. */
  private readonly held = createChannels();
  private readonly tracks: { channel: number; lag: number; curve: Curve }[] = [];
  /** For each side. */
  private readonly steps: Curve[][];

  constructor(
    readonly clip: Clip,
    private readonly move?: Move,
  ) {
    this.phases = move?.phases ?? [toTicks(clip.seconds ?? 1)];
    this.length = this.tickAt(this.phases.length);
    this.settled = this.length + Math.max(...Object.values(LAG));
    this.halt = clip.halt && new Take(clip.halt);
    this.pivot = clip.pivot && new Take(clip.pivot);
    const keyed = new Set(Object.values(clip.keys).flatMap((key) => Object.keys(key) as Target[]));
    for (const target of keyed) this.addTracks(target);
    const { gait } = clip;
    this.steps = gait ? [gait.lame ?? gait.step, gait.step].map((step) => stepCurves(step, gait.stride)) : [];
  }

  /** Whether the rules move the body, rather than the player. */
  get travels(): boolean {
    return this.travelled(this.length) !== 0;
  }

  /** Ticks from this one to its blow, by which any blend must be over. */
  untilBlow(tick: number): number {
    return this.move?.attack ? Math.max(1, this.phases[0] - tick) : Number.POSITIVE_INFINITY;
  }

  travelled(tick: number): number {
    return this.move ? travelled(this.move, tick) : 0;
  }

  trails(tick: number): boolean {
    return this.isWithin(this.clip.trail, tick);
  }

  /** Whether a tick is between two phase times. */
  isWithin(span: readonly [from: number, to: number] | undefined, tick: number): boolean {
    return span !== undefined && tick >= this.tickAt(span[0]) && tick <= this.tickAt(span[1]);
  }

  /** `stretch` scales a gait's steps. */
  sample(tick: number, channels: Channels, stretch = 1): void {
    const { clip, length, tracks } = this;
    const time = clip.loop ? tick - Math.floor(tick / length) * length : tick;
    channels.set(this.held);
    for (let i = 0; i < tracks.length; i++) {
      const { channel, lag, curve } = tracks[i];
      channels[channel] = curve.at(time - lag);
    }
    if (!clip.gait) return;
    const { gait } = clip;
    const { lag = 0.5, pawLag } = gait;
    for (let side = 0; side < FEET.length; side++) {
      const phase = time / length + side * lag;
      channels.fill(0, FEET_AT[side], FEET_AT[side] + this.steps[side].length);
      this.addStep(channels, FEET_AT[side], this.steps[side], phase % 1, gait, stretch);
      if (pawLag !== undefined)
        this.addStep(channels, PAWS_AT[side], this.steps[side], (phase + pawLag) % 1, gait, stretch);
    }
  }

  /** `at` is the foot's first channel, and `step` has the curves of its forward, lift and pitch. */
  private addStep(channels: Channels, at: number, step: Curve[], phase: number, gait: Gait, stretch: number): void {
    const { stride, centre = STRIDE_CENTRE * stride } = gait;
    channels[at] += centre + (step[0].at(phase) - phase * stride - centre) * stretch;
    channels[at + 1] += step[1].at(phase) * stretch;
    channels[at + 2] += step[2].at(phase) * stretch;
  }

  tickAt(time: number): number {
    let ticks = 0;
    for (let i = 0; i < this.phases.length; i++) ticks += this.phases[i] * clamp(time - i, 0, 1);
    return ticks;
  }

  private addTracks(target: Target): void {
    for (const [i, curve] of this.curvesFor(target).entries()) {
      if (curve.isLevel) this.held[AT[target] + i] = curve.at(0);
      else this.tracks.push({ channel: AT[target] + i, lag: LAG[target] ?? 0, curve });
    }
  }

  private curvesFor(target: Target): Curve[] {
    const { keys, loop, burst, arrives } = this.clip;
    const arrival = arrives !== undefined && FEET.some((foot) => foot === target) ? this.tickAt(arrives) : undefined;
    const origin = (tick: number) => (arrival !== undefined && tick >= arrival ? this.travelled(this.length) : 0);
    const shifts = loop ? [-this.length, 0, this.length] : [0];
    const own = Object.entries(keys)
      .flatMap(([time, { [target]: values }]) =>
        values ? shifts.map((shift) => ({ tick: this.tickAt(Number(time)) + shift, values })) : [],
      )
      .sort((one, other) => one.tick - other.tick);
    const ticks = own.map(({ tick }) => tick);
    return (
      own[0]?.values.map(
        (_, i) =>
          new Curve(
            ticks,
            own.map(({ tick, values }) => values[i] + (i === 0 ? origin(tick) : 0)),
            burst,
          ),
      ) ?? []
    );
  }
}
