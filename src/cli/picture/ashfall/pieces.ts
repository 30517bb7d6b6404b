// What an Ashfall area is made of, and the names of what stands in it.

import type { BrokenRule } from '../../../ashfall/bot/ways/check.ts';
import { isAt } from '../../../ashfall/bot/ways/spots.ts';
import type { Survey } from '../../../ashfall/bot/ways/survey.ts';
import { leverOf } from '../../../ashfall/level/level.ts';
import type { Course } from '../../../ashfall/sim/course.ts';
import type { Use } from '../../../ashfall/sim/world/interact.ts';
import type { Box, Point } from '../../../core/geometry.ts';
import { type Badge, badgeWidth, clearPlace, drawBadge, drawNote } from '../badges.ts';
import { drawMover, teethOf } from '../common-pieces.ts';
import { COLOUR, type Sheet } from '../sheet.ts';
import { element, type Markup } from '../svg.ts';

const ENEMY = '#ff9d6b';
const GLOOM_EDGE = '#9a8fd0';
/** Metres. */
const RUNG = 0.4;
const TOKEN = { width: 0.45, height: 0.45 };

export function drawTerrain({ level, terrain }: Course, sheet: Sheet): Markup[] {
  const boxes = (list: Box[]) => list.map((box) => sheet.rectangle(box));
  const rock = level.solids.map((outline) => sheet.line([...outline, outline[0]]));
  return [
    element('g', { fill: COLOUR.ledge, opacity: 0.1 }, boxes(level.arenas)),
    element('g', { fill: '#000', opacity: 0.6, stroke: GLOOM_EDGE, 'stroke-dasharray': '2 5' }, boxes(level.glooms)),
    // Edges go under the fills, which hide those inside the rock.
    element('g', { stroke: COLOUR.rockEdge, 'stroke-width': 2 }, rock),
    element('g', { fill: 'url(#rock)', stroke: 'url(#rock)', 'stroke-width': 0.6 }, rock),
    element('g', { fill: 'url(#slats)' }, boxes(level.oneWays)),
    element('g', { fill: 'url(#cracks)', stroke: COLOUR.ledge }, boxes(level.shortcuts)),
    element(
      'g',
      { fill: 'none', stroke: COLOUR.machine },
      level.ladders.map((ladder) => drawLadder(ladder, sheet)),
      [...level.movers, ...level.lifts].map((mover) => drawMover(mover, sheet)),
    ),
    element(
      'g',
      { fill: COLOUR.danger },
      level.spikes.map((box) => sheet.line(teethOf(box, terrain, sheet))),
    ),
    element('g', { fill: COLOUR.goal, filter: 'url(#glow)' }, boxes(level.goals)),
    element('g', { fill: 'none', stroke: COLOUR.faint, 'stroke-dasharray': '8 6', opacity: 0.6 }, boxes(level.chunks)),
    ...level.chunks.map(({ name, left, bottom }) => {
      const { x, y } = sheet.place({ x: left, y: bottom });
      return element('text', { x: x + 10, y: y - 10, fill: COLOUR.ledge, 'font-size': 18 }, name);
    }),
    ...level.seams.map(({ exit }) => {
      const { x, y } = sheet.place(exit);
      return element('circle', { cx: x, cy: y, r: 7, fill: 'none', stroke: COLOUR.faint, 'stroke-width': 2 });
    }),
  ];
}

function drawLadder(ladder: Box, sheet: Sheet): Markup[] {
  const { left, right, bottom, top } = ladder;
  const rungs = Array.from({ length: Math.floor((top - bottom) / RUNG) }, (_, i) =>
    sheet.line([left, right].map((x) => ({ x, y: top - i * RUNG }))),
  );
  return [sheet.rectangle(ladder), ...rungs];
}

interface Label {
  at: Point;
  text: string;
  colour: string;
  /** Of the figure that stands for it. */
  size: { width: number; height: number };
  style: 'note' | 'badge' | 'alarm';
}

function labelsOf(survey: Survey, broken: BrokenRule[]): Label[] {
  const { level, rules } = survey.course;
  const reached = [...survey.reached];
  const piece = (kind: Use['kind'], index: number, at: Point, text: string): Label => ({
    at,
    text,
    colour: survey.spotsToUse(kind, index).length > 0 ? COLOUR.ledge : COLOUR.danger,
    size: kind === 'pickup' || kind === 'shortcut' ? TOKEN : rules.knight,
    style: 'badge',
  });
  // Of those that stand together, only the first is named.
  const enemies = level.enemies.map((post): Label => {
    const alike = level.enemies.filter(({ kind, encounter }) => kind === post.kind && encounter === post.encounter);
    const group = post.encounter === '' ? [post] : alike;
    return {
      at: post,
      text: group[0] === post ? post.kind + (group.length > 1 ? ` ×${group.length}` : '') : '',
      colour: reached.some((spot) => isAt(spot, post)) ? ENEMY : COLOUR.danger,
      size: rules.enemies[post.kind],
      style: 'note',
    };
  });
  return [
    { at: level.spawn, text: 'spawn', colour: COLOUR.text, size: rules.knight, style: 'badge' },
    ...level.wayshrines.map((shrine, i) => piece('wayshrine', i, shrine, `Wayshrine ${shrine.name}`.trim())),
    ...level.smiths.map((smith, i) => piece('smith', i, smith, 'smith')),
    ...level.cressets.map((cresset, i) => piece('cresset', i, cresset, `cresset ${cresset.name}`.trim())),
    ...level.shortcuts.map((gate, i) => piece('shortcut', i, leverOf(gate), 'lever')),
    ...level.pickups.map((one, i) => piece('pickup', i, one, one.amount > 1 ? `${one.amount} ${one.item}` : one.item)),
    ...enemies,
    ...broken.map(({ at, rule }): Label => ({ at, text: rule, colour: COLOUR.danger, size: TOKEN, style: 'alarm' })),
  ];
}

export function drawLabels(survey: Survey, broken: BrokenRule[], sheet: Sheet): Markup[] {
  const placed: Badge[] = [];
  return labelsOf(survey, broken).flatMap(({ at, text, colour, size, style }) => {
    const body = { left: at.x - size.width / 2, right: at.x + size.width / 2, bottom: at.y, top: at.y + size.height };
    const figure = sheet.rectangle(body, { fill: colour, opacity: 0.85, rx: (size.width / 2) * sheet.scale });
    if (text === '') return [figure];
    const anchor = sheet.place({ x: at.x, y: body.top });
    const badge = clearPlace(anchor, badgeWidth(text), placed, sheet);
    placed.push(badge);
    return [
      figure,
      element('line', { x1: anchor.x, y1: anchor.y, x2: badge.x, y2: badge.y + 6, stroke: colour, opacity: 0.4 }),
      ...(style === 'note' ? [drawNote(text, badge, colour)] : drawBadge(text, badge, colour, style === 'alarm')),
    ];
  });
}
