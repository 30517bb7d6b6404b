import { BINDINGS as ASCENT } from '../../src/ascent/ui/bindings.ts';
import { BINDINGS as ASHFALL } from '../../src/ashfall/ui/bindings.ts';
import { mapText, ascent as pieces } from '../support/maps.ts';
import { test } from './designer.ts';
import { FakePad, Hand, PHONE } from './devices.ts';
import { expect, Player } from './fixtures.ts';
import { shortOf, VILLAGE } from './wayfarer.ts';

test.use(PHONE);

const controlBoxes = (page) =>
  page.locator('.touch-control, .pause-button, .map-button').evaluateAll((all) =>
    all
      .filter((element) => !element.closest('[inert]'))
      .map((element) => ({
        name: element.dataset.control ?? element.className,
        ...element.getBoundingClientRect().toJSON(),
      })),
  );

function expectApart(boxes) {
  const gap = (a, b) =>
    Math.hypot(a.x + a.width / 2 - b.x - b.width / 2, a.y + a.width / 2 - b.y - b.width / 2) - (a.width + b.width) / 2;
  for (const [i, a] of boxes.entries())
    for (const b of boxes.slice(0, i)) expect(gap(a, b), `${a.name} and ${b.name}`).toBeGreaterThanOrEqual(13);
}

test('ascent: a tap anywhere cuts the banner short, and chooses nothing in the menu after it', async ({
  ascent,
  page,
}) => {
  const hand = await Hand.on(page);
  await ascent.visit('01', 'tier=low&at=4340,600');
  await ascent.play('40,right / 30');
  await expect(page.locator('.banner')).toBeVisible();
  await hand.land(1, { x: 320, y: 250 });
  await ascent.wait(1);
  await expect(ascent.menu).toBeVisible();
  await page.evaluate(() => addEventListener('click', () => document.body.remove(), { capture: true }));
  await hand.lift(1);
  await page.evaluate(() => window.rig.settle());
  await expect(ascent.menu).toBeVisible();
});

test('ascent: the practice bar covers no button on the smallest phone', async ({ ascent, page }) => {
  const { spawn, solid, point } = pieces;
  await page.setViewportSize({ width: 667, height: 375 });
  await ascent.visit();
  await ascent.drop({ 'item.tmj': mapText([spawn(), solid(-99, 900, -99, 0), point('pickup', 100, 26)]) });
  await ascent.pauseAnd('Practice', 'Practice: Off', 'Resume');
  await ascent.play('40,right / 1');
  await page.touchscreen.tap(330, 150);
  const [bar, right, item] = await Promise.all(
    ['.coach-bar', '[data-control="right"]', '[data-control="item"]'].map((part) => page.locator(part).boundingBox()),
  );
  expect(bar.x).toBeGreaterThan(right.x + right.width);
  expect(bar.x + bar.width).toBeLessThan(item.x);
});

test('ascent: spin and grapple have buttons where they are granted, and item while one is held', async ({
  ascent,
  page,
}) => {
  const { spawn, solid, point } = pieces;
  const map = mapText([spawn(), solid(-99, 900, -99, 0), point('pickup', 100, 26)], { moves: 'spin, grapple' });
  const extras = async () =>
    (await controlBoxes(page)).map(({ name }) => name).filter((name) => /spin|grapple|item/.test(name));
  const hand = await Hand.on(page);
  await ascent.visit('01');
  expect(await extras()).toEqual([]);
  await ascent.drop({ 'moves.tmj': map });
  expect(await extras()).toEqual(['spin', 'grapple']);
  await expect(page.locator('.controls-panel')).toContainText(/Spin.*Grapple.*Use item/);
  await ascent.play('40,right / 1');
  expect(await extras()).toEqual(['spin', 'grapple', 'item']);
  expectApart(await controlBoxes(page));
  await hand.tap('item');
  expect((await ascent.play('1')).events).toContainEqual({ type: 'superJump' });
  expect(await extras()).toEqual(['spin', 'grapple']);
});

test('ascent: a thumb slides from left to right while another jumps and dashes', async ({ ascent, page }) => {
  await ascent.visit('01');
  const hand = await Hand.on(page);
  await hand.land(0, 'left');
  expect((await ascent.play('10')).vx).toBe(-320);
  await hand.slide(0, 100);
  await hand.land(1, 'jump');
  expect(await ascent.play('18')).toMatchObject({ vx: 320, state: 'jump' });
  await hand.lift(1);
  await hand.tap('dash');
  expect((await ascent.play('2')).state).toBe('dash');
});

