import { hoop } from '../../../../kit/chain.ts';
import { vec } from '../../../../kit/curves.ts';
import { vary } from '../../../../kit/material.ts';
import { rod } from '../../../../kit/tubes.ts';
import { BRASS } from '../../../armour/materials.ts';
import type { Figure } from '../../../figure.ts';
import { RUBBED_IRON } from './materials.ts';

/** They are far larger than life, or they would be a speck. */
const RING = 0.095;
const LENGTHS = [0.22, 0.3, 0.25, 0.2];

/** It hangs from the origin, flat to the side. */
function key(figure: Figure, length: number): void {
  const metal = vary(BRASS, figure.random);
  hoop(figure, vec(0, -0.02), metal, { spokes: [vec(0, 0.036), vec(0, 0, 0.03)], radius: 0.01, segments: 5 });
  rod(figure, vec(0, -0.05), vec(0, -length), metal, { radius: 0.012, sides: 3 });
  for (const y of [0.015 - length, 0.055 - length])
    rod(figure, vec(0, y), vec(0, y, -0.05), metal, { radius: 0.013, sides: 3 });
}

/** At the small of the back, where they stand out of the outline whichever way it faces. */
export function keys(figure: Figure): void {
  figure.rig.add('keyRing', 'hips', vec(0, 0.08, -0.3));
  figure.rig.add('keys', 'keyRing', vec(0, -RING * 1.6, -0.07));
  figure.detail(() => {
    const spokes = [vec(0, RING), vec(0, 0, RING)] as const;
    figure.on('keyRing', () =>
      hoop(figure, vec(0, -RING * 0.7, -0.04), RUBBED_IRON, { spokes, radius: 0.013, segments: 10 }),
    );
    figure.on('keys', () => {
      LENGTHS.forEach((length, i) => {
        figure.at({ position: vec((i - 1.5) * 0.02, 0, 0.03 - i * 0.022), rotation: [0.1 + i * 0.24] }, () =>
          key(figure, length),
        );
      });
    });
  });
}
