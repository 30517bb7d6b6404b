import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { liveSplitFile } from './live-split.ts';

const LEVELS = [
  { id: 'a', name: '</Name><b>&amp; ]]> ñ\u0000' },
  { id: 'b', name: 'Two' },
];
const LATEST = { ticks: 100, splits: { a: 90 }, assisted: true };

const all = (element, name) => element.children.filter((child) => child.name === name);
const at = (element, path) => path.split('/').reduce((parent, name) => parent && all(parent, name)[0], element);

function read(timer) {
  const { root } = parseXml(liveSplitFile({ attempts: 3, best: {}, bestSegments: {}, ...timer }, LEVELS));
  const column = (path) => all(at(root, 'Segments'), 'Segment').map((segment) => at(segment, path)?.text);
  return { root, column };
}

test('it holds the best run, with times as LiveSplit writes them', () => {
  const { root, column } = read({ latest: LATEST, best: { a: 4035, b: 216_059 }, bestSegments: { a: 1 } });
  expect(column('SplitTimes/SplitTime/GameTime')).toEqual(['00:01:07.2500000', '01:00:00.9833333']);
  expect(column('BestSegmentTime/RealTime')).toEqual(['00:00:00.0166667', undefined]);
  expect([root.name, at(root, 'CategoryName').text, at(root, 'AttemptCount').text]).toEqual(['Run', 'Any%', '3']);
});

test('with no best run it holds the latest as far as it got, and says if that was assisted', () => {
  const { root, column } = read({ latest: LATEST });
  expect(column('SplitTimes/SplitTime/GameTime')).toEqual(['00:00:01.5000000', undefined]);
  expect(at(root, 'CategoryName').text).toBe('Any% (assisted)');
});

test('names stay text', () => {
  expect(read({}).column('Name')).toEqual(['</Name><b>&amp; ]]> ñ ', 'Two']);
});
