// Molten metal, which is what `spikes` are in a smelter.
import type { Vector3 } from 'three';
import type { Box } from '../../../../../../core/geometry.ts';
import type { MeshBuilder } from '../../../../kit/builder.ts';
import { mix, smooth, vec } from '../../../../kit/curves.ts';
import { blend, type Material } from '../../../../kit/material.ts';
import { hash, noise } from '../../../../kit/noise.ts';
import { grid } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { LightMount } from '../../../cards.ts';
import { neighbours, SIDES, spaced, spread } from '../../../parts/joinery.ts';
import type { PieceMaker } from '../../../pieces/piece.ts';
import type { Domain, Wanted } from '../../../styles/style.ts';
import { WAY } from '../../../terrain/terrain.ts';
import { boulder } from '../../../underground/mine/crags.ts';
import { girder } from './ironwork.ts';
import { MOLTEN, RED_HOT, SLAG, WHITE_HOT } from './materials.ts';

/** The pool comes this far forward, so that it is seen from well along the way. */
const FRONT = 1.45;
const BOIL_GAP = 2.6;

/** From 0, skinned over, to 1, white hot. */
export function atHeat(heat: number): Material {
  const [from, to, share] = heat < 0.5 ? [RED_HOT, MOLTEN, heat * 2] : [MOLTEN, WHITE_HOT, heat * 2 - 1];
  return { ...blend(from, to, share), glow: mix(from.glow, to.glow, share) };
}

/** Fills a box to its top, behind an iron dam that it has run over. */
export function moltenPool(builder: MeshBuilder, { left, right, bottom, top }: Box): void {
  const { random } = builder;
  const at = (u: number, v: number) => vec(mix(left, right, u), top - 0.04, mix(FRONT, WAY.back, v));
  const heatAt = ({ x, z }: Vector3) =>
    smooth(0.25, 0.9, noise(x * 1.7, z * 1.1, 3) * 0.7 + noise(x * 5, z * 3, 4) * 0.3);
  builder.detail(() => {
    const columns = Math.ceil((right - left) / 0.22);
    grid(builder, at, MOLTEN, { columns, rows: 14, stain: (u, v) => atHeat(heatAt(at(u, v))) });
    for (const u of [0, 1])
      grid(builder, (v, up) => at(u, v).setY(mix(bottom, top - 0.04, up)), MOLTEN, { columns: 2, rows: 1 });
    for (let i = 0; i < (right - left) * 16; i++) {
      const place = at(random.range(0.04, 0.96), random.range(0.05, 1));
      const size = random.range(0.08, 0.24);
      if (heatAt(place) < 0.35) boulder(builder, place, vec(size, 0.04, size), SLAG);
    }
    for (const [from, to] of neighbours(spaced(left, right, 0.8))) {
      const y = (bottom + top) / 2 - 0.15;
      girder(builder, vec(from + 0.015, y, FRONT), vec(to - 0.015, y, FRONT), [top - bottom + 0.2, 0.1]);
      const lip = vec(random.range(from, to), top - 0.04, FRONT + 0.07);
      rod(builder, lip, vec(0, -random.range(0.2, 0.6)).add(lip), MOLTEN, { radius: [0.06, 0.015] });
    }
  });
}

/** Sparks that rise from a stretch `half` to either side of a point. */
export function sparks(mount: LightMount, middle: Vector3, half: number, count: number): void {
  for (const [i, x] of spread(-half, half, count).entries())
    mount.sprite('ember', vec(x, 0, hash(i, count) - 0.5).add(middle), 0.032, 0.07, 'molten');
}

/** Where a pool bubbles, burns and gives its light. */
export const boil: PieceMaker = (random) => {
  const vents = SIDES.map((side) => vec(side * random.range(0.15, 0.5), -0.05, random.range(-1.6, 0.2)));
  return {
    width: 1,
    model(builder) {
      for (const vent of vents)
        rod(builder, vent, vec(0, 0.12).add(vent), WHITE_HOT, { radius: [0.2, 0.02], sides: 6 });
    },
    light(mount) {
      mount.lamp(vec(0, 0.7, 0.2), 4.5, 0.004, 'molten');
      sparks(mount, vec(), 0.9, 16);
      for (const vent of vents) mount.sprite('flame', vec(0, 0.4).add(vent), 0.8, 0.9, 'molten');
    },
  };
};

export const boils = ({ level, holds }: Domain): Wanted[] =>
  level.spikes
    .filter(({ left, bottom }) => holds(left, bottom))
    .flatMap(({ left, right, top }) =>
      neighbours(spaced(left, right, BOIL_GAP)).map(
        ([from, to]): Wanted => ({ kind: 'boil', seed: Math.round(from), place: vec((from + to) / 2, top, -0.3) }),
      ),
    );
