import { expect, test } from 'vitest';
import { library, range } from '../../tests/support/maps.ts';
import { scriptOfProof } from '../../tests/support/proofs.ts';
import { TickClock } from './clock.ts';
import { hashOf } from './hash.ts';
import { InputLatch } from './input.ts';
import { playToEnd } from './replay.ts';
import { parseScript } from './script.ts';

const RATES = [30, 59.94, 60, 90, 120, 144, 240];

test.each(RATES)('a minute at %f Hz is 3600 ticks', (hertz) => {
  const clock = new TickClock();
  const ticks = range(Math.round(60 * hertz)).reduce((sum) => sum + clock.advance(1000 / hertz), 0);
  expect(ticks).toBe(3600);
});

test.each(['ascent/01', 'ashfall/cadwyn'])('the proof of %s gives one hash at every refresh rate', (level) => {
  const script = parseScript(scriptOfProof(level), library.open(level).vocabulary);
  const frames = script.steps.flatMap(({ ticks, frame }) => range(ticks).map(() => frame));
  const expected = playToEnd(script, library.open(level));
  for (const hertz of RATES) {
    const [play, clock, latch] = [library.open(level), new TickClock(), new InputLatch()];
    for (let tick = 0; tick < expected.ticks; ) {
      for (let due = clock.advance(1000 / hertz); due > 0 && tick < expected.ticks; due--) {
        latch.record(frames[tick++]);
        play.step(latch.nextFrame());
      }
    }
    expect(hashOf(play.state)).toBe(expected.hash);
  }
});

test('a 30 s gap runs only a few ticks, and none are owed after it', () => {
  const clock = new TickClock();
  expect(clock.advance(30_000)).toBe(5);
  expect(clock.advance(1000 / 60)).toBe(1);
});

test('at 144 Hz, the time drawn moves on evenly', () => {
  const clock = new TickClock();
  let ticks = 0;
  const drawn = range(500).map(() => {
    ticks += clock.advance(1000 / 144);
    return ticks - 1 + clock.blend;
  });
  for (let i = 1; i < drawn.length; i++) expect(drawn[i] - drawn[i - 1]).toBeCloseTo(60 / 144, 5);
});

test('at 60 Hz, each frame runs one tick and shows all of it', () => {
  const clock = new TickClock();
  for (const _ of range(1000)) expect([clock.advance(1000 / 60), clock.blend]).toEqual([1, expect.closeTo(1, 5)]);
});
