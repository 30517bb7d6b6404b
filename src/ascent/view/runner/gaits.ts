// The stances that change as ground is covered or time goes by. Each writes over a stance that it is handed.
import { lerp } from '../../../core/maths.ts';
import { saturate, TURN, wrap } from '../paint/curves.ts';
import { JOINT, type Place, type Stance } from './stances.ts';

/** Ground covered by two steps. */
export const STRIDE_LENGTH = 120;

/** One foot's way round a stride, in equal steps. It is planted for the first two, and there moves as fast as the ground. */
// biome-ignore format: a table
const FOOT_LOOP: Place[] = [
  [12, 3], [0, 3], [-12, 3], [-18, 8], [-17, 14], [-10, 16], [-2, 14], [7, 12], [14, 10], [16, 6],
];

function place(joint: Place, x: number, y: number): void {
  joint[0] = x;
  joint[1] = y;
}

function placeFoot(foot: Place, phase: number): void {
  const along = wrap(phase, 1) * FOOT_LOOP.length;
  const from = FOOT_LOOP[Math.floor(along) % FOOT_LOOP.length];
  const to = FOOT_LOOP[Math.ceil(along) % FOOT_LOOP.length];
  place(foot, lerp(from[0], to[0], along % 1), lerp(from[1], to[1], along % 1));
}

function placeHand(hand: Place, phase: number): void {
  const swing = -Math.cos((phase + 0.12) * TURN);
  place(hand, 3.5 + swing * 11, 24 + swing * 2.5 + swing * swing * 3.5);
}

function poseStride(stance: Stance, strides: number): void {
  const bounce = -1.5 * Math.cos((strides - 0.1) * 2 * TURN);
  place(stance[JOINT.hip], -1.5, 21 + bounce);
  place(stance[JOINT.chest], 3, 31.5 + bounce);
  place(stance[JOINT.head], 6.5, 42 + bounce * 0.8);
  placeFoot(stance[JOINT.nearFoot], strides);
  placeFoot(stance[JOINT.farFoot], strides + 0.5);
  placeHand(stance[JOINT.nearHand], strides);
  placeHand(stance[JOINT.farHand], strides + 0.5);
}

/** The stride, with the feet on a wall ahead. */
function poseClimb(stance: Stance, strides: number): void {
  poseStride(stance, strides);
  for (let joint: number = JOINT.nearFoot; joint <= JOINT.farFoot; joint++) {
    const [ahead, lifted] = stance[joint];
    place(stance[joint], 12 - lifted * 0.55, 15 + ahead * 0.75);
  }
  place(stance[JOINT.hip], -6, 20);
  place(stance[JOINT.chest], -8, 31.5);
  place(stance[JOINT.head], -7, 42.5);
  for (let joint: number = JOINT.nearHand; joint <= JOINT.farHand; joint++) {
    const [ahead, height] = stance[joint];
    place(stance[joint], ahead - 10, height + 2 + ahead * 0.6);
  }
}

/** On all fours, under a ceiling half its height. */
function poseCrawl(stance: Stance, strides: number): void {
  const reach = Math.sin(strides * 2 * TURN);
  const lift = Math.cos(strides * 2 * TURN);
  place(stance[JOINT.hip], -8, 12.5);
  place(stance[JOINT.chest], 2, 13);
  place(stance[JOINT.head], 9, 15.5);
  place(stance[JOINT.nearFoot], -20 - reach * 4, 3.5 + Math.max(0, -lift) * 2);
  place(stance[JOINT.farFoot], -20 + reach * 4, 3.5 + Math.max(0, lift) * 2);
  place(stance[JOINT.nearHand], 7 + reach * 6, 2.6 + Math.max(0, lift) * 3);
  place(stance[JOINT.farHand], 7 - reach * 6, 2.6 + Math.max(0, -lift) * 3);
}

/** Long glides on one foot, with the other pushed out behind. */
function poseSkate(stance: Stance, strides: number): void {
  const swing = saturate(Math.sin(strides * 0.6 * TURN) * 4, 1) * 1.25;
  const near = Math.max(0, swing);
  const far = Math.max(0, -swing);
  place(stance[JOINT.hip], -3, 19);
  place(stance[JOINT.chest], 5, 27.5);
  place(stance[JOINT.head], 11, 36.5);
  place(stance[JOINT.nearFoot], 3 - near * 25, 3 + near * near * 8);
  place(stance[JOINT.farFoot], 3 - far * 25, 3 + far * far * 8);
  place(stance[JOINT.nearHand], 4 + swing * 13, 19 + Math.abs(swing) * 6);
  place(stance[JOINT.farHand], 4 - swing * 13, 19 + Math.abs(swing) * 6);
}

/** Sliding out of control, with the arms going round. */
function poseTeeter(stance: Stance, _: number, seconds: number): void {
  const x = Math.cos(seconds * 17);
  const y = Math.sin(seconds * 17);
  place(stance[JOINT.hip], -2 - y, 19.5);
  place(stance[JOINT.chest], -3 + y, 30.5);
  place(stance[JOINT.head], -2.5 + y * 1.8, 41.5);
  place(stance[JOINT.nearFoot], -10, 3);
  place(stance[JOINT.farFoot], 11, 3);
  place(stance[JOINT.nearHand], -15 + x * 2, 33 + y * 6);
  place(stance[JOINT.farHand], 10 - x * 2, 33 - y * 6);
}

/** Weightless: loose limbs, treading slowly. */
function poseSwim(stance: Stance, _: number, seconds: number): void {
  const x = Math.cos(seconds * 3.4);
  const y = Math.sin(seconds * 3.4);
  place(stance[JOINT.hip], -2, 22);
  place(stance[JOINT.chest], 0, 33);
  place(stance[JOINT.head], 2, 43.5);
  place(stance[JOINT.nearFoot], -3 + x * 6, 7 + y * 2.5);
  place(stance[JOINT.farFoot], -3 - x * 6, 7 - y * 2.5);
  place(stance[JOINT.nearHand], -13, 31 + y * 5);
  place(stance[JOINT.farHand], 14, 32 + x * 5);
}

export const GAITS = {
  stride: poseStride,
  climb: poseClimb,
  crawl: poseCrawl,
  skate: poseSkate,
  teeter: poseTeeter,
  swim: poseSwim,
} satisfies Record<string, (stance: Stance, strides: number, seconds: number) => void>;
