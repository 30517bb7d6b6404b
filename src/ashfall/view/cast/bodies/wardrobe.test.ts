import { expect, test } from 'vitest';
import { ashfall } from '../../../../../tests/support/maps.ts';
import { bodiesFor } from './wardrobe.ts';

const { open, spawn, solid, point } = ashfall;
const ALL = ['plate', 'spear', 'smith', 'husk', 'cadwyn', 'king'];
const bodiesWith = (...pieces) => bodiesFor(open(spawn(), solid(-10, 20, -1, 0), ...pieces).campaign.course, ALL);

test('a level keeps all gear and villagers, but only its own enemies', () => {
  expect(bodiesWith(point('enemy', 8, 0, { kind: 'husk' }))).toEqual(['plate', 'spear', 'smith', 'husk']);
});

test('a room with no enemies keeps every body', () => {
  expect(bodiesWith()).toEqual(ALL);
});
