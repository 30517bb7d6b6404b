// The screens of Ascent that are not reached from its title or its pause menu, worked by a pad and nothing else.

import { arriveWith, BANNER, finish, LEVELS, saveAfter } from './climber.ts';
import { expect, test } from './designer.ts';
import { BUTTON, FakePad } from './devices.ts';

async function takePad({ page, menu }) {
  // Tall enough for the results to be one column.
  await page.setViewportSize({ width: 960, height: 540 });
  const pad = new FakePad(page);
  await pad.plugIn();
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const pick = async (...names) => {
    for (const name of names) {
      for (let i = 0; i < 30 && (await focused()) !== name; i++) await pad.tap(BUTTON.down);
      expect(await focused()).toBe(name);
      await pad.tap(BUTTON.south);
    }
  };
  const lookInto = async (name) => {
    const before = await menu.textContent();
    await pick(name);
    await expect(menu).not.toHaveText(before);
    await pad.tap(BUTTON.east);
    await expect(menu).toHaveText(before);
  };
  return { pad, pick, lookInto };
}

test('the results and the overview', { tag: '@full' }, async ({ ascent, page }) => {
  await ascent.visit('01', 'tier=low&at=4340,600');
  await ascent.play('40,right / 30');
  await ascent.wait(BANNER);
  const { pad, pick, lookInto } = await takePad(ascent);
  await lookInto('Levels');
  await pick('This level');
  await lookInto('Map: start anywhere');
  await pick('Map: start anywhere');

  const cursor = page.locator('.overview output');
  const before = await cursor.textContent();
  await pad.tap(BUTTON.up, BUTTON.north, BUTTON.left);
  await expect(cursor).not.toHaveText(before);
  await pad.tap(BUTTON.west);
  await expect(page.locator('.toolbar')).not.toContainText('Find');
  await pad.tap(BUTTON.west);
  await expect(page.locator('.toolbar')).toContainText('Find');
  await ascent.opening(() => pad.tap(BUTTON.south));
  await expect(ascent.menu).toHaveCount(0);
});

test('the victory', { tag: '@full' }, async ({ ascent }) => {
  await arriveWith(ascent, saveAfter(LEVELS.length - 1));
  await ascent.opening(() => ascent.choose('Continue'));
  await finish(ascent, LEVELS.at(-1));
  await ascent.wait(BANNER);
  const { pad, pick, lookInto } = await takePad(ascent);
  for (const name of ['Levels', 'Credits']) await lookInto(name);
  await pad.tap(BUTTON.right);
  await lookInto('Splits');
  await pick('Title screen');
  await expect(ascent.menu).toHaveAccessibleName('Ascent');
});
