import { expect, test } from 'vitest';
import { models } from '../../../../../tests/support/ashfall-cast.ts';
import { library } from '../../../../../tests/support/maps.ts';
import { assemble } from './outfit.ts';

const { armours, weapons, shields } = library.ashfallRules();

/** Each corner of some triangles, as its height and the name of the bone that holds it most. */
const corners = ({ geometry, bones }, from, to) =>
  Array.from(geometry.index.array.slice(from, to), (vertex) => {
    const { position, skinIndex } = geometry.attributes;
    return `${position.getY(vertex)} ${bones[skinIndex.getX(vertex)].name}`;
  }).join();

test('every triangle keeps its place and its bone, and all the shadow casters come first', () => {
  const parts = [models.leathers, models.twinblades, models.tower];
  const casters = parts.map((part) => corners(part, 0, part.casterCount)).join();
  const seen = parts.map((part) => corners(part, part.casterCount)).join();
  assemble(parts);
  const again = assemble(parts);
  expect(corners(again, 0, again.casterCount) === casters).toBe(true);
  expect(corners(again, again.casterCount) === seen).toBe(true);
});

test("a part's own bones hang from the one shared skeleton", () => {
  const { bones } = assemble([models.plate, models.spear, models.kite]);
  expect(new Set(bones.map(({ name }) => name)).size).toBe(bones.length);
  expect(bones.filter(({ parent }) => !bones.includes(parent)).map(({ name }) => name)).toEqual(['hips']);
});

test('the heaviest outfit has at most 11,000 triangles', () => {
  const most = (items) => Math.max(...Object.keys(items).map((item) => models[item].geometry.index.count / 3));
  expect(most(armours) + most(weapons) + most(shields)).toBeLessThanOrEqual(11_000);
});
