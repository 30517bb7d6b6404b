export const TICKS_PER_SECOND = 60;

/** Seconds in one tick. */
export const DT = 1 / TICKS_PER_SECOND;

/** Data gives times in seconds; timers count whole ticks. */
export const toTicks = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);
