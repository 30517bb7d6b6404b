// The shapes that the rules really use, drawn over the picture.

import type { Box, Point } from '../../core/geometry.ts';
import { placeBlade, placePendulum } from '../level/cycles.ts';
import {
  beamReach,
  bossOf,
  type Chased,
  diverOf,
  isChased,
  placeMinion,
  threatOf,
  threatProgress,
} from '../sim/chase.ts';
import type { Course } from '../sim/course.ts';
import type { Run } from '../sim/state.ts';
import { isHarmless } from '../sim/touch.ts';
import { hurtingBox } from '../sim/triggers.ts';
import { meet } from '../view/boxes.ts';
import type { Moment } from '../view/moment.ts';
import { type Colour, fade, WHITE } from '../view/paint/colour.ts';
import { createPoints } from '../view/paint/curves.ts';
import type { Pen } from '../view/paint/pen.ts';
import { arc, band, fan, fillBox } from '../view/paint/shapes.ts';
import { DOT, spot } from '../view/paint/stamps.ts';
import { DANGER, INK, MINT } from '../view/theme.ts';

/** Pixels. A line lies wholly inside its shape, so its outer edge is the true one. */
const LINE = 1.5;
const HARM = fade(DANGER, 0.3);
const CIRCLE = arc(1, { steps: 40 });

const outer = createPoints(CIRCLE.length);
const inner = createPoints(CIRCLE.length);
const place = { x: 0, y: 0 };
const area = { left: 0, right: 0, bottom: 0, top: 0 };
const side = { ...area };

function setBox(box: Box, left: number, right: number, bottom: number, top: number): Box {
  box.left = left;
  box.right = right;
  box.bottom = bottom;
  box.top = top;
  return box;
}

function paintBox(pen: Pen, box: Box, fill: Colour, line: Colour = WHITE): void {
  const { left, right, bottom, top } = box;
  fillBox(pen, box, fill);
  fillBox(pen, setBox(side, left, left + LINE, bottom, top), line);
  fillBox(pen, setBox(side, right - LINE, right, bottom, top), line);
  fillBox(pen, setBox(side, left, right, bottom, bottom + LINE), line);
  fillBox(pen, setBox(side, left, right, top - LINE, top), line);
}

function paintCircle(pen: Pen, { x, y }: Point, radius: number): void {
  for (let i = 0; i < CIRCLE.length; i++) {
    outer[i].x = x + CIRCLE[i].x * radius;
    outer[i].y = y + CIRCLE[i].y * radius;
    inner[i].x = x + CIRCLE[i].x * (radius - LINE);
    inner[i].y = y + CIRCLE[i].y * (radius - LINE);
  }
  fan(pen, inner, HARM);
  band(pen, inner, outer, WHITE);
}

/** These catch the middle of the body, not its edge. */
function paintChasers(pen: Pen, sight: Box, { pursuit, runner }: Run, course: Chased): void {
  const { chase, threats } = course.rules;
  if (pursuit.phase === 0 || pursuit.elapsed <= chase.wake) return;
  const striking = threatProgress(pursuit, course) >= 1;
  paintCircle(pen, pursuit, chase.bossReach);
  for (let i = 0; i < bossOf(course).minions; i++) {
    if (striking || i !== diverOf(pursuit, course))
      paintCircle(pen, placeMinion(pursuit, i, course, place), chase.minionReach);
  }
  if (!striking) return;
  const { aimX, aimY } = pursuit;
  const threat = threatOf(pursuit, course);
  const across = threats.bolt.size / 2;
  const up = beamReach(runner, course);
  if (threat === 'bolt') paintBox(pen, setBox(area, aimX - across, aimX + across, sight.bottom, sight.top), HARM);
  if (threat === 'beam') paintBox(pen, setBox(area, sight.left, sight.right, aimY - up, aimY + up), HARM);
}

export class Hitboxes {
  private readonly hazards: Box[];

  constructor(
    private readonly course: Course,
    private readonly run: Run,
  ) {
    const { level, rules } = course;
    this.hazards = [...level.spikes, ...level.lava].map((box) => hurtingBox(box, rules));
  }

  paint(pen: Pen, sight: Box, { cycle, feet }: Moment): void {
    const { course, run } = this;
    const { blades, pendulums } = course.level;
    const { bladeInset } = course.rules.pieces;
    for (const hazard of this.hazards) if (meet(hazard, sight)) paintBox(pen, hazard, HARM);
    for (const blade of blades) paintCircle(pen, placeBlade(blade, cycle, place), blade.radius - bladeInset);
    for (const weight of pendulums) paintCircle(pen, placePendulum(weight, cycle, place), weight.radius - bladeInset);
    if (isChased(course)) paintChasers(pen, sight, run, course);
    if (run.finished) return;

    const { halfWidth, height } = run.runner;
    const body = setBox(area, feet.x - halfWidth, feet.x + halfWidth, feet.y, feet.y + height);
    paintBox(pen, body, fade(MINT, isHarmless(run, course) ? 0.6 : 0.12), MINT);
    place.x = feet.x;
    place.y = feet.y + height / 2;
    spot(pen, DOT, place, 3.5, INK);
    spot(pen, DOT, place, 2.2, MINT);
  }
}
