// In the frame of the whole body.
import { compass, curve, GOLDEN_ANGLE, mix, type Path, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { blend, vary } from '../../../../kit/material.ts';
import { grid, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { frond } from '../../../parts/frond.ts';
import { alongChain, type Skin } from '../../../rig.ts';
import { thorn } from './growth.ts';
import { BIRCH, HOLLOW, LEAF, ROOT, ROT, SPINE, THORN } from './materials.ts';

export const WAIST = 1.9;

const STALK = ['stalk0', 'stalk1', 'stalk2', 'stalk3'];
/** From the waist to the ground. */
const RADII = [0.22, 0.33, 0.4, 0.48, 0.6, 0.85];
const ROOTS = 22;
const TENDRILS = { count: 6, length: 1.9 };
/** At their full size, when they close over her. */
const LEAVES = { count: 7, length: 3.3, width: 0.72, lobes: 6 };

export const stalkSkin: Skin = ({ y }) => alongChain([...STALK, 'hips'], y / WAIST);

/** A point `proud` metres off the skirt, `t` of the way down it. */
export const onSkirt = (bearing: number, t: number, proud = 0) =>
  compass(bearing)
    .multiplyScalar(curve(RADII, t) + proud)
    .setY(WAIST * (1 - t));

/** It winds down over and under its neighbours, crawls outwards, and dives. Those in front keep under the apron. */
function root(figure: Figure, i: number): void {
  const { random } = figure;
  const crawl = random.range(0.25, 0.75);
  const wind = i % 3 ? 0.9 : -0.8;
  const line: Path = (t) => {
    const bearing = (i / ROOTS) * TAU + wind * t + Math.sin(t * 9 + i) * 0.12;
    const down = Math.min(0.95, t * 1.25);
    const weave = Math.sin(t * 11 + i * 2.1) * 0.05 * smooth(0.1, 0.6, t);
    const place = onSkirt(bearing, down, weave + smooth(0.68, 1.1, t) * crawl * 1.2);
    return place.setY(place.y - smooth(0.88, 1, t) * 0.2);
  };
  const girth = random.range(0.7, 1.2);
  const radius = [0.045, 0.065, 0.085, 0.11, 0.1, 0.04].map((metres) => metres * girth);
  tube(figure, line, vary(i % 2 ? ROOT : blend(ROOT, BIRCH, 0.4), random), { radius, segments: 13, sides: 4 });
}

/** The rot runs down from her heart, between the roots. */
function vein(figure: Figure, bearing: number): void {
  const line: Path = (t) => onSkirt(bearing + t * 0.7 + Math.sin(t * 12) * 0.1, t * 0.92, 0.005);
  tube(figure, line, ROT, { radius: [0.022, 0.016, 0.004], segments: 8, sides: 3 });
}

function tendril(figure: Figure): void {
  const line: Path = (t) => vec(Math.sin(t * 8) * 0.06, t * TENDRILS.length);
  tube(figure, line, blend(ROOT, BIRCH, 0.2), { radius: [0.13, 0.095, 0.06, 0], segments: 8, sides: 4 });
  for (let i = 0; i < 5; i++) thorn(figure, line(0.3 + i * 0.13), compass(i * GOLDEN_ANGLE).multiplyScalar(0.24));
}

/** A thistle's leaf: cut into lobes that each end in a spine, with a pale rib. It is hollow on its inner side. */
function leaf(figure: Figure): void {
  const { length, width, lobes } = LEAVES;
  const lobe = (v: number) => Math.abs(Math.sin(v * lobes * Math.PI));
  const surface: Surface = (u, v) => {
    const across = u * 2 - 1;
    const edge = Math.abs(across) ** 3;
    const x = across * width * curve([0.45, 0.95, 1, 0.6, 0], v) * (1 + (lobe(v) - 0.6) * 0.7 * edge);
    return vec(x, v * length + lobe(v) * edge * 0.2, -Math.abs(x) * 0.42 + lobe(v) * edge * 0.26);
  };
  const stain = (u: number, v: number) => {
    const pale = u === 0.5 ? 0.6 : Number(Math.abs(u - 0.5) > 0.4) * lobe(v);
    return blend(blend(LEAF, THORN, smooth(0.25, 0.85, v)), SPINE, pale * 0.36);
  };
  grid(figure, surface, LEAF, { columns: 4, rows: lobes * 2, stain, shade: (u) => (u % 0.5 ? 0.35 : 1) });
}

/** Sets some fronds evenly round her foot. */
function ring(figure: Figure, name: string, { count, length }: typeof TENDRILS, model: (figure: Figure) => void): void {
  for (let i = 0; i < count; i++) {
    const bearing = ((i + 0.5) / count) * TAU;
    const foot = { name, parent: 'stalk0', position: onSkirt(bearing, 0.96, -0.06), bearing, lean: Math.PI / 2 };
    frond(figure, { ...foot, length, links: 4 }, () => model(figure));
  }
}

export function skirt(figure: Figure): void {
  for (const [i, name] of STALK.entries()) figure.rig.add(name, 'hips', vec(0, WAIST * (i / STALK.length - 1)));
  const core = RADII.map((radius, i): Ring => [mix(WAIST, -0.1, i / 5), radius - 0.02, radius - 0.02]);
  figure.skinned(stalkSkin, () => {
    loft(figure, core, HOLLOW, { columns: 10, rows: 8 });
    figure.detail(() => {
      for (let i = 0; i < ROOTS; i++) root(figure, i);
      for (const bearing of [1.2, 2.2, 3.4, 4.3]) vein(figure, bearing);
    });
  });
  figure.detail(() => ring(figure, 'tendril', TENDRILS, tendril));
  ring(figure, 'leaf', LEAVES, leaf);
}
