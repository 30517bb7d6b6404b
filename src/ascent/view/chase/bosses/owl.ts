// The Owl: it never turns its face away, and has two more eyes on its wings.

import { fade, mix } from '../../paint/colour.ts';
import { ORIGIN, polar, TURN } from '../../paint/curves.ts';
import { sketch } from '../../paint/pen.ts';
import { arc, fan, ring, stroke } from '../../paint/shapes.ts';
import { DANGER, INK } from '../../theme.ts';
import { BROOD, eye, FLESH, GHOST, mirrored, plate, points, quill, rounded, STARE } from '../anatomy.ts';
import type { Boss } from '../boss.ts';
import { BLOOD, GORE, HOT, SHADOW, WRAITH } from '../palette.ts';

const FLAPS_A_SECOND = 0.85;
const WRIST = { x: 96, y: 44 };
const EYE = { x: 20, y: 4 };

const ARM = sketch((pen) => {
  for (const length of [104, 58]) {
    for (let i = 0; i < 6; i++) {
      quill(pen, { x: 6 + i * 17, y: 6 + i * 8, angle: -1.65 + i * 0.1, length, width: 14, curl: 0.08 });
    }
  }
  stroke(pen, points('0,8 44,36 96,46'), SHADOW, 26, 18);
  stroke(pen, points('0,21 42,47 96,55'), GHOST.edge, 2);
});

const HAND = sketch((pen) => {
  for (let i = 0; i < 8; i++) quill(pen, { angle: -1.1 + i * 0.2, length: 116 + i * 8, width: 14, curl: 0.1 });
  for (let i = 0; i < 5; i++) quill(pen, { angle: -1.1 + i * 0.34, length: 76, width: 13, curl: 0.1 });
  pen.push(20, -14);
  fan(pen, arc(20, { steps: 14 }), SHADOW);
  ring(pen, { inner: 14, outer: 17, steps: 14 }, GHOST.edge);
  fan(pen, points('0,11 -4,0 0,-11 4,0'), fade(WRAITH, 0.8));
  pen.pop();
});

const HALF_TRUNK = sketch((pen) => {
  for (let i = 2; i >= 0; i--) quill(pen, { x: 4, y: -84, angle: -1.5 + i * 0.26, length: 84, width: 13, curl: 0.05 });
  plate(pen, rounded(points('-8,66 44,64 68,10 56,-64 22,-112 -8,-112')), { x: 10, y: 0 }, { ...GHOST, edge: SHADOW });
  for (let i = 0; i < 4; i++) {
    quill(pen, { x: 8 + (i % 2) * 22, y: -44 - (i >> 1) * 22, angle: -1.7, length: 34, width: 9 });
  }
  for (let i = 0; i < 3; i++) {
    quill(pen, { x: 32, y: -100, angle: -1.5 + i * 0.6, length: 36, width: 5, curl: -0.55 });
    quill(pen, { x: 22 + i * 7, y: 40 - i * 7, angle: 0.85 - i * 0.14, length: 96 - i * 22, width: 11, curl: 0.32 });
  }
});

const HALF_FACE = sketch((pen) => {
  const outline = points('0,22 12,38 28,38 41,23 46,2 41,-20 24,-37 0,-46');
  fan(pen, [EYE, ...outline, outline[0]], (x, y) => mix(INK, DANGER, Math.hypot(x - EYE.x, y - EYE.y) / 30));
  for (let i = 0; i < 9; i++) {
    const angle = 0.9 - i * 0.36;
    stroke(pen, [polar(EYE, 16, angle), polar(EYE, 23 + i * 1.3, angle)], GORE, 2.6, 0);
  }
  fan(pen, points('0,22 12,38 0,46'), BLOOD);
  stroke(pen, outline, HOT, 2);
});

const HALF_BROW = sketch((pen) => {
  fan(pen, points('0,-2 40,20 43,27 22,23 0,15'), INK);
  fan(pen, points('0,3 41,25 20,23 0,16'), (x) => mix(DANGER, HOT, x / 30));
  fan(pen, points('0,2 8,-10 0,-33'), INK);
  fan(pen, points('0,-1 5.5,-10 0,-28'), HOT);
});

const PINION = sketch((pen) => {
  quill(pen, { x: -2, angle: 0.75, length: 24, width: 6, curl: 0.5 }, FLESH);
  quill(pen, { x: 2, y: 4, angle: 0, length: 29, width: 8, curl: 0.5 }, FLESH);
});

/** Seen from above, with its beak toward y. */
const SHRIKE = sketch((pen) => {
  plate(pen, points('0,33 11,12 9,-10 12,-31 0,-20 -12,-31 -9,-10 -11,12'), ORIGIN, BROOD);
  pen.turn(Math.PI / 2);
  eye(pen, 8, 0, 7);
});

export const BOSS: Boss = {
  paintBody(pen, { beat, heading, tension }) {
    const flap = beat * FLAPS_A_SECOND * TURN;
    pen.turn(-Math.cos(heading) * 0.14);
    for (let side = -1; side <= 1; side += 2) {
      pen.push(side * 36, 6).scale(side, 1);
      pen.turn(0.22 + Math.sin(flap) * 0.36 * (1 - tension) + tension * 0.5);
      pen.push(WRIST.x, WRIST.y).turn(Math.sin(flap - 1.1) * 0.36);
      pen.stamp(HAND).pop().stamp(ARM).pop();
    }
    mirrored(pen, HALF_TRUNK);
  },

  paintHead(pen, { beat, heading, gape }) {
    // It cocks its head in sudden jerks.
    pen.turn(Math.tanh(Math.sin(beat * 1.9) * 9) * 0.17 - Math.cos(heading) * 0.1);
    mirrored(pen, HALF_FACE);
    for (let side = -1; side <= 1; side += 2) {
      pen.push(side * EYE.x, EYE.y).scale(11 + 3 * gape);
      pen.scale(Math.cos(heading) < 0 ? -1 : 1, 1).stamp(STARE);
      pen.pop();
    }
    mirrored(pen, HALF_BROW);
  },

  paintMinion(pen, { beat }, index) {
    pen.turn(-Math.PI / 2);
    for (let side = -1; side <= 1; side += 2) {
      pen.push(0, 0).scale(side, -1);
      pen.turn(Math.sin(beat * 13 + index * 2) * 0.35 - 0.2).stamp(PINION);
      pen.pop();
    }
    pen.stamp(SHRIKE);
  },
};
