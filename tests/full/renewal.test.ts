import { expect, test } from 'vitest';
import { Bot } from '../../src/ashfall/bot/bot.ts';
import { AREAS, BOSSES } from '../../src/ashfall/campaign/areas.ts';
import { hardened } from '../../src/ashfall/campaign/renewal.ts';
import { roomOf, secondsOf } from '../support/bosses.ts';
import { bouts } from '../support/fights.ts';
import { library } from '../support/maps.ts';

test.each(BOSSES.map((boss, i) => [boss, AREAS[i]]))(
  'on a new journey, the knight who beat the King beats %s at least 6 times in 10, and never within a minute',
  { timeout: 120_000 },
  (boss, area) => {
    const { level, rules } = roomOf(boss);
    const room = {
      level: { ...level, character: roomOf('king').level.character },
      rules: hardened(rules, library.open(area).course.level, 1),
    };
    const seconds = secondsOf(bouts(room, 10, (course, seed) => new Bot(course, seed)));
    expect(seconds.length).toBeGreaterThanOrEqual(6);
    expect(Math.min(...seconds)).toBeGreaterThan(60);
  },
);
