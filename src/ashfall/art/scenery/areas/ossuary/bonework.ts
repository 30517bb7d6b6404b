// Architecture that is made of bones.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { type Path, vec } from '../../../kit/curves.ts';
import { vary } from '../../../kit/material.ts';
import { loft, polygon } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { around, hoop, onDial, SIDES, spaced, spread } from '../../parts/joinery.ts';
import type { Cell } from '../../underground/bond.ts';
import { archHeight, ashlar, HALF_SPAN } from '../../underground/crypt/arcade.ts';
import { BONE, LAMP_GLASS, RECESS } from '../../underground/materials.ts';
import { DEAD_WAX, OLD_BONE } from './materials.ts';
import { garland, hawser, longBone, pate, skullStack, vertebrae } from './remains.ts';

const FACETS = around(4).map((angle) => onDial(angle, 1.1));
const FORWARD = vec(0, 0, 1);

/** The end of a long bone, in a stack of them. */
function knuckle(builder: MeshBuilder, place: Vector3, radius: number): void {
  const material = vary(OLD_BONE, builder.random, 0.5);
  const tip = builder.vertex(vec(0, 0, radius).add(place), FORWARD, material, { u: place.x, v: place.y });
  for (const facet of FACETS) {
    const point = place.clone().addScaledVector(facet, radius);
    builder.vertex(point, facet, material, { u: point.x, v: point.y, shade: 0.4 });
  }
  for (const i of FACETS.keys()) builder.triangle(tip, tip + 1 + ((i + 1) % FACETS.length), tip + 1 + i);
}

/** In place of a stone: every third course is of skulls, and the others of long bones laid end on. */
export function packBones(builder: MeshBuilder, { outline, row }: Cell): void {
  polygon(builder, outline, RECESS);
  const [lowLeft, lowRight, highRight, highLeft] = outline;
  const at = (u: number, v: number) =>
    lowLeft.clone().lerp(lowRight, u).lerp(highLeft.clone().lerp(highRight, u), v).setZ(0.02);
  const width = lowLeft.distanceTo(lowRight);
  const across = (gap: number) => {
    const count = Math.max(1, Math.round(width / gap));
    return spread(0.5 / count, 1 - 0.5 / count, count);
  };
  if (row % 3 === 0) for (const u of across(0.27)) pate(builder, { position: at(u, 0.5), scale: 1.3 }, OLD_BONE);
  else {
    for (const v of [0.25, 0.75])
      for (const u of across(0.2)) knuckle(builder, at(u + builder.random.jitter(0.04), v), 0.095);
  }
}

/** Skulls from a plinth to a capital of splayed thighs. `scale` is of the bones, and makes it stouter. */
export function skullColumn(builder: MeshBuilder, foot: Vector3, height: number, scale = 1): void {
  builder.at({ position: foot, scale }, () => {
    const neck = height / scale - 0.45;
    ashlar(builder, vec(-0.48, -0.15), vec(0.48, -0.15), [0.7, 0.9]);
    builder.at({ position: vec(0, 0.2) }, () => skullStack(builder, Math.max(0.25, neck - 0.2), () => 0.25));
    for (const angle of spread(-1.6, 1.6, 9)) {
      const out = (radius: number, y: number) => vec(Math.sin(angle) * radius, y, Math.cos(angle) * radius);
      longBone(builder, out(0.28, neck - 0.05), out(0.52, neck + 0.45), 0.026);
    }
    const bell = [0.25, 0.46].map((radius, i) => [neck + i * 0.45, radius, radius] as const);
    loft(builder, bell, RECESS, { columns: 5, arc: [-2, 2] });
  });
}

/** Half of an arch, from its springing on z = 0. */
export const haunchOf =
  (side: number, out = 0): Path =>
  (t) => {
    const x = (HALF_SPAN + out) * Math.cos((t * Math.PI) / 2);
    return vec(side * x, archHeight(x, out));
  };

