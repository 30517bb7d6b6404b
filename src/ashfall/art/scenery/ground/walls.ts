// Retaining walls: wherever a band stands above the one in front of it, and at every cliff.
import type { Vector3 } from 'three';
import { clamp } from '../../../../core/maths.ts';
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import type { Material } from '../../kit/material.ts';
import { SCREE } from '../materials.ts';
import { lengthsOf, neighbours, spaced } from '../parts/joinery.ts';
import { backing, levelAt, type Wall } from '../parts/masonry.ts';
import type { Walling } from '../styles/style.ts';
import { ASIDE, ascending, type Cliff, type Profile } from '../terrain/profile.ts';
import type { Terrain } from '../terrain/terrain.ts';

import type { Plot } from './plot.ts';
import { STEEPEST_WALK } from './street.ts';

const COPING_SIZE = { height: 0.2, breadth: 0.42, overhang: 0.09 };
/** Keeps a wall's face just outside the ground that it holds. */
const PROUD = 0.01;
/** How far down a bottomless pit there is light to see stones by. */
const LIT_DEPTH = 5;
const UNDER_STEPS = 0.1;
/** Metres, up and along, from which a wall is adorned. */
const TALL = 1.5;
const LEAST_HEIGHT = 0.04;

/** Stones along the top of a wall that faces +z, flush with the ground behind them. */
export function coping(
  builder: MeshBuilder,
  { left, right, top }: Pick<Wall, 'left' | 'right' | 'top'>,
  material: Material,
): void {
  const { height, breadth, overhang } = COPING_SIZE;
  const slant = Math.hypot(1, (top(right) - top(left)) / (right - left));
  const at = (x: number): Vector3 =>
    vec(x, top(x) + 0.012 - (height / 2) * slant, overhang - breadth / 2 + builder.random.jitter(0.015));
  for (const [from, to] of neighbours(spaced(left, right, 0.62 / slant))) {
    builder.detail(() => lengthsOf(material)(builder, at(from + 0.008), at(to - 0.008), [height, breadth]));
  }
}

function retainingWall(
  builder: MeshBuilder,
  { terrain, band }: Plot,
  walling: Walling,
  wall: Wall & { stepped?: boolean },
): void {
  const { left, right, top, bottom } = wall;
  const lit = { ...wall, bottom: (x: number) => (terrain.isAbyss(bottom(x)) ? top(x) - LIT_DEPTH : bottom(x)) };
  backing(builder, { ...wall, bottom: (x) => bottom(x) - 0.2, top: (x) => top(x) - 0.03 });
  const material = band === terrain.yard ? walling.backStone : walling.stone;
  walling.face(builder, { ...lit, material, top: (x) => top(x) - COPING_SIZE.height * 0.8 });
  const tooSteep = Math.abs(top(right) - top(left)) > (right - left) * STEEPEST_WALK;
  if (!wall.stepped) coping(builder, wall, tooSteep ? SCREE : band === terrain.way ? walling.coping : walling.stone);
  // A tunnel has its own timbering, and nothing grows in it.
  const tall = spaced(left, right, 0.5).filter((x) => top(x) - bottom(x) >= TALL);
  const part = { ...lit, left: Math.min(...tall), right: Math.max(...tall) };
  if (!wall.opening && part.right - part.left >= TALL) builder.detail(() => walling.adorn(builder, part));
}

/** Long and short stones by turns, up the corner where a cliff meets the front of its band. */
function quoins(builder: MeshBuilder, { x, top, facing }: Cliff, foot: Vector3, stone: Material): void {
  neighbours(spaced(top - COPING_SIZE.height, foot.y, 0.38)).forEach(([high, low], i) => {
    const [length, depth] = i % 2 ? [0.55, 0.3] : [0.3, 0.55];
    const corner = vec(x + facing * 0.08, (high + low) / 2, foot.z + 0.1 - depth / 2);
    lengthsOf(stone)(builder, corner, vec(-facing * length).add(corner), [high - low - 0.015, depth]);
  });
}

