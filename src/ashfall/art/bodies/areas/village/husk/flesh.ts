import type { Vector3 } from 'three';
import { smooth, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { hide } from '../../../sculpting/hide.ts';
import { sculptAnatomy } from './anatomy.ts';
import { EYE, SKULL_SCALE, skullShade } from './skull.ts';

const SKIN = material(0x5e5851, { roughness: 0.5, layer: 'stone', tile: 0.6 });
const EMBER = material(0xff5a14, { roughness: 1, layer: 'metal', tile: 1, glow: 18 });

/** The skull's centre, in the frame of the head bone. */
const SKULL = vec(0, 0.14, 0.06);
/** The fire that burns where the stomach was. */
const HOLLOW = vec(0, 1.35, 0.04);

/** Hands and feet are burnt black. */
const charring = ({ x, y }: Vector3): number =>
  1 - 0.6 * Math.max(smooth(0.45, 0.7, Math.abs(x)), smooth(0.6, 0.15, y));

async function body(figure: Figure): Promise<void> {
  const skullCentre = figure.rig.bone('head').localToWorld(SKULL.clone());
  const sculpt = sculptAnatomy(figure.rig, skullCentre);
  const paint = (point: Vector3) => {
    const { x, y, z } = point;
    const heat = smooth(0.085, 0.02, point.distanceTo(HOLLOW));
    const mottling = 0.52 + noise(x * 14 + z * 9, y * 11) * 0.48;
    return {
      material: heat > 0.3 ? { ...SKIN, color: EMBER.color, glow: heat * 4 } : SKIN,
      shade: charring(point) * skullShade(point, skullCentre) * mottling,
    };
  };
  await hide(figure, sculpt, { cell: 0.008, triangles: 3000, paint });
}

function eyesAndTeeth(figure: Figure): void {
  for (const { x } of SIDES) {
    rock(figure, vec(x * EYE.x, EYE.y, 0.062), EMBER, {
      size: vec(0.014, 0.011, 0.014),
      round: 1,
      columns: 5,
      rows: 3,
    });
  }
  for (let i = -3; i <= 3; i++) {
    const root = vec(i * 0.008, -0.078, 0.076 - i * i * 0.002);
    rod(figure, root, root.clone().setY(-0.108 + figure.random.jitter(0.006)), SKIN, { radius: [0.006, 0], sides: 3 });
  }
}

function fingers(figure: Figure, x: number): void {
  for (let i = 0; i < 4; i++) {
    const finger = (t: number) =>
      vec(x * Math.cos(t * 4.2) * 0.034, -0.09 - Math.sin(t * 4.2) * 0.036, -0.036 + i * 0.024);
    tube(figure, finger, SKIN, { radius: [0.014, 0.008], segments: 3, sides: 3 });
  }
}

export async function flesh(figure: Figure): Promise<void> {
  await body(figure);
  figure.detail(() => {
    figure.on('head', () => figure.at({ position: SKULL, scale: SKULL_SCALE }, () => eyesAndTeeth(figure)));
    for (const { side, x } of SIDES) figure.on(`hand${side}`, () => fingers(figure, x));
  });
}
