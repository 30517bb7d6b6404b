import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { mix, smooth, spline, TAU, vec } from '../../../kit/curves.ts';
import { blend, type Material } from '../../../kit/material.ts';
import { noise, UNTILED } from '../../../kit/noise.ts';
import type { Random } from '../../../kit/random.ts';
import { grid, type Surface } from '../../../kit/surfaces.ts';
import { tube } from '../../../kit/tubes.ts';
import { leafCard } from '../../parts/foliage.ts';
import { SIDES, spread } from '../../parts/joinery.ts';
import type { PieceMaker, Site } from '../../pieces/piece.ts';
import { brackets, clump, fern, vine } from './growth.ts';
import { heap } from './leafage.ts';
import { CROWNS, IVY, MOSSY_BARK, OLD_BARK } from './materials.ts';

export interface Trunk {
  girth: number;
  height: number;
  /** Metres to the right at its top. */
  lean: number;
  seed: number;
}

const BUTTRESSES = 7;
/** A trunk starts this far down, for sloping ground. */
const SUNK = 0.9;
/** A trunk taller than this is seen closely all the way up, and has a row for each metre. */
const TALL = 14;

export const chooseTrunk = (random: Random, girth: number, height: number): Trunk => ({
  girth,
  height,
  lean: random.jitter(height * 0.16),
  seed: random.below(999),
});

export const pith = ({ girth, height, lean, seed }: Trunk, y: number): Vector3 =>
  vec(lean * (y / height) + (noise(y * 0.3, 0, seed) - noise(0, 0, seed)) * (0.5 + girth), y);

/** Ribbed and twisted, with the ribs spreading into buttresses at the foot. A broken one ends in splinters. */
export function bole(builder: MeshBuilder, trunk: Trunk, near: boolean, broken = false): Surface {
  const { girth, height, seed } = trunk;
  // Rows crowd toward the foot, which is all that is seen closely.
  const heightAt = (v: number) => mix(-SUNK, height, v ** 1.7);
  const rib = (u: number, v: number) => Math.abs(Math.sin((u * BUTTRESSES + heightAt(v) * 0.16) * Math.PI));
  const surface: Surface = (u, v) => {
    const y = heightAt(v);
    const flare = Math.exp(-Math.max(y, -0.3) / (girth * 0.95));
    const burr = noise(u * 6, y * 0.8, seed, 6, UNTILED) * 0.3;
    const radius = girth * (0.72 - (y / height) * 0.25 + burr + rib(u, v) * (0.16 + flare * 0.6) + flare * 0.3);
    const splinter = broken ? noise(u * 14, 0, seed, 14) * smooth(0.85, 1, v) * girth * 2.2 : 0;
    return vec(-Math.sin(u * TAU) * radius, splinter, -Math.cos(u * TAU) * radius).add(pith(trunk, y));
  };
  grid(builder, surface, OLD_BARK, {
    columns: BUTTRESSES * (near && girth > 0.4 ? 4 : 2),
    rows: height > TALL ? Math.ceil(height) : near ? 14 : 8,
    shade: (u, v) => 0.55 + rib(u, v) * 0.6,
    stain: (u, v) =>
      blend(OLD_BARK, MOSSY_BARK, smooth(0.4, 0.7, noise(u * 5, heightAt(v) * 0.6, seed, 5, UNTILED) + 0.25 - v * 0.4)),
  });
  return surface;
}

/** They snake away over the ground and dive into it. Those in front stop short of the way. */
function roots(builder: MeshBuilder, { girth }: Trunk, { ground }: Site): void {
  const { random } = builder;
  for (const bearing of spread(-1.9, 1.9, 6)) {
    const length = girth * random.range(2.4, 3.4) + 0.4;
    const at = (share: number, lift: number) => {
      const angle = bearing + random.jitter(0.25);
      const [x, z] = [Math.sin(angle) * length * share, Math.cos(angle) * length * share * 0.62];
      return vec(x, ground(x, z) + lift * girth, z);
    };
    const path = spline([at(0.15, 1.1), at(0.42, 0.36), at(0.62, 0.08), at(0.8, random.range(0, 0.2)), at(1, -0.15)]);
    const radius = [0.36, 0.25, 0.15, 0.05].map((share) => share * girth);
    tube(builder, path, random.pick([OLD_BARK, MOSSY_BARK]), { radius, segments: 8, sides: 6 });
  }
}

interface Limb {
  from: Vector3;
  to: Vector3;
  radius: number;
  leaves: Material;
  near: boolean;
}

