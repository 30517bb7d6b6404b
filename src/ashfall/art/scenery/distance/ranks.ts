// What fills the fields and the far country. It is deep in the fog, so an outline is all that it needs.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { polygon } from '../../kit/surfaces.ts';
import { rod } from '../../kit/tubes.ts';
import { laneAt, stopsIn } from '../chunks.ts';
import { DARKNESS, HEARTH, PLASTERS, ROOFINGS, SLATE, YEW } from '../materials.ts';
import { rectangle, SIDES, timber } from '../parts/joinery.ts';
import { bough } from '../parts/plants.ts';
import type { Style } from '../styles/style.ts';

/** One line of outlines across the distance. */
interface Rank {
  z: number;
  /** Metres from one to the next. */
  pitch: number;
  /** The share of places that are taken. */
  share: number;
  /** Models one, about the origin. */
  model(builder: MeshBuilder): void;
}

/** Its walls go well down, for sloping ground. */
export const farHouse =
  (lowest: number, tallest: number) =>
  (builder: MeshBuilder): void => {
    const { random } = builder;
    const half = random.range(1.5, 2.1);
    const eave = random.range(lowest, tallest);
    const peak = eave + half * random.range(1.1, 1.5);
    const plaster = random.pick(PLASTERS);
    const roofing = random.pick(ROOFINGS);
    const deep = (corner: Vector3, z: number) => corner.clone().setZ(z);
    builder.at({ rotation: [0, random.jitter(0.5) + (random.chance(0.3) ? Math.PI / 2 : 0)] }, () => {
      for (const side of SIDES) {
        const gable = [vec(-half, -3), vec(half, -3), vec(half, eave), vec(0, peak), vec(-half, eave)];
        const [foot, head, drip] = [
          vec(side * half, -3),
          vec(side * half, eave),
          vec(side * (half + 0.4), eave - 0.45),
        ];
        polygon(
          builder,
          gable.map((corner) => deep(corner, side * 2)),
          plaster,
        );
        polygon(builder, [deep(foot, 2), deep(foot, -2), deep(head, -2), deep(head, 2)], plaster);
        polygon(
          builder,
          [deep(drip, 2.4), deep(drip, -2.4), vec(0, peak + 0.1, -2.4), vec(0, peak + 0.1, 2.4)],
          roofing,
        );
        timber(builder, deep(drip, 2.4), vec(0, peak + 0.1, 2.4), 0.22);
      }
      for (let y = eave; y > 1.5; y -= 2) {
        polygon(builder, rectangle(vec(0, y, 2.05), half * 2, 0.2), DARKNESS);
        for (const side of SIDES)
          polygon(
            builder,
            rectangle(vec(side * half * 0.45, y - 0.9, 2.05), 0.5, 0.7),
            random.chance(0.12) ? HEARTH : DARKNESS,
          );
      }
      timber(builder, vec(half / 2, eave), vec(half / 2, peak + 0.6), 0.5);
    });
  };

export function farSpire(builder: MeshBuilder): void {
  const height = builder.random.range(8, 12);
  rod(builder, vec(0, -3), vec(0, height), SLATE, { radius: 1.4 });
  rod(builder, vec(0, height), vec(0, height + 6), SLATE, { radius: [1.8, 0.6, 0.02], segments: 2, sides: 6 });
}

export function farTree(builder: MeshBuilder): void {
  const length = builder.random.range(1.8, 3.2);
  bough(builder, {
    from: vec(0, -0.6),
    heading: vec(builder.random.jitter(0.2), 1),
    length,
    radius: length * 0.1,
    forks: 3,
  });
}

export function farYew(builder: MeshBuilder): void {
  const girth = builder.random.range(0.7, 1.1);
  const radius = [0.6, 1, 0.85, 0.5, 0.02].map((share) => share * girth);
  rod(builder, vec(0, -1), vec(builder.random.jitter(0.3), girth * 7), YEW, { radius, segments: 4, sides: 5 });
}

/** A backdrop of ranks. */
export const ranks =
  (...lines: Rank[]): NonNullable<Style['backdrop']> =>
  (builder, { terrain, holds }, { lane, left, right }) => {
    const { random } = builder;
    for (const { z, pitch, share, model } of lines.filter((rank) => laneAt(rank.z) === lane)) {
      for (const stop of stopsIn(left, right, pitch)) {
        if (!holds(stop, terrain.yard.profile.at(stop)) || !random.chance(share)) continue;
        const place = vec(stop + random.jitter(pitch * 0.3), 0, z + random.jitter(1.5));
        builder.at({ position: place.setY(terrain.heightAt(place.x, place.z)) }, () => model(builder));
      }
    }
  };
