// What a frame of Ashfall costs, as `tools/browser/meter.js` counts it from outside the game.

import { AREAS, FIRST_AREA } from '../../src/ashfall/campaign/areas.ts';
import { TIERS } from '../../src/shell/quality.ts';
import { placesIn } from '../../tools/gallery/places.ts';
import { library, mapText, ashfall as pieces } from '../support/maps.ts';
import { expect, test } from './designer.ts';
import { difference } from './fixtures.ts';

const { spawn, solid, box, point } = pieces;
const { level, rules } = library.open(FIRST_AREA).course;
const MOST_SUMMONED = 11;
const BUDGETS = { draws: 20, triangles: 250_000, megabytes: 60 };

/** Every kind that an area has, with its boss and two more of the crowd among them. */
const hostOf = ({ enemies }) =>
  [
    ...Object.keys(rules.enemies).filter((name) => enemies.some(({ kind }) => kind === name)),
    'husk',
    'gravewretch',
  ].slice(0, MOST_SUMMONED);

const read = (page) => page.evaluate(() => ({ ...window.meter.most, megabytes: window.meter.bytes / 1e6 }));
const reset = (page) => page.evaluate(() => window.meter.reset());
const programs = (page) => page.evaluate(() => window.meter.programs);

function expectWithinBudgets(costs, where = '') {
  for (const [figure, most] of Object.entries(BUDGETS))
    expect.soft(costs[figure], `${figure} ${where}`).toBeLessThanOrEqual(most);
}

/** A hoist, a gate and pickups, all in view of a place. */
function propsAround({ x, y }) {
  const objects = [
    spawn(x, y),
    box('shortcut', x + 5.5, x + 6.2, y + 2.2, y + 5, { opens_from: 'left' }),
    // Not overhead, where it would leave no room to summon a boss.
    box('mover', x - 4.5, x - 2.5, y + 3, y + 3.3, { dy: -64 }),
    ...[-1, 1, 3].map((ahead) => point('pickup', x + ahead, y, { item: 'ore' })),
  ];
  const { shortcuts, movers, pickups } = pieces.open(objects).campaign.course.level;
  return { shortcuts, movers, pickups };
}

/** Summons the host, and trades blows with it. */
async function brawl(ashfall, host) {
  await ashfall.play(`> damage 25 / ${host.map((kind) => `> summon ${kind} /`).join('')} 60`);
  const { enemies, hp } = await ashfall.play('1,light / 29 /'.repeat(5));
  expect(enemies.filter(({ state }) => state !== 'dead')).toHaveLength(host.length);
  expect(hp).toBeGreaterThan(0);
}

test.describe('at Mid and 1920 by 1080', () => {
  test.use({ viewport: { width: 1920, height: 1080 } });

  for (const id of AREAS)
    test(`the busiest fight in ${id} keeps within the budgets, and the debug overlay agrees`, {
      tag: id === FIRST_AREA ? [] : '@full',
    }, async ({ ashfall, page }) => {
      const { level } = library.open(id).course;
      // It downloads every body.
      await ashfall.metered().visit('combat-gym', 'tier=mid');
      const place = { ...level.spawn, x: level.spawn.x + 8 };
      const loaded = await programs(page);
      // Enemies can be summoned only under a practice room's name.
      await ashfall.practise('ashfall/combat-gym', { ...level, spawn: place, enemies: [], ...propsAround(place) });
      await page.keyboard.press('F3');
      await brawl(ashfall, hostOf(level));
      const costs = await read(page);
      expectWithinBudgets(costs);
      expect(costs.triangles).toBeGreaterThan(100_000);
      expect(await programs(page)).toBe(loaded);

      const { draws, triangles } = await page.evaluate(() => window.meter.frame);
      const shown = (label) => page.locator('.debug div', { hasText: label }).locator('dd');
      await expect(shown('Draw calls')).toHaveText(`${draws} / ${BUDGETS.draws}`);
      await expect(shown('Triangles')).toHaveText(`${Math.round(triangles)} / ${BUDGETS.triangles}`);
      await expect(shown('GPU memory')).toHaveText(`${Math.ceil(costs.megabytes)} / ${BUDGETS.megabytes}`);
    });

  test("so does the whole of Ser Cadwyn's fight", { tag: '@full' }, async ({ ashfall, page }) => {
    await ashfall.metered().visit('cadwyn', 'tier=mid');
    await ashfall.playProof('cadwyn');
    expectWithinBudgets(await read(page));
  });

  for (const id of AREAS)
    test(`so does every floor of ${id}, whose scenery always fits its pool`, { tag: '@full' }, async ({
      ashfall,
      page,
    }) => {
      test.setTimeout(600_000);
      await ashfall.metered().visit('combat-gym', 'tier=mid');
      const survey = [];
      for (const place of placesIn(library.open(id).course.level, rules)) {
        await reset(page);
        await ashfall.practise(id, { spawn: place });
        await ashfall.play('> damage 25 / 90');
        survey.push({ x: Math.round(place.x), y: Math.round(place.y), ...(await read(page)) });
      }
      console.table(survey.toSorted((one, other) => other.triangles - one.triangles).slice(0, 5));
      for (const { x, y, ...costs } of survey) expectWithinBudgets(costs, `at ${x},${y} m`);
      // A pool that grows is uploaded whole, and is far larger than this.
      expect(Math.max(...survey.map(({ uploaded }) => uploaded))).toBeLessThan(40e6);
    });
});

