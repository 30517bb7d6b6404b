import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../../kit/builder.ts';
import { mix, smooth, spline, vec } from '../../../../kit/curves.ts';
import { stone } from '../../../../kit/hewn.ts';
import type { Material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, loft, turned } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { LightMount } from '../../../cards.ts';
import { IRON, MORTAR, OLD_STONE, STONE } from '../../../materials.ts';
import { hoop, lengthsOf, neighbours, onDial, SIDES, spaced, spread } from '../../../parts/joinery.ts';
import { stoneBox } from '../../../parts/masonry.ts';
import type { PieceMaker, Site } from '../../../pieces/piece.ts';
import type { Glow } from '../../../shading/glows.ts';
import { cellsIn } from '../../../underground/bond.ts';
import { girder, handrail, ingotStack, pipe, truss } from './ironwork.ts';
import { BRICK, MOLTEN, RED_HOT, SOOTY_BRICK } from './materials.ts';
import { atHeat, sparks } from './melt.ts';

interface Tower {
  /** From its axis to the middle of a face, at the foot and at the head. */
  foot: number;
  head: number;
  height: number;
  sides: number;
  course: number;
  material: Material;
}

const FOOTING = 1.2;

/** A battered tower with a face to the camera. Only the faces that can be seen have stones. */
function tower(builder: MeshBuilder, { foot, head, height, sides, course, material }: Tower): void {
  const half = Math.PI / sides;
  const corner = 1 / Math.cos(half);
  const radiusAt = (y: number) => mix(foot, head, y / height);
  const core = turned([-FOOTING, radiusAt(-FOOTING) * corner], [height, head * corner]);
  loft(builder, core, MORTAR, { columns: sides, rows: 4, arc: [half - Math.PI, half + Math.PI] });
  const region = (x: number, y: number) =>
    Math.abs(x) < radiusAt(y) * Math.tan(half) + 0.04 && y < height && y > -FOOTING;
  const box = { left: -foot * 2, right: foot * 2, bottom: -FOOTING, top: height };
  for (const seed of spaced(-sides / 4, sides / 4, 1)) {
    builder.at({ rotation: [0, seed * half * 2] }, () =>
      builder.at({ position: vec(0, 0, foot), rotation: [-Math.atan((foot - head) / height)] }, () =>
        builder.detail(() => {
          for (const { outline } of cellsIn({ course, length: course * 2, wildness: 0, seed }, box, region))
            stone(builder, outline, material, { depth: builder.random.range(0.04, 0.1), bevel: 0.05 });
        }),
      ),
    );
  }
  for (const y of spaced(height * 0.58, height - 0.1, Math.max(1, height / 9))) {
    const radius = radiusAt(y) * corner + 0.13;
    const band = { columns: sides, arc: [half - Math.PI, half + Math.PI] as const };
    loft(builder, turned([y - 0.08, radius], [y + 0.08, radius]), IRON, band);
  }
}

/** A round arch full of fire, about the middle of its sill, with a runnel from it. */
export function furnaceMouth(builder: MeshBuilder, sill: Vector3, radius: number): void {
  const spring = radius * 0.7;
  const seed = builder.random.below(99);
  builder.at({ position: sill }, () => {
    const fire = (u: number, v: number) => {
      const { x, y } = onDial((u - 0.5) * Math.PI, radius);
      return vec(x, v * (y + spring), 0.02);
    };
    const heat = (u: number, v: number) =>
      smooth(1.25, 0.1, Math.hypot((u - 0.5) * 1.7, v) + noise(u * 7, v * 4, seed) * 0.35);
    builder.detail(() => grid(builder, fire, MOLTEN, { columns: 10, rows: 5, stain: (u, v) => atHeat(heat(u, v)) }));
    const ring = spread(-Math.PI / 2, Math.PI / 2, 10).map((angle) => onDial(angle, radius + 0.17).add(vec(0, spring)));
    const jambs = SIDES.map((side) => vec(side * (radius + 0.17), -0.3));
    for (const [from, to] of neighbours([jambs[0], ...ring, jambs[1]]))
      lengthsOf(STONE)(builder, from.clone().lerp(to, 0.03), to, [0.36, 0.8]);
    for (const x of spaced(-radius * 0.75, radius * 0.75, 0.24)) {
      const top = vec(x, spring + Math.sqrt(radius * radius - x * x), 0.2);
      rod(builder, top, top.clone().setY(spring + radius * 0.1), IRON, { radius: [0.035, 0.02] });
    }
    girder(builder, vec(-radius, spring + radius * 0.35, 0.22), vec(radius, spring + radius * 0.35, 0.22), 0.08);
    const runnel = spline([vec(0, 0.1), vec(0.1, 0.06, 0.6), vec(-0.15, 0.05, 1.1)]);
    tube(builder, runnel, MOLTEN, { radius: [0.2, 0.1, 0.08], segments: 4, sides: 4 });
    for (const x of spread(-0.8, 0.8, 6))
      lengthsOf(x > 0 ? RED_HOT : MOLTEN)(builder, vec(x, 0.04, 1.05), vec(x, 0.04, 1.55), 0.13);
  });
}

