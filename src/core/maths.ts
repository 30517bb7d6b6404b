// Only operations that every JavaScript engine rounds alike.

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

/** Moves toward the target by at most `step`, and never past it. */
export const approach = (value: number, target: number, step: number): number =>
  value < target ? Math.min(target, value + step) : Math.max(target, value - step);

/** Rise over run of an incline of 0 to 89 degrees: Lambert's continued fraction for the tangent. */
export function gradientOf(degrees: number): number {
  const radians = (degrees * Math.PI) / 180;
  let tail = 0;
  for (let odd = 21; odd > 1; odd -= 2) tail = (radians * radians) / (odd - tail);
  return radians / (1 - tail);
}

/** One tick less on a timer that rests at 0. */
export const countDown = (ticks: number): number => (ticks > 0 ? ticks - 1 : 0);

/** The sine of an angle given in whole turns, to within 1e-7. */
export function sineOfTurns(turns: number): number {
  const phase = turns - Math.round(turns);
  const x = 2 * Math.PI * (Math.abs(phase) > 0.25 ? Math.sign(phase) / 2 - phase : phase);
  let series = 1;
  for (let odd = 11; odd > 1; odd -= 2) series = 1 - (series * x * x) / (odd * (odd - 1));
  return x * series;
}

export const cosineOfTurns = (turns: number): number => sineOfTurns(turns + 0.25);

export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);

/** For a base and an exponent of 0 or more. Each binary place of the exponent's fraction is one more square root. */
export function power(base: number, exponent: number): number {
  let result = 1;
  for (let whole = 1; whole <= exponent; whole++) result *= base;
  for (let fraction = exponent % 1, root = base; fraction > 0; fraction = (fraction * 2) % 1) {
    root = Math.sqrt(root);
    if (fraction >= 0.5) result *= root;
  }
  return result;
}
