import { curve, mix, type Path, TAU, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { material } from '../../../kit/material.ts';
import type { Surface } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { CRIMSON, GILT, IVORY } from '../../armour/materials.ts';
import type { Figure } from '../../figure.ts';
import { blade } from '../../parts/blade.ts';
import { ribbon } from '../../parts/ribbon.ts';
import { arm, HONED, wrap } from './fittings.ts';

const SILVER = material(0xb8bcc4, { roughness: 0.3, layer: 'metal', tile: 0.6, metal: 0.9, glow: 0.08 });
const RELIC = material(0xffe9b0, { roughness: 1, layer: 'plaster', tile: 2, glow: 5 });

const LENGTH = 1.75;
const BUTT = 0.6;
/** Metres from the fist to the knop under the crook, and to where the blade leaves it. */
const KNOP = 0.98;
const HEEL = 1.24;
/** The crook winds in from its widest radius, round a light. */
const CROOK = { middle: vec(-0.17, -1.26), radii: [0.17, 0.175, 0.155, 0.12, 0.085], turns: 1.2 };
const BLADE_WIDTHS = [0.02, 0.095, 0.105, 0.085, 0.05, 0];

const crook: Path = (t) => {
  const angle = t * CROOK.turns * TAU;
  return vec(Math.cos(angle), -Math.sin(angle)).multiplyScalar(curve(CROOK.radii, t)).add(CROOK.middle);
};

/** It grows from the back of the crook, like a leaf from a stem. */
const leaf: Surface = (u, v) =>
  vec(u * curve(BLADE_WIDTHS, v) - 0.03 * Math.sin(v * Math.PI), -mix(HEEL - 0.12, LENGTH, v));

function head(figure: Figure): void {
  const rows = 8;
  rod(figure, vec(0, -KNOP), crook(0), SILVER, { radius: 0.027, sides: 5 });
  tube(figure, crook, SILVER, { radius: [0.027, 0.027, 0.022, 0.012], segments: 20, sides: 5 });
  blade(figure, leaf, [
    { from: [0, 0], to: [0.25, 0.016], material: SILVER, rows },
    { from: [0.25, 0.016], to: [1, 0], material: HONED, rows, wear: () => 0.8 },
  ]);
  figure.detail(() => {
    // Crockets.
    for (const t of [0.2, 0.28, 0.36, 0.44, 0.52, 0.6]) {
      const tip = crook(t + 0.015).sub(CROOK.middle);
      rod(figure, crook(t), tip.setLength(tip.length() + 0.075).add(CROOK.middle), GILT, {
        radius: [0.012, 0.02, 0],
        segments: 2,
      });
    }
    rock(figure, CROOK.middle, RELIC, { size: vec(0.04, 0.04, 0.04) });
  });
}

function staff(figure: Figure): void {
  rod(figure, vec(0, BUTT - 0.1), vec(0, -KNOP), IVORY, { radius: 0.021, sides: 6, segments: 3 });
  rod(figure, vec(0, BUTT - 0.17), vec(0, BUTT), SILVER, { radius: [0.026, 0.028, 0.016, 0], sides: 6, segments: 3 });
  figure.detail(() => {
    for (const [y, radius] of [
      [-KNOP, 0.058],
      [0.1 - KNOP, 0.036],
      [-0.36, 0.034],
      [0.26, 0.034],
    ])
      rod(figure, vec(0, y + radius), vec(0, y - radius), GILT, {
        radius: [0.02, radius, 0.02],
        segments: 2,
        sides: 6,
      });
    wrap(figure, CRIMSON, { from: -0.14, to: 0.2, radius: 0.024, turns: 6 });
  });
}

/** The Abbot's Crozier: a silver crook with a blade on its back and a light in its curl. It rides as the spear does. */
export function crozier(figure: Figure): void {
  const bones = arm(figure, 'R', {
    tip: LENGTH,
    butt: BUTT,
    sheath: { on: 'chest', position: vec(0.12, -0.36, -0.27), rotation: [0, 0, Math.PI + 0.36] },
  });
  figure.rig.add('relic', bones.weapon, CROOK.middle);
  figure.on(bones.weapon, () => {
    head(figure);
    staff(figure);
  });
  ribbon(figure, CRIMSON, {
    name: 'pennant',
    from: bones.weapon,
    position: vec(0, 0.06 - KNOP),
    length: 0.5,
    widths: [0.04, 0.07, 0.08, 0.08],
  });
}
