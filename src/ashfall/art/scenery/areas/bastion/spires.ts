// The towers that stand in the cloud, rank behind rank. Each is as tall as some walk in sight of it.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { compass, mix, type Path, vec } from '../../../kit/curves.ts';
import { hash } from '../../../kit/noise.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { DARKNESS, HEARTH } from '../../materials.ts';
import { outlineOf, pinnacle } from '../../parts/gothic.ts';
import { around, neighbours, rag, spread } from '../../parts/joinery.ts';
import { levelAt, masonry } from '../../parts/masonry.ts';
import { edifice, type Fitting } from '../../pieces/piece.ts';
import { multiples } from '../../terrain/profile.ts';
import { kingsBanner } from './banner.ts';
import type { Castle } from './castle.ts';
import { blackStone, EIGHTH, eachSeenSide } from './fortification.ts';
import { ASHLAR, BLACK_STONE, CRAG, LEAD, ORE, PALE_CLOTH, WROUGHT } from './materials.ts';

/** `over` is the height of the battlements over the walk. */
const RANKS = [
  { z: -9.5, pitch: 21, radius: 1.5, over: [1.5, 4] },
  { z: -17, pitch: 13, radius: 1.25, over: [-2.5, 4] },
  { z: -27, pitch: 10, radius: 1.1, over: [-4, 4] },
  { z: -40, pitch: 7.5, radius: 1, over: [-6, 2.5] },
] as const;
const STOREY = 4.2;
/** The share of places that are left empty. */
const GAPS = 0.16;

interface Spire {
  /** From its axis to a face. */
  radius: number;
  /** Metres that it runs down from its battlements. */
  depth: number;
  isNear?: boolean;
}

function roof(builder: MeshBuilder, radius: number): void {
  const peak = vec(0, radius * builder.random.range(3.6, 5.4));
  const tip = vec(0, radius * 1.5).add(peak);
  rod(builder, vec(0, 0.2), peak, LEAD, { radius: [radius, radius * 0.42, 0.03], segments: 3, sides: 8 });
  rod(builder, peak, tip, WROUGHT, { radius: [0.05, 0.025], sides: 3 });
  if (builder.random.chance(0.5))
    builder.at({ position: tip.setY(tip.y - 0.3), rotation: [0, 0, 1.2] }, () =>
      rag(builder, vec(), radius * 0.4, radius * 1.8, PALE_CLOTH),
    );
}

/** One of its eight sides, in the local XY plane. */
function side(builder: MeshBuilder, { radius, depth, isNear }: Spire, half: number, hasWindows: boolean): void {
  const { random } = builder;
  const face = { left: -half, right: half, bottom: levelAt(-depth), top: levelAt(0) };
  if (isNear) masonry(builder, { ...face, course: 0.6, material: BLACK_STONE });
  else polygon(builder, [vec(-half, -depth), vec(half, -depth), vec(half, 0), vec(-half, 0)], BLACK_STONE);
  for (const x of [-half * 0.6, half * 0.6]) {
    blackStone(builder, vec(x, -radius * 0.7), vec(x, -radius * 0.25, radius * 0.2), radius * 0.16);
    blackStone(builder, vec(x, 0, radius * 0.22), vec(x, radius * 0.4, radius * 0.22), radius * 0.28);
  }
  blackStone(
    builder,
    vec(-half * 1.3, -radius * 0.1, radius * 0.16),
    vec(half * 1.3, -radius * 0.1, radius * 0.16),
    radius * 0.38,
  );
  for (let y = -radius * 1.5; hasWindows && y > -depth; y -= STOREY) {
    const lancet = outlineOf({ half: half * 0.3, sill: y - radius * 0.8, spring: y });
    polygon(
      builder,
      lancet.map((corner) => corner.setZ(0.12)),
      random.chance(0.36) ? HEARTH : DARKNESS,
    );
  }
}

/** About the middle of its battlements. */
function spire(builder: MeshBuilder, shape: Spire): void {
  const { radius, depth, isNear } = shape;
  eachSeenSide(builder, radius, (half, turn) => side(builder, shape, half, Math.abs(turn) < 2));
  for (let y = -radius * 2.7; y > -depth; y -= STOREY)
    rod(builder, vec(0, y - 0.35), vec(0, y), ASHLAR, { radius: [radius * 1.06, radius * 1.2], sides: 8 });
  for (const angle of around(4)) {
    const foot = compass(angle + EIGHTH).multiplyScalar(radius * 1.25);
    pinnacle(builder, foot, BLACK_STONE, radius * 1.9);
  }
  roof(builder, radius * 1.05);
  if (isNear) kingsBanner(builder, vec(0, -0.6, radius + 0.4), radius * 0.8, radius * 2.8);
}

