// Broken rock. Its faces are flat, so that each takes the light differently.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { type Material, vary } from '../../../kit/material.ts';
import { hash } from '../../../kit/noise.ts';
import { textureShift } from '../../../kit/surfaces.ts';
import { tube } from '../../../kit/tubes.ts';
import { around, onDial } from '../../parts/joinery.ts';
import type { Cell } from '../bond.ts';
import type { Relief } from '../lining.ts';
import { DRIPSTONE, STRATA } from '../materials.ts';

interface CragOptions {
  /** How far it stands out, and how far it runs back. */
  height: number;
  jamb?: number;
  shade?: number;
}

const normal = vec();
const edge = vec();

/** A backless block facing +z, split along one ridge. */
function crag(builder: MeshBuilder, outline: readonly Vector3[], base: Material, options: CragOptions): void {
  const { height, jamb = 0, shade = 1 } = options;
  const { random } = builder;
  const material = vary(base, random, 0.22);
  const shift = textureShift(builder);
  const centre = outline.reduce((sum, point) => sum.add(point), vec()).divideScalar(outline.length);
  const tilt = vec(random.jitter(0.5), random.jitter(0.9));
  const vertex = (point: Vector3, finish: { shade: number; wear?: number }) =>
    builder.vertex(point, normal, material, { u: point.x + shift + point.z, v: point.y + shift + point.z, ...finish });
  const tops = outline.map((point) => {
    const top = point.clone().lerp(centre, random.range(0.1, 0.42));
    return top.setZ(height * Math.max(0.15, random.range(0.6, 1.1) + edge.subVectors(top, centre).dot(tilt)));
  });
  const first = builder.vertexCount;
  for (const [i, point] of outline.entries()) {
    const before = outline[(i + outline.length - 1) % outline.length];
    edge.subVectors(outline[(i + 1) % outline.length], before).normalize();
    normal.set(edge.y, -edge.x, 0.35);
    vertex(jamb > 0 ? point.clone().setZ(-jamb) : point, { shade: shade * 0.35 });
    vertex(jamb > 0 ? tops[i].lerp(point.clone().setZ(tops[i].z), 0.8) : tops[i], { shade, wear: 0.3 });
    const next = first + ((i + 1) % outline.length) * 2;
    builder.quad(first + i * 2, next, next + 1, first + i * 2 + 1);
  }
  const ridge = Math.floor(random.range(0, tops.length));
  const half = Math.floor(tops.length / 2);
  const turned = [...tops.slice(ridge), ...tops.slice(0, ridge + 1)];
  for (const facet of [turned.slice(0, half + 1), turned.slice(half)]) {
    normal.subVectors(facet[1], facet[0]).cross(edge.subVectors(facet[facet.length - 1], facet[0]));
    normal.normalize().multiplyScalar(Math.sign(normal.z) || 1).z += 0.6;
    const tone = shade * random.range(0.82, 1.12);
    const corners = facet.map((point) => vertex(point, { shade: tone }));
    for (let i = 2; i < corners.length; i++) builder.triangle(corners[0], corners[i - 1], corners[i]);
  }
}

/** Each stratum has its own colour, and the harder ones stand further out. */
export function layCrag(builder: MeshBuilder, { outline, row, cut }: Cell, { height, jamb, shade }: Relief): void {
  const stratum = STRATA[Math.floor(hash(row, 11) * STRATA.length)];
  const hardness = 0.1 + hash(row, 12) ** 2 * 0.26 + builder.random.range() ** 2 * 0.34;
  crag(builder, outline, stratum, { height: hardness * height, jamb: cut ? jamb : 0, shade });
}

/** A block that lies on the ground. `size` is half its length and breadth, and all of its height. */
export function boulder(builder: MeshBuilder, foot: Vector3, size: Vector3, material?: Material): void {
  const { random } = builder;
  const outline = around(6).map((angle) =>
    onDial(random.jitter(0.35) - angle, random.range(0.8, 1.15)).multiply(vec(size.x, size.z)),
  );
  builder.at({ position: foot, rotation: [random.jitter(0.12) - Math.PI / 2, random.jitter(0.6)] }, () =>
    crag(builder, outline, material ?? random.pick(STRATA), { height: size.y }),
  );
}

/** A chip or a crystal, which brightens from the middle of its base to its tip. */
export function shard(builder: MeshBuilder, foot: Vector3, tip: Vector3, radius: number, base: Material): void {
  const material = vary(base, builder.random, 0.45);
  const axis = tip.clone().sub(foot).normalize();
  const spoke = builder.random.offset(1).cross(axis).setLength(radius);
  const corners = around(3).map((angle) => spoke.clone().applyAxisAngle(axis, angle).add(foot));
  for (const [i, corner] of corners.entries()) {
    const next = corners[(i + 1) % 3];
    const tone = 0.45 + i * 0.3;
    normal.subVectors(next, corner).cross(edge.subVectors(tip, corner));
    const [first, second, third] = [corner, next, tip].map((point) =>
      builder.vertex(point, normal, material, { u: point.x, v: point.y, shade: tone * (point === tip ? 1.3 : 0.3) }),
    );
    builder.triangle(first, second, third);
  }
}

/** A heap of broken rock. */
export function spoil(builder: MeshBuilder, foot: Vector3, size: Vector3, material?: Material): void {
  const { random } = builder;
  boulder(builder, foot, size.clone().multiplyScalar(0.7), material);
  for (let i = 0; i < 6 + size.x * 9; i++) {
    const out = Math.sqrt(random.range());
    const { x, y } = onDial(random.range(1.2, 5.1), out);
    const place = vec(x, (1 - out) * 0.75, -y).multiply(size);
    const radius = random.range(0.1, 0.2) * (0.7 + size.y);
    boulder(builder, place.add(foot).sub(vec(0, 0.05)), vec(radius * 1.2, radius * 1.1, radius), material);
  }
}

/** A stalagmite, or for a negative length a stalactite, with smaller ones about it. */
export function dripstones(builder: MeshBuilder, root: Vector3, length: number, count: number): void {
  const { random } = builder;
  for (let i = 0; i < count; i++) {
    const reach = length * (i === 0 ? 1 : random.range(0.25, 0.75));
    const girth = 0.05 + Math.abs(reach) * 0.11;
    const foot = i === 0 ? root : vec(random.jitter(0.6), 0, random.jitter(0.25)).add(root);
    const bend = random.jitter(0.05);
    const path = (t: number) => vec(Math.sin(t * 6) * bend, reach * (t * 1.15 - 0.15)).add(foot);
    const radius = [1.9, 1, random.range(0.55, 0.85), random.range(0.25, 0.45), 0.02].map((share) => share * girth);
    tube(builder, path, vary(DRIPSTONE, random), { radius, segments: 4, sides: 5 });
  }
}
