import { readLink, writeLink } from '../../src/shell/links/link.ts';
import { mapText, ascent as pieces } from '../support/maps.ts';
import { expect, gapMap, test } from './designer.ts';
import { BUTTON, FakePad, Hand, PHONE } from './devices.ts';

const placeOf = ({ x, y }) => ({ x, y });

/** The levels that have a ghost in storage. */
const keptGhosts = (page) =>
  page.evaluate(async () => {
    const answerTo = (request) => new Promise((onsuccess) => Object.assign(request, { onsuccess }));
    const { result: database } = (await answerTo(indexedDB.open('ashfall-ascent/ascent/ghosts'))).target;
    const { result: keys } = (await answerTo(database.transaction('ghosts').objectStore('ghosts').getAllKeys())).target;
    database.close();
    return keys.map(([, level]) => level);
  });

async function holding(player, key, ticks) {
  await player.page.keyboard.down(key);
  await player.wait(ticks);
  await player.page.keyboard.up(key);
  await player.wait(1);
  return player.state();
}

test('the best run comes back as a ghost after a reload, and is erased with its slot', async ({ ascent, page }) => {
  await ascent.start();
  await ascent.pauseAnd('Ghost');
  await expect(ascent.menu).toContainText('Finish this level');
  await ascent.choose('Back', 'Resume');
  await ascent.playProof('01');
  await expect.poll(() => keptGhosts(page)).toEqual(['ascent/01']);

  await ascent.start();
  await ascent.pauseAnd('Levels');
  await ascent.opening(() => ascent.menu.locator('.choice').first().click());
  await expect(page.locator('.lineup')).toContainText('Your best');
  await ascent.pauseAnd('Progress', 'Erase', 'Erase');
  await expect.poll(() => keptGhosts(page)).toEqual([]);
});

test('a best time that cannot be saved leaves no ghost in storage', { tag: '@full' }, async ({ ascent, page }) => {
  await ascent.start();
  await ascent.pauseAnd('Ghost', 'Back', 'Resume');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await ascent.playProof('01');
  await expect(page.locator('.notice.warning')).toBeVisible();
  expect(await keptGhosts(page)).toEqual([]);
});

test('with storage forbidden, a ghost goes by link, is raced, and outlives a change of rules', async ({
  ascent,
  page,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('refused');
    };
  });
  await ascent.visit();
  await ascent.drop({ 'gap.tmj': gapMap(0) });
  await ascent.pauseAnd('Ghost', 'Back', 'Resume');
  await ascent.play('1,left / 29 / 120,right / 200');
  const shared = readLink(new URL(await ascent.link('Share this run')).hash);
  await ascent.choose('Back', 'Play again');
  await ascent.wait(1);
  await page.keyboard.press('Escape');
  const challenge = await ascent.link('Ghost', 'Challenge a friend with your best');

  await ascent.opening(() => ascent.paste(challenge));
  await expect(page.locator('.lineup')).toContainText('A friend');
  await ascent.play('120,right / 0');
  await expect(page.locator('.race-verdict')).toHaveText(/^0\.5\d s ahead of the ghost$/);

  await ascent.opening(() =>
    ascent.paste(writeLink({ ...shared, run: undefined, ghost: { ...shared.ghost, assisted: true } })),
  );
  await expect(page.locator('.lineup')).toContainText('A friend (assisted)');

  const run = shared.run.replace('@ rules ', '@ rules 0');
  await ascent.paste(writeLink({ ...shared, run, ghost: { ...shared.ghost, rules: '0' } }));
  await ascent.opening(() => ascent.choose('Try it yourself'));
  await ascent.pauseAnd('Ghost');
  await expect(ascent.menu).toContainText('It ran under other rules');

  await ascent.opening(() => ascent.paste(writeLink({ game: 'ascent', level: 'ascent/01', ghost: { x: '<b>' } })));
  await expect(ascent.notice).toContainText('ghost is damaged');
});

test('"Show me" fetches its proof once, sets nothing, and gives way to any key', async ({ ascent, page }) => {
  const proofs = [];
  page.on('request', (request) => request.url().endsWith('.txt') && proofs.push(request.url()));
  await ascent.start();
  const spawn = placeOf(await ascent.state());
  await ascent.play('20,right / 0');
  expect(proofs).toEqual([]);
  const bar = page.locator('.coach-bar');
  await ascent.pauseAnd('Show me');
  await expect(bar).toContainText('Watch the way');
  await ascent.wait(60);
  await page.keyboard.press('KeyX');
  expect(placeOf(await ascent.play('1'))).toEqual(spawn);

  await ascent.pauseAnd('Show me');
  await expect(bar).toBeVisible();
  await ascent.repeat('200', ({ tick }) => tick > 21);
  await expect(bar).toHaveCount(0);
  await ascent.pauseAnd('Ghost', 'Race against: Your best');
  await expect(ascent.menu).toContainText('Watch it run');
  expect(proofs).toHaveLength(1);
  await ascent.choose('Back', 'Progress');
  await expect(ascent.menu).toContainText(/Completions\s*0/);
});

for (const run of ['hold', 'toggle']) {
  test(`a stick that takes over from "Show me" steers, with Run at ${run}`, async ({ ascent, page }) => {
    await ascent.withSettings({ run });
    await ascent.visit('01');
    const pad = new FakePad(page);
    await pad.plugIn();
    await ascent.play('10,right / 0');
    await ascent.pauseAnd('Show me');
    await expect(page.locator('.coach-bar')).toBeVisible();
    await pad.set({ axes: { 0: 1 } }, 12);
    expect((await ascent.state()).vx).toBe(320);
  });
}

