// What a castle's solids are walked on: flags, steps or marble, with a pale edge and a parapet behind.
import type { Vector3 } from 'three';
import type { Point } from '../../../../../core/geometry.ts';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { stone } from '../../../kit/hewn.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { STEEPEST_WALK } from '../../ground/street.ts';
import { MORTAR } from '../../materials.ts';
import { pinnacle } from '../../parts/gothic.ts';
import { lengthsOf, neighbours, rectangle, spaced } from '../../parts/joinery.ts';
import { stoneFlight } from '../../structures/stairs.ts';
import type { Walling } from '../../styles/style.ts';
import { multiples } from '../../terrain/profile.ts';
import { edgeOf, middleOf, type Slab } from '../../terrain/slabs.ts';
import { WAY } from '../../terrain/terrain.ts';
import { type Castle, isLevel } from './castle.ts';
import { blackStone, crenellate } from './fortification.ts';
import { icicles } from './frost.ts';
import { girder } from './ironwork.ts';
import { CHEQUERS, DRESSED, FLAGSTONE, RIMED_STONE, WROUGHT } from './materials.ts';

export const ROOM_BACK = -5;
export const THRONE_ROOM_BACK = -7;
/** A marble floor comes forward to the foot of the picture, unless that would hide a place within this reach. */
const APRON = { front: 3.75, thickness: 0.3, across: 2.6, below: 3.2 };
const FLAG = 0.8;
/** The rise for each metre from which a slope is a stair. */
const STAIR = 0.3;
const RAIL = { z: WAY.back + 0.15, height: 0.8 };

const rimed = lengthsOf(RIMED_STONE);

export const isStair = ({ left, right, top }: Slab): boolean => {
  const gradient = Math.abs(top[1] - top[0]) / (right - left);
  return gradient > STAIR && gradient <= STEEPEST_WALK;
};

function hasApron(castle: Castle, x: number, y: number): boolean {
  const isBelow = (other: Point) =>
    Math.abs(other.x - x) < APRON.across && other.y < y - 0.05 && other.y > y - APRON.below;
  return [-1.5, 1.5].every((aside) => castle.isSolid(x + aside, y - 0.1)) && !castle.perches.some(isBelow);
}

/** One row of flags, from front to back. */
function pave(builder: MeshBuilder, castle: Castle, slab: Slab, [from, to]: [number, number]): void {
  const top = edgeOf(slab, slab.top);
  const x = (from + to) / 2;
  const y = top(x);
  const style = castle.styleOver(x, y);
  const isIndoors = castle.terrain.isIndoors(x, y + 0.5);
  const isMarble = style === 'throne' || (style === 'court' && isIndoors);
  const usualBack = isIndoors ? ROOM_BACK : WAY.back;
  const back = castle.isInThroneRoom(x, y) ? THRONE_ROOM_BACK : usualBack;
  const front = isMarble && isLevel(slab) && hasApron(castle, x, y) ? APRON.front : WAY.front;
  const slope = Math.atan2(top(to) - top(from), to - from);
  const width = (to - from) / Math.cos(slope);
  if (front > WAY.front) {
    const under = y - APRON.thickness / 2 - 0.05;
    blackStone(builder, vec(x, under, front), vec(x, under, WAY.front), [width + 0.05, APRON.thickness]);
  }
  const column = Math.floor(x / FLAG);
  const stagger = isMarble ? 0 : (column % 2) * FLAG * 0.5;
  const joints = [-front, ...multiples(0.1 - front + stagger, -back - 0.1, FLAG).map((z) => z - stagger), -back];
  builder.at({ position: vec(x, y - 0.02), rotation: [0, 0, slope] }, () =>
    builder.at({ rotation: [-Math.PI / 2] }, () => {
      polygon(builder, rectangle(vec(0, -(front + back) / 2), width, front - back), MORTAR);
      builder.detail(() => {
        for (const [near, far] of neighbours(joints)) {
          const middle = (near + far) / 2;
          const outline = rectangle(vec(0, middle), width - 0.012, far - near - 0.012);
          const chequer = CHEQUERS[Math.abs(column + Math.floor(middle / FLAG)) % 2];
          if (isMarble) stone(builder, outline, chequer, { depth: 0.02, bevel: 0.012, lean: 0.01, variation: 0.15 });
          else stone(builder, outline, FLAGSTONE, { depth: 0.025, bevel: 0.03, lean: 0.05 });
        }
      });
    }),
  );
}

function railing(builder: MeshBuilder, from: Vector3, to: Vector3): void {
  const above = (foot: Vector3, y: number) => vec(0, y).add(foot);
  for (const [start, end] of neighbours(spaced(0, 1, 1.3 / from.distanceTo(to)).map((t) => from.clone().lerp(to, t)))) {
    girder(builder, start, above(start, 1.1), 0.08);
    girder(builder, above(start, 1), above(end, 1), 0.06);
    rod(builder, start, above(end, 1), WROUGHT, { radius: 0.02 });
    rod(builder, end, above(start, 1), WROUGHT, { radius: 0.02 });
  }
}

function balustrade(builder: MeshBuilder, from: Vector3, to: Vector3): void {
  const [start, end] = [from, to].map((foot) => vec(0, RAIL.height).add(foot));
  rimed(builder, start, end, [0.1, 0.26]);
  for (const t of spaced(0, 1, 0.42 / from.distanceTo(to))) {
    const radius = [0.07, 0.035, 0.075, 0.035, 0.055];
    rod(builder, from.clone().lerp(to, t), start.clone().lerp(end, t), RIMED_STONE, { radius, segments: 4 });
  }
  icicles(builder, vec(0, 0, 0.14).add(start), vec(0, 0, 0.14).add(end), 0.45);
  pinnacle(builder, from, RIMED_STONE, 1.7);
}

function parapet(builder: MeshBuilder, castle: Castle, slab: Slab): void {
  const [x, y] = [(slab.left + slab.right) / 2, middleOf(slab.top)];
  if (slab.right - slab.left < 1 || castle.terrain.isIndoors(x, y + 0.5) || castle.isInThroneRoom(x, y)) return;
  const [from, to] = [vec(slab.left, slab.top[0], RAIL.z), vec(slab.right, slab.top[1], RAIL.z)];
  const style = castle.styleOver(x, y);
  if (style === 'hoists') railing(builder, from, to);
  else if (style === 'keep') crenellate(builder, from.setY(from.y + 0.06), to.setY(to.y + 0.06));
  else balustrade(builder, from, to);
}

export function layWalk(builder: MeshBuilder, castle: Castle, slab: Slab, walling: Walling): void {
  const { left, right, top } = slab;
  if (isStair(slab)) {
    stoneFlight(builder, slab, walling);
    return;
  }
  for (const row of neighbours([left, ...multiples(left + 0.1, right - 0.1, FLAG), right]))
    pave(builder, castle, slab, row);
  const edge = (x: number) => vec(x, edgeOf(slab, top)(x) - 0.125, WAY.front - 0.04);
  for (const [from, to] of neighbours(spaced(left, right, 1.1)))
    lengthsOf(DRESSED)(builder, edge(from + 0.01), edge(to - 0.01), [0.2, 0.34]);
  parapet(builder, castle, slab);
}
