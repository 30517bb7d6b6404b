// Ascent from level to level: what is saved, what opens, and what it all adds up to.

import { readFileSync } from 'node:fs';
import { parseXml } from '@rgrove/parse-xml';
import { formatTime } from '../../src/shell/time.ts';
import { arriveWith, BANNER, finish, goOn, LEVELS, saveAfter, savedBy } from './climber.ts';
import { expect, test } from './designer.ts';
import { BUTTON, FakePad } from './devices.ts';

const numberOf = (id) => Number(id.split('/')[1]);
const tile = (page, id) => page.getByRole('button', { name: new RegExp(`^${numberOf(id)} `) });
const expectLevel = (page, id) => expect(page.locator('.level-card p')).toHaveText(`Level ${numberOf(id)}`);

/** Matches the file in which a level is downloaded. */
const fileOf = (id) => new RegExp(`assets/${id.split('/')[1]}-`);

test('the goal saves at once, then a banner and a card lead to the next level', async ({ ascent, page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const downloaded = () => LEVELS.filter((id) => asked.some((url) => fileOf(id).test(url)));
  await ascent.start();
  await finish(ascent, LEVELS[0]);
  const { level, records } = await savedBy(ascent);
  expect([level, downloaded()]).toEqual([LEVELS[1], []]);
  await expect(page.locator('.banner')).toContainText(formatTime(records[LEVELS[0]].best));
  await expect(page.locator('.banner .tally')).toContainText(/medal|To beat/);

  await ascent.play('30 / 1,jump / 1');
  await ascent.wait(40);
  await expect(page.locator('.passage')).toContainText(`Level ${numberOf(level)}`);
  await ascent.opening(() => ascent.play('1,jump / 17'));
  await expectLevel(page, level);
  expect(downloaded()).toEqual([level]);
  await expect(page.getByRole('timer')).toHaveText('0:00.00');
});

test('the level select opens on the current level, and keys and a pad pick any that is open', async ({
  ascent,
  page,
}) => {
  await arriveWith(ascent, saveAfter(1));
  await ascent.choose('Levels');
  await expect(tile(page, LEVELS[0])).toHaveAccessibleName(/^1 First Light 0:15\.00 \w+ medal/);
  await expect(tile(page, LEVELS[1])).toBeFocused();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(tile(page, LEVELS[2])).toBeFocused();
  await expect(tile(page, LEVELS[2])).toBeDisabled();
  await expect(ascent.menu).toContainText('Finish the level before it');

  const pad = new FakePad(page);
  await pad.plugIn();
  await ascent.opening(() => pad.tap(BUTTON.up, BUTTON.up, BUTTON.south));
  await expectLevel(page, LEVELS[0]);
});

test('the retry key, even on the card, plays a finished level again against the time just set', async ({
  ascent,
  page,
}) => {
  await ascent.start();
  await finish(ascent, LEVELS[0]);
  await ascent.wait(BANNER);
  await ascent.wait(40);
  await expect(page.locator('.passage')).toBeVisible();
  await ascent.play('1,restart / 200');
  await expectLevel(page, LEVELS[0]);
  await expect(page.getByRole('timer')).toHaveText('0:00.00');
  const { best } = (await savedBy(ascent)).records[LEVELS[0]];
  await expect(page.locator('.lineup')).toContainText(formatTime(best));
});

test('a pad alone goes from the home page into every menu of Ascent, and back out', { tag: '@full' }, async ({
  ascent,
  page,
  site,
}) => {
  // Tall enough for every menu to be one column.
  await page.setViewportSize({ width: 960, height: 540 });
  const pad = new FakePad(page);
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const pick = async (...names) => {
    for (const name of names) {
      for (let i = 0; i < 30 && (await focused()) !== name; i++) await pad.tap(BUTTON.down);
      expect(await focused()).toBe(name);
      await pad.tap(BUTTON.south);
    }
  };
  const visit = async (...names) => {
    const before = await ascent.menu.getAttribute('aria-label');
    await pick(...names);
    await expect(ascent.menu).not.toHaveAccessibleName(before);
    for (const _ of names) await pad.tap(BUTTON.east);
    await expect(ascent.menu).toHaveAccessibleName(before);
  };
  await arriveWith(ascent, saveAfter(1));
  await page.goto(site);
  await pad.plugIn();
  await pad.tap(BUTTON.right);
  await pad.set({ buttons: { [BUTTON.south]: true } });
  await page.waitForURL(/ascent\/$/);
  await ascent.untilShown();
  await pad.plugIn();
  for (const name of ['Levels', 'Saves', 'Credits']) await visit(name);
  await ascent.opening(() => pick('Continue'));
  await pad.tap(BUTTON.start);
  for (const name of ['Practice', 'Ghost', 'Levels', 'Controls']) await visit(name);
  for (const name of ['Assists', 'Picture', 'Sound', 'Controls']) await visit('Settings', name);
  for (const name of ['Splits', 'Erase']) await visit('Progress', name);
  await pick('Show me');
  await expect(page.locator('.coach-bar')).toContainText('Watch the way');
  await pad.tap(BUTTON.south, BUTTON.start);
  await visit('This level', 'Share this level');
  await pick('Title screen');
  await expect(ascent.menu).toHaveAccessibleName('Ascent');
});

test('a practice room leaves the place in the campaign alone', async ({ ascent }) => {
  await arriveWith(ascent, saveAfter(1));
  await ascent.opening(() => ascent.choose('Levels', 'The Workshop'));
  await finish(ascent, 'ascent/workshop');
  await ascent.wait(BANNER);
  await ascent.choose('Title screen');
  expect(await savedBy(ascent)).toEqual(saveAfter(1));
});

test('skipping a level goes to the next, and is marked in the list', async ({ ascent, page }) => {
  await ascent.start();
  await ascent.opening(() => ascent.pauseAnd('Settings', 'Assists', 'Skip this level', 'Skip this level'));
  await expectLevel(page, LEVELS[1]);
  await ascent.pauseAnd('Levels');
  await expect(tile(page, LEVELS[0])).toContainText('Skipped');
});

test('a level that fails to download says so, and the retry carries on', async ({ ascent, page }) => {
  await arriveWith(ascent, saveAfter(1));
  await page.route(fileOf(LEVELS[1]), (route) => route.abort());
  await ascent.choose('Continue');
  await expect(page.getByRole('alert')).toContainText('did not load');
  await page.unroute(fileOf(LEVELS[1]));
  await ascent.choose('Try again', 'Continue');
  await ascent.untilPlaying();
  await expectLevel(page, LEVELS[1]);
});

test('a setting shows the whole-game timer, which outlives closing the game and exports', async ({ ascent, page }) => {
  const timer = page.locator('.game-timer dd').first();
  await arriveWith(ascent, saveAfter(1));
  await ascent.start();
  await ascent.play('1,down / 29');
  await expect(timer).toHaveCount(0);
  await ascent.pauseAnd('Settings', 'Whole-game timer: next', 'Back', 'Resume');
  await ascent.wait(30);
  await expect(timer).toHaveText('0:51.00');
  await ascent.hide();
  await ascent.start();
  await expect(timer).toHaveText('0:51.00');

  await ascent.pauseAnd('Progress', 'Splits');
  const [download] = await Promise.all([page.waitForEvent('download'), ascent.choose('Export for LiveSplit')]);
  expect(download.suggestedFilename()).toMatch(/\.lss$/);
  expect(parseXml(readFileSync(await download.path(), 'utf8')).root.text).toMatch(/First Light\s+00:00:50\.6666667/);
});

test('real key events take a new save through every level to the victory screen', { tag: '@full' }, async ({
  ascent,
  page,
}) => {
  test.setTimeout(LEVELS.length * 60_000);
  await ascent.visit();
  await ascent.choose('Levels');
  await ascent.opening(() => page.keyboard.press('Enter'));
  for (const id of LEVELS) {
    await expectLevel(page, id);
    expect((await finish(ascent, id)).state, id).toBe('finished');
    if (id !== LEVELS.at(-1)) await goOn(ascent);
  }
  await ascent.wait(BANNER);
  const total = Object.values((await savedBy(ascent)).records).reduce((sum, { best }) => sum + best, 0);
  await expect(ascent.menu).toHaveAccessibleName('The summit');
  await expect(ascent.menu).toContainText(`Latest run${formatTime(total)}`);
  await expect(ascent.menu).toContainText(`Levels${LEVELS.length} / ${LEVELS.length}Deaths0`);
});

test('1,000 retries grow neither objects nor the heap', { tag: '@full' }, async ({ ascent, page }) => {
  test.slow();
  const browser = await page.context().newCDPSession(page);
  await page.addInitScript(() => {
    window.graphicsObjects = 0;
    for (const kind of ['Buffer', 'Texture', 'Program', 'VertexArray', 'Framebuffer']) {
      const create = WebGL2RenderingContext.prototype[`create${kind}`];
      WebGL2RenderingContext.prototype[`create${kind}`] = function () {
        window.graphicsObjects++;
        return create.call(this);
      };
    }
  });
  const retry = (times) =>
    page.evaluate(async (times) => {
      for (let i = 0; i < times; i++) {
        for (const code of ['KeyJ', 'KeyR']) {
          for (const type of ['keydown', 'keyup'])
            document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
          window.rig.frames(4);
          // Lets the interface be drawn.
          await null;
        }
      }
    }, times);
  const measure = async () => {
    await browser.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await browser.send('Memory.getDOMCounters');
    const graphics = await page.evaluate(() => window.graphicsObjects);
    return {
      objects: { nodes, jsEventListeners, graphics },
      heap: (await browser.send('Runtime.getHeapUsage')).usedSize,
    };
  };
  await ascent.start();
  await ascent.untilRehearsed();
  // The engine's compiled code is on the heap too, and takes a while to settle.
  await retry(2000);
  const before = await measure();
  await retry(1000);
  const after = await measure();
  await expect(page.locator('.attempts')).toHaveText('Attempt 3001');
  expect(after.objects).toEqual(before.objects);
  // The replay being recorded takes a few dozen bytes for each change of keys. Nothing else may stay.
  expect(after.heap - before.heap).toBeLessThan(250_000);
});

test('the home page speaks the language that was chosen in a game', async ({ ascent, page, site }) => {
  await ascent.withSettings({ language: 'es' });
  await page.goto(site);
  await expect(page.locator('.ascent span')).toHaveText('Jugar');
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
});
