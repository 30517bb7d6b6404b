import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { library, range } from '../../../../tests/support/maps.ts';
import { Lighting } from './lighting.ts';
import { blankMood, mixMoods, readMood } from './mood.ts';
import { MoodBlend } from './mood-blend.ts';
import { SunShadows } from './shadows.ts';

const { village } = library.ashfallRules().moods;

function otherThan(value) {
  if (typeof value === 'number') return value + 0.25;
  if (typeof value === 'boolean') return value;
  return typeof value[0] === 'string' ? ['#102030', 0.1] : [value[0] + 0.5, value[1], value[2]];
}

/** It differs from the Village's in every field. */
const other = Object.fromEntries(Object.entries(village).map(([name, value]) => [name, otherThan(value)]));
const NAMES = Object.keys(blankMood());

const numbersOf = (value) => (typeof value === 'number' ? [value] : value.toArray());

function whole(rules) {
  const mood = blankMood();
  readMood(rules, mood);
  return NAMES.flatMap((name) => numbersOf(mood[name])).map((value) => expect.closeTo(value, 9));
}

function watch(mood = 'village') {
  const lighting = new Lighting();
  const world = { tick: 9000, mood, events: [] };
  const blend = new MoodBlend(lighting, { village, other }, world);
  const copy = blankMood();
  /** The stage sends the mood only when it is marked as changed. */
  function sent() {
    if (lighting.moodChanged) mixMoods(lighting.mood, lighting.mood, 0, copy);
    lighting.moodChanged = false;
    return copy;
  }
  return {
    lighting,
    /** What the shaders are given, `share` of the way from the tick before. */
    seen(share = 1) {
      blend.draw(share);
      return NAMES.flatMap((name) => numbersOf(sent()[name]));
    },
    /** Runs a tick, and gives how far the fog has come from the Village's. */
    tick(...events) {
      for (const event of events) world.mood = event.mood;
      blend.observe({ ...world, tick: ++world.tick, events });
      blend.draw(1);
      return (sent().fogDensity - village.fogDensity) / 0.25;
    },
  };
}

const toward = (mood, ticks) => ({ type: 'mood', mood, ticks });
const largestStep = (values) => Math.max(...values.slice(1).map((value, i) => Math.abs(value - values[i])));

test('a level is shown in its mood from the first frame', () => {
  expect(watch('other').seen(0)).toEqual(whole(other));
});

test('a blend eases over exactly the ticks of its event', () => {
  const { tick, seen } = watch();
  const shares = [tick(toward('other', 100)), ...range(99).map(() => tick())];
  expect(shares[0]).toBeLessThan(0.001);
  expect(shares[49]).toBeCloseTo(0.5);
  expect(shares[98]).toBeLessThan(1);
  expect(shares).toEqual(shares.toSorted((one, next) => one - next));
  expect(seen()).toEqual(whole(other));
});

test('every field is on its way halfway through', () => {
  const { tick, lighting } = watch();
  tick(toward('other', 2));
  for (const end of [village, other]) {
    const mood = blankMood();
    readMood(end, mood);
    const unmoved = NAMES.filter(
      (name) => Math.abs(numbersOf(mood[name])[0] - numbersOf(lighting.mood[name])[0]) < 1e-4,
    );
    expect(unmoved).toEqual([]);
  }
});

test('an interrupted blend goes on from where it is, between ticks too', () => {
  const { tick, seen } = watch();
  const shares = [tick(toward('other', 100)), ...range(49).map(() => tick())];
  const before = seen();
  shares.push(tick(toward('village', 60)));
  expect(seen(0)).toEqual(before.map((value) => expect.closeTo(value, 9)));
  shares.push(...range(59).map(() => tick()));
  expect(largestStep(shares)).toBeLessThan(0.016);
  expect(seen()).toEqual(whole(village));
});

test.each([
  ['a respawn', { type: 'respawn', mood: 'other' }, 0],
  ['a trigger of no seconds', toward('other', 0), 1],
])('%s cuts a blend short', (_, event, share) => {
  const { tick, seen } = watch('other');
  tick(toward('village', 4));
  tick();
  tick(event);
  expect(seen(share)).toEqual(whole(other));
  tick();
  expect(seen()).toEqual(whole(other));
});

test('shadows fall from where the mood now has the sun', () => {
  const { tick, lighting } = watch();
  const shadows = new SunShadows(lighting, 1024);
  shadows.follow(new Vector3());
  tick({ type: 'respawn', mood: 'other' });
  shadows.follow(new Vector3());
  const [near, far] = [0, 10].map((metres) =>
    lighting.mood.sunDirection.clone().multiplyScalar(metres).applyMatrix4(lighting.shadowMatrix).setZ(0),
  );
  expect(near.distanceTo(far)).toBeCloseTo(0, 6);
});

test('ash never outruns the wind while the wind changes', () => {
  const { tick, lighting } = watch();
  const drifts = range(40).map((i) => {
    tick(...(i === 5 ? [toward('other', 30)] : []));
    return lighting.windDrift.value;
  });
  expect(largestStep(drifts) * 60).toBeCloseTo(other.wind);
});

test('the colour tables fade on the same curve, and do not jump when the blend is interrupted', () => {
  const { tick, lighting } = watch();
  const { from, to, share } = lighting.luts;
  /** The green of a dark colour. */
  const entry = 4 * 0x333 + 1;
  const greenAfter = (...events) => {
    const fog = tick(...events);
    return { fog, green: from.table[entry] + (to.table[entry] - from.table[entry]) * share.value };
  };
  const start = greenAfter().green;
  const out = [greenAfter(toward('other', 100)), ...range(49).map(() => greenAfter())];
  const end = to.table[entry];
  const back = [greenAfter(toward('village', 60)), ...range(59).map(() => greenAfter())];
  expect(Math.abs(end - start)).toBeGreaterThan(5);
  for (const { fog, green } of [...out, ...back]) expect(Math.abs(start + (end - start) * fog - green)).toBeLessThan(1);
});
