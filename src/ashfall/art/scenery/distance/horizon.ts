// Silhouettes, deep in the fog.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { bell, vec } from '../../kit/curves.ts';
import { noise } from '../../kit/noise.ts';
import { loft, polygon, type Ring } from '../../kit/surfaces.ts';
import { rod } from '../../kit/tubes.ts';
import { DARKNESS, MORTAR } from '../materials.ts';
import { lengthsOf, neighbours, SIDES, spread } from '../parts/joinery.ts';

const KEEP = vec(31, -1.5, -60);
const TOWERS = [
  { x: 0, height: 17, radius: 1 },
  { x: -1.9, height: 14, radius: 0.7 },
  { x: 1.7, height: 14.8, radius: 0.65 },
  { x: -3.6, height: 11.8, radius: 0.8 },
  { x: 3.6, height: 12.4, radius: 0.9 },
  { x: -5.6, height: 9.6, radius: 0.55 },
  { x: 6, height: 11, radius: 0.7 },
  { x: -0.9, height: 12, radius: 1.4 },
];
const RIDGES = [
  { z: -52, height: 6.5 },
  { z: -70, height: 13 },
  { z: -100, height: 27 },
];
/** Ridges go this far down, for a camera that looks from high ground. */
const RIDGE_ROOT = -60;

const curtainWall = lengthsOf(MORTAR);

function tower(builder: MeshBuilder, height: number, radius: number): void {
  const shaft: Ring[] = [
    [0, radius * 1.5, radius],
    [height - 2.2, radius, radius],
    [height - 2, radius * 1.25, radius],
    [height - 1.3, radius * 1.25, radius],
  ];
  loft(builder, shaft, MORTAR, { columns: 6 });
  rod(builder, vec(0, height - 1.3), vec(0, height + radius * 3), MORTAR, { radius: [radius, 0.02], sides: 6 });
  for (const side of SIDES) {
    const x = side * radius * 1.1;
    rod(builder, vec(x, height - 1.4), vec(x, height), MORTAR, { radius: [0.22, 0.02], sides: 3 });
  }
  curtainWall(builder, vec(-1.3, height * 0.38), vec(1.3, height * 0.38), [height * 0.72, 1]);
}

function silhouette(builder: MeshBuilder, crest: readonly Vector3[]): void {
  for (const [left, right] of neighbours(crest)) {
    polygon(builder, [left.clone().setY(RIDGE_ROOT), right.clone().setY(RIDGE_ROOT), right, left], DARKNESS);
  }
}

export function ridge(builder: MeshBuilder, z: number, height: number): void {
  const crest = (bearing: number) => {
    const crags = [1, 2, 4, 8].map(
      (octave) => (1 - Math.abs(noise(bearing * 3 * octave, 0, octave - z) * 2 - 1)) / octave,
    );
    const notch = 1.2 - 0.72 * bell(bearing + 0.06, 0.5);
    return vec(bearing * -z, (height * notch * crags.reduce((sum, crag) => sum + crag)) / 1.9 - 1, z);
  };
  silhouette(builder, spread(-2, 2, 150).map(crest));
}

/** The top of a forest: crowns on crowns, over low hills. */
export function treeline(builder: MeshBuilder, z: number, height: number): void {
  const crest = (x: number) => {
    const crowns = [7, 2.3].map((width) => Math.abs(Math.sin((x / width + noise(x / width, 0, -z)) * Math.PI)) * width);
    return vec(x, height * (0.6 + noise(x * 0.03, 1, -z) * 0.6) + (crowns[0] + crowns[1]) * 0.3, z);
  };
  silhouette(builder, spread(z * 1.6, -z * 1.6, 400).map(crest));
}

/** The Pale King's keep and three ridges, with a notch for the sun. They travel with the camera. */
export function horizon(builder: MeshBuilder): void {
  builder.detail(() => {
    for (const { x, height, radius } of TOWERS)
      builder.at({ position: vec(x).add(KEEP) }, () => tower(builder, height, radius));
    for (const { z, height } of RIDGES) ridge(builder, z, height);
  });
}
