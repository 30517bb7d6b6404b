import * as v from 'valibot';
import { amount, count, positive, share, someTicks, ticks } from '../../core/schema.ts';
import { BOSSES } from './level.ts';

const THREATS = ['flare', 'lunge', 'dive', 'gust', 'bolt', 'beam'] as const;

export type Threat = (typeof THREATS)[number];

const ThreatSchema = v.strictObject({ warn: someTicks, strike: someTicks, size: positive });

const BossSchema = v.strictObject({
  from: positive,
  to: positive,
  hurry: positive,
  minions: v.pipe(count, v.minValue(1)),
  formation: v.picklist(['wheel', 'wedge', 'tail']),
  phases: v.pipe(
    v.array(v.strictObject({ threats: v.pipe(v.array(v.picklist(THREATS)), v.nonEmpty()), every: someTicks })),
    v.nonEmpty(),
  ),
});

/** `content/ascent/tuning.toml` says what each value means. */
export const TuningSchema = v.strictObject({
  body: v.strictObject({ width: positive, height: positive }),
  run: v.strictObject({
    speed: positive,
    groundSpeedUp: positive,
    groundStop: positive,
    airSpeedUp: positive,
    airStop: positive,
    bleed: positive,
  }),
  jump: v.strictObject({ height: positive, rise: positive, fall: positive, cut: share, fallCap: positive }),
  wall: v.strictObject({ slideCap: positive, push: positive, steeringLock: ticks }),
  dash: v.strictObject({ speed: positive, duration: someTicks, groundCooldown: ticks }),
  forgiveness: v.strictObject({
    coyote: ticks,
    jumpBuffer: ticks,
    dashBuffer: ticks,
    liftGrace: ticks,
    corner: amount,
    lip: amount,
    wallReach: positive,
    spikeInset: amount,
  }),
  crumble: v.strictObject({ hold: someTicks, back: someTicks }),
  retry: v.strictObject({
    death: someTicks,
    holdToRestart: someTicks,
    checkpointReach: positive,
    killPlaneDepth: amount,
    banner: someTicks,
  }),
  spin: v.strictObject({ lift: positive, duration: someTicks, safeFor: ticks, cooldown: ticks, doubleTap: ticks }),
  slide: v.strictObject({ speed: positive, duration: someTicks, height: positive }),
  pound: v.strictObject({ speed: positive, padBoost: positive }),
  wallRun: v.strictObject({ duration: someTicks, leastSpeed: positive }),
  grapple: v.strictObject({ range: positive, speed: positive, letGo: positive }),
  items: v.strictObject({ superJump: positive, glideFall: positive, glide: someTicks }),
  pieces: v.strictObject({
    reach: positive,
    refillBack: ticks,
    iceSpeedUp: share,
    iceStop: share,
    stickyRun: share,
    stickyJump: share,
    stickySlide: amount,
    updraft: positive,
    thrust: positive,
    thrustCap: positive,
    bladeInset: amount,
  }),
  chase: v.strictObject({
    bossReach: positive,
    minionReach: positive,
    entry: positive,
    wake: ticks,
    leash: positive,
    overtime: positive,
    spacing: positive,
    aimAhead: amount,
  }),
  threats: v.strictObject(v.entriesFromList(THREATS, ThreatSchema)),
  bosses: v.strictObject(v.entriesFromList(BOSSES, BossSchema)),
});

export type Tuning = v.InferOutput<typeof TuningSchema>;
