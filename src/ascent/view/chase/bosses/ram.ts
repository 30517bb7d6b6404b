// The Ram: a skull between two vast horns, on a body that gallops over thin air.

import { lerp } from '../../../../core/maths.ts';
import { fade, mix, ramp } from '../../paint/colour.ts';
import { ORIGIN, polar, sample, TURN } from '../../paint/curves.ts';
import { type Pen, sketch } from '../../paint/pen.ts';
import { band, fan, stroke } from '../../paint/shapes.ts';
import { DANGER, INK } from '../../theme.ts';
import { BROOD, eye, fang, GHOST, mirrored, plate, points, quill, rounded } from '../anatomy.ts';
import { type Boss, type Pose, standUpright } from '../boss.ts';
import { BLOOD, GORE, HOT, SHADOW, WRAITH } from '../palette.ts';

const STRIDES_A_SECOND = 2.1;

/** It rises from the brow, sweeps out and down, and curls in on itself. */
const HORN = sketch((pen) => {
  const middle = { x: 78, y: 24 };
  const side = (offset: number) =>
    sample(26, (t) => polar(middle, lerp(68, 20, t) + offset * 23 * (1 - t) ** 0.8, 3 - t * 7.7));
  const outer = side(1);
  const inner = side(-1);
  band(pen, inner, outer, SHADOW, mix(GHOST.tip, WRAITH, 0.2));
  for (let i = 1; i < outer.length - 1; i++) stroke(pen, [outer[i], inner[i + 1]], fade(WRAITH, 0.45), 3, 0);
  stroke(pen, outer, GHOST.edge, 2.6, 1.4);
  stroke(pen, inner, fade(WRAITH, 0.4), 1.4);
});

const TRUNK = sketch((pen) => {
  for (let i = 0; i < 3; i++) quill(pen, { x: -280, y: 92, angle: 2.5 + i * 0.3, length: 70, width: 9 });
  const outline = '10,20 -20,110 -100,160 -170,122 -230,118 -292,104 -296,30 -240,22 -200,40 -130,-8 -50,-20';
  plate(pen, rounded(points(outline)), { x: -140, y: 70 }, GHOST);
  for (let i = 0; i < 5; i++) {
    quill(pen, { x: -140 - i * 17, y: 104, angle: -1.9, length: 84 - i * 9, width: 5, curl: 0.3 });
  }
});

const MANE = sketch((pen) => {
  for (let i = 9; i >= 0; i--) {
    const rise = Math.sin((i + 1.5) * 0.3);
    quill(pen, {
      x: -26 - i * 19,
      y: 92 + rise * 42,
      angle: 2 + i * 0.07,
      length: 36 + rise * 48,
      width: 11,
      curl: 0.3,
    });
  }
});

const THIGH = sketch((pen) => plate(pen, points('-26,16 22,16 18,-26 8,-60 -8,-60 -22,-26'), ORIGIN, GHOST));
const SHIN = sketch((pen) => {
  plate(pen, points('-8,4 8,4 5,-38 16,-58 -10,-58 -6,-38'), { x: 0, y: -44 }, GHOST);
  quill(pen, { y: -36, angle: 2.6, length: 26, width: 5 });
});

const HALF_SKULL = sketch((pen) => {
  const outline = points('0,40 13,44 30,35 44,14 33,8 34,-6 20,-16 15,-34 8,-42 0,-39');
  fan(pen, [{ x: 0, y: 8 }, ...outline], (x, y) => ramp([DANGER, BLOOD, GORE], (x - y * 0.6) / 56));
  fan(pen, points('0,36 9,24 5,-2 7,-24 0,-30'), mix(DANGER, HOT, 0.3));
  stroke(pen, outline, HOT, 2);
  fan(pen, points('2,-22 9,-27 8,-35 2,-33'), INK);
  stroke(pen, points('28,-5 16,-9 12,-20'), GORE, 3.4, 0.5);
  stroke(pen, points('12,40 16,30 30,26'), GORE, 0.5, 2.6);
  pen.scale(-1, 1);
  eye(pen, -19, 9, 10);
});

const JAW = sketch((pen) => {
  fan(pen, points('-22,-8 22,-8 14,-36 -14,-36'), INK);
  for (const x of [-21, -16, 16, 21]) fang(pen, { x: x * 0.85, y: -34 }, { x: x * 1.25, y: -14 }, 5);
});

/** A horned wedge, like the head of a battering ram. */
const BUTT = sketch((pen) => {
  const horn = sketch((half) => quill(half, { x: 7, y: -2, angle: -0.9, length: 20, width: 7, curl: 1 }, BROOD));
  pen.push(0, 0).turn(-Math.PI / 2);
  mirrored(pen, horn);
  pen.pop();
  plate(pen, points('33,0 10,12 -12,17 -28,12 -18,0 -28,-12 -12,-17 10,-12'), ORIGIN, BROOD);
  eye(pen, 3, 1, 8);
});

/** It gallops, and gathers its legs under it to aim. */
function paintLeg(pen: Pen, { beat, tension }: Pose, hip: number, lag: number): void {
  const stride = (beat * STRIDES_A_SECOND - lag) * TURN;
  const fold = hip < -200 ? 1 : -1;
  pen.push(hip, hip < -200 ? 48 : 30).turn(lerp(Math.sin(stride) * 0.95, -0.6 * fold, tension));
  pen.stamp(THIGH).push(0, -56);
  pen.turn(fold * lerp(0.65 - 0.6 * fold * Math.cos(stride), 1.3, tension)).stamp(SHIN);
  pen.pop().pop();
}

export const BOSS: Boss = {
  paintBody(pen, pose) {
    const bound = Math.sin(pose.beat * STRIDES_A_SECOND * TURN) * (1 - pose.tension);
    standUpright(pen, pose).push(0, bound * 4);
    pen.turn(bound * 0.05 - pose.tension * 0.2);
    paintLeg(pen, pose, -92, 0.12);
    paintLeg(pen, pose, -246, 0.6);
    pen.push(0, bound * 5 + pose.tension * 12).stamp(MANE);
    pen.pop().stamp(TRUNK);
    paintLeg(pen, pose, -110, 0);
    paintLeg(pen, pose, -262, 0.48);
    pen.pop().turn(0.16 - bound * 0.04 - pose.tension * 0.4);
    mirrored(pen, HORN);
  },

  paintHead(pen, pose) {
    standUpright(pen, pose).turn(0.16 - pose.tension * 0.4);
    pen.push(0, pose.gape * -7).stamp(JAW);
    mirrored(pen.pop(), HALF_SKULL);
  },

  paintMinion(pen, { beat }, index) {
    pen.turn(Math.sin(beat * 9 + index) * 0.12).stamp(BUTT);
  },
};