test('ashfall: steer, block and attack at once, lifted in any order, and play never opens the debug overlay', async ({
  ashfall,
  page,
}) => {
  await ashfall.visit('movement-gym');
  const hand = await Hand.on(page);
  await expect(page.locator('[data-control="interact"]')).toHaveCount(0);
  await hand.land(0, { x: 250, y: 150 });
  await hand.slide(0, 5);
  expect((await ashfall.play('10')).vx).toBe(0);
  await hand.slide(0, 35);
  expect((await ashfall.play('10')).state).toBe('walk');
  await hand.slide(0, 40);
  expect((await ashfall.play('10')).state).toBe('sprint');
  await hand.slide(0, -120);
  await hand.lift(0);

  for (const order of [
    [0, 1, 2],
    [2, 0, 1],
    [1, 2, 0],
  ]) {
    await hand.land(0, { x: 100, y: 250 });
    await hand.land(1, 'block');
    await hand.land(2, 'light');
    await hand.slide(0, -40);
    expect((await ashfall.play('2')).state).toBe('light1');
    expect(await ashfall.play('60')).toMatchObject({ state: 'block', vx: -1.2 });
    await hand.lift(order[0]);
    const { state, vx } = await ashfall.play('15');
    expect([state === 'block', vx < 0]).toEqual([order[0] !== 1, order[0] !== 0]);
    await hand.lift(order[1], order[2]);
    expect((await ashfall.play('40')).state).toBe('idle');
  }
  await expect(page.locator('.debug')).toHaveCount(0);

  await ashfall.visit('movement-gym', 'tier=low&at=1216,1280');
  await hand.tap('interact');
  expect((await ashfall.play('2')).state).toBe('rest');
  await hand.landTogether([400, 470, 540].map((x) => ({ x, y: 120 })));
  await expect(page.locator('.debug')).toBeVisible();
});

for (const [cause, happen] of Object.entries({
  'a cancelled pointer': ({ hand }) => hand.cancel(),
  'a hidden page': ({ ascent }) => ascent.hide(),
  'a rotation': ({ page }) => page.evaluate(() => dispatchEvent(new Event('orientationchange'))),
})) {
  test(`${cause} releases everything and fires nothing`, async ({ ascent, page }) => {
    await ascent.visit('01');
    const hand = await Hand.on(page);
    await hand.land(0, 'right');
    await ascent.wait(10);
    await hand.land(1, 'jump');
    await happen({ hand, ascent, page });
    if (cause !== 'a cancelled pointer') await ascent.choose('Resume');
    expect(await ascent.play('5')).toMatchObject({ tick: 15, vx: 0, grounded: true });
    await expect(page.locator('[data-lit="true"]')).toHaveCount(0);
  });
}

test('double taps, long presses, drags and pinches never zoom, scroll or select', { tag: '@full' }, async ({
  ascent,
  page,
}) => {
  await ascent.visit('01');
  const hand = await Hand.on(page);
  for (const { x, y } of [await hand.middleOf('left'), { x: 420, y: 200 }, { x: 60, y: 30 }]) {
    const gesture = (name, options) =>
      hand.browser.send(`Input.synthesize${name}Gesture`, { x, y, gestureSourceType: 'touch', ...options });
    await gesture('Tap', { tapCount: 2 });
    await gesture('Tap', { duration: 900 });
    await gesture('Scroll', { xDistance: 30, yDistance: -25 });
  }
  await hand.landTogether([
    { x: 400, y: 200 },
    { x: 440, y: 200 },
  ]);
  for (let i = 0; i < 6; i++) await hand.slide(1, 40);
  const moved = () => [visualViewport.scale, visualViewport.pageLeft, visualViewport.pageTop, String(getSelection())];
  expect(await page.evaluate(moved)).toEqual([1, 0, 0, '']);
  await expect(ascent.menu).toHaveCount(0);
});

for (const game of ['ascent', 'ashfall']) {
  test(`${game}: controls are 60 px, 2 mm apart and inside the safe area, moved ones too`, async ({ page, site }) => {
    const player = new Player(page, site, game);
    const hand = await Hand.on(page);
    const wholeAndSafe = async () => {
      for (const [width, height] of [
        [844, 390],
        [667, 375],
      ]) {
        for (const [left, right] of [
          [47, 0],
          [0, 47],
        ]) {
          await page.setViewportSize({ width, height });
          await hand.notch({ left, right, bottom: 21 });
          const boxes = await controlBoxes(page);
          expect(boxes.length).toBeGreaterThan(5);
          const outside = (box) =>
            box.width < 60 || box.left < left || box.right > width - right || box.top < 0 || box.bottom > height - 21;
          expect(boxes.filter(outside)).toEqual([]);
        }
      }
    };
    await player.visit(
      game === 'ascent' ? '01' : 'village',
      `tier=low${game === 'ashfall' ? `&${shortOf(VILLAGE.wayshrines[0])}` : ''}`,
    );
    await wholeAndSafe();
    const boxes = await controlBoxes(page);
    expectApart(boxes);

    await page.getByRole('button', { name: 'Pause' }).tap();
    await player.choose('Settings', 'Controls', 'Touch layout');
    await hand.land(0, 'jump');
    const { x, y } = await hand.middleOf('jump');
    await hand.slide(0, 2 - x, 2 - y);
    await hand.lift(0);
    for (let i = 0; i < 5; i++) await player.choose('Size: next', 'Opacity: previous');
    await player.choose('Back', 'Back', 'Back', 'Resume');
    await wholeAndSafe();
    const jump = page.locator('[data-control="jump"]');
    expect(await jump.boundingBox()).toMatchObject({
      x: 10,
      y: 10,
      width: boxes.find(({ name }) => name === 'jump').width + 20,
    });
    await expect(jump).toHaveCSS('opacity', '0.2');
    await hand.tap('jump');
    expect((await player.play('2')).state).toBe('jump');
  });
}

