import { expect, test, vi } from 'vitest';
import { range } from '../../../../tests/support/maps.ts';
import { BoxIndex, squareAround } from '../boxes.ts';
import { Rooms } from './rooms.ts';

const box = (left, right, bottom, top) => ({ left, right, bottom, top });
const ground = box(-5000, 5000, -100, 0);
const roomsOf = (...solids) => new Rooms(new BoxIndex([ground, ...solids]));
const indoors = (rooms, x, y) => rooms.search(squareAround({ x, y }, 0)).length > 0;
/** It has a door on the left. */
const walls = [box(-40, 0, 120, 600), box(1200, 1240, 0, 600)];
const roof = box(-40, 1240, 600, 640);

test('a hall is indoors, over and under what floats in it, and the air round it is not', () => {
  const rooms = roomsOf(...walls, roof, box(500, 700, 200, 240));
  expect([100, 400, 700].map((y) => indoors(rooms, 600, y))).toEqual([true, true, false]);
  expect(indoors(rooms, -100, 60)).toBe(false);
});

test('a hall meets the open air only at its door', () => {
  const rooms = roomsOf(...walls, roof);
  expect(rooms.search(box(-200, 1400, 0, 800)).flatMap(rooms.mouthsOf)).toEqual([box(-40, -40, 0, 120)]);
});

test('a hatch in the roof leaves a hall indoors', () => {
  expect(indoors(roomsOf(...walls, { ...roof, right: 500 }, { ...roof, left: 700 }), 600, 300)).toBe(true);
});

test('the eave of a hall is outdoors', () => {
  const rooms = roomsOf(...walls, { ...roof, left: -200 });
  expect([-100, 100].map((x) => indoors(rooms, x, 300))).toEqual([false, true]);
});

test.each([
  ['a yard', false, walls],
  ['the air under an island', false, [box(450, 750, 200, 260)]],
  ['a pit', false, [box(0, 500, 0, 350), box(700, 1200, 0, 350)]],
  ['a well', true, [box(0, 500, 0, 800), box(700, 1200, 0, 900)]],
  ['a tunnel', true, [box(-400, 1600, 350, 900)]],
])('%s is indoors: %s', (_, expected, solids) => {
  expect(indoors(roomsOf(...solids), 600, 40)).toBe(expected);
});

test('only the part of a huge map that is asked about is looked at', () => {
  const beams = range(20_000).map((i) => box(i * 40, i * 40 + 40, 200 + (i % 2) * 20, 400));
  const shell = new BoxIndex([box(0, 800_000, -100, 0), ...beams]);
  const search = vi.spyOn(shell, 'search');
  const rooms = new Rooms(shell);
  expect(search).not.toHaveBeenCalled();
  expect(indoors(rooms, 400_000, 100)).toBe(true);
  expect(search.mock.calls.length).toBeLessThan(10_000);
});
