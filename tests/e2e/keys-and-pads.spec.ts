import { BINDINGS as ASCENT } from '../../src/ascent/ui/bindings.ts';
import { BINDINGS as ASHFALL } from '../../src/ashfall/ui/bindings.ts';
import { BUTTON, FakePad } from './devices.ts';
import { expect, test } from './fixtures.ts';

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

/** Runs frames one at a time, and gives the events of each frame's last tick. */
const eventsOver = (page, frames, length = 1000 / 60) =>
  page.evaluate(
    ([frames, length]) => {
      const lines = Array.from({ length: frames }, () => window.rig.frames(1, { length }) ?? window.game.state());
      return [...new Map(lines.map((line) => [line.tick, line.events])).values()].flat().map(({ type }) => type);
    },
    [frames, length],
  );

test.describe('keys', () => {
  test.beforeEach(({ ascent }) => ascent.visit('01'));

  test('blur with a key down pauses, and leaves the input neutral', async ({ ascent, page }) => {
    const { tick } = await ascent.play('10,right');
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await ascent.wait(30);
    expect((await ascent.state()).tick).toBe(tick);
    await page.keyboard.press('Space');
    expect(await eventsOver(page, 10)).toEqual([]);
    expect(await ascent.state()).toMatchObject({ tick: tick + 10, vx: 0 });
  });

  test('releasing Meta leaves the input neutral', async ({ ascent, page }) => {
    await ascent.play('10,right');
    await page.keyboard.press('Meta');
    await ascent.wait(10);
    expect((await ascent.state()).vx).toBe(0);
  });

  test('a tap between two ticks is exactly one press on fast and slow frames, and auto-repeat is none', async ({
    ascent,
    page,
  }) => {
    await page.keyboard.press('Space');
    expect(await eventsOver(page, 240, 1000 / 240)).toEqual(['jump', 'land']);
    await page.keyboard.press('KeyR');
    await eventsOver(page, 1, 70);
    await expect(page.locator('.attempts')).toHaveText('Attempt 2');
    await page.keyboard.down('Space');
    await ascent.wait(60);
    await page.keyboard.down('Space');
    expect(await eventsOver(page, 20)).toEqual([]);
  });

  test('Ctrl+R and Ctrl+W are left to the browser, and do nothing in the game', async ({ page }) => {
    for (const code of ['KeyR', 'KeyW']) {
      expect(
        await page.evaluate(
          (code) => dispatchEvent(new KeyboardEvent('keydown', { code, ctrlKey: true, cancelable: true })),
          code,
        ),
      ).toBe(true);
    }
    expect(await eventsOver(page, 10)).toEqual([]);
    for (const { keys } of [ASCENT, ASHFALL].flatMap(Object.values))
      expect(keys[0]).not.toMatch(/Shift|Control|Alt|Meta/);
  });

  test("are bound by position, and labelled by the player's layout", async ({ ascent, page }) => {
    await page.addInitScript(() => {
      navigator.keyboard.getLayoutMap = async () => new Map([['KeyA', 'q']]);
    });
    await ascent.visit('01');
    await expect(page.locator('.hint kbd').first()).toHaveText('Q');
    await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyA', key: 'q' })));
    await ascent.wait(10);
    expect((await ascent.state()).vx).toBe(-320);
  });

  test('can be rebound by keys alone, with a conflict swapped, and the panel follows', async ({ ascent, page }) => {
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const goTo = async (name) => {
      for (let i = 0; i < 12 && !(await focused(page)).startsWith(name); i++) await press('ArrowDown');
      await press('Enter');
    };
    await press('Escape');
    // The menu has two columns, and until the coach's choices are downloaded, Settings is in the other.
    await expect(ascent.menu).toContainText('Show me');
    for (const name of ['Settings', 'Controls', 'Keyboard', 'Jump 1']) await goTo(name);
    await press('KeyJ');
    await expect(page.locator('.notice')).toHaveText('J belonged to “Dash”, so the two were swapped.');
    expect(await focused(page)).toBe('Jump 1: J');
    await press('Escape', 'Escape', 'Escape', 'Escape', 'KeyJ');
    expect(await eventsOver(page, 60)).toEqual(['jump', 'land']);

    await ascent.visit('01');
    await expect(page.locator('.controls-panel tr', { hasText: 'Dash' })).toHaveText('DashSpaceShiftX');
    await press('Space');
    expect(await eventsOver(page, 5)).toEqual(['dash']);
  });
});

