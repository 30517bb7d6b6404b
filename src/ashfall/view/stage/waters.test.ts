import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Lighting } from './lighting.ts';
import { showWaters } from './waters.ts';

const pool = (left, top, flow) => ({ left, right: left + 5, bottom: top - 1, top, flow });

test('the grade is told only of water that is near, and under the eye', () => {
  const lighting = new Lighting();
  const [far, overhead, deepDown, near] = [pool(60, 0, 1), pool(0, 8, 2), pool(0, -20, 3), pool(4, 0, 4)];
  showWaters(lighting, [far, overhead, deepDown, near], new Vector3(0, 2.4, 8));
  expect([lighting.waterCount.value, lighting.flows[0].value, ...lighting.waters[0]]).toEqual([1, 4, 4, 9, -1, 0]);
});

test('rot water is kept apart from the water that the grade lays on', () => {
  const lighting = new Lighting();
  showWaters(lighting, [{ ...pool(-6, 0, 0), rot: true }, pool(4, 0, 4)], new Vector3(0, 2.4, 8));
  const { waterCount, waters, mereCount, meres } = lighting;
  expect([waterCount.value, waters[0].x, mereCount.value, meres[0].x]).toEqual([1, 4, 1, -6]);
});
