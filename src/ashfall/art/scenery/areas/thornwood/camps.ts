// What the colliers left, and what is left of them.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { spline, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { vary } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { loft, polygon, turned } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { CHARRED, COALS, DARKNESS, HEARTH, LINEN, PLANK, TIMBER } from '../../materials.ts';
import { ashenFigure } from '../../parts/figures.ts';
import { oreCart } from '../../parts/haulage.ts';
import { around, hoop, onDial, rag, SIDES, spread } from '../../parts/joinery.ts';
import { creeper } from '../../parts/plants.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import { clump, fern } from './growth.ts';
import { CROWNS, GILLS, IVY, MOSSY_BARK, OLD_BARK, ROOT, TURF, WORN_WOOD } from './materials.ts';
import { treeOf } from './trees.ts';

const CLAMP = { radius: 1.9, height: 1.75 };
const CUT_END = { ...PLANK, color: WORN_WOOD.color.clone().multiplyScalar(0.85), glow: 0.1 };
/** Where the fire shows through a clamp's turf, as u and v over its dome. */
const VENTS = [
  [0.36, 0.3],
  [0.47, 0.5],
  [0.55, 0.24],
  [0.66, 0.42],
] as const;

/** A stack of wood that chars under turf. Nobody has tended it for a year, and it has not gone out. */
export const clamp: PieceMaker = () => ({
  width: 4.2,
  covers: [-1.7, 1.7],
  model(builder) {
    const { random } = builder;
    const { radius, height } = CLAMP;
    const rings = turned([-0.4, radius * 1.05], [0.5, radius * 0.92], [1.3, radius * 0.56], [height, 0.22]);
    const swell = (angle: number, v: number) => noise(angle * 3 + 20, v * 6, 4) * 0.14;
    const dome = loft(builder, rings, TURF, { columns: 18, rows: 7, swell });
    builder.detail(() => {
      for (const u of spread(0.2, 0.8, 17)) {
        const head = dome(u + random.jitter(0.02), random.range(0.36, 0.55)).multiplyScalar(1.05);
        rod(builder, dome(u, 0.08).multiplyScalar(1.1), head, vary(OLD_BARK, random), { radius: [0.07, 0.05] });
      }
      for (const [u, v] of VENTS)
        rock(builder, dome(u, v + 0.14), COALS, { size: vec(0.17, 0.06, 0.1), columns: 5, rows: 2 });
      rock(builder, vec(0, height), COALS, { size: vec(0.3, 0.08, 0.3), columns: 6, rows: 2 });
      for (let i = 0; i < 9; i++) {
        const place = vec(random.range(1.3, 2.3), 0.05, random.range(1, 1.8));
        rock(builder, place, CHARRED, { size: vec(0.2, 0.13, 0.15), columns: 4, rows: 2 });
      }
      rod(builder, vec(-2.2, 0, 1.2), vec(-0.7, 2.2, 0.6), PLANK, { radius: 0.03 });
    });
  },
  light(mount) {
    mount.lamp(vec(0, 1.1, 2.1), 2.4, 0.003, 'molten');
    mount.sprite('smoke', vec(0, CLAMP.height + 2.1, 0.3), 3.4, 4.6);
    for (const x of spread(-0.25, 0.25, 7)) mount.sprite('ember', vec(x, CLAMP.height, 0.3), 0.035, 0.06, 'molten');
  },
});

/** A cone of poles and sods, with a light still burning in it. */
export const bothy: PieceMaker = () => ({
  width: 3.8,
  covers: [-1.5, 1.5],
  model(builder) {
    const { random } = builder;
    const swell = (angle: number, v: number) => noise(angle * 4 + 20, v * 8, 9) * 0.1;
    loft(builder, turned([-0.4, 1.8], [1.2, 1.1], [2.9, 0.12]), MOSSY_BARK, { columns: 14, rows: 6, swell });
    for (const angle of around(13)) {
      const foot = hoop(-0.3, 1.95)(angle / Math.PI / 2 + 0.04);
      const head = foot.clone().lerp(random.offset(0.08).setY(3), random.range(1.14, 1.3));
      rod(builder, foot, head, TIMBER, { radius: [0.06, 0.03] });
    }
    const [left, right, lintel] = [vec(-0.6, -0.1, 1.95), vec(0.6, -0.1, 1.95), vec(0, 1.65, 1.6)];
    polygon(builder, [left, right, lintel], DARKNESS);
    polygon(builder, [vec(-0.3, 0, 1.95), vec(0.12, 0, 1.95), vec(-0.03, 1.15, 1.72)], HEARTH);
    for (const foot of [left, right]) {
      rod(builder, foot, foot.clone().lerp(lintel, 1.2), PLANK, { radius: 0.07 });
      polygon(builder, [foot, lintel, vec(0, 1.65, 0.6), vec(foot.x * 1.5, -0.1, 1)], MOSSY_BARK);
    }
    builder.detail(() => {
      rag(builder, vec(0.2, 1.25, 1.85), 0.35, 1.1, LINEN);
      for (const side of SIDES) fern(builder, vec(side * 1.4, 0, 1.5), 0.8);
    });
  },
  light: (mount) => mount.lamp(vec(0, 0.6, 2.4), 1.8, 0.002),
});

