import type { Vector3 } from 'three';
import { curve, mix, type Path, TAU, vec } from '../../../kit/curves.ts';
import { material } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { grid, polygon, type Surface } from '../../../kit/surfaces.ts';
import { STEEL } from '../../armour/materials.ts';
import { edge, rivet } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { scars } from '../wear.ts';
import { mount } from './mount.ts';

const PAINT = material(0x2c4a53, { roughness: 0.5, layer: 'plaster', tile: 0.55 });
const BOARDS = material(0x2a2018, { roughness: 0.9, layer: 'wood', tile: 0.6 });
const GILT = material(0xc69c52, { roughness: 0.36, layer: 'metal', tile: 0.3, metal: 0.6 });

const HALF_WIDTHS = [0.235, 0.25, 0.232, 0.185, 0.11, 0.004];
const SUN = { y: 0.1, radius: 0.07, rays: 16 };

/** A point on the curved face, or `height` above it. */
const onFace = (x: number, y: number, height = 0): Vector3 => vec(x, y, 0.06 - x * x * 1.1 - y * y * 0.08 + height);

const face: Surface = (u, v) => {
  const across = u * 2 - 1;
  return onFace(across * curve(HALF_WIDTHS, v), 0.3 - v * 0.86 + (1 - across * across) * 0.07 * (1 - v));
};

function rim(figure: Figure, outline: Path): void {
  const inset = (t: number, share: number) => {
    const { x, y } = outline(t).multiplyScalar(share);
    return onFace(x, y, 0.005);
  };
  edge(figure, outline, { segments: 8, material: STEEL, radius: 0.011 });
  grid(figure, (u, v) => inset(u, mix(1, 0.88, v)), { ...STEEL, thin: 0.01 }, { columns: 8, rows: 1 });
  for (let i = 0; i < 6; i++) rivet(figure, inset((i + 0.5) / 6, 0.93), vec(0, 0, 1), 0.009);
}

/** The device: an eclipsed sun, with one long ray down to the point. */
function eclipse(figure: Figure): void {
  const about = (turns: number, radius: number, height = 0.004) =>
    onFace(Math.sin(turns * TAU) * radius, SUN.y - Math.cos(turns * TAU) * radius, height);
  edge(figure, (t) => about(t, SUN.radius), { segments: 14, material: GILT, radius: 0.009 });
  for (let i = 0; i < SUN.rays; i++) {
    const shortRay = i % 2 ? 0.13 : 0.175;
    const tip = about(i / SUN.rays, i === 0 ? 0.5 : shortRay);
    const ridge = about(i / SUN.rays, 0.085, 0.012);
    polygon(figure, [about((i - 0.4) / SUN.rays, 0.085), tip, ridge], GILT);
    polygon(figure, [ridge, tip, about((i + 0.4) / SUN.rays, 0.085)], GILT);
  }
}

function boards(figure: Figure): void {
  const shade = (u: number, v: number) =>
    (1.2 - (u * 2 - 1) ** 2 * 0.7) * (0.55 + noise(u * 5, v * 6, 3) * 0.9) * (1 - v * 0.4);
  grid(figure, face, PAINT, { columns: 8, rows: 8, flip: true, shade });
  figure.detail(() => {
    grid(figure, (u, v) => face(u, v).add(vec(0, 0, -0.018)), BOARDS, { columns: 4, rows: 6 });
    scars(figure, face, { count: 7, length: 0.2, material: STEEL });
    rim(figure, (t) => face(0, t));
    rim(figure, (t) => face(1, t));
    rim(figure, (t) => face(t, 0));
    eclipse(figure);
  });
}

// biome-ignore format: a list of points
const RIM = [[-0.22, 0.28], [0, 0.34], [0.22, 0.28], [0.21, -0.08], [0, -0.5], [-0.21, -0.08]] as const;

/** The Wooden Kite. */
export function kite(figure: Figure): void {
  mount(figure, RIM, () => figure.at({ scale: 0.88 }, () => boards(figure)));
}
