import { mix, saturate, smooth, vec } from '../../kit/curves.ts';
import { noise } from '../../kit/noise.ts';
import { grid, type Surface } from '../../kit/surfaces.ts';
import type { Figure } from '../figure.ts';
import { alongChain, type Skin } from '../rig.ts';
import { CRIMSON } from './materials.ts';

const { abs, cos, sin } = Math;

interface CloakOptions {
  /** Bones in each of its three chains. Five reach the ankles. */
  links: number;
  /** Metres behind the spine at which it hangs. */
  behind: number;
}

const LINK = 0.32;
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

const skinOver =
  ([right, centre, left]: string[][]): Skin =>
  ({ x, y }) => {
    const down = (1.4 - y) / LINK / (centre.length - 1);
    const outer = saturate(abs(x) / 0.3);
    const pinned = smooth(1.38, 1.52, y);
    return [
      ...alongChain(centre, down, (1 - outer) * (1 - pinned)),
      ...alongChain(x > 0 ? left : right, down, outer * (1 - pinned)),
      ['chest', pinned],
    ];
  };

const shade = (u: number, v: number) => (1 - smooth(0.5, 1, v) * 0.55) * (0.8 + noise(u * 9, v * 3) * 0.4);

function wear(u: number, v: number): number {
  const hem = v ** 3.5 * 0.85;
  const sides = smooth(0.42, 0.5, abs(u - 0.5)) * v * 0.3;
  const rips = smooth(0.7, 0.95, noise(u * 22, 0, 6)) * v * v * 0.5;
  return hem + sides + rips;
}

/** The knight's red cloak, on three chains of bones: right, centre and left. */
export function cloak(figure: Figure, options: CloakOptions): void {
  const { links, behind } = options;
  const chains = ['R', 'C', 'L'].map((chain) => Array.from({ length: links }, (_, link) => `cloak${chain}${link}`));
  chains.forEach((chain, i) => {
    figure.rig.add(chain[0], 'chest', vec((i - 1) * 0.19, 0.19, -behind));
    for (let link = 1; link < links; link++) figure.rig.add(chain[link], chain[link - 1], vec(0, -LINK));
  });
  const cloth = () => grid(figure, drape(options), CRIMSON, { columns: 44, rows: links * 2 + 2, shade, wear });
  figure.on('chest', cloth, skinOver(chains));
}
