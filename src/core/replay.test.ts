import { describe, expect, test } from 'vitest';
import { library, range } from '../../tests/support/maps.ts';
import { copyRun } from '../ascent/sim/copy.ts';
import { hashOf } from './hash.ts';
import { random } from './random.ts';
import { playToEnd, Recorder, resultOf } from './replay.ts';
import { parseScript } from './script.ts';

/** Mostly rightward, with everything else pressed now and then, and never Ascent's restart key. */
function mash(seed, ticks) {
  const chance = { seed };
  const bits = () => Math.floor(random(chance) * 512);
  return range(ticks / 10).flatMap(() => Array(10).fill((bits() & bits() & ~1) | 2));
}

function* leaves(data) {
  for (const [key, value] of Object.entries(data)) {
    if (typeof value === 'object') yield* leaves(value);
    else yield [data, key];
  }
}

const objectsIn = (data) => [
  data,
  ...Object.values(data).flatMap((value) => (typeof value === 'object' ? objectsIn(value) : [])),
];

describe.each([
  ['ascent/workshop', 'run', copyRun],
  ['ashfall/village', 'world', structuredClone],
  ['ashfall/movement-gym', 'world', structuredClone],
])('%s', (level, part, copy) => {
  function played(frames) {
    const play = library.open(level);
    for (const frame of frames) play.step(frame);
    return play;
  }

  test('a recording plays back to the same state, commands and all', () => {
    const play = library.open(level);
    const recorder = new Recorder(play);
    for (const frame of mash(1, 600)) recorder.step(frame);
    recorder.command('restart');
    for (const frame of mash(2, 600)) recorder.step(frame);
    expect(playToEnd(parseScript(recorder.toText(), play.vocabulary), library.open(level))).toEqual(resultOf(play));
  });

  test('keys that are held through a command are recorded on either side of it', () => {
    const play = library.open(level);
    const recorder = new Recorder(play);
    const { right } = play.vocabulary.actions;
    for (let i = 0; i < 5; i++) {
      if (i === 2) recorder.command('restart');
      recorder.step(right);
    }
    expect(recorder.lines.map((line) => line.trim())).toEqual(['2,right', '> restart', '3,right']);
  });

  test('a recording from another map or tuning says why it cannot be played', () => {
    const text = new Recorder(library.open(level)).toText();
    const [moved, retuned] = [library.open(level), library.open(level)];
    moved.course.level.spawn.x += 1;
    Object.assign(retuned.course.rules, { extra: 1 });
    expect(() => playToEnd(parseScript(text, moved.vocabulary), moved)).toThrow(/line 1: .*another level/);
    expect(() => playToEnd(parseScript(text, moved.vocabulary), retuned)).toThrow(/line 2: .*other rules/);
  });

  test('a copy shares nothing, and carries on alike on a course that has played something else', () => {
    const original = played(mash(3, 1200));
    const other = played(mash(4, 770));
    other.state[part] = copy(original.sim);
    expect(other.sim).toEqual(original.sim);
    expect(objectsIn(other.sim).filter((object) => objectsIn(original.sim).includes(object))).toEqual([]);
    for (const frame of mash(5, 900)) for (const play of [original, other]) play.step(frame);
    expect(other.sim).toEqual(original.sim);
  });

  test('the hash misses no field', () => {
    const { state } = played(mash(6, 1200));
    const fields = [...leaves(state)];
    const hashes = fields.map(([owner, key]) => {
      const value = owner[key];
      const changed = { number: value * (1 + 1e-15) + 1e-300, string: `${value}x`, boolean: !value, undefined: 0 };
      owner[key] = changed[typeof value];
      const hash = hashOf(state);
      owner[key] = value;
      return hash;
    });
    expect(new Set([hashOf(state), ...hashes]).size).toBe(fields.length + 1);
    expect(objectsIn(state).every((object) => Array.isArray(object) || object.constructor === Object)).toBe(true);
  });
});
