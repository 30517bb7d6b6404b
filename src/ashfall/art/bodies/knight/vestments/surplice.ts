// In the frame of the whole body.
import { mix, TAU, vec } from '../../../kit/curves.ts';
import { material } from '../../../kit/material.ts';
import { grid, type LoftOptions, loft, type Ring, type Surface } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { arcAbout } from '../../armour/joints.ts';
import { CRIMSON, GILT, LINEN, MAIL } from '../../armour/materials.ts';
import { edge } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { SIDES } from '../../rig.ts';
import { flapSkin, trunkSkin } from '../clothes.ts';

const LAWN = material(0xc4bca6, { roughness: 0.95, layer: 'cloth', tile: 0.35, thin: 0.05 });

// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  body: [[1.53, 0.08, 0.07], [1.43, 0.175, 0.12], [1.3, 0.168, 0.138, 0.008], [1.14, 0.16, 0.132], [1.03, 0.145, 0.118]],
  skirt: [[1.05, 0.15, 0.122], [0.9, 0.2, 0.16], [0.7, 0.232, 0.185], [0.5, 0.255, 0.205]],
  hauberk: [[0.62, 0.215, 0.165], [0.4, 0.235, 0.18]],
};

/** Pleated linen. Its last ring is the hem, which has an orphrey if it is `trimmed`. */
export function linen(
  figure: Figure,
  rings: readonly Ring[],
  { pleats, trimmed, ...options }: LoftOptions & { pleats: number; trimmed?: boolean },
): Surface {
  const { arc = [-Math.PI, Math.PI] } = options;
  const pleat = (u: number) => Math.cos(u * pleats * TAU);
  const cloth = loft(figure, rings, LAWN, {
    columns: pleats * 4,
    swell: (angle, v) => pleat((angle - arc[0]) / (arc[1] - arc[0])) * mix(0.015, 0.07, v),
    shade: (u, v) => 0.85 + pleat(u) * 0.3 * v,
    ...options,
  });
  const orphrey: Surface = (u, v) => cloth(u, mix(0.9, 1, v)).multiply(vec(1.03, 1, 1.03));
  if (trimmed) figure.detail(() => grid(figure, orphrey, GILT, { columns: pleats * 4, rows: 1, flip: true }));
  return cloth;
}

/** A length of the stole, which lies on `cloth` between two shares of the way round it. */
function stole(figure: Figure, cloth: Surface, [from, to]: readonly [number, number]): void {
  const band: Surface = (u, v) => cloth(mix(from, to, u), v * 0.92).multiply(vec(1.09, 1, 1.09));
  grid(figure, band, { ...CRIMSON, thin: 0.05 }, { columns: 3, rows: 5, flip: true });
  for (const u of [0, 1]) edge(figure, (t) => band(u, t), { segments: 5, material: GILT });
}

/** A knotted cord, with its ends hanging. */
function cincture(figure: Figure): void {
  for (const y of [1.06, 1.035]) {
    const turn = (t: number) =>
      vec(Math.sin(t * TAU) * 0.17, y + Math.sin(t * TAU + y * 90) * 0.012, Math.cos(t * TAU) * 0.142);
    tube(figure, turn, LINEN, { radius: 0.014, segments: 12, sides: 4 });
  }
  rod(figure, vec(0, 1.09, 0.15), vec(0, 1, 0.155), GILT, { radius: [0, 0.034, 0], segments: 4, sides: 6 });
}

/** One side of the skirt, which is slit before and behind, with the hauberk showing under it. */
function flap(figure: Figure, x: number): void {
  const arc = arcAbout(x * 1.6, 1.52);
  const cloth = linen(figure, RINGS.skirt, { pleats: 6, trimmed: true, arc, rows: 4 });
  figure.detail(() => {
    loft(figure, RINGS.hauberk, MAIL, { arc, columns: 12, lift: (angle, v) => Math.cos(angle * 12.4) * 0.02 * v });
    stole(figure, cloth, x > 0 ? [0.06, 0.2] : [0.8, 0.94]);
  });
}

export function surplice(figure: Figure): void {
  figure.skinned(trunkSkin, () => {
    const cloth = linen(figure, RINGS.body, { pleats: 10 });
    figure.detail(() => {
      for (const { x } of SIDES) stole(figure, cloth, x > 0 ? [0.54, 0.63] : [0.37, 0.46]);
      cincture(figure);
    });
  });
  for (const { side, x } of SIDES) figure.skinned(flapSkin(`thigh${side}`), () => flap(figure, x));
}
