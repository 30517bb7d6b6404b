// The graph and the bot against each other, on levels that nobody designed.

import { expect, test } from 'vitest';
import { Pilgrimage } from '../../src/ashfall/bot/routes/pilgrimage.ts';
import { Survey } from '../../src/ashfall/bot/ways/survey.ts';
import { Campaign } from '../../src/ashfall/campaign/campaign.ts';
import { random } from '../../src/core/random.ts';
import { ashfall, range } from '../support/maps.ts';

const { spawn, solid, box, polygon } = ashfall;

/** Blocks, slopes, thin floors, ladders, stakes and movers, strewn over a floor. */
function jumble(seed) {
  const chance = { seed };
  const between = (low, high) => Math.round((low + random(chance) * (high - low)) * 16) / 16;
  const kinds = [
    (x, y, size) => solid(x, x + size, 0, y / 2),
    (x, y, size) => solid(x, x + size, y, y + 0.5),
    (x, y, size) => polygon([x, 0], [x + size, y / 2], [x + 2 * size, 0]),
    (x, y, size) => box('one_way', x, x + size, y, y + 0.2),
    (x, y) => box('ladder', x, x + 0.75, 0, y + 2),
    (x, _, size) => box('spikes', x, x + size / 2, 0, 0.4),
  ];
  const pieces = range(18).map((i) => kinds[i % kinds.length](between(3, 55), between(0.5, 9), between(1, 5)));
  const x = between(5, 50);
  const mover = box('mover', x, x + 2, 2, 2.25, {
    dx: 64 * (seed % 5),
    dy: -64 * (seed % 7),
    period: 8,
    one_way: true,
  });
  return ashfall.open(spawn(), solid(-3, 65, -1, 0), pieces, mover).campaign.course;
}

test.each(range(16))('in jumble %i, the bot gets alive to the furthest and the highest ground of the graph', (seed) => {
  const course = jumble(seed);
  const ground = [...new Survey(course).reached].filter(({ on }) => on === 'ground');
  for (const axis of ['x', 'y']) {
    const { x, y } = ground.reduce((best, spot) => (spot[axis] > best[axis] ? spot : best));
    const campaign = new Campaign(course.level, course.rules);
    const orders = [{ line: 1, targets: [{ kind: 'place', index: 0, x, y }], every: true }];
    expect([new Pilgrimage(campaign, { seed, orders }).failure, campaign.deaths]).toEqual([
      'it ends short of the goal',
      0,
    ]);
  }
});
