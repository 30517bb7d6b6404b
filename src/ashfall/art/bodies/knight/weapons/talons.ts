import { curve, mix, spline, vec } from '../../../kit/curves.ts';
import { material } from '../../../kit/material.ts';
import { polygon, type Surface } from '../../../kit/surfaces.ts';
import { tube } from '../../../kit/tubes.ts';
import { BRASS, CRIMSON, LEATHER } from '../../armour/materials.ts';
import type { Figure } from '../../figure.ts';
import { blade } from '../../parts/blade.ts';
import { SIDES } from '../../rig.ts';
import { arm, HONED, wrap } from './fittings.ts';

const BLUED = material(0x4c566c, { roughness: 0.3, layer: 'metal', tile: 0.9, metal: 0.9, glow: 0.03 });
const FEATHER = material(0x1c2230, { roughness: 0.4, layer: 'wood', tile: 0.1, thin: 0.05 });

const LENGTH = 0.7;
/** The blade arches back and hooks forward to its point, with the edge inside the curve. */
const ARCH = [0, -0.022, -0.058, -0.078, -0.066, -0.02, 0.06];
const WIDTHS = [0.052, 0.062, 0.082, 0.088, 0.076, 0.05, 0];
const ROWS = 12;
/** The rows of the back that stand out as barbs. */
const BARBS = [2, 4, 6];

const claw: Surface = (u, v) => vec(curve(ARCH, v) + (u - 0.5) * curve(WIDTHS, v), -mix(0.06, LENGTH, v));

function talon(figure: Figure): void {
  blade(figure, claw, [
    { from: [0, 0], to: [0.2, 0.009], material: HONED, rows: ROWS },
    { from: [0.2, 0.009], to: [0.55, 0.007], material: BLUED, rows: ROWS },
    { from: [0.55, 0.007], to: [1, 0], material: HONED, rows: ROWS, wear: () => 0.8 },
  ]);
  figure.detail(() => {
    for (const row of BARBS) {
      const root = claw(0.1, row / ROWS);
      polygon(figure, [root, claw(0, (row - 0.5) / ROWS).add(vec(-0.03)), claw(0.1, (row + 1.6) / ROWS)], BLUED);
    }
    const guard = spline([vec(-0.06, -0.09), vec(0, -0.06), vec(0.06, -0.045), vec(0.075, 0.02), vec(0.05, 0.07)]);
    tube(figure, guard, BRASS, { radius: [0, 0.018, 0.01, 0.008, 0], segments: 6, sides: 4 });
    wrap(figure, CRIMSON, { from: -0.05, to: 0.08, radius: 0.015, turns: 2 });
    const beak = spline([vec(-0.004, 0.07), vec(0, 0.105), vec(0.03, 0.125), vec(0.065, 0.11)]);
    tube(figure, beak, BRASS, { radius: [0.016, 0.025, 0.014, 0], segments: 4, sides: 5 });
  });
}

/** A sheath of the blade's own curve, hung with crow's feathers. */
function sheath(figure: Figure): void {
  const hide: Surface = (u, v) => claw(0.5, v).add(vec((u - 0.5) * (curve(WIDTHS, v) + 0.014), -v * 0.02));
  blade(figure, hide, [
    { from: [0, 0], to: [0.3, 0.02], material: LEATHER },
    { from: [0.3, 0.02], to: [1, 0.004], material: LEATHER },
  ]);
  figure.detail(() => {
    for (const v of [0.03, 0.55])
      tube(figure, (t) => hide(t, v), BRASS, { radius: [0.012, 0.028, 0.012], segments: 2 });
    for (const spread of [0.04, 0.1, 0.15]) {
      const quill = (t: number) => vec(0.03 + t * spread, -0.09 - t * (0.24 - spread * 0.6));
      tube(figure, quill, FEATHER, { radius: [0.003, 0.017, 0.02, 0], segments: 3, sides: 3 });
    }
  });
}

/** The Crow's Talons, with a sheath at each hip. */
export function talons(figure: Figure): void {
  for (const { side, x } of SIDES) {
    const bones = arm(figure, side, {
      tip: LENGTH,
      butt: 0.13,
      sheath: { on: 'hips', position: vec(x * 0.24, 0.06, 0.06), rotation: [0.6, -Math.PI / 2, 0] },
    });
    figure.on(bones.weapon, () => talon(figure));
    figure.on(bones.sheath, () => sheath(figure));
  }
}
