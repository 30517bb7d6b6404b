import { mix, smooth, vec } from '../../kit/curves.ts';
import { noise } from '../../kit/noise.ts';
import { grid, type Surface } from '../../kit/surfaces.ts';
import { CRIMSON } from '../armour/materials.ts';
import type { Figure } from '../figure.ts';
import { addCloakBones, type CloakOptions } from '../parts/cloak-bones.ts';

const { abs, cos, sin } = Math;

const MOST_LINKS = 5;

/** Pleats deepen and wander towards a hem that is torn into tongues. */
const drape =
  ({ links, behind }: CloakOptions): Surface =>
  (u, v) => {
    const across = u * 2 - 1;
    const down = (v * (0.74 + 0.2 * noise(u * 7, 0, 5) + 0.12 * noise(u * 31, 0, 2)) * links) / MOST_LINKS;
    const phase = across * 13 + noise(u * 4, down * 2.2, 8) * 5;
    const pleat = (abs(sin(phase / 2)) - 0.6) * (0.03 + 0.1 * down);
    const ripple = sin(phase * 2.1 + down * 5) * 0.012 + sin(down * 11 + across * 3) * 0.03 * down;
    const wrap = across * across * 0.09 * (1 - down * 0.6);
    return vec(
      across * mix(0.17, 0.36, down ** 0.6) + cos(phase) * 0.018 * down,
      0.25 - down * 1.58,
      -behind - pleat - ripple + wrap - smooth(0, 0.15, down) * 0.04,
    );
  };

const shade = (u: number, v: number) => (1 - smooth(0.5, 1, v) * 0.55) * (0.8 + noise(u * 9, v * 3) * 0.4);

function wear(u: number, v: number): number {
  const hem = v ** 3.5 * 0.85;
  const sides = smooth(0.42, 0.5, abs(u - 0.5)) * v * 0.3;
  const rips = smooth(0.7, 0.95, noise(u * 22, 0, 6)) * v * v * 0.5;
  return hem + sides + rips;
}

/** The knight's red cloak. */
export function cloak(figure: Figure, options: CloakOptions): void {
  const { links } = options;
  const skin = addCloakBones(figure.rig, options);
  const cloth = () => grid(figure, drape(options), CRIMSON, { columns: 44, rows: links * 2 + 2, shade, wear });
  figure.on('chest', cloth, skin);
}
