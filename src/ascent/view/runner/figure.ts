import type { Point } from '../../../core/geometry.ts';
import { lerp } from '../../../core/maths.ts';
import { type Colour, hex, light, mix, shade, upright } from '../paint/colour.ts';
import { createPoints, path } from '../paint/curves.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { arc, fan, stroke } from '../paint/shapes.ts';
import { DISC, DOT, GLOW, spot } from '../paint/stamps.ts';
import { ICE, INK } from '../theme.ts';
import { JOINT } from './stances.ts';

export interface Pose {
  /** From between the feet, already mirrored. */
  joints: readonly Point[];
  /** From -1, left, to 1, right. */
  look: number;
  /** How far the joints have been turned, which the head must be too. */
  tilt: number;
}

export interface Costume {
  suit: Colour;
  /** Helmet, gloves, boots and scarf. */
  accent: Colour;
}

interface Limb {
  joints: number[];
  width: number;
  endWidth: number;
}

const FAR_ARM: Limb = { joints: [JOINT.chest, JOINT.farElbow, JOINT.farHand], width: 4.6, endWidth: 3.6 };
const FAR_LEG: Limb = { joints: [JOINT.hip, JOINT.farKnee, JOINT.farFoot], width: 6.6, endWidth: 4.2 };
const NEAR_LEG: Limb = { joints: [JOINT.hip, JOINT.nearKnee, JOINT.nearFoot], width: 7.2, endWidth: 4.2 };
const TORSO: Limb = { joints: [JOINT.chest, JOINT.hip], width: 11.5, endWidth: 8 };
const NEAR_ARM: Limb = { joints: [JOINT.chest, JOINT.nearElbow, JOINT.nearHand], width: 4.6, endWidth: 3.6 };
const LIMBS = [FAR_ARM, FAR_LEG, NEAR_LEG, TORSO, NEAR_ARM];

const HEAD_RADIUS = 8.4;
const HAND_RADIUS = 2.6;
const OUTLINE = 1.7;
const FAR_SIDE = hex(0x3060e0);

/** Dark, because a white helmet would hide the visor. */
const FACE = sketch((pen) => fan(pen, arc(7.3, { steps: 18 }), upright(7, hex(0x2850b8), -2, hex(0x101a54))));
const VISOR = sketch((pen) => fan(pen, path([-4.8, 2.5], [4.9, 2.2], [4.5, -2.4], [-2, -2.2]), ICE));
const COLLAR = path([-7, -6.4], [-1, -8.6], [5, -8.4]);

const bone = createPoints(2);
const limbLine = createPoints(3);

function paintLimb(pen: Pen, { joints }: Pose, limb: Limb, colour: Colour, grown = 0): void {
  const last = limb.joints.length - 1;
  let lastWidth = 0;
  for (let i = 0; i <= last; i++) {
    const width = lerp(limb.width, limb.endWidth, i / last) + grown;
    bone[0] = bone[1];
    bone[1] = joints[limb.joints[i]];
    if (i > 0) stroke(pen, bone, colour, lastWidth, width);
    spot(pen, DOT, bone[1], width / 2, colour);
    lastWidth = width;
  }
}

/** A boot, which points the way the figure looks and tips with the shin. */
function paintBoot(pen: Pen, { joints, look }: Pose, leg: Limb, colour: Colour, grown = 0): void {
  const knee = joints[leg.joints[1]];
  const foot = joints[leg.joints[2]];
  const lifted = Math.min(1, Math.max(0, foot.y - 3) / 4);
  pen.push(foot.x, foot.y).turn(Math.atan2(foot.x - knee.x, knee.y - foot.y) * lifted);
  pen.push(look * 1.3, -0.3).scale(3.9 + grown / 2, 2.7 + grown / 2);
  pen.stamp(DOT, colour).pop().pop();
}

/** The figure in ink and a little fatter, to go under it. */
export function paintOutline(pen: Pen, pose: Pose): void {
  const { joints } = pose;
  for (const limb of LIMBS) paintLimb(pen, pose, limb, INK, OUTLINE * 2);
  paintBoot(pen, pose, FAR_LEG, INK, OUTLINE * 2);
  paintBoot(pen, pose, NEAR_LEG, INK, OUTLINE * 2);
  spot(pen, DOT, joints[JOINT.farHand], HAND_RADIUS + OUTLINE, INK);
  spot(pen, DOT, joints[JOINT.nearHand], HAND_RADIUS + OUTLINE, INK);
  spot(pen, DISC, joints[JOINT.head], HEAD_RADIUS + OUTLINE, INK);
}

/** The figure in one translucent colour. It has no round joints, whose overlaps would show as beads. */
export function paintGhost(pen: Pen, joints: readonly Point[], colour: Colour): void {
  for (const { joints: chain, width, endWidth } of LIMBS) {
    const line = chain.length === 2 ? bone : limbLine;
    for (let i = 0; i < chain.length; i++) line[i] = joints[chain[i]];
    stroke(pen, line, colour, width + 2, endWidth);
  }
  spot(pen, DISC, joints[JOINT.head], HEAD_RADIUS, colour);
}

function paintHead(pen: Pen, { joints, look, tilt }: Pose, { suit, accent }: Costume): void {
  const head = joints[JOINT.head];
  const side = look < 0 ? -1 : 1;
  spot(pen, DISC, head, HEAD_RADIUS, mix(accent, suit, 0.42));
  pen.push(head.x, head.y).turn(tilt);
  pen.push(look * 0.8, -0.7).stamp(FACE);
  pen
    .push(look * 4, 0.5)
    .scale(13)
    .stamp(GLOW, light(accent, 0.45))
    .pop();
  pen
    .push(look * 3, 0.6)
    .scale(side, 1)
    .stamp(VISOR)
    .pop();
  stroke(pen.scale(side, 1), COLLAR, accent, 4.6, 3.8);
  pen.pop().pop();
}

export function paintFigure(pen: Pen, pose: Pose, costume: Costume): void {
  const { joints } = pose;
  const { suit, accent } = costume;
  const far = mix(suit, FAR_SIDE, 0.55);
  paintLimb(pen, pose, FAR_ARM, far);
  spot(pen, DOT, joints[JOINT.farHand], HAND_RADIUS, shade(accent, 0.7));
  paintLimb(pen, pose, FAR_LEG, far);
  paintBoot(pen, pose, FAR_LEG, shade(accent, 0.7));
  paintLimb(pen, pose, NEAR_LEG, suit);
  paintBoot(pen, pose, NEAR_LEG, accent);
  paintLimb(pen, pose, TORSO, suit);
  // A shadow under the near arm keeps it apart from the body.
  paintLimb(pen.push(0, -0.8), pose, NEAR_ARM, far, 1.4);
  paintLimb(pen.pop(), pose, NEAR_ARM, suit);
  spot(pen, DOT, joints[JOINT.nearHand], HAND_RADIUS, accent);
  paintHead(pen, pose, costume);
}
