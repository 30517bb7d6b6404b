import { expect, test } from 'vitest';
import { watch } from '../../../../tests/support/ascent-scene.ts';
import { ascent } from '../../../../tests/support/maps.ts';
import { ACT as NIGHT } from '../acts/night/night.ts';
import { ACT as STORM } from '../acts/storm/storm.ts';
import { Pen } from '../paint/pen.ts';

const { open, spawn, solid, box } = ascent;

/** The flash and the size of the bolt after each tick. */
function sky(script, { act = STORM, flashes = 1, pieces = [] } = {}) {
  const { scene, play } = watch(open(spawn(), solid(-500, 9000, -99, 0), pieces).campaign, 1280, { flashes }, act);
  return play(script, () => {
    const pen = new Pen();
    scene.lightning.paint(pen, scene.timeline.now);
    return { flash: scene.lightning.flashAt(scene.timeline.now), bolt: pen.count };
  });
}

const strikesIn = (ticks) => ticks.flatMap(({ flash }, tick) => (flash > (ticks[tick - 1]?.flash ?? 0) ? [tick] : []));

test('it strikes only in the storm, seconds apart and without flicker', () => {
  const strikes = strikesIn(sky('1200'));
  expect(strikes).toHaveLength(4);
  expect(strikes.filter((tick, i) => tick - strikes[i - 1] < 120)).toEqual([]);
  expect(strikesIn(sky('600', { act: NIGHT }))).toEqual([]);
});

test.each([0, 0.5, 1])('it is as bright as a setting of %d allows', (flashes) => {
  expect(Math.max(...sky('300', { flashes }).map(({ flash }) => flash))).toBe(flashes);
});

test('it is held back when the second has had its three flashes', () => {
  const [due] = strikesIn(sky('300'));
  expect(strikesIn(sky(`${due - 30} / ${'1,restart / 5 / '.repeat(4)} 60`))).toEqual([]);
});

test('in a chase the clouds flash, but no bolt could be taken for a threat', () => {
  const ticks = sky('200,right', { pieces: [box('chase', 20, 60, 0, 200)] });
  expect(strikesIn(ticks)).toHaveLength(1);
  expect(ticks.filter(({ bolt }) => bolt > 0)).toEqual([]);
  expect(sky('200,right').some(({ bolt }) => bolt > 0)).toBe(true);
});
