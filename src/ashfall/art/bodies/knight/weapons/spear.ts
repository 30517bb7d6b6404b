import { curve, mix, vec } from '../../../kit/curves.ts';
import { material } from '../../../kit/material.ts';
import type { Surface } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { BRASS, CRIMSON, DARK_STEEL, LEATHER, LINEN } from '../../armour/materials.ts';
import type { Figure } from '../../figure.ts';
import { blade } from '../../parts/blade.ts';
import { ribbon } from '../../parts/ribbon.ts';
import { SIDES } from '../../rig.ts';
import { arm, HONED, wrap } from './fittings.ts';

const ASH = material(0x7c5a38, { roughness: 0.6, layer: 'wood', tile: 0.5, glow: 0.03 });

const LENGTH = 1.75;
const BUTT = 0.6;
/** Metres from the fist to where the leaf begins, and the socket below it. */
const LEAF = 1.32;
const SOCKET = 1.17;
const LEAF_HALF_WIDTHS = [0.014, 0.056, 0.068, 0.058, 0.04, 0.021, 0];
const SHAFT_RADIUS = 0.02;

const leaf: Surface = (u, v) => vec((u * 2 - 1) * curve(LEAF_HALF_WIDTHS, v), -mix(LEAF, LENGTH, v));

function head(figure: Figure): void {
  const rows = 9;
  blade(figure, leaf, [
    { from: [0, 0], to: [0.38, 0.007], material: HONED, rows, wear: () => 0.8 },
    { from: [0.38, 0.007], to: [0.5, 0.018], material: DARK_STEEL, rows },
    { from: [0.5, 0.018], to: [0.62, 0.007], material: DARK_STEEL, rows },
    { from: [0.62, 0.007], to: [1, 0], material: HONED, rows, wear: () => 0.8 },
  ]);
  rod(figure, vec(0, -SOCKET), vec(0, -LEAF - 0.02), DARK_STEEL, { radius: [0.028, 0.017], sides: 6, wear: 0.5 });
  for (const { x } of SIDES) {
    const lug = (t: number) => vec(x * t * 0.115, -LEAF + 0.06 - t * t * 0.045);
    tube(figure, lug, BRASS, { radius: [0.022, 0.014, 0.013, 0], segments: 3, sides: 4 });
  }
}

function shaft(figure: Figure): void {
  rod(figure, vec(0, BUTT - 0.1), vec(0, -SOCKET), ASH, { radius: SHAFT_RADIUS, sides: 6, segments: 3 });
  rod(figure, vec(0, BUTT - 0.15), vec(0, BUTT), BRASS, { radius: [0.024, 0.027, 0.018, 0], sides: 6, segments: 3 });
  figure.detail(() => {
    const radius = SHAFT_RADIUS + 0.003;
    wrap(figure, LEATHER, { from: -0.14, to: 0.2, radius, turns: 6 });
    wrap(figure, LINEN, { from: -0.62, to: -0.42, radius, turns: 4 });
    wrap(figure, CRIMSON, { from: -SOCKET, to: 0.1 - SOCKET, radius: radius + 0.003, turns: 2 });
  });
}

/** The Prospector's Spear. It rides across the back, point up. */
export function spear(figure: Figure): void {
  const bones = arm(figure, 'R', {
    tip: LENGTH,
    butt: BUTT,
    sheath: { on: 'chest', position: vec(0.12, -0.36, -0.27), rotation: [0, 0, Math.PI + 0.36] },
  });
  figure.on(bones.weapon, () => {
    head(figure);
    shaft(figure);
  });
  ribbon(figure, CRIMSON, {
    name: 'pennant',
    from: bones.weapon,
    position: vec(0, 0.04 - SOCKET),
    length: 0.46,
    widths: [0.07, 0.12, 0.11, 0.09],
  });
}
