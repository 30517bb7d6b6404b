// Where someone new to Ashfall could stumble, with a pad and no keyboard, or with a phone.

import { test } from './designer.ts';
import { BUTTON, FakePad, Hand, PHONE } from './devices.ts';
import { expect } from './fixtures.ts';
import { layoutFaults } from './layout.ts';
import { BY_THE_SMITH, CADWYN, carryOnAt, REST, savedBy, VILLAGE } from './wayfarer.ts';

const FULL = { tag: '@full' };
const { south, east, west, down, right, start } = BUTTON;

/** A pad in hand. Each label is reached by going down, or across where choices stand side by side. */
async function padFor({ page }) {
  const pad = new FakePad(page);
  await pad.plugIn();
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  async function reach(label) {
    for (let i = 0; i < 40 && !(await focused()).startsWith(label); i++) await pad.tap(down);
    expect(await focused()).toContain(label);
  }
  async function choose(...labels) {
    for (const label of labels) {
      await reach(label);
      await pad.tap(south);
    }
  }
  return { pad, reach, choose };
}

test.describe(() => {
  test.use({ viewport: { width: 960, height: 540 } });

  test(
    'a pad alone enters and leaves every screen of the title, the pause and a Wayshrine',
    FULL,
    async ({ ashfall }) => {
      await carryOnAt(ashfall, BY_THE_SMITH);
      const { pad, choose } = await padFor(ashfall);
      async function lookInto(...labels) {
        const here = await ashfall.menu.getAttribute('aria-label');
        for (const label of labels) {
          await choose(label);
          await expect(ashfall.menu, label).not.toHaveAccessibleName(here);
          await pad.tap(east);
          await expect(ashfall.menu, label).toHaveAccessibleName(here);
        }
      }
      await pad.tap(west);
      await ashfall.wait(100);
      await lookInto('Assign points', 'Gear', 'Travel');
      await pad.tap(east, start);
      await lookInto('Map', 'The knight', 'Restart level', 'Levels', 'This level', 'Controls', 'Progress');
      await choose('Settings');
      await lookInto('Assists', 'Picture', 'Sound', 'Controls');
      await pad.tap(east);
      await choose('Title screen');
      await expect(ashfall.menu).toHaveAccessibleName('Ashfall');
      await lookInto('Levels', 'Saves', 'Settings', 'Credits');
    },
  );

  test('levelling leads on to the points, and going back asks what to do with them', FULL, async ({ ashfall }) => {
    await carryOnAt(ashfall, BY_THE_SMITH, { save: { character: VILLAGE.character, embers: 100 } });
    const { pad } = await padFor(ashfall);
    await ashfall.play(REST);
    await pad.tap(south, south, right, east);
    await expect(ashfall.menu).toContainText('Vigor 10 › 11');
    await pad.tap(east);
    await expect(ashfall.menu).toHaveAccessibleName(BY_THE_SMITH);
    expect((await ashfall.play('1')).maxHp).toBe(240);
    await pad.tap(south, right, east, south);
    await expect(ashfall.menu).toHaveAccessibleName(BY_THE_SMITH);
    expect((await ashfall.play('1')).maxHp).toBe(254);
  });

  test('a rematch is timed, keeps no time made at a slower speed, and leads back', FULL, async ({ ashfall, page }) => {
    const character = { ...VILLAGE.character, stats: { ...VILLAGE.character.stats, vigor: 99, might: 9000 } };
    await carryOnAt(ashfall, BY_THE_SMITH, { done: [CADWYN], save: { character } });
    const { x } = await ashfall.state();
    const { pad, reach, choose } = await padFor(ashfall);
    async function win() {
      await ashfall.repeat('10,right / 1,light / 20', ({ enemies }) => enemies[0].state === 'dead');
      await ashfall.wait(480);
    }
    await pad.tap(start);
    await ashfall.opening(() => choose('Levels', 'Ser Cadwyn the Rusted'));
    await win();
    const time = await page.locator('.stopwatch').textContent();
    await expect(ashfall.menu).toContainText(`Time${time}Your best time yet.`);

    await choose('Fight again');
    await pad.tap(start);
    await choose('Settings', 'Assists');
    await reach('Game speed');
    await pad.tap(BUTTON.left, east, east, east);
    await win();
    await expect(ashfall.menu).toContainText(`Best time${time}A time with assists is not kept.`);
    expect(await ashfall.opening(() => choose('Back to the journey'))).toMatchObject({ x, embers: 12_480 });
    expect(Object.keys((await savedBy(ashfall)).rematches)).toEqual(['cadwyn']);
  });

  test(
    'Training goes by area, and the pause menu is the same before the coach arrives',
    FULL,
    async ({ ashfall, page }) => {
      let release = () => {};
      const held = new Promise((resolve) => {
        release = resolve;
      });
      await page.route(/coach-.*\.js/, (route) => held.then(() => route.continue()));
      await ashfall.visit('combat-gym');
      const { pad, choose } = await padFor(ashfall);
      await pad.tap(start);
      const before = await ashfall.menu.textContent();
      await choose('Training');
      await expect(ashfall.menu).not.toContainText('Hitboxes');
      release();
      await expect(ashfall.menu).toContainText('Hitboxes');
      await pad.tap(east);
      await expect(ashfall.menu).toHaveText(before);
      await pad.tap(south, right);
      await expect(ashfall.menu).toContainText(/Thornwood.*Moss Husk/);
      await choose('Summon');
      expect((await ashfall.play('2')).enemies).toMatchObject([{ kind: 'moss_husk' }]);
    },
  );

  test('loading shows its progress, and a pad can try again if it fails', FULL, async ({ ashfall, page }) => {
    const bodies = [];
    await page.route(/\.glb/, (route) => bodies.push(route));
    const visited = ashfall.visit('movement-gym');
    const bar = page.getByRole('progressbar', { name: 'Loading' });
    await expect(bar).toHaveAttribute('aria-valuenow', /^[1-8]\d$/, { timeout: 60_000 });
    await expect.poll(() => bodies.length).toBeGreaterThan(0);
    await page.route(/\.glb/, (route) => route.abort());
    for (const route of bodies) await route.abort();
    await expect(page.getByRole('alert')).toBeVisible();
    await page.unrouteAll();
    const pad = new FakePad(page);
    await pad.plugIn();
    await pad.set({ buttons: { [south]: true } });
    await visited;
  });
});

