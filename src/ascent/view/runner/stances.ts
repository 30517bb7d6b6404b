import { lerp } from '../../../core/maths.ts';
import { TURN, wrap } from '../paint/curves.ts';

/** The joints of the figure. Knees and elbows follow from the rest. */
export const JOINT = {
  hip: 0,
  chest: 1,
  head: 2,
  nearFoot: 3,
  farFoot: 4,
  nearHand: 5,
  farHand: 6,
  nearKnee: 7,
  farKnee: 8,
  nearElbow: 9,
  farElbow: 10,
} as const;

export const JOINT_COUNT = Object.keys(JOINT).length;

type Place = [x: number, y: number];

/** Where the posed joints are, in pixels from between the feet of a figure that faces right and is 52 tall. */
export type Stance = [
  hip: Place,
  chest: Place,
  head: Place,
  nearFoot: Place,
  farFoot: Place,
  nearHand: Place,
  farHand: Place,
];

export const FIGURE_HEIGHT = 52;
export const MIDRIFF = FIGURE_HEIGHT / 2;

// biome-ignore format: a table
export const HELD_STANCES = {
  //       hip         chest      head        near foot   far foot    near hand   far hand
  stand:  [[-0.5, 22], [0, 33],   [1.5, 44],  [-5, 3],    [5, 3],     [-5, 19.5], [6.5, 21]],
  crouch: [[-4, 14],   [2, 24],   [6, 34],    [-7, 3],    [7, 3],     [-9, 15],   [12, 15]],
  skid:   [[-2, 17],   [-6, 28],  [-6, 39],   [13, 3],    [-2, 3],    [-17, 25],  [7, 31]],
  rise:   [[-1, 22],   [1, 34],   [3, 45],    [5, 12],    [-7, 2],    [-10, 24],  [15, 39]],
  float:  [[-1, 22],   [2, 33],   [4.5, 43.5],[4, 10],    [-9, 10],   [-12, 32],  [15, 34]],
  fall:   [[0, 22],    [0, 33],   [2, 43.5],  [6, 3],     [-6, 7],    [-12, 41],  [13, 41]],
  cling:  [[-1, 20],   [3.5, 31], [2, 42],    [10.5, 9],  [9.5, 2],   [12, 33],   [12, 46]],
  kick:   [[-2, 22],   [4, 33],   [8, 43],    [3, 12],    [-15, 6],   [-8, 26],   [17, 42]],
  dash:   [[-7, 22],   [4, 28],   [12, 36],   [-10, 8],   [-26, 16],  [-11, 33],  [17, 22]],
  cheer:  [[0, 22],    [0, 33],   [0.5, 44],  [-2, 2],    [1, 8],     [-13, 43],  [13, 43]],
} satisfies Record<string, Stance>;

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

/** Writes the running stance for a number of strides covered. */
export function poseStride(stance: Stance, strides: number): void {
  const bounce = -1.5 * Math.cos((strides - 0.1) * 2 * TURN);
  place(stance[JOINT.hip], -1.5, 21 + bounce);
  place(stance[JOINT.chest], 3, 31.5 + bounce);
  place(stance[JOINT.head], 6.5, 42 + bounce * 0.8);
  placeFoot(stance[JOINT.nearFoot], strides);
  placeFoot(stance[JOINT.farFoot], strides + 0.5);
  placeHand(stance[JOINT.nearHand], strides);
  placeHand(stance[JOINT.farHand], strides + 0.5);
}