function faceCliff(builder: MeshBuilder, plot: Plot, cliff: Cliff): void {
  const { terrain, band } = plot;
  const { x, top, facing } = cliff;
  const bottom = Math.max(cliff.bottom, top - plot.thickness);
  const { walling } = plot.zoning.at(x + facing * 0.5, Math.max(bottom, top - LIT_DEPTH));
  const half = (band.front - band.back) / 2;
  const course = band === terrain.yard ? 0.5 : 0.36;
  const wall = { left: -half, right: half, top: levelAt(top), bottom: levelAt(bottom), course };
  const position = vec(x + facing * PROUD, 0, band.back + half);
  builder.at({ position, rotation: [0, (facing * Math.PI) / 2] }, () => retainingWall(builder, plot, walling, wall));
  const foot = Math.max(
    terrain.heightAt(x - facing * 0.1, band.front + 0.1),
    terrain.isAbyss(bottom) ? top - LIT_DEPTH : bottom,
  );
  if (top - foot > 0.5) builder.detail(() => quoins(builder, cliff, vec(x, foot, band.front), walling.stone));
}

/** Large stones, and none where a deck hides them: a tunnel's wall is drawn along with the street above it. */
const tunnelBack = (terrain: Terrain): Pick<Wall, 'course' | 'opening'> => ({
  course: 0.5,
  opening: (x, y) => [-0.7, 0.7].every((aside) => [-0.3, 0.3].every((up) => terrain.isSolid(x + aside, y + up))),
});

function faceFront(builder: MeshBuilder, plot: Plot, below: Profile): void {
  const { terrain, band, left, right } = plot;
  const { profile, front } = band;
  const stops = ascending([left, ...profile.bends(left, right), ...below.bends(left, right), right]);
  for (const [from, to] of neighbours(stops)) {
    const within = (x: number) => Math.min(to - ASIDE, Math.max(from + ASIDE, x));
    const middle = (from + to) / 2;
    const stepped = band === terrain.way && terrain.isStepped(middle, profile.at(middle));
    const top = (x: number) => profile.at(within(x)) - (stepped ? UNDER_STEPS : 0);
    const bottom = (x: number) => clamp(below.at(within(x)), top(x) - plot.thickness, top(x));
    const heights = [from, to].map((x) => top(x) - bottom(x));
    if (Math.max(...heights) < LEAST_HEIGHT || terrain.isAbyss(top(from))) continue;
    const behindTunnel = band === terrain.yard && terrain.isUnderground({ x: middle, y: bottom(middle) });
    const wall = {
      left: from,
      right: to,
      top,
      bottom,
      stepped,
      course: band === terrain.yard ? 0.28 : 0.36,
      ...(behindTunnel && tunnelBack(terrain)),
    };
    const { walling } = plot.zoning.at(middle, terrain.isAbyss(bottom(middle)) ? top(middle) : bottom(middle));
    builder.at({ position: vec(0, 0, front + PROUD) }, () => retainingWall(builder, plot, walling, wall));
    const behindPit = band === terrain.yard && !behindTunnel && Math.min(...heights) > 1 && to - from > 1;
    if (behindPit)
      plot.zoning
        .at(middle, top(middle))
        .walling.rail(builder, vec(from, top(from), front - 0.5), vec(to, top(to), front - 0.5));
  }
}

export function buildWalls(builder: MeshBuilder, plot: Plot): void {
  const { terrain, band, left, right } = plot;
  for (const cliff of band.profile.cliffs(left, right)) {
    if (cliff.top - cliff.bottom > LEAST_HEIGHT && !terrain.isAbyss(cliff.top)) faceCliff(builder, plot, cliff);
  }
  if (plot.inFront) faceFront(builder, plot, plot.inFront);
}
