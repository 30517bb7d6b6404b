// `content/ashfall/moods.toml` says what each value means.

import * as v from 'valibot';
import { amount, positive, share, signed } from '../../../core/schema.ts';

const light = v.strictTuple([
  v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, 'must be a colour such as "#ffc785"')),
  amount,
]);

const direction = v.pipe(
  v.strictTuple([signed, signed, signed]),
  v.check((axes) => axes.some((axis) => axis !== 0), 'must point somewhere'),
);

const towardTheBack = v.pipe(
  direction,
  v.check(([, , z]) => z < 0, 'must point away from the camera, with z below 0'),
);

// The fields of a mood, by how they blend. Each is a uniform of the same name.

export const LIGHTS = {
  sunColor: light,
  sunDisc: light,
  skyLight: light,
  groundLight: light,
  fogCool: light,
  fogWarm: light,
  fogHot: light,
  keyColor: light,
  rimColor: light,
  moteLight: light,
  foregroundShade: light,
};

export const DIRECTIONS = { sunDirection: towardTheBack, glowDirection: towardTheBack, keyDirection: direction };

export const AMOUNTS = {
  fogStart: amount,
  fogDensity: amount,
  mistDensity: amount,
  mistFalloff: amount,
  smoke: share,
  fill: amount,
  hearths: share,
  wind: signed,
  ashShare: share,
  emberShare: share,
  exposure: positive,
  vignette: share,
  grain: share,
  bloomStrength: amount,
  sunRays: amount,
};

const Whole = v.strictObject({ dark: v.boolean(), ...LIGHTS, ...DIRECTIONS, ...AMOUNTS });
const Written = v.record(v.string(), v.looseObject({ like: v.optional(v.string()) }));

export type MoodRules = v.InferOutput<typeof Whole>;

export const MoodsSchema = v.pipe(
  Written,
  v.rawTransform(({ dataset, addIssue }) => {
    const moods: Record<string, object> = {};
    for (const [name, { like, ...own }] of Object.entries(dataset.value)) {
      if (like !== undefined && !Object.hasOwn(moods, like))
        addIssue({ message: `${name} is like "${like}", which is not a mood above it` });
      moods[name] = { ...(like && moods[like]), ...own };
    }
    return moods;
  }),
  v.record(v.string(), Whole),
);