test('a drifting stick moves nothing, starts no clock and hides no touch controls; a real push does', async ({
  ascent,
  page,
}) => {
  await ascent.visit('01');
  const pad = new FakePad(page);
  await pad.plugIn({ axes: [0.12, -0.08, 0, 0] });
  expect((await ascent.play('60')).x).toBe(220);
  await expect(page.getByRole('timer')).toHaveText('0:00.00');
  await expect(page.locator('[data-control="jump"]')).toBeVisible();
  await pad.set({ axes: { 0: 0.9 } });
  await expect(page.locator('[data-control="jump"]')).toBeHidden();
});

const unbound = (bindings) =>
  Object.fromEntries(Object.keys(bindings).map((name) => [`binding.${name}`, { keys: [], pad: [] }]));

test('with every binding cleared and the touch controls hidden, settings can be reached and reset', async ({
  ascent,
  page,
}) => {
  await ascent.withSettings({
    touchControls: 'hidden',
    ...unbound(ASCENT),
  });
  await ascent.visit('01');
  await expect(page.locator('.touch-control')).toHaveCount(0);
  expect((await ascent.play('10,right / 0')).x).toBe(220);
  await page.keyboard.press('Escape');
  await expect(ascent.menu).toHaveAccessibleName('Paused');
  await page.keyboard.press('Escape');

  await page.touchscreen.tap(400, 200);
  for (const name of ['Pause', 'Settings', 'Reset all settings', 'Reset all settings', 'Back', 'Resume']) {
    await page.getByRole('button', { name, exact: true }).tap();
  }
  await expect(page.locator('.touch-control')).toHaveCount(6);
  expect((await ascent.play('10,right')).vx).toBe(320);
});

test('ashfall: nor can clearing every binding lock a player out', { tag: '@full' }, async ({ ashfall, page }) => {
  await ashfall.withSettings({ touchControls: 'hidden', ...unbound(ASHFALL) });
  await ashfall.visit('movement-gym');
  const { x } = await ashfall.state();
  expect((await ashfall.play('10,right / 0')).x).toBe(x);
  await page.touchscreen.tap(400, 200);
  for (const name of ['Pause', 'Settings', 'Reset all settings', 'Reset all settings', 'Back', 'Resume'])
    await page.getByRole('button', { name, exact: true }).tap();
  await expect(page.locator('[data-control="stick"]')).toBeVisible();
  expect((await ashfall.play('10,right')).x).toBeGreaterThan(x);
});

test('playing goes fullscreen and keeps the screen awake; Back pauses and does not leave', async ({ ascent, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  await ascent.visit();
  await page.getByRole('button', { name: 'Play' }).tap();
  await ascent.untilPlaying();
  const phone = () => page.evaluate(() => ({ locks: window.locks, fullscreen: document.fullscreenElement !== null }));
  await expect.poll(phone).toEqual({ locks: 1, fullscreen: true });
  const { tick } = await ascent.play('9');
  for (let i = 0; i < 3; i++) {
    await page.evaluate(() =>
      new Promise((resolve) => [addEventListener('popstate', resolve), history.back()]).then(() => {}),
    );
    await expect(ascent.menu).toHaveAccessibleName('Paused');
  }
  expect((await ascent.play('9')).tick).toBe(tick);
  await expect.poll(async () => (await phone()).locks).toBe(0);
});

test('a phone held upright is asked to turn', async ({ ascent, page }) => {
  await ascent.visit();
  const hint = page.getByText('Turn your phone sideways');
  await expect(hint).toBeHidden();
  await page.setViewportSize({ width: 390, height: 844 });
  await expect(hint).toBeVisible();
  await ascent.choose('Play upright anyway');
  await expect(hint).toBeHidden();
});
