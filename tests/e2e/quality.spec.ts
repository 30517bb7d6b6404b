import { TIERS } from '../../src/shell/quality.ts';
import { difference, expect, test } from './fixtures.ts';

const widthOf = (page) => page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.width / innerWidth);

const slowFrames = (page, seconds) => page.evaluate((count) => window.rig.frames(count, { length: 25 }), seconds * 40);

/** Makes every frame that is read back seem to have taken this long. */
const withFramesOf = (page, milliseconds) =>
  page.addInitScript((cost) => {
    let spent = 0;
    performance.now = () => spent;
    WebGL2RenderingContext.prototype.readPixels = () => {
      spent += cost;
    };
  }, milliseconds);

for (const [milliseconds, tier, scale] of [
  [4, 'High', 1],
  [16, 'Mid', 0.8],
  [60, 'Low', 0.65],
]) {
  test(`a device that takes ${milliseconds} ms a frame starts on ${tier}, and is measured only once`, async ({
    ascent,
    page,
  }) => {
    await withFramesOf(page, milliseconds);
    await ascent.visit('', '');
    expect(await widthOf(page)).toBeCloseTo(scale);
    await withFramesOf(page, 70 - milliseconds);
    await ascent.visit('', '');
    await ascent.choose('Settings', 'Picture');
    await expect(page.getByRole('button', { name: `Quality: Auto (${tier})` })).toBeVisible();
  });
}

test("the player's tier applies at once, and slow frames lower the resolution unless that is turned off", async ({
  ascent,
  page,
}) => {
  await withFramesOf(page, 4);
  await ascent.visit('', '');
  await ascent.choose('Settings', 'Picture', 'Quality: next');
  expect(await widthOf(page)).toBeCloseTo(0.65);
  await ascent.choose('Quality: next');
  // A page's first frames are late for reasons of their own.
  await slowFrames(page, 3);
  expect(await widthOf(page)).toBeCloseTo(0.8);
  await slowFrames(page, 3);
  expect(await widthOf(page)).toBeCloseTo(0.75);
  await ascent.choose('Lower the resolution when slow: next');
  await slowFrames(page, 3);
  expect(await widthOf(page)).toBeCloseTo(0.8);
});

test("Ashfall's resolution never changes in a boss's wind-up @full", async ({ ashfall, page }) => {
  await ashfall.withSettings({ quality: 'high', damageTaken: 0.25 });
  await ashfall.visit('cadwyn', '');
  await ashfall.repeat('20,right', ({ enemies }) => enemies[0].state === 'attack');
  const frames = await page.evaluate(() =>
    Array.from({ length: 800 }, () => {
      window.rig.frames(1, { length: 25 });
      const { enemies } = window.game.state();
      return { width: document.querySelector('canvas').width, boss: enemies[0].state };
    }),
  );
  const changes = frames.flatMap(({ width }, i) => (i > 0 && width !== frames[i - 1].width ? [i] : []));
  // No first wind-up is shorter than 0.5 s, which is 20 of these frames.
  const starts = frames.flatMap(({ boss }, i) =>
    i > 0 && boss === 'attack' && frames[i - 1].boss !== 'attack' ? [i] : [],
  );
  expect(changes.length).toBeGreaterThan(5);
  expect(starts.length).toBeGreaterThan(3);
  expect(changes.filter((i) => starts.some((start) => i >= start && i < start + 19))).toEqual([]);
});

test("Ascent's edges follow the tier at once", { tag: '@full' }, async ({ ascent, page }) => {
  await page.setViewportSize({ width: 320, height: 180 });
  await ascent.visit('01', 'tier=high');
  const smooth = await ascent.pixels();
  const differenceAt = async (tier) => {
    await page.evaluate((chosen) => window.game.retier(chosen), TIERS[tier]);
    return difference(smooth, await ascent.pixels());
  };
  expect(await differenceAt('low')).toBeGreaterThan(50);
  expect(await differenceAt('high')).toBe(0);
});
