import { expect, test } from 'vitest';
import { Lens } from './lens.ts';

function lensOn(width, height) {
  const lens = new Lens({ left: 0, right: width, bottom: 0, top: height }, { x: 100, y: 100 });
  lens.resize(600, 200);
  return lens;
}

const sees = ({ view }, { x, y }) =>
  x >= view.x && x <= view.x + view.width && y >= view.y && y <= view.y + view.height;

test.each([
  [5000, 1000],
  [300, 90_000],
  [0, 0],
])('a level of %i by %i is whole at first, and again after zooming all the way round', (width, height) => {
  const lens = lensOn(width, height);
  const whole = lens.view;
  expect([sees(lens, { x: 0, y: 0 }), sees(lens, { x: width, y: height })]).toEqual([true, true]);
  let closest = lens.unit;
  do {
    lens.cycleZoom();
    closest = Math.min(closest, lens.unit);
    expect(sees(lens, lens.cursor.value)).toBe(true);
  } while (lens.view.width < whole.width);
  expect(closest).toBeLessThanOrEqual(1.001);
  expect(lens.view).toEqual(whole);
});

test('what is under the wheel stays there', () => {
  const lens = lensOn(5000, 1500);
  const pointer = { x: 400, y: 80 };
  const before = lens.under(pointer);
  lens.magnify(3, pointer);
  expect(lens.under(pointer)).toEqual({ x: expect.closeTo(before.x), y: expect.closeTo(before.y) });
});

test('the picture follows the cursor, which stops near the level', () => {
  const lens = lensOn(5000, 1000);
  lens.cycleZoom();
  for (let i = 0; i < 200; i++) {
    lens.nudge({ x: 20, y: 0 });
    expect(sees(lens, lens.cursor.value)).toBe(true);
  }
  expect(lens.cursor.value).toEqual({ x: 5160, y: 100 });
});
