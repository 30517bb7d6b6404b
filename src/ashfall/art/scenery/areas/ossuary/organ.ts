// The east end of the Quire.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { type Path, spline, TAU, vec } from '../../../kit/curves.ts';
import { vary } from '../../../kit/material.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { around, lengthsOf, onDial, rectangle, SIDES, spread } from '../../parts/joinery.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import type { Glow } from '../../shading/glows.ts';
import { ashlar } from '../../underground/crypt/arcade.ts';
import { BONE, RECESS, SOCKET } from '../../underground/materials.ts';
import { crown, greatSkull, stare } from './great-skull.ts';
import { BOG_OAK, COLD_GLASS, OLD_BONE } from './materials.ts';
import { garland, longBone, pate, vertebrae } from './remains.ts';

const ROSE = { centre: vec(0, 5.5, -1), radius: 2.55 };
/** Rings of panes: from and to, as shares of the radius, and how many. */
const LIGHTS = [
  [0.2, 0.56, 12],
  [0.56, 0.84, 24],
  [0.84, 1, 36],
];

export const oak = lengthsOf(BOG_OAK);

function roseWindow(builder: MeshBuilder): void {
  const { radius } = ROSE;
  const disc = (size: number, z: number) => around(24).map((angle) => onDial(-angle, size).setZ(z));
  polygon(builder, disc(radius + 0.35, -0.05), RECESS);
  polygon(builder, disc(radius * 0.19, 0), COLD_GLASS[0]);
  for (const [ring, [from, to, count]] of LIGHTS.entries()) {
    const half = Math.PI / count;
    for (const [i, angle] of around(count).entries()) {
      const at = (turn: number, t: number) => onDial(angle + turn * half, radius * (from + (to - from) * t));
      const petal = [at(0.7, 0.05), at(0.8, 0.7), at(0, 0.97), at(-0.8, 0.7), at(-0.7, 0.05)];
      polygon(builder, petal, vary(COLD_GLASS[ring + (i % 2)], builder.random, 0.4));
      longBone(builder, at(1, 0).setZ(0.06), at(1, 0.85).setZ(0.06), 0.035, OLD_BONE);
      if (ring < 2) pate(builder, { position: at(1, 0.92).setZ(0.1), scale: 1.3 });
    }
  }
  vertebrae(builder, (t) => onDial(t * TAU, radius + 0.2), 0.21, BONE);
  for (const [i, angle] of around(40).entries())
    rod(builder, onDial(angle, radius + 0.3), onDial(angle, radius + (i % 2 ? 0.8 : 1.3)), BONE, {
      radius: [0.09, 0.01],
    });
}

/** A giant's long bone with a mouth cut in it, and a skull for a stopper. */
function pipe(builder: MeshBuilder, foot: Vector3, height: number, girth: number): void {
  const top = vec(0, height).add(foot);
  const radius = [0.35, 1, 1, 0.9, 0.85, 0.85, 0.85, 0.9, 1, 1.4].map((share) => share * girth);
  rod(builder, foot, top, vary(BONE, builder.random), { radius, segments: 9, sides: 6 });
  polygon(builder, rectangle(vec(0, height * 0.17, girth * 1.02).add(foot), girth * 0.9, girth * 1.7), SOCKET);
  pate(builder, { position: top.setY(top.y + girth), rotation: [-0.1], scale: girth * 12 });
}

function pipework(builder: MeshBuilder, side: number): void {
  for (const t of spread(0, 1, 11))
    pipe(builder, vec(side * (2.9 + t * 3.7), 2, -0.4), 3.6 + t * t * 5.5 + t * 1.5, 0.16);
  for (const t of spread(0, 1, 15))
    pipe(builder, vec(side * (0.9 + t * 4.4), 1.5, 0.4), 1 + t * t * 3 + t * 0.6, 0.115);
  for (const angle of spread(-1.3, 1.3, 5))
    pipe(
      builder,
      vec(side * 6.5 + Math.sin(angle) * 0.62, 1.5, 0.8 + Math.cos(angle) * 0.6),
      5.8 - Math.abs(angle) * 1.1,
      0.19,
    );
  const tusk: Path = spline([
    vec(side * 6.8, 0, 1),
    vec(side * 8, 4, 1),
    vec(side * 6.8, 8.6, 1.4),
    vec(side * 3, 11.5, 2),
  ]);
  tube(builder, tusk, BONE, { radius: [0.42, 0.38, 0.26, 0.05], segments: 14, sides: 7 });
  for (const x of [1.2, 3.2, 5.2]) garland(builder, vec(side * x, 1.5, 1), vec(side * (x + 2), 1.5, 1), 0.45);
}

export const organ: PieceMaker = () => ({
  width: 16,
  aloft: true,
  glows: [
    ...[-5.5, -2.8, 2.8, 5.5].map((x): Glow => ({ kind: 'day', place: vec(x, 5.5, 1.6), power: 2.2 })),
    { kind: 'day', place: vec(0, 3.8, 2), power: 2.5 },
  ],
  model(builder) {
    builder.detail(() => {
      builder.at({ position: ROSE.centre }, () => roseWindow(builder));
      oak(builder, vec(-7.2, 0.8), vec(7.2, 0.8), [1.6, 1.8]);
      oak(builder, vec(-7.2, 1.9, -0.7), vec(7.2, 1.9, -0.7), [1.6, 0.3]);
      for (const step of [0, 1, 2])
        ashlar(
          builder,
          vec(step - 5, step * 0.18, 2.4 - step * 0.5),
          vec(5 - step, step * 0.18, 2.4 - step * 0.5),
          [0.36, 2],
        );
      for (const side of SIDES) pipework(builder, side);
      builder.at({ position: vec(0, 2.05, 1), rotation: [-0.15], scale: 0.85 }, () => {
        greatSkull(builder, BONE, 0.5);
        crown(builder);
        stare(builder);
      });
    });
  },
  light(mount) {
    mount.sprite('glow', vec(0, 0, 0.6).add(ROSE.centre), 2.2, 2.2, 'cold');
    mount.lamp(vec(0, 4.5, 4), 5, 0.003, 'cold');
  },
});
