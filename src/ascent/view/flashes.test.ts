import { expect, test } from 'vitest';
import { watch } from '../../../tests/support/ascent-scene.ts';
import { ascent } from '../../../tests/support/maps.ts';

const { open, spawn, solid, box } = ascent;

/** Mashes restart, the dash and death, and gives the ticks on which the light that flashes add leaps up. */
function flashesIn(script) {
  const pictures = [1, 0].map((flashes) => {
    const level = watch(open(spawn(), solid(-500, 500, -99, 0), box('spikes', 30, 99, 0, 22)).campaign, 1280, {
      flashes,
      theme: 'glacier',
    });
    return level.play(script, () => level.actors().reduce((light, { colour }) => light + ((colour >>> 8) & 255), 0));
  });
  const added = pictures[0].map((light, tick) => light - pictures[1][tick]);
  return added.flatMap((light, tick) => (light > 4 * (added[tick - 1] ?? 0) + 500 ? [tick] : []));
}

test.each(['1,restart / 11', '1,restart / 1 / 5,right,dash / 3', '8,right,dash / 8', '2,jump / 2,left,dash / 14'])(
  'repeating "%s" flashes, but never more than three times in a second',
  (script) => {
    const ticks = flashesIn(`${script} /`.repeat(30));
    expect(ticks.length).toBeGreaterThan(3);
    expect(ticks.filter((tick, i) => tick - ticks[i - 3] < 60)).toEqual([]);
  },
);
