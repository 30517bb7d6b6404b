import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { mix, vec } from '../../kit/curves.ts';
import { type Material, vary } from '../../kit/material.ts';
import { CUTOUTS, type Cutout } from '../../layers.ts';

export interface LeafCard {
  cutout: Cutout;
  root: Vector3;
  /** From its root to its tip. */
  reach: Vector3;
  width: number;
  /** Metres by which its tip hangs below that. A card that droops has four triangles instead of two. */
  droop?: number;
}

/** Keeps a card's texels clear of its neighbours' in the layer. */
const MARGIN = 0.01;
const ROOT_SHADE = 0.45;

/**
 * A plant cut out of a card that faces about +z. The material's layer must be `leaves`. On that layer, wear is the
 * phase with which the card sways.
 */
export function leafCard(builder: MeshBuilder, base: Material, card: LeafCard): void {
  const { cutout, root, reach, width, droop = 0 } = card;
  const { random } = builder;
  const material = { ...vary(base, random, 0.4), tile: 2 };
  const quarter = CUTOUTS.indexOf(cutout);
  const facing = vec(random.jitter(0.5), random.range(0, 0.6), 1);
  const across = reach.clone().cross(facing).setLength(width);
  const wear = random.range();
  const corner = (u: number, v: number) => {
    const point = vec(0, -droop * v * v)
      .add(root)
      .addScaledVector(reach, v)
      .addScaledVector(across, u - 0.5);
    return builder.vertex(point, facing, material, {
      u: (quarter % 2) + mix(MARGIN, 1 - MARGIN, u),
      v: Math.floor(quarter / 2) + mix(MARGIN, 1 - MARGIN, v),
      wear,
      shade: mix(ROOT_SHADE, 1.1, v),
    });
  };
  const rows = (droop === 0 ? [0, 1] : [0, 0.55, 1]).map((v) => [corner(0, v), corner(1, v)]);
  // The sun's pass draws whole triangles, so a card would cast a square.
  builder.detail(() => {
    for (let i = 1; i < rows.length; i++) builder.quad(rows[i - 1][0], rows[i - 1][1], rows[i][1], rows[i][0]);
  });
}
