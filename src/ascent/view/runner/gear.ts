// The things that the runner's moves and items bring out: rope, canopy, the spin's ring and shield, strands of slime.
import { AIR } from '../../../core/collision/body.ts';
import type { Point } from '../../../core/geometry.ts';
import { approach, lerp } from '../../../core/maths.ts';
import { ITEMS } from '../../level/level.ts';
import { type Course, surfaceOf } from '../../sim/course.ts';
import type { Run } from '../../sim/state.ts';
import { Blended } from '../blended.ts';
import type { Moment } from '../moment.ts';
import { type Colour, fade, light, mix, WHITE } from '../paint/colour.ts';
import { createPoints, ORIGIN, smoothstep } from '../paint/curves.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { arc, band, ring, stroke } from '../paint/shapes.ts';
import { DISC, DOT, HOOP, spot } from '../paint/stamps.ts';
import { DEEP_MINT, PALE_MINT } from '../pieces/marks.ts';
import { EMBLEMS, MEDALLION } from '../pieces/pickup.ts';
import { GOO } from '../pieces/surfaces/sticky.ts';
import { INK, MINT } from '../theme.ts';
import { JOINT, MIDRIFF } from './stances.ts';

/** How fast each thing comes and goes: the share of the way in a tick. */
const RATES = { canopy: 0.17, hoop: 0.2, whirl: 0.25, shield: 0.34, item: 0.17, slime: 0.25 };
type Part = keyof typeof RATES;
const PARTS = Object.keys(RATES) as Part[];

const CANOPY = { half: 38, rise: 17, height: 76, panels: 5 };
/** The canopy flaps and shrinks for this many ticks before it gives out. */
const FAILING = 26;
const STUCK = [JOINT.nearFoot, JOINT.farFoot, JOINT.nearHand, JOINT.farHand];

const CLOTH = sketch((pen) => {
  const { half, rise, panels } = CANOPY;
  const curve = (from: number, to: number, lift: number) =>
    arc(1, { from, to, steps: 4 }).map(({ x, y }) => ({ x: x * half, y: y * lift }));
  for (let i = 0; i < panels; i++) {
    const [from, to] = [(i * Math.PI) / panels, ((i + 1) * Math.PI) / panels];
    for (const lift of [rise + 4, 8]) stroke(pen, curve(from, to, lift), INK, 3.2);
    band(pen, curve(from, to, rise + 4), curve(from, to, 8), i % 2 ? WHITE : MINT, i % 2 ? PALE_MINT : DEEP_MINT);
  }
});

const SWIRL = sketch((pen) => {
  for (const from of [0, Math.PI]) stroke(pen, arc(1, { from, to: from + 2.3, steps: 12 }), WHITE, 0, 0.17);
});
const [NEAR_HOOP, FAR_HOOP] = [Math.PI, 0].map((from) =>
  sketch((pen) => {
    ring(pen, { inner: 0.72, outer: 1.14, from, to: from + Math.PI, steps: 10 }, fade(INK, 0.7));
    ring(pen, { inner: 0.84, outer: 1.02, from, to: from + Math.PI, steps: 10 }, WHITE);
  }),
);

const line = createPoints(2);

function thread(pen: Pen, from: Point, x: number, y: number, colour: Colour, width: number, endWidth = width): void {
  line[0] = from;
  line[1].x = x;
  line[1].y = y;
  stroke(pen, line, colour, width, endWidth);
}

/** Painted round the runner's feet. Each part grows in and out, so that none pops. */
export class Gear {
  private readonly shown = Object.fromEntries(PARTS.map((part) => [part, new Blended()])) as Record<Part, Blended>;
  /** Every part is put away, as it is for most of a run. */
  private stowed = true;
  private item = 0;
  private failing = 0;
  private facing = 1;
  /** The side of the sticky wall that it is on, or 0 for a floor. */
  private slimeSide = 0;

  constructor(private readonly course: Course) {}

  observe({ runner, finished }: Run, cut: boolean): void {
    const { may, rules } = this.course;
    const upright = runner.height === rules.body.height && !finished;
    const onWall = runner.wallSlide !== 0 && runner.wallSlideCap === rules.pieces.stickySlide;
    const onFloor = runner.ground !== AIR && surfaceOf(runner.ground, this.course)?.kind === 'sticky';
    const safe = runner.spinning > rules.spin.duration - rules.spin.safeFor;
    const ready = may.spin && runner.spinReady && runner.spinCooldown === 0 && upright;
    const busy = ready || onWall || onFloor || runner.gliding > 0 || runner.spinning > 0 || runner.item >= 0;
    if (this.stowed && !busy) return;
    this.stowed = true;
    this.show('canopy', runner.gliding > 0, cut);
    this.show('hoop', ready, cut);
    this.show('whirl', runner.spinning > 3, cut);
    this.show('shield', safe, cut || safe);
    this.show('item', runner.item >= 0 && !finished, cut);
    this.show('slime', onWall || onFloor, cut);
    if (runner.item >= 0) this.item = runner.item;
    if (runner.gliding > 0) this.failing = smoothstep(FAILING, 0, runner.gliding);
    if (onWall || onFloor) this.slimeSide = runner.wallSlide;
    if (runner.spinning === rules.spin.duration) this.facing = runner.facing;
  }

