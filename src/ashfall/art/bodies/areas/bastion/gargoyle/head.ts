// In the frame of the head.
import { mix, spline, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { type Rig, SIDES } from '../../../rig.ts';
import { Sculpt } from '../../../sculpting/sculpt.ts';
import { LEAD, ORE, STONE, VERDIGRIS } from './materials.ts';
import { carve } from './stone.ts';

const HINGE = vec(0, 0.04, 0.13);
/** The left one. */
const EYE = vec(0.095, 0.185, 0.275);
const CUT = { blend: 0.014 };
/** The lengths of the teeth along one side, from the back. */
const TEETH = [0.035, 0.04, 0.095, 0.04];
const HORN = [
  vec(0.08, 0.25, 0.2),
  vec(0.14, 0.36, 0.1),
  vec(0.18, 0.39, -0.06),
  vec(0.2, 0.47, -0.17),
  vec(0.18, 0.62, -0.14),
];

function sculptSkull(rig: Rig): Sculpt {
  const sculpt = new Sculpt();
  const at = sculpt.on(rig, 'head');
  sculpt.limb(at(0, 0, -0.02), at(0, 0.1, 0.1), [0.115, 0.11], CUT);
  sculpt.blob(at(0, 0.17, 0.17), vec(0.125, 0.115, 0.15), { blend: 0.03 });
  sculpt.limb(at(0, 0.13, 0.26), at(0, 0.115, 0.41), [0.08, 0.058], CUT);
  sculpt.limb(at(0, 0.15, 0.42), at(0, 0.225, 0.47), [0.04, 0.01], CUT);
  for (const { x } of SIDES) {
    // Brow, cheek, lip, ear and socket.
    sculpt.limb(at(x * 0.02, 0.195, 0.345), at(x * 0.12, 0.265, 0.22), [0.03, 0.036], CUT);
    sculpt.limb(at(x * 0.095, 0.115, 0.28), at(x * 0.15, 0.1, 0.08), [0.04, 0.02], CUT);
    sculpt.limb(at(x * 0.045, 0.085, 0.43), at(x * 0.085, 0.085, 0.22), [0.028, 0.024], CUT);
    sculpt.limb(at(x * 0.12, 0.18, 0.1), at(x * 0.24, 0.23, -0.1), [0.048, 0.01], CUT);
    sculpt.blob(at(x * (EYE.x + 0.015), EYE.y, EYE.z + 0.01), vec(0.045, 0.028, 0.05), { blend: 0.008, carve: true });
  }
  return sculpt;
}

function sculptJaw(rig: Rig): Sculpt {
  const sculpt = new Sculpt();
  const at = sculpt.on(rig, 'jaw');
  for (const { x } of SIDES) sculpt.limb(at(x * 0.08, 0, 0), at(x * 0.03, -0.035, 0.29), [0.055, 0.032], CUT);
  sculpt.limb(at(0, -0.045, 0.24), at(0, -0.17, 0.2), [0.045, 0.01], CUT);
  return sculpt;
}

/** `way` is 1 for teeth that point up, and -1 for down. */
function teeth(figure: Figure, y: number, way: number): void {
  for (const { x } of SIDES) {
    TEETH.forEach((length, i) => {
      const t = i / (TEETH.length - 1);
      const root = vec(x * mix(0.085, 0.04, t), y, mix(0.13, 0.3, t) - way * 0.012);
      rod(figure, root, vec(x * 0.012, way * length, 0.01).add(root), STONE, { radius: [0.018, 0], sides: 3 });
    });
  }
}

/** The spout is its tongue, and what ran out of it has cooled there. */
function spout(figure: Figure): void {
  rod(figure, vec(0, 0.02, 0), vec(0, 0.005, 0.38), LEAD, { radius: [0.04, 0.026, 0.032], segments: 2, sides: 5 });
  figure.detail(() => {
    const drool = spline([vec(0, 0.045, 0.08), vec(0, 0.03, 0.36), vec(0, -0.005, 0.405), vec(0, -0.1, 0.4)]);
    tube(figure, drool, ORE, { radius: [0.03, 0.02, 0.016, 0.003], segments: 5, sides: 4 });
    teeth(figure, -0.015, 1);
  });
}

export async function head(figure: Figure): Promise<void> {
  const { rig } = figure;
  rig.add('jaw', 'head', HINGE);
  rig.add('throat', 'head', vec(0, 0.04, 0.25));
  rig.add('eyes', 'head', vec(0, EYE.y, EYE.z));
  await carve(figure, sculptSkull(rig), { cell: 0.008, triangles: 620 });
  await carve(figure, sculptJaw(rig), { cell: 0.01, triangles: 140 });
  figure.on('jaw', () => spout(figure));
  figure.on('head', () => {
    for (const { x } of SIDES) {
      const horn = spline(HORN.map((point) => point.clone().setX(point.x * x)));
      tube(figure, horn, VERDIGRIS, { radius: [0.062, 0.056, 0.044, 0.028, 0], segments: 9, sides: 5, wear: 0.3 });
    }
    figure.detail(() => figure.at({ position: HINGE }, () => teeth(figure, 0.035, -1)));
  });
  figure.detail(() => {
    figure.on('throat', () => rock(figure, vec(0, 0, -0.03), ORE, { size: vec(0.06, 0.055, 0.1), round: 1 }));
    figure.on('eyes', () => {
      for (const { x } of SIDES)
        rock(figure, vec(x * (EYE.x - 0.015)), ORE, { size: vec(0.022, 0.016, 0.032), round: 1, columns: 4, rows: 2 });
    });
  });
}
