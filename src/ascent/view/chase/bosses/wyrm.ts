// The Wyrm: its minions are the bones of its tail. It grows wings in its second phase, and a crown in its third.

import type { Point } from '../../../../core/geometry.ts';
import { clamp, lerp } from '../../../../core/maths.ts';
import { fade, light, mix } from '../../paint/colour.ts';
import { ORIGIN, polar, TURN } from '../../paint/curves.ts';
import { type Pen, sketch } from '../../paint/pen.ts';
import { fan, ring, stroke } from '../../paint/shapes.ts';
import { spot } from '../../paint/stamps.ts';
import { DANGER, ICE, INK } from '../../theme.ts';
import { BROOD, eye, FLESH, fang, GHOST, GLEAM, plate, points, quill, SPARK, STARE } from '../anatomy.ts';
import type { Boss, Pose } from '../boss.ts';
import { DUSK, GORE, HOT, SHADOW, WRAITH } from '../palette.ts';

const THROAT = { x: 14, y: -8 };
const TAIL_JOINTS = 7;

const RIBS = sketch((pen) => {
  quill(pen, { y: 26, angle: 1.9, length: 70, width: 11, curl: 0.35 });
  quill(pen, { y: -26, angle: -2.1, length: 46, width: 9, curl: -0.35 });
  plate(pen, points('24,36 -16,44 -8,18 -26,0 -8,-18 -16,-44 24,-36'), { x: 6, y: 0 }, GHOST);
});

const HORNS = sketch((pen) => {
  for (let i = 0; i < 3; i++)
    quill(pen, { x: -8, y: -18, angle: -2.5 + i * 0.4, length: 84 - i * 12, width: 9, curl: -0.3 });
  for (let i = 0; i < 3; i++)
    quill(pen, { y: 20, angle: 2.45 - i * 0.36, length: 165 - i * 36, width: 13, curl: -0.24 });
});

const WING = sketch((pen) => {
  const wrist = { x: 10, y: 130 };
  const tips = points('-70,290 -170,225 -205,130 -150,30');
  for (const [i, tip] of tips.entries()) {
    const next = tips[i + 1] ?? ORIGIN;
    const scallop = { x: lerp((tip.x + next.x) / 2, wrist.x, 0.24), y: lerp((tip.y + next.y) / 2, wrist.y, 0.24) };
    fan(pen, [wrist, tip, scallop, next], (x) => mix(SHADOW, fade(DUSK, 0.7), -x / 170));
    stroke(pen, [tip, scallop, next], fade(WRAITH, 0.4), 1.4);
    stroke(pen, [wrist, tip], GHOST.edge, 3.4, 1);
  }
  stroke(pen, [ORIGIN, wrist], SHADOW, 18, 9);
  stroke(pen, points('8,0 15,130 34,152'), GHOST.edge, 2.6, 1);
});

const CROWN = sketch((pen) => {
  ring(pen, { inner: 104, outer: 107, steps: 36 }, GHOST.edge);
  for (let i = 0; i < 12; i++) {
    const angle = (i / 12) * TURN;
    stroke(pen, [polar(ORIGIN, 106, angle), polar(ORIGIN, i % 2 ? 128 : 156, angle)], fade(WRAITH, 0.6), 10, 0);
  }
});

const SKULL = sketch((pen) => {
  for (let i = 0; i < 5; i++) fang(pen, { x: 6 + i * 8.5, y: 2 }, { x: 7 + i * 8.5, y: i % 4 === 0 ? -17 : -10 }, 7);
  const outline = '-44,12 -32,20 -34,33 -16,32 -10,44 6,33 18,22 34,19 39,24 47,6 44,0 6,1 -12,-10 -40,-20 -34,-4';
  plate(pen, points(outline), { x: -10, y: 12 }, FLESH);
  stroke(pen, points('-34,8 -20,0 -8,3'), GORE, 0.5, 3);
  fan(pen, points('31,13 40,13 38,8'), INK);
  eye(pen, 0, 17, 10.5);
});

