import { expect, test } from 'vitest';
import { library, range } from '../../tests/support/maps.ts';
import { scriptOfProof } from '../../tests/support/proofs.ts';
import { TickClock } from './clock.ts';
import { hashOf } from './hash.ts';
import { InputLatch } from './input.ts';
import { playToEnd } from './replay.ts';
import { parseScript } from './script.ts';

const RATES = [30, 59.94, 60, 90, 120, 144, 240];

/** Frame lengths as a browser reports them, with its times rounded to so many milliseconds. */
function framesAt(hertz, grain, count) {
  const timeOf = (frame) => Math.round((frame * 1000) / hertz / grain) * grain;
  return range(count).map((frame) => timeOf(frame + 1) - timeOf(frame));
}

test.each([...RATES, 57, 62])('a minute at %f Hz is 3600 ticks', (hertz) => {
  const clock = new TickClock();
  const ticks = range(Math.round(60 * hertz)).reduce((sum) => sum + clock.advance(1000 / hertz), 0);
  // At 59.94 Hz it keeps step with the display; near 60 Hz it takes a few frames to learn that it cannot.
  expect(Math.abs(ticks - (hertz === 59.94 ? 3596 : 3600))).toBeLessThanOrEqual(RATES.includes(hertz) ? 0 : 1);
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

test.each([
  [60, 0.1],
  [60, 1],
  [59.94, 0.1],
])('so it does at %f Hz with times rounded to %f ms', (hertz, grain) => {
  const clock = new TickClock();
  for (const length of framesAt(hertz, grain, 3000)) expect([clock.advance(length), clock.blend]).toEqual([1, 1]);
});

test.each([60, 75, 90, 120, 144, 240])(
  'at %i Hz, the frame after a press is all of the tick that takes it',
  (hertz) => {
    const clock = new TickClock();
    // A late frame puts the ticks out of phase with the display.
    clock.advance(23);
    const shown = [];
    for (const [frame, length] of framesAt(hertz, 0.1, 5000).entries()) {
      const pressed = frame % 61 === 60;
      const ticks = clock.advance(length, pressed);
      if (pressed) shown.push(ticks > 0 ? ticks - 1 + clock.blend : 0);
    }
    expect(Math.min(...shown)).toBeGreaterThan(0.85 * (60 / hertz));
  },
);

test.each([40, 120])('at %i Hz, frames that are rounded either side of half a tick keep real time', (hertz) => {
  const clock = new TickClock();
  const ticks = framesAt(hertz, 0.7, 60 * hertz).reduce((sum, length) => sum + clock.advance(length), 0);
  expect(Math.abs(ticks - 3600)).toBeLessThanOrEqual(1);
});

test.each([1, 7, 30])('a press on every %i frames does not speed the game up', (every) => {
  const clock = new TickClock();
  const ticks = range(60 * 144).reduce((sum, frame) => sum + clock.advance(1000 / 144, frame % every === 0), 0);
  expect(Math.abs(ticks - 3600)).toBeLessThanOrEqual(3);
});