test('the end of "Show me" at a checkpoint brings no tip about the retry key', async ({ ascent, page }) => {
  const { spawn, solid, point, box } = pieces;
  await ascent.visit();
  await ascent.drop({
    'flat.tmj': mapText([spawn(), solid(-100, 900, -50, 0), point('checkpoint', 200, 0), box('goal', 600, 650, 0, 80)]),
  });
  await ascent.pauseAnd('Ghost', 'Back', 'Resume');
  await ascent.play('150,right / 200');
  await ascent.choose('Play again');
  await ascent.play('1 / 60,right / 0');
  await ascent.pauseAnd('Ghost', 'Watch it run');
  await expect(page.locator('.coach-bar')).toBeVisible();
  await page.keyboard.press('KeyX');
  expect((await ascent.play('5')).x).toBe(200);
  const tip = page.locator('.hint', { hasText: 'Hold' });
  await expect(tip).toHaveCount(0);
  await ascent.play('1,restart / 5');
  await expect(tip).toBeVisible();
});

test('practice by keys and by pad: a fall is rewound, frames are stepped, and no replay is offered', async ({
  ascent,
  page,
}) => {
  await ascent.visit('01');
  await ascent.pauseAnd('Practice', 'Hitboxes: Off', 'Resume');
  const before = await ascent.play('30,right');
  const { tick } = await ascent.repeat('10,right', ({ x }) => x < before.x);
  await ascent.play('0');
  // In several goes, since a long hold speeds up.
  for (let left = tick - before.tick; left > 0; left -= 60) await holding(ascent, 'KeyQ', Math.min(60, left));
  expect(await ascent.state()).toEqual(before);
  expect((await holding(ascent, 'KeyF', 5)).tick).toBe(31);

  const pad = new FakePad(page);
  await pad.plugIn();
  await pad.tap(BUTTON.leftBumper, BUTTON.leftBumper, BUTTON.leftBumper, BUTTON.leftTrigger);
  expect((await ascent.state()).tick).toBe(29);
  await pad.tap(BUTTON.start);
  await expect(ascent.menu).toContainText('Practice');
  await expect(ascent.menu).not.toContainText('replay');
});

const MENU_KEYS = { pause: 'Escape', back: 'Escape', down: 'ArrowDown', right: 'ArrowRight', confirm: 'Enter' };
const MENU_BUTTONS = { ...BUTTON, pause: BUTTON.start, back: BUTTON.east, confirm: BUTTON.south };

for (const device of ['keys', 'pad']) {
  test(`the ghost and practice menus are worked by ${device} alone`, async ({ ascent, page }) => {
    // Tall enough for the pause menu to be one column.
    await page.setViewportSize({ width: 854, height: 540 });
    await ascent.visit('01');
    const pad = new FakePad(page);
    if (device === 'pad') await pad.plugIn();
    const press = async (...names) => {
      for (const name of names)
        await (device === 'pad' ? pad.tap(MENU_BUTTONS[name]) : page.keyboard.press(MENU_KEYS[name]));
    };
    const focused = page.locator(':focus');
    const choose = async (label) => {
      await expect(ascent.menu).toContainText(label);
      for (let i = 0; i < 20 && (await focused.textContent()) !== label; i++) await press('down');
      // The coach's rows are disabled until it has been downloaded.
      await expect(focused).toBeEnabled();
      await press('confirm');
    };
    await press('pause');
    await choose('Ghost');
    await press('right');
    await expect(focused).toHaveText('The guide');
    await choose('Watch it run');
    await expect(page.locator('.coach-bar')).toContainText('Watch the way');
    await press('confirm');
    await expect(page.locator('.coach-bar')).toHaveCount(0);

    await press('pause');
    await choose('Practice');
    await press('down', 'right', 'back');
    await expect(focused).toHaveText('Practice');
    await press('confirm');
    await expect(ascent.menu).toContainText(/Practice\s*On\s*Hitboxes\s*On/);
    await choose('Resume');
    await expect(page.locator('.coach-bar')).toContainText(device === 'pad' ? 'LB Rewind' : 'Q Rewind');
  });
}

test.describe(() => {
  test.use(PHONE);

  test('by touch, rewinding has a button only in practice, and a tap ends "Show me"', async ({ ascent, page }) => {
    await ascent.visit('01');
    const hand = await Hand.on(page);
    const tap = async (...names) => {
      for (const name of names) await page.getByRole('button', { name, exact: true }).tap();
    };
    await tap('Pause', 'Show me');
    await expect(page.locator('.coach-bar')).toContainText('Touch to take over');
    await hand.tap({ x: 400, y: 100 });
    await expect(page.locator('.coach-bar, [data-control="rewind"]')).toHaveCount(0);

    await tap('Pause', 'Practice', 'Practice: Off', 'Resume');
    await ascent.wait(40);
    await hand.land(1, 'rewind');
    expect((await ascent.play('15')).tick).toBe(25);
  });
});

test("the pause menu has the coach's rows before the coach arrives, and keeps its focus", { tag: '@full' }, async ({
  ascent,
  page,
}) => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/coach-.*\.js/, (route) => held.then(() => route.continue()));
  await ascent.visit('01');
  await ascent.pauseAnd();
  const ghost = page.getByRole('button', { name: 'Ghost' });
  await expect(ghost).toBeDisabled();
  await ghost.focus();
  const before = await ascent.menu.textContent();
  release();
  await expect(ghost).toBeEnabled();
  await expect(ascent.menu).toHaveText(before);
  await page.keyboard.press('Enter');
  await expect(ascent.menu).toHaveAccessibleName('Ghost');
});
