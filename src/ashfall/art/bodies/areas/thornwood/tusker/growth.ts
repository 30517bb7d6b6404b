// What the wood has put through it, and what the colliers left in it.
import type { Vector3 } from 'three';
import { bell, mix, spline, vec } from '../../../../kit/curves.ts';
import { blend, material } from '../../../../kit/material.ts';
import { grid, type Surface } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import type { Sculpt } from '../../../sculpting/sculpt.ts';
import { onHide } from './anatomy.ts';

const BRIAR = material(0x4a3a30, { roughness: 0.75, layer: 'wood', tile: 0.3, glow: 0.08 });
const THORN = material(0xc4ae88, { roughness: 0.5, layer: 'wood', tile: 0.4, glow: 0.2 });
const CAP = material(0xd8601c, { roughness: 0.6, layer: 'plaster', tile: 0.3, glow: 0.22 });
const CAP_RIM = material(0xf8e0a8, { roughness: 0.6, layer: 'plaster', tile: 0.3 });
const ASH_WOOD = material(0xb8a484, { roughness: 0.7, layer: 'wood', tile: 0.5, glow: 0.15 });
const IRON = material(0x54504c, { roughness: 0.5, layer: 'metal', tile: 0.4, metal: 0.8 });
const WOUND = material(0x48080c, { roughness: 0.2, layer: 'plaster', tile: 0.4, glow: 0.1 });

const THORNS = 10;
/** Each shelf of fungus: its z, radians from the spine, and metres across. */
// biome-ignore format: a clump to a line
const BRACKETS = [
  [-0.02, 0.72, 0.17], [0.08, 0.95, 0.13], [-0.08, 1.12, 0.1],
  [-0.56, 0.8, 0.13], [-0.64, 1.15, 0.09],
];

/** Models something that is rooted in the hide, and moves with its root. */
function rooted(figure: Figure, sculpt: Sculpt, root: Vector3, model: () => void): void {
  const held = sculpt.skin(root);
  figure.skinned(() => held, model);
}

/** Hooked backwards, and tallest over the hump. */
function ridge(figure: Figure, sculpt: Sculpt): void {
  for (let i = 0; i < THORNS; i++) {
    const z = mix(-0.72, 0.3, i / (THORNS - 1));
    const { place, out } = onHide(sculpt, z, SIDES[i % 2].x * 0.16);
    const height = (0.17 + bell(z - 0.02, 0.4) * 0.27) * (i % 2 ? 0.72 : 1);
    const up = (share: number, back: number) =>
      vec(0, 0, -back * height)
        .addScaledVector(out, share * height)
        .add(place);
    rooted(figure, sculpt, place, () =>
      tube(figure, spline([up(-0.15, 0), up(0.5, 0.1), up(1, 0.5)]), THORN, {
        radius: [0.075, 0.036, 0.02, 0],
        segments: 3,
        sides: 4,
      }),
    );
  }
}

/** A stem that dives in and out of the flank, as if it were stitched there. */
function briar(figure: Figure, sculpt: Sculpt, x: number): void {
  const at = (t: number) => onHide(sculpt, mix(-0.78, 0.28, t), x * (1.25 + Math.sin(t * 8 + x) * 0.55));
  const stem = (t: number) => {
    const { place, out } = at(t);
    return place.addScaledVector(out, Math.sin(t * Math.PI) * 0.05 - 0.03);
  };
  figure.skinned(sculpt.skin, () => {
    tube(figure, stem, BRIAR, { radius: 0.028, segments: 18, sides: 4 });
    for (let t = 0.12; t < 0.9; t += 0.11) {
      const tip = stem(t).addScaledVector(at(t).out, 0.07).add(figure.random.offset(0.07));
      rod(figure, stem(t), tip, THORN, { radius: [0.018, 0], sides: 3 });
    }
  });
}

/** Half a bun, with a pale lip. It droops, so that its top shows from the side. */
function bracket(figure: Figure, root: Vector3, x: number, width: number): void {
  const shelf: Surface = (u, v) => {
    const radius = Math.sin(mix(0.1, 0.9, v) * Math.PI) * width * (1 + Math.sin(u * 17) * 0.08);
    const out = Math.sin(u * Math.PI) * radius;
    return vec(x * (out - 0.04), (0.5 - v) * width * 0.6 - out * 0.2, Math.cos(u * Math.PI) * radius).add(root);
  };
  const stain = (_: number, v: number) => blend(CAP, CAP_RIM, bell(v - 0.55, 0.2));
  grid(figure, shelf, CAP, { columns: 6, rows: 4, flip: x > 0, stain });
}

/** It stands high in the left flank, so that it shows over the back from the right. */
function spear(figure: Figure, sculpt: Sculpt): void {
  const { place } = onHide(sculpt, -0.3, 1);
  const along = (metres: number) => vec(0.36, 0.68, -0.64).multiplyScalar(metres).add(place);
  rooted(figure, sculpt, place, () => {
    rod(figure, along(-0.06), along(0.03), WOUND, { radius: [0.15, 0.03], sides: 6 });
    rod(figure, along(0), along(0.22), IRON, { radius: [0.04, 0.03], sides: 5 });
    rod(figure, along(0.14).add(vec(0, 0.08, 0.08)), along(0.14).sub(vec(0, 0.08, 0.08)), IRON, { radius: 0.016 });
    rod(figure, along(0.2), along(0.72), ASH_WOOD, { radius: 0.025, sides: 5 });
    for (const length of [0.8, 0.85, 0.93]) {
      const splinter = along(length).add(figure.random.offset(0.035));
      rod(figure, along(0.7).add(figure.random.offset(0.01)), splinter, ASH_WOOD, { radius: [0.02, 0], sides: 3 });
    }
  });
}

export function growth(figure: Figure, sculpt: Sculpt): void {
  ridge(figure, sculpt);
  spear(figure, sculpt);
  figure.detail(() => {
    for (const { x } of SIDES) {
      briar(figure, sculpt, x);
      for (const [z, around, width] of BRACKETS) {
        const { place } = onHide(sculpt, z, x * around);
        rooted(figure, sculpt, place, () => bracket(figure, place, x, width));
      }
    }
  });
}
