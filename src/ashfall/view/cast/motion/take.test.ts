import { expect, test } from 'vitest';
import { CADWYN_STANCES } from '../clips/cadwyn/stances.ts';
import { AT, createChannels } from './channels.ts';
import { Take } from './take.ts';

test('a limp drags the left foot and lifts the right', () => {
  const take = new Take(CADWYN_STANCES.walk);
  const poses = Array.from({ length: take.length }, (_, tick) => {
    const pose = createChannels();
    take.sample(tick, pose);
    return pose;
  });
  expect(Math.max(...poses.map((pose) => pose[AT.footL + 1]))).toBeLessThan(0.03);
  expect(Math.max(...poses.map((pose) => pose[AT.footR + 1]))).toBeGreaterThan(0.1);
});