test('no program is compiled by enemies, moods, water, a rest, travel, a death or a new size', async ({
  ashfall,
  page,
}) => {
  const moods = Object.keys(rules.moods);
  const street = [
    spawn(0, 0),
    solid(-20, 60, -4, 0),
    point('wayshrine', 1, 0, { name: 'First' }),
    ...moods.map((mood, i) => box('mood', 3 + i, 3.5 + i, 0, 3, { mood, seconds: 0.2 })),
    box('water', 4, 8, 0, 0.3),
    point('wayshrine', 4 + moods.length, 0, { name: 'Second' }),
    point('enemy', 30, 0, { kind: 'cultist' }),
    box('spikes', -5, -3, 0, 0.3),
  ];
  await ashfall.metered().visit('combat-gym', 'tier=mid');
  const loaded = await programs(page);
  expect(loaded).toBeGreaterThan(0);
  await ashfall.drop({ 'street.tmj': mapText(street, { game: 'ashfall' }) });
  await ashfall.play('1 / 1,interact / 90 / > leave / 90');
  await ashfall.repeat('6,right', ({ x }) => x > 3.3 + moods.length);
  await ashfall.play('10 / 1,interact / 90');
  expect((await ashfall.play('> travel 1 / 2')).x).toBeLessThan(2);
  await ashfall.play('> leave / 90');
  await page.setViewportSize({ width: 640, height: 400 });
  await ashfall.repeat('20,left', ({ state }) => state === 'dead');
  await ashfall.repeat('30', ({ state }) => state !== 'dead');
  await ashfall.play(
    `${hostOf(level)
      .map((kind) => `> summon ${kind} /`)
      .join('')} 60`,
  );
  expect(await programs(page)).toBe(loaded);
});

test.describe('the same moment', { tag: '@full' }, () => {
  test.use({ viewport: { width: 320, height: 180 } });

  async function fight(ashfall, tier) {
    await ashfall.visit('combat-gym', `tier=${tier}`);
    await ashfall.play('> summon husk / > summon warden / 20');
    return ashfall.pixels();
  }

  test('looks different at each tier, and the same again on coming back', async ({ ashfall, page }) => {
    const first = await fight(ashfall, 'high');
    const differenceAt = async (tier) => {
      await page.evaluate((chosen) => window.game.retier(chosen), TIERS[tier]);
      return difference(first, await ashfall.pixels());
    };
    expect(await differenceAt('low')).toBeGreaterThan(1000);
    expect(await differenceAt('mid')).toBeGreaterThan(100);
    expect(await differenceAt('high')).toBe(0);
  });

  test('looks the same in a browser without multi-draw', async ({ ashfall, page }) => {
    const batched = await fight(ashfall, 'mid');
    await page.addInitScript(() => {
      const { getExtension } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.getExtension = function (name) {
        return name === 'WEBGL_multi_draw' ? null : getExtension.call(this, name);
      };
    });
    expect(difference(batched, await fight(ashfall, 'mid'))).toBe(0);
  });
});