test.describe(() => {
  test.use(PHONE);

  test(
    'by touch the first lesson is of the stick, and a held heavy attack fills its ring',
    FULL,
    async ({ ashfall, page }) => {
      await ashfall.visit('village');
      const hand = await Hand.on(page);
      await hand.tap({ x: 420, y: 100 });
      await ashfall.wait(2);
      await expect(page.locator('.hint')).toHaveText('Slide the stick to walk');

      await ashfall.opening(() => page.evaluate(() => window.game.practise('ashfall/combat-gym', (level) => level)));
      const ring = () => page.locator('.glass').evaluate(({ style }) => Number(style.getPropertyValue('--charge')));
      await hand.land(0, 'heavy');
      await ashfall.repeat('5', ({ state }) => state === 'charge');
      await ashfall.wait(20);
      await expect.poll(ring).toBeGreaterThan(0.3);
      await hand.lift(0);
      await ashfall.wait(5);
      await expect.poll(ring).toBe(0);
    },
  );
});

test.describe('on the smallest phone', () => {
  test.use({ ...PHONE, viewport: { width: 667, height: 375 }, locale: 'es' });

  test(
    'what killed him is named in the middle, clear of the buttons at any size of text',
    FULL,
    async ({ ashfall, page }) => {
      // Fullscreen would change the size under test.
      await page.addInitScript(() => {
        Element.prototype.requestFullscreen = async () => {};
      });
      await ashfall.visit('cadwyn');
      await ashfall.play('240,right');
      await ashfall.repeat('60', ({ state }) => state === 'dead');
      await ashfall.wait(50);
      await page.touchscreen.tap(330, 300);
      for (const size of ['1', '1.5']) {
        await page.evaluate((size) => {
          document.documentElement.style.setProperty('--text-size', size);
          for (const animation of document.getAnimations())
            if (animation.effect.getTiming().iterations === 1) animation.finish();
        }, size);
        const { x, width } = await page.locator('.epitaph').boundingBox();
        expect(x + width / 2).toBeCloseTo(667 / 2, 0);
        expect(await page.evaluate(layoutFaults, { left: 0, right: 0, bottom: 0 })).toEqual([]);
      }
    },
  );
});
