import { expect, test } from 'vitest';
import { library } from '../../../tests/support/maps.ts';
import { copyRunInto } from './copy.ts';
import { createRun } from './state.ts';

test('copying into a run misses no field and shares nothing', () => {
  const { course } = library.open('ascent/workshop');
  const [from, into] = [createRun(course), createRun(course)];
  let count = 1000;
  const changeAll = (data) => {
    for (const [key, value] of Object.entries(data)) {
      if (typeof value === 'object') changeAll(value);
      else data[key] = typeof value === 'boolean' ? !value : count++;
    }
  };
  changeAll(from);
  const expected = structuredClone(from);
  copyRunInto(into, from);
  changeAll(from);
  expect(into).toEqual(expected);
});
