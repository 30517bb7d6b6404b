// `content/ashfall/enemies/husk.toml` and `cadwyn.toml` say what each value means.

import * as v from 'valibot';
import { amount, count, positive, share, someTicks, ticks } from '../../../core/schema.ts';
import { unfairness } from './fairness.ts';
import { DamageTypeSchema, movesSchema, type WrittenMoves } from './moves.ts';
import { movesetOf, movesetsOfEnemy } from './movesets.ts';
import { ARMOUR, armsEntries, BODY, Resists, SHIELD } from './traits.ts';
import type { Tuning } from './tuning.ts';

const Attacks = v.array(
  v.strictObject({ move: v.string(), weight: positive, from: amount, to: positive, charged: v.optional(v.boolean()) }),
);
const Look = v.picklist(['rust', 'blossom', 'song', 'hearth', 'storm']);

const writtenSchema = ({ statuses }: Tuning, common: WrittenMoves, kinds: readonly string[]) =>
  v.strictObject({
    like: v.optional(v.string()),
    tint: v.optional(v.strictTuple([amount, amount, amount])),
    ...BODY,
    ...ARMOUR,
    ...armsEntries(statuses),
    hp: positive,
    embers: count,
    damage: positive,
    shield: v.optional(v.strictObject(SHIELD)),
    stamina: v.optional(amount, 0),
    staminaRefill: v.optional(amount, 0),
    aura: v.optional(v.strictObject({ range: positive, damage: positive, every: someTicks })),
    rooted: v.optional(v.boolean(), false),
    walk: amount,
    retreat: amount,
    sight: v.strictTuple([positive, positive]),
    hearing: amount,
    lurks: v.optional(positive),
    unlit: v.optional(Resists),
    hoards: v.optional(ticks, 0),
    blind: v.optional(
      v.strictObject({ feels: amount, remembers: someTicks, listens: v.string(), gropes: ticks, pace: share }),
    ),
    reforms: v.optional(
      v.strictObject({
        unless: v.array(DamageTypeSchema),
        move: v.string(),
        height: positive,
        share: v.pipe(positive, v.maxValue(1)),
      }),
    ),
    counter: v.optional(v.strictObject({ stance: v.string(), within: positive, riposte: v.string() })),
    loses: positive,
    closes: positive,
    waits: positive,
    flees: v.optional(amount, 0),
    eagerness: v.optional(amount, 0),
    turnDelay: v.optional(ticks, 0),
    pause: v.strictTuple([ticks, ticks]),
    attacks: Attacks,
    elite: v.optional(v.boolean()),
    boss: v.optional(
      v.strictObject({
        entrance: v.string(),
        look: v.optional(Look, 'rust'),
        partOf: v.optional(v.string()),
        overlap: v.optional(ticks, 0),
        hastens: v.optional(v.picklist(['strings', 'all']), 'strings'),
        phases: v.array(
          v.strictObject({
            below: share,
            move: v.string(),
            summons: v.array(v.picklist(kinds, 'is not in enemies/')),
            look: v.optional(Look),
            tempo: positive,
            damage: v.optional(positive, 1),
            attacks: Attacks,
          }),
        ),
      }),
    ),
    moves: movesSchema(statuses, [], common),
  });

export type EnemyKind = v.InferOutput<ReturnType<typeof writtenSchema>>;

/** The attacks that an enemy may open with, after so many changes of phase. */
export const attacksOf = ({ attacks, boss }: EnemyKind, phase: number): EnemyKind['attacks'] =>
  boss && phase > 0 ? [attacks, ...boss.phases.slice(0, phase).map((added) => added.attacks)].flat() : attacks;

/** What a boss goes by in the strings, the music and the save: its kind, or the whole that it is part of. */
export const bossName = (kind: string, { enemies }: { enemies: Record<string, EnemyKind> }): string =>
  enemies[kind].boss?.partOf ?? kind;

function faultIn(kind: EnemyKind, tuning: Tuning, common: WrittenMoves): string | undefined {
  const { afterRiposte, boss } = kind;
  const named = [afterRiposte, ...(boss ? [boss.entrance, ...boss.phases.map(({ move }) => move)] : [])];
  const habits = [kind.blind?.listens ?? [], kind.reforms?.move ?? [], kind.counter?.stance ?? []].flat();
  const missing = [...named, ...habits].find((name) => !Object.hasOwn({ ...common, ...kind.moves }, name));
  if (missing) return `there is no move "${missing}"`;
  const openers = (phase: number) =>
    attacksOf(kind, phase)
      .map(({ move }) => move)
      .concat(kind.counter?.riposte ?? []);
  return movesetsOfEnemy(kind, movesetOf(common))
    .flatMap((moves, phase) => openers(phase).map((move) => unfairness(move, moves, tuning.fairness)))
    .find(Boolean);
}

/** `kinds` names every enemy. */
export const enemySchema = (tuning: Tuning, common: WrittenMoves, kinds: readonly string[]) =>
  v.pipe(
    writtenSchema(tuning, common, kinds),
    v.rawCheck(({ dataset, addIssue }) => {
      const message = dataset.typed && !dataset.issues && faultIn(dataset.value, tuning, common);
      if (message) addIssue({ message });
    }),
  );
