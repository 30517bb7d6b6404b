import { describe, expect, test } from 'vitest';
import { ascent } from '../../../tests/support/maps.ts';
import { decodeSave, encodeSave } from '../../shell/saves/format.ts';
import { Campaign } from './campaign.ts';
import { orderOf, totalsOf, unlocked } from './catalogue.ts';
import { NEW_GAME, SAVE_FORMAT } from './save.ts';

const { open, spawn, solid, box } = ascent;

const listing = (number) => ({ name: '', number, hasCollectible: true, medals: { gold: 70, silver: 90, bronze: 120 } });
const catalogue = { c: listing(10), room: listing(0), a: listing(1), b: listing(2) };
const ORDER = orderOf(catalogue);

/** Plays a level, and gives the save as storage would give it back. */
function play(save, id, script) {
  const player = open(spawn(), solid(-999, 900, -99, 0), box('goal', 300, 360, 0, 80));
  const { level, rules } = player.campaign.course;
  player.campaign = new Campaign(level, rules, { id, save, catalogue });
  player.play(script);
  return decodeSave(SAVE_FORMAT, encodeSave(SAVE_FORMAT, player.campaign.save, 0)).data;
}

const RUN = '200,right';
const TICKS = play(NEW_GAME, 'a', RUN).records.a.best;

/** Starts the clock, and stands still until it shows this many ticks. */
const dawdle = (ticks) => `1,down / ${ticks - 1}`;

const runAll = (save, scripts = {}) => ORDER.reduce((sofar, id) => play(sofar, id, scripts[id] ?? RUN), save);

describe('the order of play', () => {
  test('goes by number, and leaves practice rooms out', () => {
    expect(ORDER).toEqual(['a', 'b', 'c']);
  });

  test('the goal opens the next level and moves the save to it; a mere visit does not', () => {
    const visited = play(NEW_GAME, 'a', '20,right');
    expect([visited.level, unlocked(ORDER, visited.records)]).toEqual(['a', ['a']]);
    const finished = play(visited, 'a', RUN);
    expect([finished.level, unlocked(ORDER, finished.records)]).toEqual(['b', ['a', 'b']]);
    expect(runAll(NEW_GAME).level).toBe('c');
  });

  test('a skip opens the next level, and wins nothing', () => {
    const { level, records, timer } = play(NEW_GAME, 'a', '20,right / > skip');
    expect([level, unlocked(ORDER, records)]).toEqual(['b', ['a', 'b']]);
    expect(totalsOf(catalogue, records)).toMatchObject({ finished: 0, medals: { gold: 0, silver: 0, bronze: 0 } });
    expect(timer.latest).toEqual({ ticks: 20, splits: { a: 20 }, assisted: true });
  });

  test('the totals count each level once, by its best clean time', () => {
    const save = runAll(NEW_GAME, { b: `${dawdle(90 - TICKS)} / ${RUN}`, c: `> speed 90 / ${RUN}` });
    expect(totalsOf(catalogue, save.records)).toMatchObject({ finished: 3, medals: { gold: 1, silver: 1, bronze: 0 } });
  });
});

describe('the whole-game timer', () => {
  test('counts neither the wait before a level nor anything after the last', () => {
    const { timer } = play(runAll(NEW_GAME, { b: `100 / ${RUN}` }), 'b', RUN);
    const splits = { a: TICKS, b: 2 * TICKS, c: 3 * TICKS };
    expect(timer).toMatchObject({ attempts: 1, latest: { ticks: 3 * TICKS, splits }, best: splits });
  });

  test('runs on through a restart, through closing the game, and through a level played out of turn', () => {
    let save = play(play(NEW_GAME, 'a', RUN), 'b', dawdle(40));
    save = play(save, 'c', RUN);
    save = play(save, 'b', `${dawdle(29)} / > restart / 1 / ${RUN}`);
    expect(save.timer.latest.splits).toEqual({ a: TICKS, b: 3 * TICKS + 70 });
  });

  test('begins again when the first level does, but not when it is only looked at', () => {
    const underWay = play(NEW_GAME, 'a', RUN);
    expect(play(underWay, 'a', '100').timer).toEqual(underWay.timer);
    expect(play(underWay, 'a', dawdle(5)).timer).toMatchObject({ attempts: 2, latest: { ticks: 5 } });
    expect(play(NEW_GAME, 'b', RUN).timer.latest).toBeUndefined();
  });

  test('keeps the faster run, and the best of each level from any run', () => {
    const first = runAll(NEW_GAME, { a: `${dawdle(10)} / ${RUN}` });
    const { timer } = runAll(first, { c: `${dawdle(50)} / ${RUN}` });
    expect(timer.best).toEqual(first.timer.best);
    expect(timer.bestSegments).toEqual({ a: TICKS, b: TICKS, c: TICKS });
    expect(runAll(first).timer.best.c).toBe(3 * TICKS);
  });

  test.each(['dashes 1', 'practice'])('a run with "%s" in any level is never the best', (command) => {
    const { timer } = runAll(NEW_GAME, { b: `5,right / > ${command} / ${RUN}` });
    expect([timer.latest.assisted, timer.best, timer.bestSegments]).toEqual([true, {}, { a: TICKS }]);
  });
});
