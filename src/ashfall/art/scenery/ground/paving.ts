import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { stone } from '../../kit/hewn.ts';
import { type Material, vary } from '../../kit/material.ts';
import { hash } from '../../kit/noise.ts';
import { textureShift } from '../../kit/surfaces.ts';
import { SAWN_WOOD, SCREE } from '../materials.ts';
import { lengthsOf, neighbours, spaced } from '../parts/joinery.ts';
import type { Paving } from '../styles/style.ts';
import { ascending, multiples } from '../terrain/profile.ts';
import { WAY } from '../terrain/terrain.ts';
import type { Plot } from './plot.ts';
import { PAVED, STEEPEST_WALK } from './street.ts';

const PAVED_DEPTHS = { front: 3.3, back: -6 };
/** Ramps steeper than this gradient have cleats across them. */
const CLEATED = 0.45;

/** Corners as shares of a cobble's length (x) and breadth (z), from its far left round by the front. */
const OUTLINE = [
  [-0.5, -0.34],
  [-0.48, 0.38],
  [0.05, 0.52],
  [0.5, 0.34],
  [0.48, -0.38],
  [-0.05, -0.52],
];
/** The last two sides face away from the camera, and are left out. */
const SEEN_SIDES = 4;

const cleat = lengthsOf(SAWN_WOOD);

/** A pillowed stone of twelve triangles, lying on a slope. */
export function cobble(
  builder: MeshBuilder,
  centre: Vector3,
  size: { length: number; breadth: number; stone: Material },
  gradient: number,
): void {
  const { random } = builder;
  const material = vary(size.stone, random, 0.35);
  const shift = textureShift(builder);
  const height = random.range(0.032, 0.062);
  const skew = random.jitter(0.15);
  const up = vec(random.jitter(0.13) - gradient, 1, random.jitter(0.13));
  const first = builder.vertexCount;
  for (const [u, v] of OUTLINE) {
    const offset = vec((u + random.jitter(0.05)) * size.length, 0, (v + random.jitter(0.06)) * size.breadth);
    offset.z += offset.x * skew;
    const outward = offset.clone().normalize();
    const base = offset.clone().setY(offset.x * gradient);
    const top = offset.addScaledVector(outward, -0.028 * random.range(0.7, 1.5));
    top.y = height + top.x * gradient - (top.x * (up.x + gradient) + top.z * up.z) / 2;
    const grain = { u: top.x + shift, v: top.z + shift };
    const baseGrain = { u: grain.u + outward.x * 0.06, v: grain.v + outward.z * 0.06 };
    builder.vertex(base.add(centre), outward.clone().setY(0.25), material, { ...baseGrain, shade: 0.2 });
    builder.vertex(top.add(centre), outward.multiplyScalar(0.38).add(up), material, {
      ...grain,
      wear: 0.25,
      shade: 0.85,
    });
  }
  for (let i = 0; i < SEEN_SIDES; i++) {
    const corner = first + i * 2;
    builder.quad(corner, corner + 2, corner + 3, corner + 1);
    builder.triangle(first + 1, corner + 3, corner + 5);
  }
}

function layRow(builder: MeshBuilder, plot: Plot, paving: Paving, rowZ: number, breadth: number): void {
  const { terrain, street, zoning, band, left, right } = plot;
  const { profile } = band;
  const pitch = breadth * 1.4;
  const row = Math.round(rowZ * 100);
  const joint = (i: number) => (i + hash(i, row) * 0.4 + hash(row)) * pitch;
  for (let i = Math.floor(left / pitch) - 2; i * pitch < right; i++) {
    const x = (joint(i) + joint(i + 1)) / 2;
    const z = rowZ + Math.sin(x * 0.55) * 0.22 + Math.sin(x * 1.9 + rowZ) * 0.04;
    if (x < left || x >= right || z > band.front || z <= band.back) continue;
    if (zoning.ragged(x, profile.at(x), z).paving !== paving || terrain.isFloored(x, profile.at(x), z)) continue;
    const gradient = profile.gradientAt(x);
    const paved = street.paving(x, z) + builder.random.jitter(0.14) > PAVED && street.drift(x, z) < 0.97;
    const dry = street.hollow(x, z) + builder.random.jitter(0.1) < 0.42;
    if (!paved || !dry || Math.abs(gradient) > STEEPEST_WALK || profile.cliffs(x - 0.3, x + 0.3).length > 0) continue;
    const centre = vec(x, profile.at(x) + street.bed(x, z) - 0.01, z);
    cobble(builder, centre, { length: joint(i + 1) - joint(i), breadth, stone: paving.stone }, gradient);
  }
}

export function layCobbles(builder: MeshBuilder, plot: Plot): void {
  const { band } = plot;
  for (const paving of new Set(plot.zoning.styles.map((style) => style.paving))) {
    for (let z = PAVED_DEPTHS.front; z > PAVED_DEPTHS.back; ) {
      // Stones grow with distance, to keep their size on the screen.
      const breadth = paving.breadth + Math.max(0, -z) * 0.04;
      if (z < band.front + 0.3 && z > band.back - 0.3) layRow(builder, plot, paving, z, breadth);
      z -= breadth;
    }
  }
}

/** Long, slick plates of slate, lapped down the slope. */
function layScree(builder: MeshBuilder, { band }: Plot, from: number, to: number): void {
  const { random } = builder;
  const angle = Math.atan(band.profile.gradientAt((from + to) / 2));
  for (const stop of spaced(from, to, 0.45 * Math.cos(angle))) {
    for (const z of spaced(band.front - 0.2, band.back + 0.2, 0.33)) {
      const x = Math.min(to - 0.3 * Math.cos(angle), Math.max(from, stop + random.jitter(0.15)));
      const length = random.range(0.3, 0.5);
      const outline = [vec(-length, random.jitter(0.1)), vec(0, -0.2), vec(length, random.jitter(0.1)), vec(0, 0.2)];
      builder.at({ position: vec(x, band.profile.at(x) - 0.03, z), rotation: [0, 0, angle] }, () =>
        builder.at({ rotation: [-Math.PI / 2] }, () =>
          stone(builder, outline, SCREE, { depth: random.range(0.04, 0.16), bevel: 0.06 }),
        ),
      );
    }
  }
}

/** Tells slopes apart: cleats on a steep one that can be walked, and scree on one that cannot. */
export function markSlopes(builder: MeshBuilder, plot: Plot): void {
  const { terrain, band, left, right } = plot;
  const { profile, front, back } = band;
  for (const [from, to] of neighbours(ascending([left, ...profile.bends(left, right), right]))) {
    const middle = (from + to) / 2;
    const gradient = Math.abs(profile.gradientAt(middle));
    if (terrain.isFloored(middle, profile.at(middle), (front + back) / 2)) continue;
    if (gradient > STEEPEST_WALK) layScree(builder, plot, from, to);
    else if (gradient > CLEATED && front === WAY.front) {
      for (const x of multiples(from, to, 0.4)) {
        cleat(builder, vec(x, profile.at(x), front), vec(x, profile.at(x), back + 0.8), [0.1, 0.09]);
      }
    }
  }
}
