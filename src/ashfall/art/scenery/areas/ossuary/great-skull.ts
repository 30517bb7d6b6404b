// A skull large enough to need a carved face. The face is drawn in a square from -1 to 1, and fitted to any outline.
import type { Vector3 } from 'three';
import { boxAround } from '../../../../../core/geometry.ts';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { bell, compass, mix, saturate, smooth, spline, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { blend, type Material } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { grid, loft, type Surface } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { SIDES, spread } from '../../parts/joinery.ts';
import { SOCKET } from '../../underground/materials.ts';
import { CORPSE_LIGHT, TARNISH } from './materials.ts';

const EYE = { x: 0.43, y: -0.02, across: 0.3, up: 0.235 };
const GUMS = -0.72;
const RINGS = 24;

/** From 0 on bone to 1 in a socket, the nose or the hollow of a cheek. */
function hollowAt(x: number, y: number): number {
  const aside = Math.abs(x) - EYE.x;
  const scowl = y > EYE.y ? aside * 0.32 : aside * -0.12;
  const eye = Math.abs(aside / EYE.across) ** 2.6 + Math.abs((y - EYE.y - scowl) / EYE.up) ** 2.6;
  const nose = smooth(0.03, -0.03, Math.abs(x) - (-0.17 - y) * 0.45) * smooth(-0.58, -0.51, y);
  const cheek = smooth(0.46, 0.62, Math.abs(x)) * smooth(-0.46, -0.6, y);
  return (
    Math.max(smooth(1.3, 0.7, eye), nose, cheek * 0.8, smooth(GUMS + 0.02, GUMS - 0.06, y)) * smooth(-0.99, -0.93, y)
  );
}

function reliefAt(x: number, y: number): number {
  const aside = Math.abs(x);
  const brow = bell(y - 0.2 - aside * 0.2, 0.11) * bell(aside - 0.36, 0.42) * 0.16;
  const cheekbone = bell(y + 0.35, 0.11) * bell(aside - 0.68, 0.25) * 0.2;
  const temple = bell(y - 0.32, 0.22) * bell(aside - 0.9, 0.16) * 0.16;
  return brow + cheekbone + bell(x, 0.4) * bell(y + 0.62, 0.22) * 0.22 - temple - hollowAt(x, y) * 0.42;
}

interface Boss {
  /** Counter-clockwise and closed, at the depth from which it swells. */
  rim: readonly Vector3[];
  /** Metres that its middle stands out. */
  bulge: number;
  material: Material;
  hasFace: boolean;
  /** Over 1, it draws the face up toward the crown, to where whoever stands on that can see it. */
  lift?: number;
}

/** Fills an outline with a swell of bone. */
export function boss(builder: MeshBuilder, { rim, bulge, material, hasFace, lift = 1 }: Boss): void {
  const { left, right, bottom, top } = boxAround([...rim]);
  const middle = vec((left + right) / 2, (bottom + top) / 2, rim[0].z);
  const half = vec((right - left) / 2, (top - bottom) / 2, bulge);
  const columns = rim.length - 1;
  const flat: Surface = (u, v) => {
    const along = ((u + 1) % 1) * columns;
    const i = Math.floor(along);
    const edge = rim[i].clone().lerp(rim[i + 1], along - i);
    return edge
      .sub(middle)
      .divide(half)
      .multiplyScalar(mix(1 - v, 1 - v * v, 0.45));
  };
  const onFace = (y: number) => saturate((y + 1) / 2) ** lift * 2 - 1;
  const swell: Surface = (u, v) => {
    const point = flat(u, v);
    const carving = hasFace ? reliefAt(point.x, onFace(point.y)) : noise(point.x * 4 + 9, point.y * 1.5 + 9, 2) * 0.5;
    return point
      .setZ(Math.sqrt(1 - (1 - v) ** 2.4) * 0.9 + carving * smooth(0, 0.15, v))
      .multiply(half)
      .add(middle);
  };
  const stain = (u: number, v: number) => {
    const { x, y } = flat(u, v);
    const dark = hasFace ? hollowAt(x, onFace(y)) : 0;
    return { ...blend(material, SOCKET, dark), glow: material.glow * (1 - dark) };
  };
  grid(builder, swell, material, { columns, rows: hasFace ? RINGS : 6, stain });
  if (!hasFace) return;
  for (const x of spread(-0.42, 0.42, 8)) {
    if (builder.random.chance(0.1)) continue;
    const place = vec(x, ((GUMS + 0.92) / 2) ** (1 / lift) * 2 - 1 + x * x * 0.15, 0.72 - x * x * 1.3)
      .multiply(half)
      .add(middle);
    const size = vec(0.056 * half.x, builder.random.range(0.11, 0.15) * half.y, 0.07 * half.x);
    rock(builder, place, material, { size, round: 0.5, columns: 5, rows: 3 });
  }
}

/** The right half, from the chin up. */
const PROFILE = [
  [0.4, -0.9],
  [0.44, -0.6],
  [0.72, -0.42],
  [0.74, -0.12],
  [0.8, 0.25],
  [0.7, 0.65],
  [0.4, 0.93],
].map(([x, y]) => vec(x, y));
const CHIN = vec(0, -0.94);
const OUTLINE = spline([CHIN, ...PROFILE, vec(0, 1), ...PROFILE.map(({ x, y }) => vec(-x, y)).reverse(), CHIN]);
const RIM = spread(0, 1, 65).map(OUTLINE);

/** 2 m from the teeth to the crown, about the point between its eyes. Its jaw hangs open by `gape` metres. */
export function greatSkull(builder: MeshBuilder, material: Material, gape: number): void {
  boss(builder, { rim: RIM, bulge: 0.72, material, hasFace: true });
  rock(builder, vec(0, 0.28, -0.42), material, { size: vec(0.74, 0.68, 0.7), round: 0.95, columns: 10, rows: 6 });
  const [hinge, angle] = [vec(0.62, -0.4, -0.1), vec(0.54, -0.95 - gape * 0.6, 0.1)];
  const side = [hinge, angle, vec(0.26, -1.2 - gape, 0.5)];
  const jaw = spline([...side, ...side.map(({ x, y, z }) => vec(-x, y, z)).reverse()]);
  tube(builder, jaw, material, { radius: [0.06, 0.12, 0.15, 0.12, 0.06], segments: 15, sides: 6 });
  for (const t of spread(0.33, 0.67, 8))
    rod(builder, jaw(t), vec(0, 0.29, 0.03).add(jaw(t)), material, { radius: [0.06, 0.034] });
}

/** A pinpoint of cold light in each socket of a great skull. */
export function stare(builder: MeshBuilder): void {
  for (const side of SIDES)
    rock(builder, vec(side * EYE.x * 0.76, 0, 0.42), CORPSE_LIGHT, { size: vec(0.04, 0.04, 0.04), round: 1 });
}

/** For a great skull. */
export function crown(builder: MeshBuilder): void {
  const { random } = builder;
  builder.at({ position: vec(0, 0.56, -0.1), rotation: [-0.08, 0, random.jitter(0.14)] }, () => {
    const band = [0, 0.06, 0.2, 0.26].map((y, i) => [y, i % 3 ? 0.8 : 0.85, i % 3 ? 0.8 : 0.85] as const);
    loft(builder, band, TARNISH, { columns: 16 });
    for (const [i, angle] of spread(-2.6, 2.6, 15).entries()) {
      const out = compass(angle);
      const height = (i % 2 ? 1.15 : 0.65) * (random.chance(0.15) ? 0.5 : 1);
      const [foot, tip] = [out.clone().multiplyScalar(0.78), out.multiplyScalar(0.8 + height * 0.2).setY(height)];
      rod(builder, foot.setY(0.2), tip, TARNISH, { radius: [0.12, 0.05, 0.07, 0.004], segments: 3 });
    }
  });
}
