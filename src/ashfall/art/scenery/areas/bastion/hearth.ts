// The one great fire, and the chair that the King has drawn up to it.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { material } from '../../../kit/material.ts';
import { hash, noise } from '../../../kit/noise.ts';
import { loft, polygon, type Ring } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import type { LightMount } from '../../cards.ts';
import { DARKNESS } from '../../materials.ts';
import { archRing, haunch, outlineOf, piercedWall, pinnacle } from '../../parts/gothic.ts';
import { lengthsOf, SIDES, spread } from '../../parts/joinery.ts';
import { levelAt } from '../../parts/masonry.ts';
import { edifice, type Piece } from '../../pieces/piece.ts';
import { ashlar, blackStone } from './fortification.ts';
import { king } from './garrison.ts';
import { girder } from './ironwork.ts';
import { BLACK_STONE, CRAG, GILT } from './materials.ts';

const MOUTH = { half: 2.7, sill: 0, spring: 1.7 };
export const BREAST = 4.7;
const DAIS = 0.75;
/** Where the throne stands, from the foot of the hearth. */
const SEAT = vec(-2.5, DAIS, 2.6);
/** Furs, and blankets of violet and undyed wool. They are dark, since the fight passes in front of them. */
const WRAPS = [0x342c26, 0x2c2040, 0x504c48, 0x38245c, 0x30261e].map((hex) =>
  material(hex, { roughness: 1, layer: 'cloth', tile: 0.5, glow: 0.04 }),
);
/** Nothing round the fire is pale, so that the King is. */
const SOOTED = material(0x383840, { roughness: 0.8, layer: 'stone', tile: 1.9 });
/** The ore gives no light of its own, so that it is dead when the fire is out. */
const CINDER = material(0x6c4438, { roughness: 0.4, layer: 'stone', tile: 0.8 });

function fire(builder: MeshBuilder): void {
  const { random } = builder;
  polygon(
    builder,
    outlineOf({ ...MOUTH, half: MOUTH.half + 0.5 }).map((corner) => corner.setZ(-1.8)),
    DARKNESS,
  );
  for (const x of spread(-2.4, 2.4, 46)) {
    const foot = vec(x, (1 - (x / 2.6) ** 2) * random.range(0, 1.3), random.range(-1.2, 0.2));
    const tip = vec(x * 0.2 + random.jitter(0.4), random.range(0.6, 1.7)).add(foot);
    rock(builder, foot, CRAG, { size: vec(0.45, 0.4, 0.4) });
    rod(builder, foot, tip, CINDER, { radius: [0.2, 0.2, 0.005], segments: 2 });
  }
  for (const x of spread(-2.6, 2.6, 15)) {
    const tip = vec(x, 1.1 + Math.abs(x) * 0.25, 0.9);
    rod(builder, vec(x, 0, 0.7), tip, BLACK_STONE, { radius: [0.06, 0.06, 0.08, 0.004], segments: 4 });
  }
  girder(builder, vec(-2.7, 0.6, 0.8), vec(2.7, 0.6, 0.8), 0.1);
}

function chimneyBreast(builder: MeshBuilder): void {
  const gable = (x: number) => 9.4 - Math.abs(x) * 0.85;
  const wall = { left: -BREAST, right: BREAST, bottom: levelAt(0), top: gable, course: 0.55, material: BLACK_STONE };
  piercedWall(builder, wall, MOUTH);
  [SOOTED, GILT, SOOTED].forEach((stone, order) => {
    archRing(builder, { ...MOUTH, half: MOUTH.half + order * 0.24 }, stone, [
      order === 1 ? 0.14 : 0.34,
      0.7 + order * 0.2,
    ]);
  });
  for (const side of SIDES) {
    ashlar(builder, vec(side * BREAST, gable(BREAST), 0.2), vec(0, gable(0), 0.2), [0.3, 0.6]);
    for (const point of haunch({ ...MOUTH, half: MOUTH.half + 0.6 }, side).slice(1))
      rod(builder, point.setZ(0.5), vec(point.x * 0.16, 0.9).add(point), GILT, { radius: [0.13, 0.005] });
    blackStone(builder, vec(side * BREAST, -DAIS, 0.2), vec(side * BREAST, 5.6, 0.2), 1.1);
    pinnacle(builder, vec(side * BREAST, 5.6, 0.2), BLACK_STONE, 4.2);
    builder.at({ position: vec(side * (BREAST - 0.3), 0, 1.1), rotation: [0, -side * 0.3], scale: 2.1 }, () =>
      king(builder, SOOTED),
    );
  }
}

const HEAP: Ring[] = [
  [0, 1, 0.9],
  [0.45, 0.85, 0.75],
  [0.85, 0.62, 0.55],
  [1, 0.02, 0.02],
];

/** It faces +z. So much is heaped on it that only its back shows. */
function throne(builder: MeshBuilder): void {
  for (const x of spread(-0.7, 0.7, 7)) {
    const top = vec(x, 3.5 - Math.abs(x) * 1.5, -0.6);
    rod(builder, vec(x, 0, -0.6), top, GILT, { radius: [0.13, 0.13, 0.13, 0.15, 0.005], segments: 5 });
  }
  for (const side of SIDES) lengthsOf(GILT)(builder, vec(side * 0.8, 0, 0.6), vec(side * 0.8, 1.45, 0.6), 0.18);
  WRAPS.forEach((wrap, layer) => {
    const size = 1.3 - layer * 0.16;
    const swell = (angle: number, v: number) =>
      (Math.sin(angle * 7 + layer) * 0.1 + noise(angle * 2, v, layer) * 0.25) * (1 - v);
    const lift = (angle: number, v: number) => Math.sin(angle * 3 + layer * 2) * 0.2 * (1 - v);
    builder.at({ position: vec(0, layer * 0.3, 0.2 - layer * 0.13), scale: vec(size, 0.85, size) }, () =>
      loft(builder, HEAP, wrap, { columns: 28, rows: 5, swell, lift }),
    );
  });
}

function kindle(mount: LightMount): void {
  mount.lamp(vec(0, DAIS + 2.4, 3.2), 42, 0.0016);
  for (const [i, x] of spread(-1.9, 1.9, 9).entries()) {
    const height = 7.4 - Math.abs(x) * 2;
    mount.sprite('flame', vec(x, DAIS + 0.2 + height / 2, -0.3 - hash(i)), 2.8, height);
  }
  for (const [i, x] of spread(-2.4, 2.4, 26).entries())
    mount.sprite('glow', vec(x, DAIS + 0.5 + hash(i, 3) * (1.3 - Math.abs(x) * 0.3), 0.5), 0.3, 0.42);
  for (const [i, x] of spread(-2.6, 2.6, 90).entries())
    mount.sprite('ember', vec(x, DAIS + 1 + hash(i, 1) * 3.5, 1 + hash(i, 2)), 0.06, 0.14);
}

function hearthAndThrone(builder: MeshBuilder): void {
  for (const step of [0, 1, 2]) {
    const [half, y] = [BREAST + 1 - step * 0.35, (step + 0.5) * (DAIS / 3)];
    blackStone(builder, vec(-half, y, 1 - step * 0.2), vec(half, y, 1 - step * 0.2), [DAIS / 3, 6 - step * 0.4]);
  }
  builder.at({ position: vec(0, DAIS) }, () => {
    chimneyBreast(builder);
    builder.detail(() => fire(builder));
  });
  builder.at({ position: SEAT, rotation: [0, 0.75] }, () => throne(builder));
}

export const GREAT_HEARTH: Piece = { ...edifice(hearthAndThrone), light: kindle };
