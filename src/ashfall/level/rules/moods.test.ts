import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ashfall, library } from '../../../../tests/support/maps.ts';
import { Campaign } from '../../campaign/campaign.ts';
import { MoodsSchema } from './moods.ts';

const { village } = library.ashfallRules().moods;

test('a mood takes what it leaves out from the one that it is like, and so on up', () => {
  const moods = v.parse(MoodsSchema, {
    village,
    night: { like: 'village', dark: true },
    gale: { like: 'night', wind: 2 },
  });
  expect(moods.gale).toEqual({ ...village, dark: true, wind: 2 });
});

test.each([
  [{ like: 'night' }, 'not a mood above it'],
  [{ like: 'constructor' }, 'not a mood above it'],
  [{ dark: true }, 'night.sunColor'],
  [{ like: 'village', fogg: 1 }, 'night.fogg'],
  [{ like: 'village', sunColor: ['red', 1] }, 'must be a colour'],
  [{ like: 'village', keyDirection: [0, 0, 0] }, 'must point somewhere'],
  [{ like: 'village', glowDirection: [0, 1, 0] }, 'away from the camera'],
  [{ like: 'village', smoke: 2 }, 'night.smoke'],
])('%j is refused', (night, reason) => {
  expect(v.summarize(v.safeParse(MoodsSchema, { village, night }).issues)).toContain(reason);
});

test("only whether a mood is dark counts toward a replay's identity", () => {
  const { campaign } = ashfall.open(ashfall.spawn(), ashfall.solid(-5, 5, -1, 0));
  const { level, rules } = campaign.course;
  const identityWith = (change) =>
    new Campaign(level, { ...rules, moods: { ...rules.moods, village: { ...village, ...change } } }).identity;
  expect(identityWith({ sunColor: ['#00ff00', 9], fogDensity: 1 })).toEqual(campaign.identity);
  expect(identityWith({ dark: true })).not.toEqual(campaign.identity);
});

test('the crypt is seen through a lens of 34 degrees, narrower than the open air', () => {
  const { ossuary, reliquary } = library.ashfallRules().moods;
  expect([ossuary, reliquary, village].map(({ fieldOfView }) => fieldOfView)).toEqual([34, 34, 42]);
});
