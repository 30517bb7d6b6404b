import { expect, test } from 'vitest';
import { library } from '../../../../../../../tests/support/maps.ts';
import { Plan } from '../../../plan.ts';
import { worksOf } from './hoistworks.ts';

const works = worksOf(new Plan(library.open('ashfall/bastion').course.level).castle);

/** The works that have one alike within so many metres across and up. */
const repeated = (across, up, areAlike) =>
  works
    .filter(({ site, work }, i) =>
      works
        .slice(0, i)
        .some(
          (other) =>
            areAlike(work, other.work) &&
            Math.abs(other.site.x - site.x) < across &&
            Math.abs(other.site.y - site.y) < up,
        ),
    )
    .map(({ site }) => `${site.x}, ${site.y}`);

test('the Ore Hoists have eleven kinds of work, and none within two cells or a storey of its like', () => {
  expect(new Set(works.map(({ work }) => work)).size).toBe(11);
  expect(repeated(30, 16, (one, other) => one === other)).toEqual([]);
});

test('no two stages stand side by side', () => {
  expect(repeated(13, 6, (one, other) => one.isStaged && other.isStaged)).toEqual([]);
});
