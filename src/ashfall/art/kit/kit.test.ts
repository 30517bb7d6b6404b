import { Triangle } from 'three';
import { expect, test } from 'vitest';
import { MeshBuilder } from './builder.ts';
import { vec } from './curves.ts';
import { beam, rock, stone } from './hewn.ts';
import { material } from './material.ts';
import { noise } from './noise.ts';
import { bakeOcclusion } from './occlusion.ts';
import { Random } from './random.ts';
import { grid, loft, polygon } from './surfaces.ts';
import { rod } from './tubes.ts';

const GREY = material(0x808080, { roughness: 1, layer: 'stone', tile: 1 });
const SQUARE = [vec(-1, -1), vec(1, -1), vec(1, 1), vec(-1, 1)];

function model(shape, seed = 1) {
  const builder = new MeshBuilder(new Random(seed));
  shape(builder);
  return builder.build();
}

const SHAPES = {
  polygon: (builder) => polygon(builder, SQUARE, GREY),
  loft: (builder) =>
    loft(
      builder,
      [
        [0, 1, 1],
        [1, 0.5, 0.5],
      ],
      GREY,
    ),
  rod: (builder) => rod(builder, vec(), vec(0, 1), GREY, { radius: 0.1 }),
  beam: (builder) => beam(builder, vec(), vec(2, 1), GREY, { width: 0.2, depth: 0.2 }),
  stone: (builder) => stone(builder, SQUARE, GREY, { depth: 0.3, bevel: 0.1 }),
  rock: (builder) => rock(builder, vec(), GREY, { size: vec(1, 1, 1) }),
};

test.each(Object.keys(SHAPES))('a %s is wound the way its normals point', (name) => {
  const { position, normal, index } = model(SHAPES[name]);
  for (let i = 0; i < index.length; i += 3) {
    const triangle = new Triangle(...[0, 1, 2].map((corner) => vec().fromArray(position, index[i + corner] * 3)));
    if (triangle.getArea() < 1e-6) continue;
    expect(triangle.getNormal(vec()).dot(vec().fromArray(normal, index[i] * 3))).toBeGreaterThan(0);
  }
});

test('a seed always gives the same mesh, and another seed a different one', () => {
  expect(model(SHAPES.rock, 7)).toEqual(model(SHAPES.rock, 7));
  expect(model(SHAPES.rock, 7).position).not.toEqual(model(SHAPES.rock, 8).position);
});

test('frames nest, and end with their block', () => {
  const { position } = model((builder) => {
    const mark = () => builder.vertex(vec(1), vec(0, 1), GREY, { u: 0, v: 0 });
    builder.at({ position: vec(10), scale: 2 }, () => builder.at({ rotation: [0, 0, Math.PI / 2] }, mark));
    mark();
  });
  expect([...position].map(Math.round)).toEqual([10, 2, 0, 1, 0, 0]);
});

test('a warp bends only what is modelled within it', () => {
  const { position } = model((builder) => {
    const mark = () => builder.vertex(vec(1), vec(0, 1), GREY, { u: 0, v: 0 });
    builder.warped(
      (point) => point.setY(point.x * 2),
      () => builder.at({ position: vec(2) }, mark),
    );
    mark();
  });
  expect([...position]).toEqual([3, 6, 0, 1, 0, 0]);
});

test('a mesh of any size keeps every vertex, and no more', () => {
  const xs = Array.from({ length: 1500 }, (_, i) => i);
  const { position, uv } = model((builder) => {
    for (const x of xs) builder.vertex(vec(x), vec(0, 1), GREY, { u: x, v: 0 });
  });
  expect([...position]).toEqual(xs.flatMap((x) => [x, 0, 0]));
  expect([...uv]).toEqual(xs.flatMap((x) => [x, 0]));
});

test('shadow casters come first in the index, whenever they were modelled', () => {
  const { index, casterCount } = model((builder) => {
    builder.detail(() => SHAPES.polygon(builder));
    SHAPES.polygon(builder);
  });
  expect(casterCount).toBe(6);
  expect([...index]).toEqual([4, 5, 6, 4, 6, 7, 0, 1, 2, 0, 2, 3]);
});

test('occlusion darkens a floor under a roof, and leaves it open beyond', () => {
  const mesh = model((builder) => {
    grid(builder, (u, v) => vec(u * 8, 0, 1 - v * 2), GREY, { columns: 8, rows: 2 });
    polygon(builder, [vec(0, 0.3, -1), vec(2, 0.3, -1), vec(2, 0.3, 1), vec(0, 0.3, 1)], GREY);
  });
  bakeOcclusion(mesh, { cell: 0.05, reach: 1 });
  const opennessAt = (x) => mesh.extra[(9 + x) * 3];
  expect(opennessAt(1)).toBeLessThan(0.5);
  expect(opennessAt(7)).toBe(1);
});

test('noise tiles at its period, on both sides of zero', () => {
  expect(noise(-0.3, 1.7, 5, 4, 8)).toBeCloseTo(noise(3.7, 9.7, 5, 4, 8), 10);
  expect(noise(-0.3, 1.7, 5, 4, 8)).not.toBeCloseTo(noise(2.7, 1.7, 5, 4, 8), 3);
});