test('ashfall: blur lets go of a held sprint and of a toggled block', { tag: '@full' }, async ({ ashfall, page }) => {
  await ashfall.withSettings({ block: 'toggle' });
  await ashfall.visit('movement-gym');
  for (const [script, state] of [
    ['20,right,sprint', 'sprint'],
    ['1,block / 30', 'block'],
  ]) {
    expect((await ashfall.play(script)).state).toBe(state);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await ashfall.choose('Resume');
    await ashfall.wait(40);
    expect(await ashfall.state()).toMatchObject({ state: 'idle', vx: 0 });
  }
});

test.describe('pads', () => {
  test('one starts the game and plays it, and prompts follow the device in hand', async ({ ascent, page }) => {
    const pad = new FakePad(page);
    await ascent.visit();
    await pad.plugIn();
    await pad.tap(BUTTON.south);
    await ascent.untilPlaying();
    await pad.set({ axes: { 0: 1 } }, 10);
    expect(await ascent.state()).toMatchObject({ vx: 320, grounded: true });
    await expect(page.locator('.hint')).toHaveText(/Stick ←Stick → Run\s+A Jump/);
    await page.keyboard.press('KeyS');
    await expect(page.locator('.hint')).toContainText('Space Jump');
  });

  test('one reaches every choice of every menu', async ({ ascent, page }) => {
    const pad = new FakePad(page);
    await ascent.visit();
    await pad.plugIn();
    for (const opener of ['Settings', 'Controls', 'Touch layout', undefined]) {
      const all = await ascent.menu
        .locator('.choice')
        .evaluateAll((choices) => choices.map((choice) => choice.ariaLabel ?? choice.textContent));
      const seen = new Set();
      for (const _ of all) {
        seen.add(await focused(page));
        // Sideways, a stepper would change its value.
        for (const way of (await focused(page)).includes(':') ? [] : [BUTTON.left, BUTTON.right]) {
          await pad.tap(way);
          seen.add(await focused(page));
        }
        await pad.tap(BUTTON.down);
      }
      expect(seen).toEqual(new Set(all));
      while (opener && (await focused(page)) !== opener) await pad.tap(BUTTON.down);
      await pad.tap(opener ? BUTTON.south : BUTTON.east);
    }
    expect(await focused(page)).toBe('Touch layout');
  });

  test('unplugging pauses and lets go; the pad comes back at another index and works', async ({ ascent, page }) => {
    const pad = new FakePad(page);
    await ascent.visit('01');
    await pad.plugIn();
    await pad.set({ buttons: { [BUTTON.right]: true } }, 10);
    await pad.unplug();
    await expect(ascent.menu).toHaveAccessibleName('Paused');
    await pad.plugIn({ index: 2 });
    await pad.tap(BUTTON.south);
    expect(await eventsOver(page, 10)).toEqual([]);
    expect((await ascent.state()).vx).toBe(0);
    await pad.set({ axes: { 0: -1 } }, 10);
    expect((await ascent.state()).vx).toBe(-320);
  });

  test('an odd one moves nothing at rest, and can be rebound', async ({ ascent, page }) => {
    const pad = new FakePad(page);
    await ascent.visit('01');
    await pad.plugIn({ mapping: '', buttons: 2, axes: [-1, 0, -1] });
    await pad.set({}, 30);
    await expect(page.getByRole('timer')).toHaveText('0:00.00');
    await page.keyboard.press('Escape');
    await ascent.choose('Settings', 'Controls', 'Pad', /^Dash 1/);
    await pad.set({ axes: { 2: 1 } });
    await pad.set({ axes: { 2: -1 } });
    expect(await focused(page)).toBe('Dash 1: Axis 2+');
    await pad.tap(BUTTON.east, BUTTON.east, BUTTON.east, BUTTON.east);
    await pad.set({ axes: { 2: 1 } });
    expect((await ascent.state()).state).toBe('dash');
  });
});
