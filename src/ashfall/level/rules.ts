// The files in `content/ashfall/` say what each value means.

import * as v from 'valibot';
import { amount, positive, share, signed, someTicks, ticks } from '../../core/schema.ts';
import { MoveSchema } from './moves.ts';

const Growth = v.strictObject({ base: positive, perPoint: amount });

const TuningSchema = v.strictObject({
  movement: v.strictObject({
    walk: positive,
    sprint: positive,
    guarded: amount,
    speedUp: positive,
    stop: positive,
    airControl: share,
    launch: positive,
    gravity: positive,
    fallingGravity: positive,
    fallCap: positive,
    coyote: ticks,
    jumpBuffer: ticks,
    steepest: v.pipe(amount, v.maxValue(80)),
    slideCap: positive,
    ladder: positive,
    separation: positive,
    killPlaneDepth: amount,
  }),
  ledge: v.strictObject({
    ahead: positive,
    down: positive,
    hang: positive,
    pull: positive,
    climbDelay: ticks,
    regrab: ticks,
  }),
  landing: v.strictObject({ felt: amount, safe: amount, damagePerMetre: amount }),
  camera: v.strictObject({
    distance: positive,
    height: signed,
    pitch: signed,
    fieldOfView: positive,
    deadZone: amount,
    lookAhead: amount,
    lookAheadSpeed: positive,
    dampingAcross: positive,
    dampingUp: positive,
    look: amount,
    lookDelay: ticks,
    fallMargin: amount,
  }),
  combat: v.strictObject({
    buffer: ticks,
    chain: ticks,
    aim: amount,
    riposte: positive,
    finishingHitStop: ticks,
    staminaDelay: ticks,
    deathScreen: someTicks,
    wayshrineReach: positive,
  }),
  guard: v.strictObject({
    staminaBase: amount,
    staminaPerRaw: amount,
    stabilityPerMight: amount,
    mostStability: share,
    parryWindow: ticks,
    touchParryWindow: ticks,
    parryRefund: amount,
    mashing: ticks,
  }),
  encounter: v.strictObject({ tokens: v.pipe(positive, v.integer()), spacing: ticks }),
  stats: v.strictObject({
    softCaps: v.array(v.strictObject({ from: positive, worth: share })),
    scalingDivisor: positive,
    hp: Growth,
    stamina: Growth,
    staminaRefill: Growth,
  }),
});

/** The simulation starts these by name. */
const NEEDED_MOVES = [
  ...['light1', 'heavy', 'roll', 'backstep', 'land', 'hardLand', 'climb', 'rest'],
  ...['blocked', 'parry', 'hit', 'stagger', 'parried', 'death', 'alert'],
];

const MovesSchema = v.pipe(
  v.record(v.string(), MoveSchema),
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.typed) return;
    const named = [...NEEDED_MOVES, ...Object.values(dataset.value).flatMap((move) => move.next ?? [])];
    const missing = named.find((name) => !(name in dataset.value));
    if (missing) addIssue({ message: `there is no move "${missing}"` });
  }),
);

function fightersSchema(moves: Moves) {
  const moveName = v.picklist(Object.keys(moves), 'is not in moves.toml');
  const fighter = {
    width: positive,
    height: positive,
    defense: amount,
    poise: positive,
    poiseRefill: amount,
    poiseDelay: ticks,
    steadfast: v.boolean(),
    afterRiposte: moveName,
  };
  const attack = v.pipe(
    moveName,
    v.check((name) => moves[name]?.strike !== undefined, 'is not an attack'),
  );
  const scaling = v.record(v.picklist(['might', 'finesse']), amount);
  return v.strictObject({
    knight: v.strictObject({
      ...fighter,
      weapon: v.strictObject({ base: positive, scaling }),
      shield: v.strictObject({ absorption: share, stability: share }),
    }),
    enemies: v.record(
      v.string(),
      v.strictObject({
        ...fighter,
        hp: positive,
        embers: amount,
        damage: positive,
        walk: positive,
        retreat: amount,
        sight: positive,
        hearing: amount,
        loses: positive,
        closes: positive,
        waits: positive,
        pause: v.strictTuple([ticks, ticks]),
        attacks: v.array(v.strictObject({ move: attack, weight: positive, from: amount, to: positive })),
      }),
    ),
  });
}

type Moves = v.InferOutput<typeof MovesSchema>;
type Fighters = v.InferOutput<ReturnType<typeof fightersSchema>>;

export type Rules = v.InferOutput<typeof TuningSchema> & Fighters & { moves: Moves };

/** Reads one data file by a schema, or throws an error that names the file. */
type ReadFile = <Schema extends v.GenericSchema>(name: string, schema: Schema) => v.InferOutput<Schema>;

export function readRules(read: ReadFile): Rules {
  const moves = read('moves.toml', MovesSchema);
  return { ...read('tuning.toml', TuningSchema), ...read('fighters.toml', fightersSchema(moves)), moves };
}
