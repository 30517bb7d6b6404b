import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { clearBody, clearFloor } from './clearance.ts';

const at = (x, y, z) => ({ position: new Vector3(x, y, z) });
const head = { toWorld: (local, out) => out.copy(local).add({ x: 0, y: 1.55, z: 0 }) };
const trunk = { hips: at(0, 1, 0), chest: at(0, 1.3, 0), head, legs: [], size: 1 };
const weaponAt = (x, y, z, butt = 0) => ({ grip: at(x, y, z), tip: { offsetLength: 1.2 }, butt });
const outwards = new Vector3(0, 0, 1);
const level = { under: () => 0 };

test.each([
  ['point', -1, 0],
  ['butt', 1, 0.7],
])('a %s that would pass through the trunk is turned round its near side', (_, way, butt) => {
  const blade = new Vector3(way, 0, 0);
  clearBody(trunk, weaponAt(0.5, 1.15, 0.05, butt), blade);
  expect(0.05 - (blade.z / blade.x) * 0.5).toBeGreaterThan(0.17);
});

test('a blade that is clear of the body is left alone', () => {
  const blade = new Vector3(1, 0, 0);
  clearBody(trunk, weaponAt(0.5, 1.15, 0.05), blade);
  expect(blade.toArray()).toEqual([1, 0, 0]);
});

test('a low sweep is held higher as it passes towards the camera', () => {
  const [ahead, nearer] = [new Vector3(0.8, -0.6, 0), new Vector3(0, -0.6, 0.8)].map((blade) => {
    clearFloor(level, weaponAt(0, 0.6, 0), blade, outwards, 0.05);
    return 0.6 + blade.y * 1.2;
  });
  expect(ahead).toBeCloseTo(0.05);
  expect(nearer).toBeGreaterThan(0.25);
});

test('a blade swung under the arm goes round by the side, and does not flip', () => {
  const [ahead, behind] = [0.1, -0.1].map((x) => {
    const blade = new Vector3(x, -1, 0).normalize();
    clearFloor(level, weaponAt(0, 0.8, 0), blade, outwards, 0.05);
    return blade;
  });
  expect(ahead.distanceTo(behind)).toBeLessThan(0.3);
});
