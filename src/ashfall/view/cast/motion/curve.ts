/** A monotone cubic: it flows through passing keys, eases into extremes, and overshoots only where a key does. */
export class Curve {
  private readonly slopes: number[];

  /** With `burst` it leaves the first key at speed, instead of easing out of it. */
  constructor(
    private readonly times: number[],
    private readonly values: number[],
    burst = false,
  ) {
    const chord = (i: number) => (values[i + 1] - values[i]) / (times[i + 1] - times[i]);
    this.slopes = times.map((_, i) => {
      if (i === times.length - 1) return 0;
      if (i === 0) return burst ? chord(0) * 1.5 : 0;
      const before = chord(i - 1);
      const after = chord(i);
      return before * after > 0 ? (2 * before * after) / (before + after) : 0;
    });
  }

  get isLevel(): boolean {
    return this.values.every((value) => value === this.values[0]);
  }

  at(time: number): number {
    const { times, values, slopes } = this;
    if (time <= times[0]) return values[0];
    let i = 1;
    while (i < times.length && times[i] < time) i++;
    if (i === times.length) return values[i - 1];
    const span = times[i] - times[i - 1];
    const t = (time - times[i - 1]) / span;
    const eased = values[i - 1] + (values[i] - values[i - 1]) * t * t * (3 - 2 * t);
    return eased + span * t * (1 - t) * (slopes[i - 1] * (1 - t) - slopes[i] * t);
  }
}