export const mouthGlow = (sill: Vector3, radius: number): Glow => ({
  kind: 'flame',
  place: vec(0, radius * 0.8, 0.9).add(sill),
  power: 3 * radius,
});

export function kindleMouth(mount: LightMount, sill: Vector3, radius: number): void {
  mount.lamp(vec(0, radius, 1.2).add(sill), 6 * radius, 0.004, 'molten');
  for (const side of SIDES)
    mount.sprite('flame', vec(side * radius * 0.35, radius * 0.9, 0.3).add(sill), radius * 1.3, radius * 1.9, 'molten');
  sparks(mount, vec(0, 0.3, 0.8).add(sill), radius, 12);
}

function kindleThroat(mount: LightMount, y: number, radius: number): void {
  for (const x of [-0.4, 0, 0.4])
    mount.sprite('flame', vec(x * radius, y + radius * 1.1), radius * 2, radius * (3 - Math.abs(x) * 2), 'molten');
  sparks(mount, vec(0, y), radius, 14);
}

/** The bridge by which it is charged, and the main that brings its blast. */
function servings(builder: MeshBuilder, side: number, height: number): void {
  const deck = height - 0.5;
  truss(builder, vec(side * 1.2, deck - 0.25), vec(side * 4.4, deck - 0.25), 0.5);
  truss(builder, vec(side * 4, -1), vec(side * 4, deck - 0.5), 0.6);
  builder.detail(() => handrail(builder, vec(side * 1.5, deck), vec(side * 4.4, deck)));
  pipe(
    builder,
    [
      vec(-side * 1.4, deck - 0.6, 0.8),
      vec(-side * 2.7, deck - 0.7, 1.2),
      vec(-side * 3.1, 2, 1.4),
      vec(-side * 3.1, -0.8, 1.4),
    ],
    0.26,
  );
  builder.detail(() => ingotStack(builder, vec(side * 2.9, 0, 2), 5));
}

/** A blast furnace, square and of stone or round and of brick. Its origin is at the sill of its mouth. */
export const furnace: PieceMaker = (random) => {
  const isRound = random.chance(0.5);
  const height = random.range(4.3, 5);
  const radius = random.range(0.85, 1.05);
  const side = random.pick(SIDES);
  const shape = isRound
    ? { foot: 2.3, head: 1.15, sides: 8, course: 0.3, material: BRICK }
    : { foot: 2.3, head: 1.5, sides: 4, course: 0.4, material: OLD_STONE };
  const axis = vec(0, 0, -shape.foot);
  const sill = vec(0, 0, 0.14);
  return {
    width: 7,
    covers: [-4.6, 0.4],
    glows: [mouthGlow(sill, radius)],
    model(builder) {
      furnaceMouth(builder, sill, radius);
      builder.at({ position: axis }, () => {
        tower(builder, { ...shape, height });
        loft(builder, turned([height, 0.9], [height + 0.5, 0.8], [height + 0.65, 1]), IRON, { columns: 10 });
        servings(builder, side, height);
      });
    },
    light(mount) {
      kindleMouth(mount, sill, radius);
      kindleThroat(mount.from(axis), height + 0.4, 0.8);
    },
  };
};

