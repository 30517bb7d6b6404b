// A mask is modelled about one unit high, round its own middle, and then scaled to its wearer.
import type { Vector3 } from 'three';
import { bell, curve, mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { blend, type Material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES, type Skin } from '../../../rig.ts';
import { GOLD, HOLLOW, SONG, TARNISH } from './materials.ts';

const { abs, cos, sin } = Math;

interface MaskOptions {
  /** In the frame of the head. */
  centre: Vector3;
  scale: Vector3;
  cowl: Material;
  /** What else is cast in one piece with it. */
  ornament?(): void;
}

const [TOP, CHIN] = [0.5, -0.64];
/** From the top to the chin. */
const HALF_WIDTHS = [0.14, 0.31, 0.36, 0.37, 0.37, 0.33, 0.28, 0.22, 0.08];
const DEPTHS = [0.08, 0.23, 0.29, 0.29, 0.29, 0.29, 0.28, 0.26, 0.17];
const EYE = { x: 0.17, y: 0.12 };
const MOUTH = { y: -0.33, halfWidth: 0.135, halfHeight: 0.17 };

const COWL: Ring[] = [
  [0.64, 0.02, 0.02, -0.16],
  [0.52, 0.32, 0.32, -0.12],
  [0.2, 0.46, 0.46, -0.14],
  [-0.2, 0.45, 0.44, -0.14],
  [-0.62, 0.38, 0.38, -0.16],
];

/** The brows rise to the middle, in grief. */
const browAt = (x: number): number => 0.31 - abs(x) * 0.42;

function relief(x: number, y: number): number {
  const nose = bell(x, mix(0.075, 0.04, smooth(-0.08, 0.15, y))) * smooth(0.34, -0.05, y) * smooth(-0.12, -0.06, y);
  const socket = bell(abs(x) - EYE.x, 0.1) * bell(y - EYE.y, 0.07);
  const cheek = bell(abs(x) - 0.23, 0.09) * (bell(y + 0.04, 0.07) - bell(y + 0.27, 0.12));
  return nose * 0.15 + bell(y - browAt(x), 0.05) * 0.03 - socket * 0.05 + cheek * 0.045;
}

/** The point of the face that is seen at x and y from the front, raised by `proud`. */
function onFace(x: number, y: number, proud = 0): Vector3 {
  const down = (TOP - y) / (TOP - CHIN);
  const round = Math.sqrt(Math.max(0, 1 - (x / curve(HALF_WIDTHS, down)) ** 2));
  return vec(x, y, (curve(DEPTHS, down) + relief(x, y)) * round + proud);
}

function face(figure: Figure): void {
  // The columns crowd towards the nose.
  const surface: Surface = (u, v) =>
    onFace(sin((u - 0.5) * (1.5 + abs(u - 0.5) * 3.2)) * curve(HALF_WIDTHS, v), mix(TOP, CHIN, v));
  const stain = (u: number, v: number) => {
    const { x, y } = surface(u, v);
    const tears = bell(abs(x) - EYE.x - 0.03, 0.045) * smooth(EYE.y + 0.12, EYE.y, y) * smooth(-0.5, 0, y);
    return blend(GOLD, TARNISH, Math.max(tears * 0.9, smooth(0.55, 0.9, noise(u * 6, v * 5, 4)) * 0.6));
  };
  const shade = (u: number, v: number) => {
    const { x, y } = surface(u, v);
    return 1 + Math.min(0.4, relief(x, y) * 9);
  };
  grid(figure, surface, GOLD, { columns: 18, rows: 20, flip: true, stain, shade });
}

/** Round the mouth by u, and out from its middle by v. It is wider below, as a cry is. */
const mouth = (u: number, v: number, proud: number): Vector3 =>
  onFace(
    sin(u * TAU) * MOUTH.halfWidth * v * (1 - cos(u * TAU) * 0.14),
    MOUTH.y + cos(u * TAU) * MOUTH.halfHeight * v,
    proud,
  );

function features(figure: Figure): void {
  grid(figure, (u, v) => mouth(u, v, 0.014), HOLLOW, { columns: 12, rows: 2 });
  tube(figure, (t) => mouth(t, 1.08, 0.016), GOLD, { radius: 0.028, segments: 14, sides: 4, wear: 0.6 });
  for (const { x } of SIDES) {
    const eye: Surface = (u, v) =>
      onFace(x * (EYE.x + (u - 0.5) * 0.21), EYE.y - (u - 0.5) * 0.085 + (v - 0.5) * sin(u * Math.PI) * 0.1, 0.016);
    grid(figure, eye, HOLLOW, { columns: 4, rows: 2 });
    const brow = (t: number) => onFace(x * mix(0.04, 0.33, t), browAt(mix(0.04, 0.33, t)) - sin(t * 3) * 0.025, 0.006);
    tube(figure, brow, GOLD, { radius: [0.012, 0.026, 0.008], segments: 4, sides: 3, wear: 0.6 });
  }
}

/** There is nothing in it, which shows when the mask has fallen. */
function hood(figure: Figure, cloth: Material): void {
  const arc = [0.95, TAU - 0.95] as const;
  const fold = (angle: number, v: number) => sin(angle * 5 + v * 4);
  const outside = loft(figure, COWL, cloth, {
    arc,
    columns: 16,
    rows: 6,
    swell: (angle, v) => fold(angle, v) * 0.07 * v,
    shade: (u, v) => 0.8 + fold(mix(...arc, u), v) * 0.25,
  });
  figure.detail(() => {
    const lining: Surface = (u, v) => outside(u, v).multiplyScalar(0.86);
    grid(figure, lining, HOLLOW, { columns: 6, rows: 4 });
    for (const edge of [0, 1]) tube(figure, (t) => outside(edge, t), cloth, { radius: 0.05, segments: 6, sides: 4 });
  });
}

/** A gold face with a singing mouth, in an empty cowl. `jaw` draws the mouth open, and `voice` is the light in it. */
export function mask(figure: Figure, { centre, scale, cowl, ornament }: MaskOptions): void {
  const { rig } = figure;
  rig.add('mask', 'head', centre);
  rig.add('jaw', 'mask', vec(0, CHIN * scale.y));
  rig.add('voice', 'mask', mouth(0, 0, 0.03).multiply(scale));
  const middle = rig.bone('mask').getWorldPosition(vec()).y;
  const skin: Skin = ({ y }) => {
    const drawn = smooth(-0.16, -0.5, (y - middle) / scale.y);
    return [
      ['mask', 1 - drawn],
      ['jaw', drawn],
    ];
  };
  const cast = () => {
    face(figure);
    figure.detail(() => features(figure));
    ornament?.();
  };
  const glimmer: Surface = (u, v) => mouth(u, v * 0.62, 0).sub(mouth(0, 0, 0));
  const light = () => grid(figure, glimmer, SONG, { columns: 8, rows: 2, shade: (_, v) => (1 - v) ** 2 });
  figure.on('mask', () => figure.at({ scale }, cast), skin);
  figure.on('voice', () => figure.at({ scale }, () => figure.detail(light)));
  figure.on('head', () => figure.at({ position: centre, scale }, () => hood(figure, cowl)));
}
