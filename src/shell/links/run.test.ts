import { expect, test } from 'vitest';
import { ascent, library, mapText } from '../../../tests/support/maps.ts';
import { playToEnd, Recorder } from '../../core/replay.ts';
import { parseScript } from '../../core/script.ts';
import { Playback } from './playback.ts';
import { lastRun } from './run.ts';

const FLAT = [ascent.spawn(), ascent.solid(-100, 900, -50, 0), ascent.box('goal', 400, 450, 0, 80)];
const FERRY = [ascent.spawn(), ascent.box('mover', -50, 50, -20, 0, { dx: 300 })];

const starter = (pieces) => () => library.openMap(mapText(pieces));
const scriptOf = (text, play) => parseScript(text.replaceAll('/', '\n'), play.vocabulary);

/** Gives the lines under the headers, parted by `/`. */
function cut(pieces, played) {
  const start = starter(pieces);
  const play = start();
  const recorder = new Recorder(play);
  for (const step of scriptOf(played, play).steps) {
    if ('command' in step) recorder.command(step.command);
    else for (let i = 0; i < step.ticks; i++) recorder.step(step.frame);
  }
  const run = lastRun(recorder.toText(), start);
  const again = start();
  playToEnd(parseScript(run, again.vocabulary), again);
  expect([again.mapPosition, again.finished]).toEqual([play.mapPosition, play.finished]);
  return run.split('\n').slice(2).join(' / ');
}

test('the wait before a run, and the time after its goal, are cut', () => {
  expect(cut(FLAT, '600 / 200,right / 900')).toMatch(/^45 \/ 7\d,right$/);
});

test('only the run since the last restart is kept', () => {
  expect(cut(FLAT, '200,right / > restart / 11 / 20,right / > speed 50 / 5,jump')).toBe(
    '10 / 20,right / > speed 50 / 5,jump',
  );
});

test('a wait that a mover makes part of the run is kept', () => {
  expect(cut(FERRY, '100 / 5,jump')).toBe('100 / 5,jump');
});

test('a restart with the jump held through it is kept, since a fresh start would jump', () => {
  expect(cut(FLAT, '60,jump / > restart / 10,jump')).toBe('60,jump / > restart / 10,jump');
});

test('a visit in which nothing was played gives an empty run', () => {
  expect(cut(FLAT, '')).toBe('');
});

test('playback stops where a run ends, but lets time go on past a goal', () => {
  const ticksOf = (text) => {
    const play = starter(FLAT)();
    const playback = new Playback(scriptOf(text, play), play);
    for (let i = 0; i < 300; i++) playback.tick();
    return [play.trace().tick, playback.stage.value];
  };
  expect(ticksOf('20,right')).toEqual([20, 'stopped']);
  expect(ticksOf('200,right')).toEqual([300, 'playing']);
});