function billet(builder: MeshBuilder, x: number, y: number): void {
  const { random } = builder;
  const radius = random.range(0.11, 0.15);
  const end = vec(x, y, 0.5 + random.jitter(0.1));
  rod(builder, end.clone().setZ(-0.5), end, vary(OLD_BARK, random), { radius, sides: 6 });
  const face = around(6).map((angle) => onDial(-angle, radius * 0.92).add(end));
  polygon(builder, face, vary(CUT_END, random, 0.5));
}

/** Cordwood between stakes. */
export const woodpile: PieceMaker = (choices) => {
  const half = choices.range(0.8, 1.3);
  return {
    width: half * 2 + 0.3,
    covers: [-0.5, 0.5],
    model(builder) {
      for (let row = 0; row < 5; row++) {
        const end = half - row * row * 0.07;
        for (let x = -half + (row % 2) * 0.13; x < end; x += 0.27) billet(builder, x, 0.08 + row * 0.23);
      }
      for (const side of SIDES)
        rod(builder, vec(side * (half + 0.12), -0.3, 0.3), vec(side * (half + 0.24), 1.45, 0.3), TIMBER, {
          radius: 0.05,
        });
      fern(builder, vec(half, 0, 0.7), 0.6);
    },
  };
};

/** An ore wagon, lifted off its wheels by the tree that grew through it. */
export const wreck: PieceMaker = (choices) => {
  const tree = treeOf(0.36, 0.44)(choices);
  const tilt = choices.pick(SIDES) * 0.24;
  return {
    width: 3,
    covers: [-0.8, 0.8],
    model(builder, site) {
      tree.model(builder, site);
      builder.at({ position: vec(0.1, 0.25), rotation: [0.08, tilt, tilt], scale: 1.65 }, () => oreCart(builder));
      for (const x of [-0.6, 0.15, 0.7]) {
        const root = spline([vec(0, 2.3), vec(x * 0.7, 2.05 + x * tilt, 0.8), vec(x, 1, 0.9), vec(x * 1.7, -0.2, 1.2)]);
        tube(builder, root, ROOT, { radius: [0.15, 0.08, 0.05], segments: 8, sides: 5 });
      }
      builder.detail(() => creeper(builder, vec(-0.4, 1.9, 0.95), -1.4, () => 0, IVY));
    },
  };
};

/** A collier, sunk to the hips in a trunk. His hand has come into leaf. */
export const grown: PieceMaker = (choices) => {
  const tree = treeOf(0.62, 0.7)(choices);
  const turn = choices.pick(SIDES) * choices.range(0.85, 1.1);
  return {
    ...tree,
    light: (mount) => mount.lamp(vec(0, 2, 2), 1.6, 0.002, 'cold'),
    model(builder, site) {
      tree.model(builder, site);
      builder.at({ position: vec(turn * 0.3, 0.3, 0.55), rotation: [0.15, turn], scale: 1.3 }, () => {
        ashenFigure(builder, 'fleeing', { flesh: { ...CUT_END, glow: 0.3 }, wound: GILLS });
        const [hand, tip] = [vec(-0.1, 1.46, 0.82), vec(-0.2, 1.7, 1.05)];
        rod(builder, hand, tip, ROOT, { radius: [0.03, 0.008] });
        clump(builder, tip, CROWNS[1], { radius: 0.35, sprays: 5 });
        for (const y of [0.35, 0.6, 0.82])
          builder.at({ position: vec(0, y, -0.12), rotation: [0, 0, builder.random.jitter(0.5)] }, () =>
            tube(builder, hoop(0, 0.36), ROOT, { radius: 0.045, segments: 9, sides: 4 }),
          );
      });
    },
  };
};
