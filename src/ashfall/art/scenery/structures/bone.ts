// A giant's bone that collides. Its outline says what it is: a rib, a spine, a skull or an upright shin.
import type { Vector3 } from 'three';
import { clamp } from '../../../../core/maths.ts';
import type { MeshBuilder } from '../../kit/builder.ts';
import { bell, mix, smooth, TAU, vec } from '../../kit/curves.ts';
import { blend, type Material } from '../../kit/material.ts';
import { noise, UNTILED } from '../../kit/noise.ts';
import { grid, type Surface } from '../../kit/surfaces.ts';
import { rod } from '../../kit/tubes.ts';
import { rib } from '../areas/ossuary/giants.ts';
import { boss } from '../areas/ossuary/great-skull.ts';
import { SOUND_BONE, TRODDEN_BONE } from '../areas/ossuary/materials.ts';
import { garland } from '../areas/ossuary/remains.ts';
import { neighbours, spaced } from '../parts/joinery.ts';
import { type Fitting, fitInPlace } from '../pieces/piece.ts';
import { multiples } from '../terrain/profile.ts';
import { boundsOf, edgeOf, middleOf, type Slab } from '../terrain/slabs.ts';

type Anatomy = 'rib' | 'spine' | 'skull' | 'shin';

/** Metres: the least mean thickness of a spine, and the length of one of its joints. */
const SPINE = { thickness: 1.08, joint: 1.3 };
const LONGEST_PART = 5;
const MIDDLE_Z = -0.15;
/** The depths between which a skull or a shin is exactly its outline. */
const BAND = { front: 0.35, back: -1.1 };
/** The more, the wider is the flat on top. */
const FLATTENING = 1.3;

export function anatomyOf(slabs: readonly Slab[]): Anatomy {
  const { left, right, bottom, top } = boundsOf(slabs);
  const width = right - left;
  const area = slabs.reduce(
    (sum, slab) => sum + (middleOf(slab.top) - middleOf(slab.bottom)) * (slab.right - slab.left),
    0,
  );
  const thickness = area / width;
  if (width > thickness * 2.6 || thickness < 1.6) return thickness < SPINE.thickness ? 'rib' : 'spine';
  return top - bottom > width * 1.7 ? 'shin' : 'skull';
}

const trodden = (share: number): Material => ({
  ...blend(SOUND_BONE, TRODDEN_BONE, share),
  glow: mix(SOUND_BONE.glow, TRODDEN_BONE.glow, share),
});

/** From 0 in the middle of a vertebra to 1 in the gap between two. */
const gapAt = (x: number): number => bell(x / SPINE.joint - Math.round(x / SPINE.joint), 0.09);

/** Round the bone at x: u is 0.5 on top, and grows toward the camera. */
function skinOf(slabs: readonly Slab[], isJointed: boolean): Surface {
  const { left, right } = boundsOf(slabs);
  return (u, x) => {
    const within = clamp(x, left, right);
    const slab = slabs.find((part) => within <= part.right) ?? slabs[0];
    const [top, bottom] = [slab.top, slab.bottom].map((ends) => edgeOf(slab, ends)(within));
    const half = Math.max(0.06, (top - bottom) / 2);
    const angle = (u - 0.5) * TAU;
    const up = Math.min(1, Math.cos(angle) * (Math.cos(angle) > 0 ? FLATTENING : 1));
    const knuckle = bell(Math.min(x - left, right - x) - 0.3, 0.5) * 0.3;
    const waist = Math.cos((x / SPINE.joint) * TAU) * 0.2 - gapAt(x) * 0.62;
    const swell = 1 + (isJointed ? waist : knuckle - bell(u - 0.78, 0.05) * 0.25) * smooth(1, 0.5, up);
    const y = top - half + Math.min(1, up * swell) * half;
    return vec(x, y, MIDDLE_Z + Math.sin(angle) * swell * clamp(half, 0.48, 0.7));
  };
}

/** Ribs rise behind a spine and curl over the way, and their stumps hang under it. */
function ribCage(builder: MeshBuilder, skin: Surface, left: number, right: number): void {
  for (const x of multiples(left, right, SPINE.joint).map((gap) => gap + SPINE.joint / 2)) {
    const root = skin(0.25, x).setZ(-0.4);
    const under = skin(0, x);
    rod(builder, vec(0, 0.3).add(under), vec(0.35, -0.8, -0.2).add(under), SOUND_BONE, {
      radius: [0.3, 0.03],
      sides: 5,
    });
    if (noise(x * 0.16, root.y * 0.1, 4) < 0.42) continue;
    const bow = [vec(), vec(-0.3, -0.2, -2.2), vec(-0.8, 2.2, -4), vec(-0.4, 5, -3.3), vec(0.7, 6.6, -1.4)];
    const points = bow.slice(0, builder.random.chance(0.3) ? 3 : 5).map((point) => point.add(root));
    rib(builder, points, 0.19);
  }
}

