import { expect, test } from 'vitest';
import { chartSolution } from './route-chart.ts';

const text = (key, values) => [key.split('.').at(-1), ...Object.values(values ?? {})].join(' ');

const hop = (x, window, kind = 'plain', needs = []) => ({
  kind,
  needs,
  window,
  approach: [{ x, y: 0 }],
  path: [0, 90, 0].map((y, i) => ({ x: x + i * 50, y })),
});

test('each hop is tagged at its top with its window, the tightest first', () => {
  const hops = [
    hop(0, 16),
    hop(200, 11, 'move', ['dash']),
    hop(400, 12),
    { ...hop(600, 16), path: [{ x: 600, y: 0 }] },
  ];
  const { tags, verdict, script } = chartSolution(
    { route: { ticks: 90, script: '90' }, narrowestWindow: 11, hops },
    text,
  );
  expect(tags).toEqual([
    { tone: 'tight', at: { x: 250, y: -90 }, label: '11 · dash' },
    { tone: 'plain', at: { x: 450, y: -90 }, label: '12' },
    { tone: 'plain', at: { x: 50, y: -90 }, label: '16+' },
  ]);
  expect([verdict, script]).toEqual(['found 0:01.50 11', '90']);
});

test('with no route, it marks how far it got, in the map’s pixels', () => {
  const hops = [hop(0, 16), hop(200, 0, 'uncrossed')];
  const { tags, strokes, verdict, script } = chartSolution(
    { narrowestWindow: 0, hops, furthest: { x: 200.4, y: -560 } },
    text,
  );
  expect(tags.map(({ label }) => label)).toEqual(['furthest', '16+']);
  expect(strokes.map(({ tone }) => tone)).toEqual(['plain', 'missed']);
  expect([verdict, script]).toEqual(['none 200 560', undefined]);
});
