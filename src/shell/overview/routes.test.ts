import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { Routes, uncluttered } from './routes.ts';

function setUp() {
  const searches = [];
  const content = signal({ rules: 1 });
  const routes = new Routes(() => {
    searches.push({ finding: signal({ progress: 0 }), cancel: vi.fn() });
    return searches.at(-1);
  }, content);
  routes.toggle();
  return { routes, searches, content };
}

test('a finished search is remembered, until the level or the rules change', () => {
  const { routes, searches, content } = setUp();
  routes.of({ name: 'a' }).value = {};
  routes.toggle();
  routes.of({ name: 'a' });
  expect(searches).toHaveLength(1);
  routes.of({ name: 'b' });
  content.value = { rules: 2 };
  routes.of({ name: 'a' });
  expect(searches).toHaveLength(3);
});

test('asking about another level, or hiding the route, stops the search under way', () => {
  const { routes, searches } = setUp();
  routes.of('a');
  routes.of('b');
  expect(searches.map(({ cancel }) => cancel.mock.calls.length)).toEqual([1, 0]);
  routes.toggle();
  expect(searches[1].cancel).toHaveBeenCalled();
});

test('a search that failed is tried again', () => {
  const { routes, searches } = setUp();
  routes.of('a').value = { failed: true };
  routes.toggle();
  routes.of('a');
  expect(searches).toHaveLength(2);
});

test('of two tags that would overlap the first is shown, and both once zoomed in', () => {
  const tags = [0, 100].map((x) => ({ at: { x, y: 0 }, label: '12' }));
  expect(uncluttered(tags, 10)).toEqual([tags[0]]);
  expect(uncluttered(tags, 1)).toEqual(tags);
});
