import { Color, Vector3 } from 'three';
import { lerp } from '../../../core/maths.ts';
import { AMOUNTS, DIRECTIONS, LIGHTS, type MoodRules } from '../../level/rules/moods.ts';
import type { Members } from './gpu/uniform-block.ts';

/** A place's light and air, as the shaders take it: colours are linear and may exceed 1, and directions are of length 1. */
export type Mood = Record<keyof typeof LIGHTS, Color> &
  Record<keyof typeof DIRECTIONS, Vector3> &
  Record<keyof typeof AMOUNTS, number>;

const namesOf = <Fields extends object>(fields: Fields) => Object.keys(fields) as (keyof Fields)[];

const LIGHT_NAMES = namesOf(LIGHTS);
const DIRECTION_NAMES = namesOf(DIRECTIONS);
const AMOUNT_NAMES = namesOf(AMOUNTS);

/** No light and no air. */
export const blankMood = (): Mood =>
  Object.fromEntries([
    ...LIGHT_NAMES.map((name) => [name, new Color(0)]),
    ...DIRECTION_NAMES.map((name) => [name, new Vector3(0, 0, -1)]),
    ...AMOUNT_NAMES.map((name) => [name, 0]),
  ]);

/** Its fields as they will be, for a block of uniforms. */
export const membersOf = (mood: Mood): Members =>
  Object.fromEntries([
    ...AMOUNT_NAMES.map((name) => [
      name,
      {
        get value() {
          return mood[name];
        },
      },
    ]),
    ...[...LIGHT_NAMES, ...DIRECTION_NAMES].map((name) => [name, mood[name]]),
  ]);

export function readMood(rules: MoodRules, out: Mood): void {
  for (const name of LIGHT_NAMES) {
    const [colour, power] = rules[name];
    out[name].set(colour).multiplyScalar(power);
  }
  for (const name of DIRECTION_NAMES) out[name].fromArray(rules[name]).normalize();
  for (const name of AMOUNT_NAMES) out[name] = rules[name];
}

/** The eye judges light by about its square root. Mixed as it is, a dusk would hold on and then go out at the end. */
const mixLight = (from: number, to: number, share: number): number => lerp(Math.sqrt(from), Math.sqrt(to), share) ** 2;

/** `out` may be one of the two. */
export function mixMoods(from: Mood, to: Mood, share: number, out: Mood): void {
  for (const name of LIGHT_NAMES) {
    const one = from[name];
    const other = to[name];
    out[name].setRGB(mixLight(one.r, other.r, share), mixLight(one.g, other.g, share), mixLight(one.b, other.b, share));
  }
  for (const name of DIRECTION_NAMES) out[name].lerpVectors(from[name], to[name], share).normalize();
  for (const name of AMOUNT_NAMES) out[name] = lerp(from[name], to[name], share);
}
