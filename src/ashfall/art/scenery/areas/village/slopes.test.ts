import { Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { Random } from '../../../kit/random.ts';
import { Lights } from '../../cards.ts';
import { makePiece } from '../../pieces/catalogue.ts';
import type { Piece, Site } from '../../pieces/piece.ts';

function verticesOf(piece: Piece, ground: Site['ground']) {
  const builder = new MeshBuilder(new Random(1));
  piece.model(builder, { near: true, ground });
  const { position, extra } = builder.build();
  return Array.from({ length: builder.vertexCount }, (_, i) => ({
    ...new Vector3().fromArray(position, i * 3),
    glows: extra[i * 3 + 1] > 0,
  }));
}

const lowest = (points: { y: number }[]) => points.reduce((least, { y }) => Math.min(least, y), Infinity);
const highest = (points: { y: number }[]) => points.reduce((most, { y }) => Math.max(most, y), -Infinity);

describe.each([-1, 1])('on ground that falls toward x = %i', (side) => {
  const ground = (x: number) => -0.3 * side * x;

  test("the outer wall of a bridge's lower house reaches the ground", () => {
    const outer = verticesOf(makePiece('bridge', 1), ground).filter(({ x }) => x * side > 5.3);
    expect(lowest(outer)).toBeLessThan(ground(side * 5.6));
  });

  test("a kiln's flames stay in its throat, and its mouth has stone under it down to the ground", () => {
    let checked = 0;
    for (const seed of [1, 2, 3, 4]) {
      const kilns = makePiece('kilns', seed);
      const lights = new Lights();
      kilns.light?.(lights.around(vec()));
      const flame = lights.sprites.find(({ kind, place }) => kind === 'flame' && place[0] * side > 2);
      if (!flame) continue;
      const oven = verticesOf(kilns, ground).filter(({ x }) => x * side > 1.5);
      expect(highest(oven)).toBeGreaterThan(flame.place[1] - flame.height / 2);
      const runnel = oven.filter(({ glows }) => glows).reduce((front, { z }) => Math.max(front, z), 0);
      expect(lowest(oven.filter(({ z }) => z > runnel - 0.2))).toBeLessThan(ground(side * 2.6));
      checked++;
    }
    expect(checked).toBeGreaterThan(0);
  });
});
