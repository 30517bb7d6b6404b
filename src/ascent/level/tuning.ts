import * as v from 'valibot';
import { amount, positive, share, someTicks, ticks } from '../../core/schema.ts';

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
});

export type Tuning = v.InferOutput<typeof TuningSchema>;
