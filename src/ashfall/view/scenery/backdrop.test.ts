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

  function lookFrom(x, y, { z = 8, turn = 0 } = {}) {
    camera.position.set(x, y, z);
    camera.rotation.y = turn;
    camera.updateMatrixWorld();
    stage.sight.aim(camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse));
    stage.shadows.follow(camera.position);
    backdrop.cull();
    return { seen: pointsOf(solid), casting: pointsOf(shadow), runs: solid.runs };
  }
  return { backdrop, lookFrom, sight: stage.sight };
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

test.each([
  ['walks', (step) => [step * 0.07, 2]],
  ['climbs', (step) => [0, step * 0.07]],
  ['draws back', (step) => [0, 2, { z: 8 + step * 0.07 }]],
  ['turns', (step) => [0, 2, { turn: step * -0.003 }]],
])('nothing comes late into view, or is drawn a metre out of it, as the camera %s', (_, poseAt) => {
  const { backdrop, lookFrom, sight } = staged();
  const points = range(40).flatMap((i) => [
    [4 + i * 0.37, 2],
    [0, 3 + i * 0.37],
  ]);
  for (const point of points) backdrop.raise(specks([point]));
  const everSeen = new Set();
  for (const step of range(150)) {
    const drawn = lookFrom(...poseAt(step)).seen;
    const within = (metres) => (point) => sight.meetsSphere(new Vector3(...point), metres);
    const inView = points.filter(within(0));
    expect(drawn).toEqual(expect.arrayContaining(inView.map((point) => point.map(Math.fround))));
    expect(drawn.filter(within(1))).toEqual(drawn);
    for (const point of inView) everSeen.add(point);
  }
  expect(everSeen.size).toBeGreaterThan(lookFrom(...poseAt(0)).seen.length);
});

test('what is raised before a camera that stands still is drawn at once', () => {
  const { backdrop, lookFrom } = staged();
  expect(lookFrom(0, 2).seen).toEqual([]);
  backdrop.raise(specks([[1, 0]]));
  expect(lookFrom(0, 2).seen).toEqual([[1, 0]]);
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
  lookFrom(200, 2);
  const { seen, casting } = lookFrom(200, 2);
  expect(seen.join(' ')).toBe('201,0 202,1');
  expect(casting).toHaveLength(casters);
});
