import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { slipAt } from '../chunks.ts';
import type { Plan } from '../plan.ts';
import { STYLE_BY_NAME } from '../styles/styles.ts';
import { HORIZON } from '../terrain/terrain.ts';

/** The horizon of the style that a level starts in, and before it the landmark of each style that has one. */
export function skyline(builder: MeshBuilder, { level, terrain, zoning, hasLand }: Plan): void {
  if (!hasLand) return;
  const { spawn, frame, scenery } = level;
  const stand = (x: number, z: number, model: () => void) =>
    builder.detail(() => builder.at({ position: vec(x, terrain.plain, z) }, model));
  stand(0, 0, () => zoning.at(spawn.x, spawn.y).horizon(builder));
  for (const style of zoning.styles) {
    const widest = scenery.districts.findLast((district) => STYLE_BY_NAME[district.style] === style);
    if (widest) stand(slipAt(frame, (widest.left + widest.right) / 2), HORIZON, () => style.landmark?.(builder));
  }
}
