// In the frame of the head.
import { bell, mix, smooth, spline, vec } from '../../../../kit/curves.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { ANTLER, BONE, LEATHER } from './materials.ts';

const { abs, PI } = Math;

/** From the back of the cranium to the muzzle. It is turned to run ahead and a little down, so its z points down. */
const CRANIUM: Ring[] = [
  [-0.1, 0.01, 0.01],
  [-0.05, 0.085, 0.085],
  [0.04, 0.112, 0.105],
  [0.13, 0.1, 0.09, 0.008],
  [0.22, 0.062, 0.066, 0.022],
  [0.32, 0.046, 0.05, 0.03],
  [0.41, 0.036, 0.034, 0.04],
  [0.46, 0.004, 0.004, 0.055],
];
const POISE = { position: vec(0, 0.19, 0.02), rotation: [PI / 2 + 0.22], scale: 1.18 } as const;

const HOOD: Ring[] = [
  [0.2, 0.05, 0.05, -0.02],
  [0.12, 0.11, 0.125, -0.01],
  [0, 0.095, 0.11],
  [-0.12, 0.12, 0.12],
];

/** The left antler's beam. It sweeps far back and its tines far forward, since it is seen from the side. */
const BEAM = [
  vec(0.06, 0.24, 0.03),
  vec(0.17, 0.4, -0.13),
  vec(0.3, 0.6, -0.3),
  vec(0.36, 0.84, -0.27),
  vec(0.3, 1.06, -0.08),
];
/** Where each tine leaves the beam, and the way to its point. */
const TINES = [
  { at: 0.06, flow: vec(0.04, 0.16, 0.32) },
  { at: 0.24, flow: vec(0.06, 0.24, 0.34) },
  { at: 0.46, flow: vec(0.03, 0.28, 0.36) },
  { at: 0.56, flow: vec(0.08, 0.18, -0.26) },
  { at: 0.7, flow: vec(-0.04, 0.16, 0.3) },
  { at: 0.78, flow: vec(0.08, 0.24, -0.14) },
];

/** 1 at the lip of an eye's socket, or of the nose's, and less inside. */
const fromSocket = (angle: number, v: number): number =>
  Math.min(
    Math.hypot((abs(angle) - 1.95) / 0.5, (v - 0.41) / 0.085),
    Math.hypot((abs(angle) - PI) / 1.1, (v - 0.86) / 0.11),
  );

function cranium(figure: Figure): void {
  loft(figure, CRANIUM, BONE, {
    columns: 24,
    rows: 22,
    swell: (angle, v) => bell(fromSocket(angle, v) - 1.2, 0.3) * 0.13 - smooth(1.05, 0.5, fromSocket(angle, v)) * 0.45,
    shade(u, v) {
      const angle = mix(-PI, PI, u);
      const tearPit = bell(abs(angle) - 1.9, 0.22) * bell(v - 0.58, 0.06);
      return mix(0.005, 1, smooth(0.8, 1.1, fromSocket(angle, v))) * (1 - tearPit * 0.8) * (1 - bell(angle, 0.7) * 0.7);
    },
  });
  figure.detail(() => {
    for (const { x } of SIDES) {
      for (let i = 0; i < 6; i++) {
        const root = vec(x * mix(0.058, 0.032, i / 5), 0.15 + i * 0.036, 0.065);
        rod(figure, root, root.clone().setZ(0.115), BONE, { radius: [0.017, 0.008], sides: 3 });
      }
    }
  });
}

/** The two are raked differently, or one would hide the other. */
function antler(figure: Figure, x: number): void {
  const placed = (point: (typeof BEAM)[number]) =>
    vec(point.x * x, point.y, point.z + x * 0.09 * (point.y - BEAM[0].y));
  const beam = spline(BEAM.map(placed));
  tube(figure, beam, ANTLER, { radius: [0.042, 0.034, 0.03, 0.024, 0.003], segments: 10, sides: 5 });
  rod(figure, beam(0), beam(0.06), LEATHER, { radius: [0.058, 0.046], sides: 6 });
  for (const { at, flow } of TINES) {
    const root = beam(at);
    const way = flow
      .clone()
      .setX(flow.x * x)
      .multiplyScalar(figure.random.range(0.85, 1.1));
    const bend = root.clone().add(way.clone().multiply(vec(0.6, 0.3, 0.62)));
    tube(figure, spline([root, bend, way.add(root)]), ANTLER, { radius: [0.027, 0.02, 0.002], segments: 4, sides: 4 });
  }
}

export function skull(figure: Figure): void {
  figure.rig.add('antlerTip', 'head', vec(0, 0.9, 0.1));
  figure.on('head', () => {
    loft(figure, HOOD, LEATHER, { columns: 8, shade: () => 0.25 });
    figure.at(POISE, () => cranium(figure));
    for (const { x } of SIDES) antler(figure, x);
  });
}