/** A crooked bough, with twigs, leaves and vines. */
function limb(builder: MeshBuilder, { from, to, radius, leaves, near }: Limb): void {
  const { random } = builder;
  const length = from.distanceTo(to);
  const bend = (t: number) =>
    random
      .offset(length * 0.09)
      .add(from.clone().lerp(to, t))
      .add(vec(0, length * 0.1));
  const path = spline([from, bend(0.35), bend(0.7), to]);
  tube(builder, path, OLD_BARK, { radius: [radius, radius * 0.6, radius * 0.42, 0.03], segments: 7, sides: 5 });
  for (const t of spread(0.45, 1, 3)) {
    const tip = vec(random.jitter(0.7), random.range(0, 0.9), random.jitter(0.6)).add(path(t));
    tube(builder, spline([path(t - 0.15), tip]), OLD_BARK, { radius: [radius * 0.3, 0.02], segments: 1, sides: 3 });
    clump(builder, tip, leaves, near ? { radius: 0.95, sprays: 9 } : { radius: 1.7, sprays: 7 });
  }
  if (!near) return;
  builder.detail(() => {
    for (const t of [0.4, 0.75]) vine(builder, path(t + random.jitter(0.15)), random.range(0.7, 2));
  });
}

function crown(builder: MeshBuilder, trunk: Trunk, near: boolean): void {
  const { random } = builder;
  const leaves = random.pick(CROWNS);
  const first = random.pick(SIDES);
  // The lowest boughs hang just inside the top of the picture, which is higher the further back a tree stands.
  const lowest = near ? random.range(3.5, 4.3) : random.range(5, 7);
  for (const [i, y] of spread(lowest, trunk.height - 1, 5).entries()) {
    const from = pith(trunk, y - (i % 2) * 1.2);
    const reach = (i % 2 ? -first : first) * (random.range(2, 3) + trunk.girth * 2);
    const to = vec(reach, random.range(0.7, 1.6), random.jitter(0.9)).add(from);
    limb(builder, { from, to, radius: trunk.girth * 0.36, leaves, near: near && i < 3 });
  }
  heap(builder, pith(trunk, trunk.height), leaves, { radius: 2.6, sprays: 30 });
}

/** Ivy, fungi and ferns, on the side that is seen. */
function overgrowth(builder: MeshBuilder, skin: Surface, { girth }: Trunk, { ground }: Site): void {
  const { random } = builder;
  const side = random.range(0.35, 0.65);
  builder.detail(() => {
    for (let i = 0; i < girth * 22; i++) {
      const v = random.range(0.25, 0.65);
      const root = skin(side + Math.sin(v * 14) * 0.08 + random.jitter(0.06), v).add(vec(0, 0, 0.12));
      leafCard(builder, IVY, { cutout: 'spray', root, reach: vec(random.jitter(0.4), -0.42, 0.12), width: 0.5 });
    }
    if (random.chance(0.6)) brackets(builder, skin(side > 0.5 ? 0.34 : 0.66, random.range(0.33, 0.42)), 3);
    for (const x of SIDES.map((way) => way * girth * random.range(1.3, 2.2)))
      fern(builder, vec(x, ground(x, girth), girth), random.range(0.5, 0.8));
  });
}

export const treeOf =
  (thinnest: number, thickest: number): PieceMaker =>
  (random) => {
    const trunk = chooseTrunk(random, random.range(thinnest, thickest), random.range(10, 13));
    return {
      width: trunk.girth * 3,
      covers: [-trunk.girth, trunk.girth],
      model(builder, site) {
        const skin = bole(builder, trunk, site.near);
        // Dapples come from the mood. Shadows of boughs without their leaves would only muddle them.
        builder.detail(() => crown(builder, trunk, site.near));
        if (!site.near) return;
        roots(builder, trunk, site);
        overgrowth(builder, skin, trunk, site);
      },
    };
  };

export const oak = treeOf(0.7, 1.15);
export const alder = treeOf(0.2, 0.36);

/** What is left standing of a dead giant. */
export const snag: PieceMaker = (random) => {
  const trunk = chooseTrunk(random, random.range(0.5, 0.75), random.range(1.8, 3));
  return {
    width: trunk.girth * 3,
    covers: [-trunk.girth, trunk.girth],
    model(builder, site) {
      const skin = bole(builder, trunk, site.near, true);
      roots(builder, trunk, site);
      builder.detail(() => {
        for (const u of [0.38, 0.6]) brackets(builder, skin(u, builder.random.range(0.55, 0.75)), 3);
      });
    },
  };
};