  paintBehind(pen: Pen, joints: readonly Point[], { blend, seconds }: Moment, colour: Colour): void {
    if (this.stowed) return;
    this.paintCanopy(pen, joints, this.shown.canopy.at(blend), seconds);
    this.paintHoop(pen.push(joints[JOINT.hip].x, joints[JOINT.hip].y + 2), false, blend, seconds, colour);
    pen.pop();
  }

  paintInFront(pen: Pen, joints: readonly Point[], { blend, seconds }: Moment, colour: Colour): void {
    if (this.stowed) return;
    this.paintSlime(pen, joints, this.shown.slime.at(blend));
    this.paintHoop(pen.push(joints[JOINT.hip].x, joints[JOINT.hip].y + 2), true, blend, seconds, colour);
    this.paintSpin(pen.pop().push(0, MIDRIFF), blend, seconds, colour);
    pen.pop();
    const item = this.shown.item.at(blend);
    if (item === 0) return;
    const head = joints[JOINT.head];
    pen.push(head.x * 0.5, head.y + 26 + Math.sin(seconds * 3) * 1.5);
    pen.scale(0.55 * item + Math.sin(item * Math.PI) * 0.35).stamp(MEDALLION);
    pen.stamp(EMBLEMS[ITEMS[this.item]]).pop();
  }

  private show(part: Part, wanted: boolean, cut: boolean): void {
    const shown = this.shown[part];
    if (!wanted && shown.restsAt(0)) return;
    this.stowed = false;
    shown.set(approach(shown.latest, wanted ? 1 : 0, cut ? 1 : RATES[part]), cut);
  }

  private paintCanopy(pen: Pen, joints: readonly Point[], open: number, seconds: number): void {
    if (open === 0) return;
    const flap = this.failing * (0.2 + 0.12 * Math.sin(seconds * 34));
    const span = open * (1 - flap) + Math.sin(open * Math.PI) * 0.35;
    const x = joints[JOINT.head].x * 1.8 + Math.sin(seconds * 3) * 1.5;
    const y = lerp(52, CANOPY.height, open);
    for (let i = -3; i <= 3; i += 2) {
      const hand =
        joints[i * (joints[JOINT.farHand].x - joints[JOINT.nearHand].x) > 0 ? JOINT.farHand : JOINT.nearHand];
      thread(pen, hand, x + (i / 3) * CANOPY.half * span, y + (Math.abs(i) < 2 ? 8 : 0), fade(PALE_MINT, open), 1.1);
    }
    pen.push(x, y).turn(-x * 0.012);
    pen.scale(span, open + flap).stamp(CLOTH, fade(WHITE, open * 2));
    pen.pop();
  }

  private paintSlime(pen: Pen, joints: readonly Point[], stuck: number): void {
    const side = this.slimeSide;
    for (let i = 0; stuck > 0 && i < (side === 0 ? 2 : 4); i++) {
      const joint = joints[STUCK[i]];
      for (let strand = -1; strand <= 1; strand += 2) {
        const x = side === 0 ? joint.x * 0.6 + strand * 5 : side * 16;
        thread(pen, joint, x, side === 0 ? -1 : joint.y + 5 + strand * 6, fade(GOO, stuck), 1.2, 4);
      }
      spot(pen, DOT, joint, 3.4 * stuck, GOO);
    }
  }

  /** A ring round the waist says that the spin is ready. It flies wide as it is spent. */
  private paintHoop(pen: Pen, near: boolean, blend: number, seconds: number, colour: Colour): void {
    const ready = this.shown.hoop.at(blend);
    if (ready === 0) return;
    const radius = lerp(32, 16, ready);
    const bead = seconds * 7;
    pen.turn(Math.sin(seconds * 3.5) * 0.2);
    pen.push(0, 0).scale(radius, radius * 0.34);
    pen.stamp(near ? NEAR_HOOP : FAR_HOOP, fade(colour, ready)).pop();
    if (Math.sin(bead) < 0 !== near) return;
    pen.push(Math.cos(bead) * radius * 0.93, Math.sin(bead) * radius * 0.32).scale(2.3 * ready);
    pen.stamp(DOT).pop();
  }

  /** While hazards cannot hurt it, it is in a bubble. */
  private paintSpin(pen: Pen, blend: number, seconds: number, colour: Colour): void {
    const shield = this.shown.shield.at(blend);
    const whirl = this.shown.whirl.at(blend);
    if (shield > 0) {
      const radius = lerp(44, 35, shield);
      spot(pen, DISC, ORIGIN, radius, fade(mix(light(MINT, 1), MINT, 0.5), 0.3 * shield ** 2));
      spot(pen, HOOP, ORIGIN, radius + 1.5, fade(MINT, shield ** 2));
      spot(pen, HOOP, ORIGIN, radius, fade(WHITE, shield ** 2));
    }
    if (whirl === 0) return;
    pen.scale(-this.facing, 1).turn(seconds * 30);
    pen.scale(lerp(33, 27, whirl)).stamp(SWIRL, fade(colour, whirl * 0.9));
  }
}