/** Two backbones that lean together, with their ribs bared inward like teeth. */
export function spinalArch(builder: MeshBuilder, position: Vector3): void {
  builder.at({ position }, () => {
    for (const side of SIDES) {
      const spine = haunchOf(side, 0.14);
      vertebrae(builder, spine, 0.13, BONE);
      for (const t of spread(0.08, 0.94, 10)) {
        const inward = vec(0, 0.2).sub(spine(t)).setLength(1);
        const tooth: Path = (along) =>
          spine(t)
            .addScaledVector(inward, along * 0.42)
            .add(vec(0, -along * along * 0.12));
        tube(builder, tooth, BONE, { radius: [0.045, 0.03, 0.004], segments: 2, sides: 3 });
        rod(builder, spine(t), spine(t).addScaledVector(inward, -0.36).setZ(0.12), BONE, {
          radius: [0.06, 0.008],
          sides: 3,
        });
      }
    }
    pate(builder, { position: haunchOf(1, 0.14)(1).setZ(0.14), rotation: [0.25], scale: 2.1 });
  });
}

/** Ribs that fan from a capital, forward and to both sides, up to a roof `rise` over it. */
export function fanVault(builder: MeshBuilder, capital: Vector3, rise: number): void {
  for (const bearing of spread(-0.95, 0.95, 4)) {
    const bow: Path = (t) => {
      const out = 0.25 + (1 - Math.cos(t * 1.5)) * 1.7;
      return vec(Math.sin(bearing) * out, Math.sin(t * 1.5) * rise, Math.cos(bearing) * out * 0.8).add(capital);
    };
    tube(builder, bow, vary(BONE, builder.random), { radius: [0.05, 0.075, 0.05], segments: 7, sides: 4 });
  }
}

/** Pairs of great ribs, one behind another, as if the aisle were a gullet. */
export function gullet(builder: MeshBuilder, floor: number, height: number): void {
  for (const z of spaced(-3.6, -10.8, 1.45)) {
    for (const side of SIDES) {
      const bow: Path = (t) =>
        vec(side * Math.sin(0.85 + t * 2.29) * 1.65, floor - 0.2 + Math.sin(t * 1.4) * height, z);
      tube(builder, bow, OLD_BONE, { radius: [0.07, 0.12, 0.06], segments: 8, sides: 4 });
    }
  }
  vertebrae(builder, (t) => vec(0, floor + height - 0.2, -3 - t * 8), 0.2, OLD_BONE);
}

export function taper(builder: MeshBuilder, foot: Vector3, height: number, isLit: boolean): void {
  const wick = vec(builder.random.jitter(height * 0.08), height).add(foot);
  rod(builder, foot, wick, DEAD_WAX, { radius: [0.036, 0.024], sides: 3 });
  if (isLit)
    rod(builder, wick, vec(0, 0.12).add(wick), LAMP_GLASS, { radius: [0.008, 0.022, 0.002], segments: 2, sides: 3 });
}

/** Its lowest point is 0.6 m under `position`. */
export function boneChandelier(builder: MeshBuilder, position: Vector3, drop: number): void {
  builder.at({ position }, () => {
    hawser(builder, vec(0, 0.8), drop - 0.8, 0.16);
    vertebrae(builder, (t) => vec(0, t * 1.3 - 0.45), 0.07, BONE);
    pate(builder, { position: vec(0, -0.5), scale: 1.2 });
    const rim = hoop(0, 0.82);
    for (const t of spread(0, 7 / 8, 8)) {
      const branch: Path = (out) =>
        rim(t)
          .multiplyScalar(out)
          .setY(-Math.sin(out * Math.PI) * 0.26);
      tube(builder, branch, BONE, { radius: 0.028, segments: 4, sides: 3 });
      longBone(builder, rim(t).multiplyScalar(0.9), vec(0, 0.85), 0.014);
      pate(builder, { position: rim(t).setY(0.08) });
      taper(builder, rim(t).setY(0.18), builder.random.range(0.1, 0.26), builder.random.chance(0.75));
      for (const between of [0.04, 0.085])
        longBone(builder, rim(t + between), rim(t + between).setY(-0.36 - between), 0.014);
    }
    tube(builder, rim, BONE, { radius: 0.022, segments: 12, sides: 3 });
  });
}

export function festoon(builder: MeshBuilder, y: number, z: number): void {
  for (const side of SIDES) garland(builder, vec(side * (HALF_SPAN + 0.1), y, z), vec(0, y + 0.75, z), 0.42);
}
