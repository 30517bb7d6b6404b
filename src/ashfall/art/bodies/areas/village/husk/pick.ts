import { mix, vec } from '../../../../kit/curves.ts';
import { material } from '../../../../kit/material.ts';
import { loft } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';

const IRON = material(0x766c62, { roughness: 0.42, layer: 'metal', tile: 0.5, metal: 0.9 });
const HAFT = material(0x54402c, { roughness: 0.7, layer: 'wood', tile: 0.6 });

/** From the hand to the middle of the head. */
const LENGTH = 0.96;

function head(figure: Figure): void {
  const arc = (t: number) => {
    const x = mix(-0.36, 0.55, t);
    return vec(x, x * x * 0.66);
  };
  tube(figure, arc, IRON, { radius: [0.003, 0.05, 0.08, 0.063, 0.039, 0.002], segments: 10, sides: 4, wear: 0.5 });
}

export function pick(figure: Figure): void {
  figure.rig.addWeapon(vec(-0.2, 0, 0.3), LENGTH);
  figure.on('weapon', () => {
    const haft = (t: number) => vec(Math.sin(t * 5) * 0.014, mix(0.2, -LENGTH - 0.09, t));
    tube(figure, haft, HAFT, { radius: [0.027, 0.025, 0.036], segments: 4 });
    loft(
      figure,
      [
        [-LENGTH - 0.07, 0.046, 0.046],
        [-LENGTH + 0.14, 0.04, 0.04],
      ],
      IRON,
      { columns: 6 },
    );
    figure.at({ position: vec(0, -LENGTH), scale: vec(1, 1, 0.7) }, () => head(figure));
  });
}
