import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { hash } from '../../../kit/noise.ts';
import { rod } from '../../../kit/tubes.ts';
import { WAX } from '../../materials.ts';
import { neighbours, SIDES, spread } from '../../parts/joinery.ts';
import { mourner } from '../../pieces/wayshrine.ts';
import type { Glow } from '../../shading/glows.ts';
import { ASHLAR, LAMP_GLASS } from '../materials.ts';
import { ashlar } from './arcade.ts';

const PLINTH = 0.46;
export const TOMB_TOP = 0.95;

/** A mourner on a stepped plinth. At a scale of 1 it is 2.5 m tall. */
export function statue(builder: MeshBuilder, foot: Vector3, scale: number): void {
  builder.at({ position: foot, rotation: [0, builder.random.jitter(0.4)], scale }, () => {
    for (const [y, half, height] of [
      [0, 0.54, 0.3],
      [0.26, 0.44, 0.24],
      [PLINTH - 0.04, 0.52, 0.1],
    ])
      ashlar(builder, vec(-half, y), vec(half, y), [height, half * 2]);
    builder.at({ position: vec(0, PLINTH) }, () => mourner(builder));
  });
}

/** A panelled chest, with its lid pushed askew or an effigy on it. */
export function sarcophagus(builder: MeshBuilder, foot: Vector3): void {
  const { random } = builder;
  builder.at({ position: foot }, () => {
    ashlar(builder, vec(-1.2, 0.05), vec(1.2, 0.05), [0.26, 1]);
    ashlar(builder, vec(-1.05, 0.48), vec(1.05, 0.48), [0.66, 0.76]);
    const posts = spread(-1.02, 1.02, 6);
    for (const x of posts) rod(builder, vec(x, 0.15, 0.41), vec(x, 0.8, 0.41), ASHLAR, { radius: 0.05, sides: 5 });
    for (const [from, to] of neighbours(posts)) {
      const apex = vec((from + to) / 2, 0.76, 0.4);
      for (const x of [from, to]) rod(builder, vec(x, 0.52, 0.4), apex, ASHLAR, { radius: 0.032 });
    }
    const isRobbed = random.chance(0.4);
    const position = vec(isRobbed ? random.pick(SIDES) * 0.35 : 0, TOMB_TOP - 0.08);
    builder.at({ position, rotation: [0, isRobbed ? 0.25 : 0] }, () => {
      ashlar(builder, vec(-1.17), vec(1.17), [0.16, 0.95]);
      const lying = { position: vec(0.95, 0.16), rotation: [-Math.PI / 2, Math.PI / 2] as const, scale: 0.92 };
      if (!isRobbed) builder.at(lying, () => mourner(builder));
    });
  });
}

/** A huddle of candles, burnt to different heights. */
export function candles(builder: MeshBuilder, foot: Vector3, count: number): void {
  for (let i = 0; i < count; i++) {
    const base = vec(builder.random.jitter(0.05 * count), 0, builder.random.jitter(0.16)).add(foot);
    const wick = vec(0, 0.08 + hash(i, count) ** 2 * 0.34).add(base);
    rod(builder, base, wick, WAX, { radius: [0.036, 0.025], sides: 5 });
    rod(builder, wick, vec(0, 0.1).add(wick), LAMP_GLASS, { radius: [0.02, 0.002], sides: 3 });
  }
}

export const candleGlow = (foot: Vector3): Glow => ({ kind: 'flame', place: vec(0, 0.35, 0.1).add(foot), power: 1 });
