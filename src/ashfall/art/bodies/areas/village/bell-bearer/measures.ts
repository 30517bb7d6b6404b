/** Where the bell hangs, in metres from the yoke's seat on the nape. */
export const HEADSTOCK = { up: 0.74, back: 1.1 };

/** From the headstock down to the bell's mouth, and the mouth's radius. */
export const BELL = { drop: 1.14, radius: 0.58 };
