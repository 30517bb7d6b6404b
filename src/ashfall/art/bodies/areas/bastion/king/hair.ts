// In the frame of the head.
import type { Vector3 } from 'three';
import { mix, spline, TAU, vec } from '../../../../kit/curves.ts';
import { vary } from '../../../../kit/material.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { alongChain, chainOf, SIDES, type Skin } from '../../../rig.ts';
import { HAIR } from './materials.ts';

const LINKS = 3;
const LOCKS = { hair: 15, beard: 9 };

/** Adds a chain of bones that hangs from the head, and returns the skin of what grows along it. */
function tress({ rig }: Figure, name: string, root: Vector3, link: Vector3): Skin {
  const chain = ['head', ...chainOf(name, LINKS)];
  for (let i = 1; i <= LINKS; i++) rig.add(chain[i], chain[i - 1], i === 1 ? root : link);
  const top = rig.bone(chain[1]).getWorldPosition(vec()).y;
  return ({ y }) => alongChain(chain, ((y - top) / link.y + 0.4) / LINKS);
}

function lock(figure: Figure, points: Vector3[], girth: number): void {
  const radius = [0.6, 1, 0.95, 0.65, 0.03].map((share) => share * girth);
  tube(figure, spline(points), vary(HAIR, figure.random, 0.22), { radius, segments: points.length + 1, sides: 4 });
}

/** It falls from under the crown and down his back, on a chain to each side and one between. */
function mane(figure: Figure): void {
  const { random } = figure;
  const skins = ['hairL', 'hairC', 'hairR'].map((name, i) =>
    tress(figure, name, vec((1 - i) * 0.11, 0.2, -0.11), vec(0, -0.29, -0.13)),
  );
  for (let i = 0; i < LOCKS.hair; i++) {
    const angle = mix(1.5, TAU - 1.5, i / (LOCKS.hair - 1));
    const [x, z] = [Math.sin(angle), Math.cos(angle)];
    const length = random.range(0.55, 0.85);
    const points = [
      vec(x * 0.1, 0.35, z * 0.11),
      vec(x * 0.14, 0.17, z * 0.14 - 0.04),
      vec(x * 0.16, -0.06, z * 0.1 - 0.18),
      vec(x * 0.19 + random.jitter(0.03), -length * 0.55, z * 0.08 - 0.32),
      vec(x * 0.17 + random.jitter(0.05), -length, z * 0.1 - 0.42 + random.jitter(0.06)),
    ];
    figure.on('head', () => lock(figure, points, 0.046), skins[Math.floor((i / LOCKS.hair) * skins.length)]);
  }
}

/** It ends in points like icicles, just short of the stove. */
function beard(figure: Figure): void {
  const skin = tress(figure, 'beard', vec(0, 0, 0.13), vec(0, -0.17, 0.035));
  const grow = (points: Vector3[], girth: number) => figure.on('head', () => lock(figure, points, girth), skin);
  for (let i = 0; i < LOCKS.beard; i++) {
    const across = (i / (LOCKS.beard - 1)) * 2 - 1;
    const [x, z] = [Math.sin(across * 1.4), Math.cos(across * 1.4)];
    const length = mix(0.52, 0.26, Math.abs(across)) - (i % 2) * 0.07;
    grow(
      [
        vec(x * 0.1, 0.04 + across * across * 0.1, z * 0.11),
        vec(x * 0.095, -0.05, z * 0.11 + 0.05),
        vec(x * 0.075, -length * 0.6, z * 0.07 + 0.14),
        vec(x * 0.05, -length, z * 0.05 + 0.2),
      ],
      0.046,
    );
  }
  for (const { x } of SIDES) {
    const moustache = [vec(x * 0.006, 0.1, 0.16), vec(x * 0.06, 0.06, 0.17), vec(x * 0.09, -0.06, 0.19)];
    const eyebrow = [vec(x * 0.016, 0.278, 0.16), vec(x * 0.07, 0.262, 0.155), vec(x * 0.135, 0.22, 0.11)];
    figure.detail(() => {
      grow([...moustache, vec(x * 0.1, -0.24, 0.22)], 0.024);
      grow(eyebrow, 0.017);
    });
  }
}

export function hair(figure: Figure): void {
  mane(figure);
  beard(figure);
}