const JAW = sketch((pen) => {
  for (let i = 0; i < 4; i++) fang(pen, { x: 30 + i * 8.5, y: -4 }, { x: 32 + i * 8.5, y: i === 3 ? 11 : 6 }, 6.5);
  plate(pen, points('-10,4 22,-3 62,-2 56,-11 30,-17 4,-24 6,-15 -12,-12'), { x: 16, y: -9 }, FLESH);
});

const VERTEBRA = sketch((pen) => {
  plate(pen, points('33,0 20,20 -2,27 -20,29 -13,15 -33,0 -13,-15 -20,-29 -2,-27 20,-20'), ORIGIN, BROOD);
  stroke(pen, points('4,22 20,0 4,-22'), DANGER, 2.6);
  pen.push(-2, 0).scale(8).stamp(STARE).pop();
});

/** Opens a frame part of the way from one joint to the next, with x toward the head and its back uppermost. */
function along(pen: Pen, from: Point, to: Point, share: number, side: number): Pen {
  pen.push(lerp(from.x, to.x, share), lerp(from.y, to.y, share));
  return pen.turn(Math.atan2(from.y - to.y, from.x - to.x)).scale(1, side);
}

/** Past the last bone, a tail of shadow lashes on. */
function paintTailEnd(pen: Pen, { minions, beat, side }: Pose): void {
  along(pen, minions[minions.length - 2], minions[minions.length - 1], 1, side).scale(0.7);
  for (let i = 0; i < TAIL_JOINTS; i++) {
    pen.push(-38, 0).turn(Math.sin(beat * 4.2 - i * 0.7) * 0.26);
    pen.scale(0.87).stamp(RIBS);
  }
  for (let i = 0; i <= TAIL_JOINTS; i++) pen.pop();
}

function paintWings(pen: Pen, { minions, beat, side, phase }: Pose): void {
  const grown = clamp(phase - 1, 0, 1);
  for (let flank = -1; grown > 0 && flank <= 1; flank += 2) {
    along(pen, ORIGIN, minions[1], 0.8, side * flank).turn(Math.cos(beat * 4) * 0.16);
    pen.scale(grown, grown * (0.78 + 0.22 * Math.sin(beat * 4))).stamp(WING);
    pen.pop();
  }
}

export const BOSS: Boss = {
  paintBody(pen, pose) {
    const { minions, side, beat } = pose;
    const crowned = clamp(pose.phase - 2, 0, 1);
    paintWings(pen, pose);
    paintTailEnd(pen, pose);
    for (let i = minions.length * 2 - 1; i >= 0; i--) {
      const bone = i >> 1;
      along(pen, bone > 0 ? minions[bone - 1] : ORIGIN, minions[bone], i % 2 ? 1 : 0.5, side);
      pen.scale(1.2 - i * 0.035).stamp(RIBS);
      pen.pop();
    }
    if (crowned > 0) {
      pen.push(0, 0).turn(beat * 0.5);
      pen.scale(crowned).stamp(CROWN);
      for (let i = 0; i < 4; i++) {
        pen.turn(TURN / 4).push(54, 0);
        pen.stamp(SPARK(beat + i * 0.3), fade(ICE, 0.8)).pop();
      }
      pen.pop();
    }
    pen.turn(pose.heading).scale(1, side).stamp(HORNS);
  },

  paintHead(pen, { heading, side, gape, tension }) {
    pen.turn(heading).scale(1, side);
    spot(pen, GLEAM, THROAT, 30, INK);
    spot(pen, GLEAM, THROAT, 28, light(HOT, tension));
    spot(pen, GLEAM, THROAT, 28, light(DANGER, 0.8));
    pen.push(-20, -10).turn(-0.04 - gape * 0.38);
    pen.scale(0.93).stamp(JAW).pop();
    pen.turn(gape * 0.2).stamp(SKULL);
  },

  paintMinion(pen, { minions, heading, side }, index) {
    const ahead = index > 0 ? minions[index - 1] : ORIGIN;
    const bend = Math.atan2(ahead.y - minions[index].y, ahead.x - minions[index].x) - heading;
    pen.turn(side < 0 ? -bend : bend).stamp(VERTEBRA);
  },
};