/** A straight back on a quarter circle, which climbs from one tower to the next. */
function flyingButtress(builder: MeshBuilder, low: Vector3, high: Vector3): void {
  const foot = vec(0, -3.4).add(low);
  const arc: Path = (t) => {
    const angle = (t * Math.PI) / 2;
    const across = 1 - Math.cos(angle);
    return vec(
      mix(low.x, high.x, across),
      mix(foot.y, high.y - 0.6, Math.sin(angle) * 0.6 + across * 0.4),
      mix(low.z, high.z, across),
    );
  };
  blackStone(builder, low, high, [0.34, 0.5]);
  tube(builder, arc, BLACK_STONE, { radius: 0.24, segments: 8, sides: 4 });
  for (const t of spread(0.3, 0.9, 7)) {
    const under = arc(t);
    const over = low.clone().lerp(high, (under.x - low.x) / (high.x - low.x));
    rod(builder, under, vec(0, 0.9).add(over), BLACK_STONE, { radius: [0.1, 0.1, 0.1, 0.01], segments: 3 });
  }
}

function crownAt({ perches }: Castle, stop: number, { z, pitch, over }: (typeof RANKS)[number]): Vector3 | undefined {
  const chance = (salt: number) => hash(Math.round(stop), -z * 2, salt);
  const x = stop + (chance(1) - 0.5) * pitch * 0.6;
  const inSight = perches.filter((perch) => Math.abs(perch.x - x) < 4 - z * 0.4);
  const walks = inSight.filter(({ style }) => (z > -10 ? style === 'keep' : style !== 'hoists' || z < -20));
  const walk = walks.at(chance(2) * walks.length);
  if (!walk || chance(3) < GAPS) return undefined;
  // Nothing overtops the summit, so that the view from it is clear.
  const summits = perches.filter((perch) => perch.style === 'throne' && Math.abs(perch.x - x) < 8 - z * 0.8);
  const y = Math.min(walk.y + mix(over[0], over[1], chance(4)), ...summits.map((summit) => summit.y - 7 + z * 0.1));
  return vec(x, y, z + chance(5) * 2 - 1);
}

export function fitSpires(castle: Castle): Fitting[] {
  const { left, right } = castle.level.frame;
  return RANKS.flatMap((rank) => {
    const crowns = multiples(left + rank.z, right - rank.z, rank.pitch).map((stop) => crownAt(castle, stop, rank));
    return neighbours(crowns).flatMap(([foot, next]): Fitting[] => {
      if (!foot) return [];
      const isNear = rank === RANKS[0];
      const model = (builder: MeshBuilder) => {
        const radius = rank.radius * builder.random.range(0.75, 1.25);
        spire(builder, { radius, depth: foot.y - castle.root, isNear });
        if (!next || isNear || builder.random.chance(0.3)) return;
        const other = next.clone().sub(foot);
        const y = Math.min(0, other.y) - 1;
        const [low, high] = other.y > 0 ? [vec(), other] : [other, vec()];
        flyingButtress(builder, low.setY(y - 1.6), high.setY(y + 0.8));
      };
      return [{ foot, piece: edifice((builder) => builder.detail(() => model(builder))) }];
    });
  });
}

/** The King's house on its crag, with the Hearth at the origin. */
export function summit(builder: MeshBuilder): void {
  const { random } = builder;
  for (const x of spread(-9.6, 9.6, 14)) {
    const crown = vec(x, -2.6 - Math.abs(x) ** 1.15 * 0.72 + random.jitter(0.7), random.jitter(1.5));
    builder.at({ position: crown, scale: 0.68 }, () => spire(builder, { radius: random.range(0.8, 1.25), depth: 14 }));
    const shoulder = vec(0, -5.5, 1).add(crown);
    rod(builder, vec(x * 1.5, -34, 2), shoulder, CRAG, { radius: [5, 2.6, 2, 0.5], segments: 4, sides: 5 });
  }
  rod(builder, vec(0, -14, 2), vec(0, -1.2, 2), BLACK_STONE, { radius: [2, 1.1, 1, 1.5], segments: 4, sides: 8 });
  for (const x of spread(-1, 1, 7))
    rod(builder, vec(x, -1.3, 2.4), vec(x * 1.2, 1.8 - Math.abs(x) * 1.6 + random.jitter(0.5), 2.4), ORE, {
      radius: [0.42, 0.01],
    });
}
