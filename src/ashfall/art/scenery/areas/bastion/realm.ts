// The land that the knight has crossed, as it is seen from the summit: hills that stand out of the cloud.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { noise } from '../../../kit/noise.ts';
import { grid } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { farHouse, farSpire, farTree, farYew } from '../../distance/ranks.ts';
import { spread } from '../../parts/joinery.ts';
import { CRAG } from './materials.ts';

const HILL_ROOT = 16;

/** Returns the way to a point of its slopes, from a bearing and a share of the way down. */
function hill(builder: MeshBuilder, peak: Vector3, half: number, sharpness: number) {
  const slope = (angle: number, down: number) => {
    const ribs = 0.6 + noise(angle * 3 + peak.x, down * 3, 8) * 0.6 + noise(angle * 9, down * 9, 9) * 0.2;
    const out = half * down * ribs;
    return vec(Math.sin(angle) * out, -HILL_ROOT * down ** (2 / sharpness), Math.cos(angle) * out * 0.35).add(peak);
  };
  grid(builder, (u, v) => slope((u - 0.5) * 3.6, Math.max(0, 1 - v)), CRAG, { columns: 22, rows: 10 });
  return slope;
}

/** About the floor of the terrace. */
export function realm(builder: MeshBuilder): void {
  const { random } = builder;
  const stand = (position: Vector3, scale: number, model: (builder: MeshBuilder) => void) =>
    builder.at({ position, scale }, () => model(builder));
  for (const x of spread(-100, 100, 13)) {
    const notch = Math.min(1, Math.abs(x - 18) / 45);
    hill(builder, vec(x + random.jitter(5), 1 + notch * random.range(5, 13), random.range(-115, -90)), 30, 2.3);
  }
  const village = hill(builder, vec(-12, 1.8, -48), 30, 1.1);
  stand(village(0, 0.02), 0.26, farSpire);
  for (const i of spread(0, 1, 26)) stand(village(random.jitter(1.7), 0.07 + i * 0.28), 0.2, farHouse(2.5, 4.5));
  for (const down of spread(0.26, 0.35, 4)) {
    const foot = village(-1.5, down);
    rod(builder, foot, vec(0, 2.6).add(foot), CRAG, { radius: [0.2, 0.12] });
  }
  const wood = hill(builder, vec(24, -0.4, -44), 34, 1);
  stand(wood(0, 0.01), 0.55, farTree);
  for (const i of spread(0, 1, 150)) stand(wood(random.jitter(1.7), 0.05 + Math.sqrt(i) * 0.4), 0.2, farYew);
}
