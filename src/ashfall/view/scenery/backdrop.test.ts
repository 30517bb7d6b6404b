import { Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { library, range } from '../../../../tests/support/maps.ts';
import { packMeshes } from '../../art/scenery/packed-mesh.ts';
import { Lighting } from '../stage/lighting.ts';
import { readMood } from '../stage/mood.ts';
import { SunShadows } from '../stage/shadows.ts';
import { Sight } from '../stage/sight.ts';
import { Backdrop } from './backdrop.ts';
import { Prop } from './prop.ts';

/** A small triangle at each point, all of which cast shadows. */
function specks(points) {
  const count = points.length * 3;
  const blank = (size) => new Float32Array(count * size);
  const position = Float32Array.from(points.flatMap(([x, y, z = 0]) => [x, y, z, x + 0.1, y, z, x, y + 0.1, z]));
  const index = Uint32Array.from(range(count));
  const rest = { normal: blank(3), uv: blank(2), tint: blank(3), surface: blank(4), extra: blank(3) };
  return packMeshes([{ position, index, casterCount: count, ...rest }], () => ({ height: 0, openness: 1 }));
}

function staged(shadowSize = 1024) {
  const lighting = new Lighting();
  readMood(library.ashfallRules().moods.village, lighting.mood);
  const stage = { sight: new Sight(), shadows: new SunShadows(lighting, shadowSize) };
  const backdrop = new Backdrop(stage);
  const camera = new PerspectiveCamera(42, 16 / 9, 1, 160);
  const [solid, , shadow] = backdrop.drawings;

  /** The first corner of each triangle that a batch draws, where its shader would put it. */
  function pointsOf(batch) {
    const { index, attributes } = batch.geometry;
    const { firstProp, placings } = batch.material.uniforms;
    return range(batch.runs).flatMap((run) => {
      const slot = run - firstProp.value;
      const placing = slot < 0 ? new Matrix4() : new Matrix4().fromArray(placings.value, slot * 16);
      return range(batch.counts[run] / 3).map((i) => {
        const vertex = index.array[batch.starts[run] / 4 + i * 3];
        const { x, y } = new Vector3().fromBufferAttribute(attributes.position, vertex).applyMatrix4(placing);
        return [x, y];
      });
    });
  }

  function lookFrom(x, y) {
    camera.position.set(x, y, 8);
    camera.updateMatrixWorld();
    stage.sight.aim(camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse));
    stage.shadows.follow(camera.position);
    backdrop.cull();
    return { seen: pointsOf(solid), casting: pointsOf(shadow), runs: solid.runs };
  }
  return { backdrop, lookFrom };
}

test('of stacked storeys only the one in view is drawn, as one run, and the sun follows it', () => {
  const { backdrop, lookFrom } = staged();
  const rowAt = (y) => [1, 3, 5].map((x) => [x, y]);
  backdrop.raise(specks([-30, 0, 30].flatMap((y) => [...rowAt(y), [60, y]])));
  for (const y of [-30, 0, 30]) expect(lookFrom(3, y + 2)).toEqual({ seen: rowAt(y), casting: rowAt(y), runs: 1 });
});

test('what is near and out of view is not drawn for the sake of what is seen behind it', () => {
  const { backdrop, lookFrom } = staged();
  backdrop.raise(
    specks([
      [9, 0, -10],
      [9.5, 0, 2],
    ]),
  );
  expect(lookFrom(0, 2).seen).toEqual([[9, 0]]);
});

test('a chunk out of view is uploaded over several frames, and one in view at once', () => {
  const { backdrop, lookFrom } = staged();
  const crowded = (x) => backdrop.raise(specks(range(5000).map(() => [x, 0])));
  const [far, near] = [crowded(100), crowded(0)];
  expect(lookFrom(0, 0).seen).toHaveLength(5000);
  expect(near.lot.waiting).toBe(0);
  expect(far.lot.waiting).toBeGreaterThan(10_000);
  for (let frame = 0; frame < 3; frame++) lookFrom(0, 0);
  expect(far.lot.waiting).toBe(0);
  backdrop.strike(near);
  expect(lookFrom(0, 0).seen).toEqual([]);
});

test.each([
  [1024, 2],
  [0, 1],
])('a prop is drawn where it has been moved to, unless hidden (shadow map of %d)', (shadowSize, casters) => {
  const { backdrop, lookFrom } = staged(shadowSize);
  const [hidden, away, moved] = range(3).map(() => new Prop(specks([[0, 0]])));
  backdrop.raise(specks([[201, 0]]));
  backdrop.setProps([hidden, away, moved]);
  hidden.visible = false;
  for (const prop of [hidden, moved]) prop.moveTo(202, 1);
  const { seen, casting } = lookFrom(200, 2);
  expect(seen.join(' ')).toBe('201,0 202,1');
  expect(casting).toHaveLength(casters);
});
