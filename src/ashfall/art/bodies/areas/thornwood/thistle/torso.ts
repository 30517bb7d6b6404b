// In the frame of the whole body.
import { compass, curve, mix, smooth, spline, TAU, vec } from '../../../../kit/curves.ts';
import { vary } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { alongChain, SIDES, type Skin, spineSkin } from '../../../rig.ts';
import { bough, strand, thorn } from './growth.ts';
import { BEARD_MOSS, HOLLOW, MOSS, ROT } from './materials.ts';
import { WAIST } from './skirt.ts';

const HEART = { centre: vec(0, 2.27, 0.27), radius: 0.35 };

const trunkSkin = spineSkin({ waist: WAIST, rise: 0.7 });
const neckSkin: Skin = ({ z }) => alongChain(['chest', 'head'], smooth(0.05, 0.34, z));
const shawlSkin: Skin = ({ y, z }) => {
  const free = smooth(2.85, 2.45, y) * smooth(0.05, -0.2, z);
  return [['chest', 1 - free], ...alongChain(['shawl', 'shawlTail'], smooth(2.4, 1.9, y), free)];
};

/** A wasp's waist, which curves back round the heart, under a narrow breast. */
function trunk(figure: Figure): void {
  const line = spline([vec(0, 1.8), vec(0, 2.2, -0.1), vec(0, 2.65, -0.02), vec(0, 3.1, -0.02)]);
  figure.at({ scale: vec(1.2, 1, 1) }, () =>
    bough(figure, line, { radius: [0.25, 0.19, 0.17, 0.23, 0.29, 0.29, 0.14], segments: 16, sides: 12 }),
  );
}

function neck(figure: Figure): void {
  for (const x of [-0.06, 0, 0.06]) {
    const sinew = spline([vec(x * 2, 2.8, 0.1 - Math.abs(x)), vec(x, 3.04, 0.17), vec(x * 1.3, 3.24, 0.34)]);
    bough(figure, sinew, { radius: [0.1, 0.055, 0.07], segments: 4, sides: 5 });
  }
}

/** In the frame of its own bone, which beats. */
function heart(figure: Figure): void {
  const swelling = (u: number, v: number) => noise(u * 7, v * 5, 8, 7);
  const surface: Surface = (u, v) =>
    compass(u * TAU)
      .multiplyScalar(Math.sin(v * Math.PI))
      .setY(-Math.cos(v * Math.PI) * 1.08)
      .multiplyScalar(HEART.radius * (0.84 + swelling(u, v) * 0.2));
  grid(figure, surface, ROT, {
    columns: 14,
    rows: 10,
    shade: (u, v) => mix(0.004, 1.5, swelling(u, v) ** 3) * Math.sin(v * Math.PI),
  });
}

/** Her ribs have blackened, grown down and round the rot, and all but meet before it. */
function cage(figure: Figure): void {
  for (const { x } of SIDES) {
    for (let i = 0; i < 4; i++) {
      const bearing = x * mix(0.28, 1.9, i / 3);
      const rib = (t: number) => {
        const turn = mix(0.12, 0.93, t) * Math.PI;
        return compass(bearing + Math.sin(t * 7 + i * 2) * 0.1)
          .multiplyScalar(Math.sin(turn) * 1.07)
          .setY(Math.cos(turn) * 1.25)
          .multiplyScalar(HEART.radius)
          .add(HEART.centre);
      };
      tube(figure, rib, HOLLOW, { radius: [0.055, 0.028, 0.02, 0.04], segments: 7, sides: 4 });
      thorn(figure, rib(0.4 + (i % 2) * 0.2), compass(bearing).multiplyScalar(0.15));
    }
  }
}

/** From the nape, over the hump and the shoulders. */
const SHAWL: Ring[] = [
  [3.24, 0.1, 0.1, 0],
  [3.22, 0.42, 0.3, -0.08],
  [3.04, 0.6, 0.42, -0.1],
  [2.82, 0.62, 0.44, -0.1],
  [2.62, 0.52, 0.4, -0.12],
];

/** Tiers of hanging moss. The last is longest down her back. */
function fringes(figure: Figure, cloth: Surface): void {
  const { random } = figure;
  for (const v of [0.3, 0.5, 0.7, 0.92]) {
    for (let i = 0; i < 22; i++) {
      const u = (i + random.range()) / 22;
      const position = cloth(u, v + random.jitter(0.06));
      const length = v < 0.9 ? 0.32 : curve([0.55, 0.25, 0.75, 1.1, 0.75, 0.25, 0.55], u);
      const flow = vec(0, -length * random.range(0.7, 1.3), 0.34 * (1 - v));
      figure.at({ position, rotation: [0, Math.atan2(position.x, position.z + 0.1)] }, () =>
        strand(figure, vary(v < 0.6 ? MOSS : BEARD_MOSS, random, 0.5), vec(0, 0.02, 0.02), flow),
      );
    }
  }
}

/** Dead shoots stand out of her hump. */
function saplings(figure: Figure, cloth: Surface): void {
  const { random } = figure;
  for (let i = 0; i < 5; i++) {
    const root = cloth(mix(0.3, 0.7, i / 4), 0.3 + (i % 2) * 0.16);
    const flow = vec(root.x * 0.5, 0.7 - (i % 2) * 0.3, -0.5).setLength(random.range(0.6, 0.9));
    const line = spline([root, random.offset(0.09).add(root).addScaledVector(flow, 0.5), root.clone().add(flow)]);
    bough(figure, line, { radius: [0.045, 0.028, 0], segments: 4, sides: 3, thorny: 0.5 });
    thorn(figure, line(0.45), vec(0, i % 2 ? 0.26 : -0.02, i % 2 ? 0.04 : -0.24));
  }
}

function shawl(figure: Figure): void {
  const clump = (angle: number, v: number) => noise(angle * 3.2, v * 6, 4);
  const arc = [0.55, TAU - 0.55] as const;
  const cloth = loft(figure, SHAWL, MOSS, {
    arc,
    columns: 16,
    rows: 5,
    swell: (angle, v) => (clump(angle, v) - 0.5) * 0.26,
    // It is cut high over each arm, and falls to a point behind.
    lift: (angle, v) => v * v * (Math.sin(angle) ** 2 * 0.24 - smooth(0, -1, Math.cos(angle)) * 0.3),
    shade: (u, v) => mix(0.3, 1.5, clump(mix(...arc, u), v)),
  });
  figure.detail(() => {
    fringes(figure, cloth);
    saplings(figure, cloth);
  });
}

export function torso(figure: Figure): void {
  const { rig } = figure;
  rig.add('heart', 'spine', rig.localTo('spine', HEART.centre));
  rig.add('shawl', 'chest', vec(0, 0.25, -0.42));
  rig.add('shawlTail', 'shawl', vec(0, -0.55));
  figure.skinned(trunkSkin, () => trunk(figure));
  figure.skinned(neckSkin, () => neck(figure));
  figure.on('heart', () => heart(figure));
  figure.skinned(shawlSkin, () => shawl(figure));
  figure.detail(() => figure.skinned(trunkSkin, () => cage(figure)));
}
