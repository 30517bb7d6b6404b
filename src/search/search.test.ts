import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BestFirst } from './best-first.ts';
import { cheapestFirst, edgesTo } from './cheapest.ts';
import { flood } from './flood.ts';
import { Heap } from './heap.ts';

test('a heap gives back its items from the cheapest up', () => {
  fc.assert(
    fc.property(fc.array(fc.integer()), (costs) => {
      const heap = new Heap<number>();
      for (const cost of costs) heap.push(cost, cost);
      expect([...costs.map(() => heap.pop()), heap.pop()]).toEqual([...costs.toSorted((a, b) => a - b), undefined]);
    }),
  );
});

test('a flood goes round what is dear, and stops at its limit', () => {
  const costOf = (cell, direction) => (cell === 1 ? 50 : { up: 2, across: 1, down: 0 }[direction]);
  expect([...flood({ columns: 3, rows: 2 }, [0], costOf, 10)]).toEqual([0, Number.POSITIVE_INFINITY, 4, 2, 3, 4]);
});

/** A counter that can gain 3 or double, which takes longer, and is lost above 100. */
const counter = (target, keys) => ({
  choices: ['add', 'double'],
  create: () => ({ count: 0 }),
  copy: Object.assign,
  advance(state, choice) {
    state.count += choice === 'add' ? 3 : state.count;
    return state.count > 100 ? 0 : choice.length;
  },
  keys,
  estimate: ({ count }) => Math.abs(target - count),
  isGoal: ({ count }) => count === target,
});
const exact = ({ count }) => count;
const coarse = ({ count }) => count >> 4;

function search(space, ...counts) {
  const starts = counts.map((count) => ({ count }));
  const searching = new BestFirst(space, starts);
  while (searching.expand());
  expect(starts.map(exact)).toEqual(counts);
  return searching;
}

test('a path leads from the start that it names to the goal, and times its steps', () => {
  const space = counter(61, [exact]);
  const { found } = search(space, 3, 2);
  const state = { count: 2 };
  const times = found.steps.map(({ choice }) => space.advance(state, choice));
  expect([found.start, state.count, times]).toEqual([1, 61, found.steps.map(({ time }) => time)]);
});

test('a search that finds nothing ends, and says how near it came', () => {
  expect(search(counter(61, [exact]), 3)).toMatchObject({ found: undefined, nearest: 1, waiting: 0 });
});

test('a finer key keeps the states that a coarse one would drop', () => {
  expect(search(counter(61, [coarse]), 2).found).toBeUndefined();
  expect(search(counter(61, [coarse, exact]), 2).found).toBeDefined();
});

test('cheapestFirst gives each node once, by its cheapest way, and takes no edge of endless cost', () => {
  const edges = [
    { from: 'a', to: 'c', cost: 5 },
    { from: 'a', to: 'b', cost: 1 },
    { from: 'b', to: 'c', cost: 1 },
    { from: 'c', to: 'a', cost: 0 },
    { from: 'c', to: 'd', cost: Number.POSITIVE_INFINITY },
  ];
  const graph = {
    edgesFrom: (node) => edges.filter(({ from }) => from === node),
    endOf: ({ to }) => to,
    costOf: ({ cost }) => cost,
  };
  const arrivals = [...cheapestFirst(graph, ['a'])];
  expect(arrivals.map(({ node, cost }) => node + cost)).toEqual(['a0', 'b1', 'c2']);
  expect(edgesTo(arrivals[2])).toEqual([edges[1], edges[2]]);
});
