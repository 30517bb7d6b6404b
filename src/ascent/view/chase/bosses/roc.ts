// The Roc: a storm with a beak. In its second phase its wings grow and crawl with lightning.

import type { Point } from '../../../../core/geometry.ts';
import { lerp } from '../../../../core/maths.ts';
import { fade, mix } from '../../paint/colour.ts';
import { ORIGIN, sample, TURN } from '../../paint/curves.ts';
import { type Pen, sketch } from '../../paint/pen.ts';
import { fan, stroke } from '../../paint/shapes.ts';
import { DANGER, ICE, INK } from '../../theme.ts';
import { BROOD, eye, FLESH, GHOST, plate, points, quill, rounded, SPARK } from '../anatomy.ts';
import { type Boss, type Pose, standUpright } from '../boss.ts';
import { BLOOD, GORE, HOT, SHADOW } from '../palette.ts';

const FLAPS_A_SECOND = 1.05;
const BEAK = { root: HOT, tip: DANGER, edge: HOT };

const bone = (t: number): Point => ({ x: 44 * Math.sin(t * 2.6) - t * 52, y: t * 150 });

const WING = sketch((pen) => {
  for (const [scale, width] of [
    [1, 13],
    [0.52, 11],
  ]) {
    for (let i = 0; i <= 9; i++) {
      const angle = 3.2 - (i / 9) ** 1.5 * 1.2;
      quill(pen, { ...bone(i / 9), angle, length: (104 + i * 8) * scale, width, curl: 0.12 });
    }
  }
  const spar = sample(8, bone);
  stroke(pen, spar, SHADOW, 24, 5);
  const edge = spar.map(({ x, y }, i) => ({ x: x + 11 - i * 1.1, y }));
  stroke(pen, edge, GHOST.edge, 2.6, 1.2);
});

const TAIL = sketch((pen) => {
  for (const i of [-2, 2, -1, 1, 0]) {
    quill(pen, { angle: 3.2 + i * 0.17, length: 190 - Math.abs(i) * 30, width: 12, curl: -0.14 });
  }
});

const TRUNK = sketch((pen) => {
  for (const x of [-112, -82]) {
    stroke(
      pen,
      [ORIGIN, ...points('-6,-34 22,-52')].map((joint) => ({ x: x + joint.x, y: joint.y - 24 })),
      SHADOW,
      24,
      6,
    );
    for (let i = 0; i < 3; i++)
      quill(pen, { x: x + 20, y: -75, angle: 0.5 - i * 0.8, length: 30, width: 4.5, curl: -0.5 });
  }
  plate(pen, rounded(points('-10,40 -70,44 -140,30 -190,-4 -130,-42 -60,-54 -6,-36')), { x: -80, y: 0 }, GHOST);
  for (let i = 7; i >= 0; i--) {
    quill(pen, { x: -40 - (i >> 1) * 26, y: -4 - (i % 2) * 22, angle: 3.2, length: 40, width: 9, curl: -0.1 });
  }
});

const CREST = sketch((pen) => {
  for (let i = 0; i < 4; i++)
    quill(pen, { x: -4, y: 24, angle: 2.9 - i * 0.3, length: 76 + i * 10, width: 9, curl: 0.2 });
});

const HEAD = sketch((pen) => {
  const skull = '16,21 2,29 -16,32 -35,31 -27,23 -44,16 -35,9 -46,-4 -35,-7 -39,-24 -27,-20 -24,-38 -13,-20 -10,-3 8,5';
  plate(pen, points(skull), { x: -22, y: 4 }, FLESH);
  for (const line of ['-20,6 -33,10', '-18,-4 -33,-5', '-19,-11 -27,-19']) stroke(pen, points(line), GORE, 0.5, 3);
  plate(pen, points('14,22 29,20 41,11 46,-3 43,-15 37,-25 36,-8 28,-1 -12,-2 7,7'), { x: 38, y: 4 }, BEAK);
  fan(pen, points('18,15 27,13 19,10'), INK);
  eye(pen, -6, 15, 9);
  stroke(pen, points('-24,26 -4,22 12,14'), mix(BLOOD, INK, 0.7), 1, 4.5);
});

const JAW = sketch((pen) => plate(pen, points('0,0 41,-2 30,-8 -2,-12'), { x: 8, y: -5 }, BEAK));

const PINION = sketch((pen) => {
  for (let i = 2; i >= 0; i--) quill(pen, { angle: 1.6 + i * 0.4, length: 32, width: 6.5, curl: 0.3 }, FLESH);
});

const PETREL = sketch((pen) => {
  plate(pen, points('16,8 2,14 -12,8 -34,8 -22,-1 -31,-12 -8,-11 6,-13 16,-6'), ORIGIN, BROOD);
  fan(pen, points('15,8 28,4 34,-7 15,-6'), BROOD.edge);
  eye(pen, 4, 1, 7);
});

function paintWing(pen: Pen, { beat, tension, phase }: Pose, lag: number): void {
  const flap = beat * FLAPS_A_SECOND * TURN - lag;
  const storm = Math.min(1, phase - 1);
  const raised = lerp(Math.sin(flap), 1.3, tension);
  // Seen from the side, a wing shortens as it sweeps back and down.
  pen.turn(0.3 - raised * 0.42).scale(1 + storm * 0.2);
  pen.scale(1, 0.84 + 0.2 * raised + 0.1 * Math.cos(flap)).stamp(WING);
  for (let i = 0; storm > 0 && i < 3; i++) {
    pen.push(10 - i * 12, 50 + i * 46).turn(3.1 - i * 0.45);
    pen.scale(1.5 * storm).stamp(SPARK(beat * 1.1 + i * 0.3 + lag), fade(ICE, 0.8));
    pen.pop();
  }
  pen.pop();
}

export const BOSS: Boss = {
  paintBody(pen, pose) {
    const sway = Math.sin(pose.beat * FLAPS_A_SECOND * TURN - 1);
    standUpright(pen, pose).turn(sway * 0.04);
    paintWing(pen.push(-48, 22).turn(-0.75).scale(0.85), pose, 0.3);
    pen.push(-160, 0).turn(sway * 0.14);
    pen.stamp(TAIL).pop().stamp(TRUNK);
    paintWing(pen.push(-78, 18), pose, 0);
    pen.scale(0.7 + 0.3 * pose.phase).stamp(CREST);
  },

  paintHead(pen, pose) {
    standUpright(pen, pose).turn(pose.gape * 0.15);
    pen.stamp(HEAD).push(-11, -4);
    pen.turn(-pose.gape * 0.7).stamp(JAW);
    pen.pop();
  },

  paintMinion(pen, { beat }, index) {
    pen.push(0, 0).scale(1, Math.tanh(Math.sin(beat * 14 + index * 2) * 3 + 1));
    pen.stamp(PINION).pop().stamp(PETREL);
  },
};
