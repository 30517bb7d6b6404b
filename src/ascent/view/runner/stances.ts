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

export type Place = [x: number, y: number];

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
  tuck:   [[-5, 19],   [-3, 30],  [6, 35],    [3, 13],    [0, 11],    [9, 21],    [11, 24]],
  slide:  [[2, 6],     [-8, 10],  [-16, 15.5],[21, 3],    [11, 3],    [-19, 3],   [4, 18]],
  pound:  [[-2, 19],   [0, 30],   [3, 40],    [-1, 0],    [5, 9],     [-13, 39],  [14, 38]],
  slam:   [[-6, 11],   [3, 18],   [10, 26],   [-14, 3],   [5, 3],     [9, 3.5],   [-10, 26]],
  reel:   [[-1, 21],   [1, 33],   [-1, 44],   [-8, 3],    [-1, 8],    [-9, 23],   [11, 45]],
  soar:   [[0, 21],    [0, 33],   [0, 44],    [-2, 1],    [2, 7],     [-6, 19],   [10, 47]],
  hang:   [[-2, 21],   [0, 33],   [1, 43],    [-8, 3],    [-2, 6],    [-11, 45],  [12, 45]],
  wade:   [[-3, 18],   [2, 28],   [6, 38],    [-8, 3],    [8, 3],     [-11, 25],  [15, 24]],
} satisfies Record<string, Stance>;
