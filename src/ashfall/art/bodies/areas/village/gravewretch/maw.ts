import type { Vector3 } from 'three';
import { mix, smooth, spline, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { material } from '../../../../kit/material.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES, type Skin } from '../../../rig.ts';
import { GORE, IVORY, SKIN } from './materials.ts';
import { EYE } from './skull.ts';

const CORPSE_LIGHT = material(0xffd890, { roughness: 1, layer: 'metal', tile: 1, glow: 3 });

/** In the frame of the head. */
const HINGE = vec(0, 0.02, 0.16);
const JAW_LENGTH = 0.2;
/** The lengths of the teeth, from one corner of the mouth to the other. */
const TEETH = [0.028, 0.036, 0.062, 0.034, 0.034, 0.062, 0.036, 0.028];

/** The horseshoe of the jaw, from one hinge to the other. */
const gum = (t: number): Vector3 =>
  vec(Math.cos(t * Math.PI) * 0.064, -0.055 * Math.sin(t * Math.PI) ** 0.4, Math.sin(t * Math.PI) * JAW_LENGTH);

/** `way` is 1 for teeth that point up, and -1 for down. */
function teeth(figure: Figure, y: number, way: number): void {
  TEETH.forEach((length, i) => {
    const root = gum(mix(0.13, 0.87, i / (TEETH.length - 1))).setY(y);
    const point = vec(0, way * length, 0.008)
      .add(root)
      .add(figure.random.offset(0.005));
    rod(figure, root, point, IVORY, { radius: [0.012, 0], sides: 3 });
  });
}

function lowerJaw(figure: Figure): void {
  tube(figure, gum, SKIN, { radius: [0.02, 0.026, 0.024, 0.026, 0.02], segments: 8, sides: 4 });
  figure.detail(() => {
    teeth(figure, -0.042, 1);
    const tongue = spline([vec(0, -0.01, -0.02), vec(0, -0.035, 0.09), vec(0.01, -0.015, 0.2), vec(0.02, -0.05, 0.27)]);
    tube(figure, tongue, GORE, { radius: [0.04, 0.028, 0.016, 0], segments: 4, sides: 4 });
  });
}

/** What is left of the cheeks. They stretch as the jaw drops. */
function sinews(figure: Figure): void {
  const top = figure.rig.bone('jaw').getWorldPosition(vec()).y;
  const skin: Skin = ({ y }) => {
    const low = smooth(0, 0.04, top - y);
    return [
      ['head', 1 - low],
      ['jaw', low],
    ];
  };
  const model = () => {
    for (const { x } of SIDES) {
      for (const z of [0.035, 0.075])
        rod(figure, vec(x * 0.062, 0.02, z), vec(x * 0.06, -0.045, z), GORE, { radius: 0.011, sides: 3 });
    }
  };
  figure.on('jaw', model, skin);
}

/** The eyes, the teeth and a jaw that unhinges. */
export function maw(figure: Figure): void {
  figure.rig.add('jaw', 'head', HINGE);
  figure.on('jaw', () => lowerJaw(figure));
  figure.detail(() => {
    sinews(figure);
    figure.on('head', () => {
      figure.at({ position: HINGE, scale: vec(0.85, 1, 0.9) }, () => teeth(figure, -0.002, -1));
      for (const { x } of SIDES) {
        const eye = vec(x * (EYE.x - 0.014), EYE.y, EYE.z - 0.008);
        rock(figure, eye, CORPSE_LIGHT, { size: vec(0.013, 0.011, 0.014), round: 1, columns: 4, rows: 2 });
      }
    });
  });
}