function shaft(builder: MeshBuilder, slabs: readonly Slab[], [from, to]: [number, number], isJointed: boolean): void {
  const skin = skinOf(slabs, isJointed);
  const { left, right } = boundsOf(slabs);
  const along = (v: number) => mix(from, to, v);
  const streaks = (u: number, x: number) => 0.6 + noise(u * 18, x * 0.4, 3, 18, UNTILED) * 0.6;
  grid(builder, (u, v) => skin(u, along(v)), SOUND_BONE, {
    columns: 18,
    rows: Math.ceil((to - from) / (isJointed ? 0.1 : 0.25)),
    stain: (u) => trodden(smooth(0.19, 0.12, Math.abs(u - 0.5))),
    shade: (u, v) =>
      (Math.abs(u - 0.5) < 0.15 ? 1 : streaks(u, along(v))) * (isJointed ? 1 - gapAt(along(v)) * 0.85 : 1),
  });
  for (const x of [from, to].filter((end) => end === left || end === right)) {
    const heart = skin(0, x).lerp(skin(0.5, x), 0.5);
    heart.x += x === left ? -0.12 : 0.12;
    grid(builder, (u, v) => skin(u, x).lerp(heart, v), SOUND_BONE, { columns: 18, rows: 1, flip: x === left });
  }
  builder.detail(() => {
    if (isJointed) ribCage(builder, skin, from, to);
    else if (to - from > 1.6 && builder.random.chance(0.3)) garland(builder, skin(0.08, from), skin(0.08, to), 0.6);
  });
}

/** Counter-clockwise and closed, in short lengths that keep every corner. */
function rimOf(slabs: readonly Slab[]): Vector3[] {
  const edge = (side: 'bottom' | 'top') =>
    slabs.flatMap((slab) => [vec(slab.left, slab[side][0], BAND.front), vec(slab.right, slab[side][1], BAND.front)]);
  const corners = [...edge('bottom'), ...edge('top').reverse(), edge('bottom')[0]];
  const lengths = neighbours(corners).filter(([from, to]) => from.distanceTo(to) > 0.01);
  const between = ([from, to]: Vector3[]) =>
    spaced(0, 1, 0.22 / from.distanceTo(to)).map((t) => from.clone().lerp(to, t));
  return [corners[0], ...lengths.flatMap((ends) => between(ends).slice(1))];
}

function mass(builder: MeshBuilder, slabs: readonly Slab[], hasFace: boolean): void {
  const rim = rimOf(slabs);
  const { left, right, bottom, top } = boundsOf(slabs);
  const lift = clamp((top - bottom) * 0.55, 1, 3);
  boss(builder, { rim, bulge: Math.min(0.8, (right - left) * 0.2), material: SOUND_BONE, hasFace, lift });
  const lines = rim.map((point, i) => {
    const along = (rim[i + 1] ?? rim[1]).clone().sub(rim[i - 1] ?? rim[rim.length - 2]);
    const normal = vec(along.y, -along.x).normalize();
    const material = trodden(smooth(0.45, 0.7, normal.y));
    return [BAND.front, BAND.back].map((z) =>
      builder.vertex(point.clone().setZ(z), normal, material, { u: i * 0.22, v: z }),
    );
  });
  for (const [[front, back], [nextFront, nextBack]] of neighbours(lines))
    builder.quad(front, back, nextBack, nextFront);
}

export function fitBone(slabs: readonly Slab[]): Fitting[] {
  const { left, right, bottom } = boundsOf(slabs);
  const anatomy = anatomyOf(slabs);
  const fitting = (from: number, to: number, model: (builder: MeshBuilder) => void) =>
    fitInPlace(vec((from + to) / 2, bottom), { width: to - from, model });
  if (anatomy === 'skull' || anatomy === 'shin')
    return [fitting(left, right, (builder) => mass(builder, slabs, anatomy === 'skull'))];
  return slabs.flatMap((slab) =>
    neighbours([...spaced(slab.left, slab.right, LONGEST_PART).slice(0, -1), slab.right]).map((ends) =>
      fitting(...ends, (builder) => shaft(builder, slabs, ends, anatomy === 'spine')),
    ),
  );
}
