import type { Vector3 } from 'three';
import { curve, mix, type Path, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { material } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { grid, polygon, type Surface } from '../../../kit/surfaces.ts';
import { DARK_STEEL, GILT } from '../../armour/materials.ts';
import { edge, rivet } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { mount } from './mount.ts';

/** It glows faintly, so that it is still white on the side away from the sun. */
const ENAMEL = material(0xdce2e8, { roughness: 0.3, layer: 'plaster', tile: 1.2, glow: 0.14 });
const FIELD = material(0x22344e, { roughness: 0.4, layer: 'plaster', tile: 0.5, glow: 0.08 });
const ORE = material(0xff6418, { roughness: 1, layer: 'metal', tile: 0.3, glow: 3 });

const HALF_WIDTHS = [0.27, 0.225, 0.235, 0.2, 0.125, 0.004];
const TOP = 0.29;
const FOOT = -0.54;
/** The device, in metres. The heights of its points are from the middle one outward. */
const CROWN = { foot: 0.02, band: 0.05, pitch: 0.056, points: [0.2, 0.15, 0.17] };

/** A point on the face, which rises to a keel, or `height` above it. */
const onFace = (x: number, y: number, height = 0): Vector3 => vec(x, y, 0.08 - Math.abs(x) * 0.3 + height);

/** Its top is cut in two scallops, to three points. */
const face: Surface = (u, v) => {
  const across = u * 2 - 1;
  const scallop = (0.1 * (1 - Math.abs(across)) - 0.075 * Math.sin(Math.abs(across) * Math.PI)) * (1 - v) ** 3;
  return onFace(across * curve(HALF_WIDTHS, v), mix(TOP, FOOT, v) + scallop);
};

/** The King's device: a crown over a live coal, on a dark pile. */
function device(figure: Figure): void {
  const { foot, band, pitch, points } = CROWN;
  for (const x of [-1, 1]) {
    const plate = (corners: number[][], height: number, stuff = GILT) => {
      const placed = corners.map(([across, y]) => onFace(x * across, y, height));
      polygon(figure, x > 0 ? placed : placed.reverse(), stuff);
    };
    // biome-ignore format: a list of points
    plate([[0, -0.44], [0.1, foot], [0, foot]], 0.004, FIELD);
    // biome-ignore format: a list of points
    plate([[0, foot], [pitch * 2.2, foot], [pitch * 2.4, foot + band], [0, foot + band]], 0.008);
    points.forEach((top, i) => {
      const [from, to] = [Math.max(0, i - 0.5) * pitch, (i + 0.45) * pitch];
      // biome-ignore format: a list of points
      plate([[from, foot + band], [to, foot + band], [i * pitch * 1.3, foot + top]], 0.008);
    });
  }
  rock(figure, onFace(0, -0.07), ORE, { size: vec(0.028, 0.045, 0.018), round: 1, columns: 4 });
}

function rim(figure: Figure, outline: Path): void {
  edge(figure, outline, { segments: 10, material: GILT, radius: 0.015 });
  for (let i = 1; i < 6; i++) {
    const { x, y } = outline(i / 6).multiplyScalar(0.87);
    rivet(figure, onFace(x, y), vec(0, 0, 1), 0.009);
  }
}

/** The Pale Aegis. */
export function aegis(figure: Figure): void {
  const corners = [face(0, 0), face(0.5, 0), face(1, 0), face(1, 0.55), face(0.5, 1), face(0, 0.55)];
  const shade = (u: number, v: number) => (0.8 + noise(u * 6, v * 7, 8) * 0.3) * (1 - v * 0.25);
  mount(
    figure,
    corners.map(({ x, y }) => [x, y]),
    () => {
      grid(figure, face, ENAMEL, { columns: 10, rows: 8, flip: true, shade });
      figure.detail(() => {
        grid(figure, (u, v) => face(u, v).add(vec(0, 0, -0.016)), DARK_STEEL, { columns: 6, rows: 6 });
        rim(figure, (t) => face(0, t));
        rim(figure, (t) => face(1, t));
        rim(figure, (t) => face(t, 0));
        device(figure);
      });
    },
  );
}