export function chimneyStack(builder: MeshBuilder, height: number, radius: number, near: boolean): void {
  const head = radius * 0.55;
  if (near) tower(builder, { foot: radius, head, height, sides: 8, course: 0.45, material: SOOTY_BRICK });
  else loft(builder, turned([-4, radius * 1.2], [height, head]), SOOTY_BRICK, { columns: 8, rows: 5 });
  const crown = turned(
    [height - 0.9, head],
    [height - 0.5, head * 1.5],
    [height - 0.2, head * 1.5],
    [height, head * 1.15],
  );
  loft(builder, crown, SOOTY_BRICK, { columns: 8 });
  tube(builder, hoop(height, head), MOLTEN, { radius: head * 0.18, segments: 8, sides: 3 });
  for (const y of spaced(height * 0.3, height * 0.8, 1.8))
    tube(builder, hoop(y, mix(radius, head, y / height) * 1.14), IRON, { radius: 0.07, segments: 8, sides: 3 });
}

export const stack: PieceMaker = (random) => {
  const height = random.range(7, 10);
  return {
    width: 2.6,
    covers: [-1.2, 1.2],
    model(builder, { near }) {
      chimneyStack(builder, height, 1, near);
      stoneBox(builder, { width: 2.5, depth: 2.5, height: 2, course: near ? 0.4 : 0.9 });
      lengthsOf(STONE)(builder, vec(-1.4, 2.05), vec(1.4, 2.05), [0.22, 2.8]);
    },
    light: (mount) => kindleThroat(mount, height - 0.2, 0.6),
  };
};

/** The radius of a kiln's mouth, and how far its axis is behind the sill. */
const KILN = { mouth: 0.42, setback: 1.3 };
/** What an oven and its runnel stand on, about the sill. A fall of less than `leastFall` does not show. */
const PLINTH = { half: 1.25, back: -2.6, front: 1.7, leastFall: 0.2 };

/** Lights are placed without knowing the ground, so where it falls an oven stays level and is built up to. */
function plinth(builder: MeshBuilder, sill: Vector3, { near, ground }: Site): void {
  const { half, back, front, leastFall } = PLINTH;
  const corners = SIDES.flatMap((side) => [back, front].map((z) => ground(sill.x + side * half, sill.z + z)));
  const fall = -Math.min(...corners);
  if (fall < leastFall) return;
  const depth = front - back;
  builder.at({ position: vec(0, -fall, (back + front) / 2).add(sill) }, () => {
    stoneBox(builder, { width: half * 2 - 0.2, depth: depth - 0.2, height: fall - 0.1, course: near ? 0.3 : 0.9 });
    lengthsOf(STONE)(builder, vec(-half, fall - 0.1), vec(half, fall - 0.1), [0.2, depth]);
  });
}

/** A row of beehive ovens, of which some still burn. */
export const kilns: PieceMaker = (random) => {
  const ovens = spread(-2.6, 2.6, 3).map((x) => ({
    sill: vec(x, 0, random.jitter(0.3)),
    height: random.range(2.1, 2.9),
  }));
  const lit = ovens.filter((_, i) => i === 1 || random.chance(0.5));
  const axisOf = (sill: Vector3) => vec(0, 0, -KILN.setback).add(sill);
  return {
    width: 8,
    covers: [-2.6, 0.3],
    glows: lit.map(({ sill }) => mouthGlow(sill, KILN.mouth)),
    model(builder, site) {
      for (const oven of ovens) {
        const { sill, height } = oven;
        plinth(builder, sill, site);
        builder.at({ position: axisOf(sill) }, () => {
          tower(builder, {
            foot: 1.25,
            head: 0.45,
            height,
            sides: 8,
            course: site.near ? 0.28 : 0.6,
            material: SOOTY_BRICK,
          });
          rod(builder, vec(0, height), vec(0, height + 0.7), IRON, { radius: [0.3, 0.24], sides: 7 });
        });
        if (lit.includes(oven)) furnaceMouth(builder, vec(0, 0, 0.05).add(sill), KILN.mouth);
      }
    },
    light(mount) {
      for (const { sill, height } of lit) kindleThroat(mount.from(axisOf(sill)), height + 0.55, 0.3);
    },
  };
};
