import { readFileSync } from 'node:fs';
import { playToEnd } from '../../src/core/replay.ts';
import { parseScript } from '../../src/core/script.ts';
import { formatTime } from '../../src/shell/time.ts';
import { library } from '../support/maps.ts';
import { coloursIn, difference, expect, test } from './fixtures.ts';

/** Where a script ends in Node. */
function withoutBrowser(script) {
  const play = library.open('ascent/01');
  playToEnd(parseScript(script, play.vocabulary), play);
  return play;
}

test('real key events finish level 1 on the tick that Node does, and the clock holds its time under the banner', async ({
  ascent,
  page,
}) => {
  const expected = withoutBrowser(readFileSync('content/ascent/proofs/01.txt', 'utf8'));
  await ascent.visit('01');
  expect(await page.evaluate(() => performance.getEntriesByName('playable').length)).toBe(1);
  expect(await ascent.playProof('01')).toMatchObject({
    state: 'finished',
    x: expected.trace().x,
    y: expected.trace().y,
  });
  const time = formatTime(expected.sim.clock);
  await ascent.wait(100);
  await expect(page.locator('.banner')).toContainText(`Level complete${time}`);
  await expect(page.getByRole('timer')).toHaveText(time);
  await ascent.wait(50);
  await expect(ascent.menu).toContainText(time);
  expect(await ascent.storage()).toEqual({});

  await ascent.choose('Play again');
  expect(await ascent.play('2')).toMatchObject({ x: 220, state: 'idle' });
  await expect(page.getByRole('timer')).toHaveText('0:00.00');
});

test('the clock waits for input, and attempts are counted', async ({ ascent, page }) => {
  await ascent.visit('01');
  await ascent.play('120');
  await expect(page.getByRole('timer')).toHaveText('0:00.00');
  await ascent.play('1,right / 28 / 1,restart');
  await expect(page.getByRole('timer')).toHaveText('0:00.50');
  await expect(page.locator('.attempts')).toHaveText('Attempt 2');
});

test('the dash trail changes pixels behind the runner, and is gone after a respawn', async ({ ascent }) => {
  // The trail's blue is in nothing else here. The runner starts at x = 220 of a view 1280 wide, and dashes left.
  const behind = [175 / 1280, 0.6, 200 / 1280, 0.7];
  const blue = async () =>
    coloursIn(await ascent.pixels(), behind).filter(([red, , blue]) => blue > 170 && blue > red * 2).length;
  await ascent.visit('01', 'tier=high');
  const before = await blue();
  await ascent.play('8,left,dash');
  const during = await blue();
  await ascent.play('1,restart');
  expect(during).toBeGreaterThan(before + 150);
  expect(await blue()).toBeLessThanOrEqual(before + 5);
});

test('the panel names every action with its keys and its button, then leaves a hint', async ({ ascent, page }) => {
  await ascent.visit('01');
  const panel = page.locator('.controls-panel');
  const rows = await panel
    .locator('tbody tr')
    .evaluateAll((all) => all.map((row) => [...row.querySelectorAll('th, kbd')].map((cell) => cell.textContent)));
  expect(rows).toEqual([
    ['Move left', 'A', '←', 'Stick ←', 'D-pad ←'],
    ['Move right', 'D', '→', 'Stick →', 'D-pad →'],
    ['Jump', 'Space', 'W', 'A'],
    ['Dash', 'J', 'Shift', 'X'],
    ['Down, drop', 'S', '↓', 'Stick ↓', 'D-pad ↓'],
    ['Retry', 'R', 'Select'],
    ['Controls', 'Tab', 'F1'],
    ['Pause', 'Esc', 'Start'],
  ]);
  await ascent.wait(479);
  await expect(panel).toHaveAttribute('data-shown', 'true');
  await ascent.wait(1);
  await expect(panel).toBeHidden();
  await expect(page.locator('.controls-reminder')).toHaveText('Tab Controls');
  await page.keyboard.press('Tab');
  await ascent.wait(1000);
  await expect(panel).toBeVisible();
});

test('the panel gives way to the run in a small window and to the finish, and stays shut later', async ({
  ascent,
  page,
}) => {
  const panel = page.locator('.controls-panel');
  await ascent.visit('01', 'tier=low&at=4340,600');
  await expect(panel).toHaveAttribute('data-shown', 'true');
  await ascent.play('2,right / 1');
  await expect(panel).toHaveAttribute('data-shown', 'false');
  await page.keyboard.press('Tab');
  await expect(panel).toHaveAttribute('data-shown', 'true');
  await ascent.play('40,right / 1');
  await expect(page.locator('.banner')).toBeVisible();
  await expect(panel).toHaveAttribute('data-shown', 'false');
  await ascent.visit('06');
  await expect(panel).toHaveAttribute('data-shown', 'false');
});

test('a press shows in the very next frame', async ({ ascent }) => {
  await ascent.withSettings({ shake: 0 });
  await ascent.visit('01');
  const aroundTheRunner = [190 / 1280, 0.58, 260 / 1280, 0.7];
  const first = await ascent.pixels();
  await ascent.wait(1);
  const idle = await ascent.pixels();
  await ascent.play('1,jump');
  expect(difference(idle, await ascent.pixels(), aroundTheRunner)).toBeGreaterThan(
    difference(first, idle, aroundTheRunner) + 100,
  );
});

test('a saved replay plays back in Node to the same place', async ({ ascent, page }) => {
  await ascent.visit('01');
  const state = await ascent.play('50,right / 12,right,jump / 1,right,dash / 80,right / 9,left');
  await page.keyboard.press('Escape');
  const [download] = await Promise.all([page.waitForEvent('download'), ascent.choose('Save replay')]);
  expect(withoutBrowser(readFileSync(await download.path(), 'utf8')).trace()).toEqual(state);
});

test('the page keeps to 60 ticks a second at any refresh rate, and skips a long gap', async ({ ascent, page }) => {
  await ascent.visit('01');
  for (const [i, hertz] of [30, 90, 144, 240].entries()) {
    await page.evaluate((hertz) => window.rig.frames(hertz, { length: 1000 / hertz }), hertz);
    expect((await ascent.state()).tick).toBe(60 * (i + 1));
  }
  await page.evaluate(() => window.rig.frames(1, { length: 30_000 }));
  expect((await ascent.state()).tick).toBe(245);
});

test('a boss arrives in shards, which grow as they fly together', async ({ ascent, page }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  await ascent.visit('25');
  await ascent.repeat('1,right', ({ events }) => events.some(({ type }) => type === 'chase'));
  const isRed = ([red, green, blue]) => red > 90 && red > 2 * green && red > 1.5 * blue;
  const areas = [];
  for (const ticks of [4, 20, 16]) {
    await ascent.play(`${ticks}`);
    areas.push(coloursIn(await ascent.pixels()).filter(isRed).length);
  }
  const [scattered, nearing, whole] = areas;
  expect(whole).toBeGreaterThan(500);
  expect(scattered).toBeLessThan(whole / 20);
  expect(nearing).toBeGreaterThan(whole / 20);
  expect(nearing).toBeLessThan(whole);
});
