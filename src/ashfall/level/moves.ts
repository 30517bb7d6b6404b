import * as v from 'valibot';
import { lerp } from '../../core/maths.ts';
import { amount, positive, signed, someTicks, ticks } from '../../core/schema.ts';

const Strike = v.strictObject({
  damage: positive,
  poise: amount,
  reach: positive,
  low: signed,
  high: signed,
  hitStop: ticks,
});

const WrittenMove = v.strictObject({
  phases: v.pipe(v.array(someTicks), v.nonEmpty()),
  travel: v.optional(v.array(v.strictTuple([positive, signed])), []),
  stamina: v.optional(amount, 0),
  strike: v.optional(Strike),
  next: v.optional(v.string()),
  untouchable: v.optional(v.strictTuple([ticks, ticks])),
});

/** `content/ashfall/moves.toml` says what each value means. Read, `travel[t]` is the metres covered once tick t has run. */
export const MoveSchema = v.pipe(
  WrittenMove,
  v.check(({ strike, phases }) => !strike || phases.length === 3, 'an attack needs three phases'),
  v.check(
    ({ travel, phases }) => travel.every(([time], i) => time <= phases.length && (i === 0 || time > travel[i - 1][0])),
    'the times in travel must rise, and stay within the phases',
  ),
  v.transform((move) => ({ ...move, travel: travelByTick(move) })),
);

export type Move = v.InferOutput<typeof MoveSchema>;

function travelByTick({ phases, travel }: v.InferOutput<typeof WrittenMove>): number[] {
  const keys = [[0, 0], ...travel];
  const times = phases.flatMap((length, phase) => Array.from({ length }, (_, tick) => phase + (tick + 1) / length));
  return times.map((time) => {
    const next = keys.findIndex(([keyTime]) => keyTime >= time);
    if (next < 0) return keys[keys.length - 1][1];
    const [[fromTime, from], [toTime, to]] = [keys[next - 1], keys[next]];
    return lerp(from, to, (time - fromTime) / (toTime - fromTime));
  });
}
