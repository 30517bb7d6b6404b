import { readFileSync } from 'node:fs';
import { SAVE_FORMAT } from '../../src/ascent/campaign/save.ts';
import { SAVE_FORMAT as ASHFALL_FORMAT, NEW_GAME } from '../../src/ashfall/campaign/save.ts';
import { decodeSave, encodeSave } from '../../src/shell/saves/format.ts';
import { expect, Player, test } from './fixtures.ts';
import { fightTheKing, LAST_AREA, savedBy } from './wayfarer.ts';

const SLOT = 'ashfall-ascent/ascent/slot1';
const CHECKPOINT = { x: 2000, y: 1140 };

const toCheckpoint = (player) => player.playProof('01', (line) => line.x > 2000);
const saved = async (player) => decodeSave(SAVE_FORMAT, (await player.storage())[SLOT]).data;
const put = (page, items) => page.evaluate((items) => void Object.assign(localStorage, items), items);

async function exportFrom(player, ...path) {
  await player.choose(...path);
  const [download] = await Promise.all([player.page.waitForEvent('download'), player.choose('Export to a file')]);
  return readFileSync(await download.path(), 'utf8');
}

async function importText(player, text) {
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.choose('Import from a file')]);
  await chooser.setFiles({ name: 'save.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('ascent: hiding the page, with nothing run after, resumes at the checkpoint with the clock', async ({
  ascent,
  page,
}) => {
  await ascent.start();
  await toCheckpoint(ascent);
  await expect(page.getByText('Saved', { exact: true })).toBeAttached();
  await ascent.play('1,restart / 77');
  await ascent.hide();
  const time = await page.locator('.status .clock').textContent();
  const atHiding = await ascent.storage();
  await ascent.visit();
  expect(await ascent.storage()).toEqual(atHiding);
  await ascent.choose('Continue');
  await ascent.untilPlaying();
  expect(await ascent.state()).toMatchObject(CHECKPOINT);
  await expect(page.locator('.status')).toHaveText(`${time}Attempt 2`);
});

test('ashfall: a call in the middle of the Village costs nothing, and neither does the gym', { tag: '@full' }, async ({
  ashfall,
}) => {
  await ashfall.start();
  await ashfall.playRoute('village', 'clear straggler', (line) => line.embers > 0);
  const { x, y, hp, embers, enemies } = await ashfall.play('60');
  await ashfall.hide();
  await ashfall.start();
  const expected = { x, y, hp, embers, enemies: enemies.map(({ hp }) => ({ hp })) };
  expect(await ashfall.state()).toMatchObject(expected);
  for (const level of ['The Movement Gym', 'Ashfall Village']) {
    await ashfall.page.keyboard.press('Escape');
    await ashfall.choose('Levels', level);
    await ashfall.untilPlaying();
  }
  expect(await ashfall.state()).toMatchObject(expected);
});

test("ashfall: from a level's address, the journey in Levels follows the save and resumes it", {
  tag: '@full',
}, async ({ ashfall, context, site }) => {
  await ashfall.visit('movement-gym');
  await ashfall.page.keyboard.press('Escape');
  await ashfall.choose('Levels');
  const other = await context.newPage();
  await other.goto(site);
  const save = { ...NEW_GAME, area: 'ashfall/thornwood', embers: 4321 };
  await put(other, { 'ashfall-ascent/ashfall/slot1': encodeSave(ASHFALL_FORMAT, save, 1) });
  await other.close();
  await expect(ashfall.menu).toContainText('Thornwood');
  await ashfall.choose('Thornwood');
  await ashfall.untilPlaying();
  expect(await ashfall.play('5')).toMatchObject({ embers: 4321 });
  await ashfall.hide();
  expect(await savedBy(ashfall)).toMatchObject({ area: save.area, embers: 4321, character: expect.anything() });
});

test("ashfall: a call in the King's fight resumes outside his gate, and another tab takes over", {
  tag: '@full',
}, async ({ ashfall: older, context, site }) => {
  await fightTheKing(older);
  const { hp } = await older.state();
  await older.hide();
  const newer = new Player(await context.newPage(), site, 'ashfall');
  await newer.start();
  expect(await newer.state()).toMatchObject({ hp, embers: 12_043, bloodstain: null });
  expect((await newer.state()).x).toBeLessThan(LAST_AREA.arenas[0].left);
  await expect(older.menu).toHaveAccessibleName('Open elsewhere');
  await newer.play('30,left');
  await newer.hide();
  const progress = await savedBy(newer);
  await older.hide();
  expect(await savedBy(newer)).toEqual(progress);
});

test('the choice of a rival, as it was once stored, still holds', { tag: '@full' }, async ({ ascent, page }) => {
  await ascent.visit();
  await put(page, { 'ashfall-ascent/ascent/rival': readFileSync('tests/samples/rival.txt', 'utf8') });
  await ascent.start();
  await page.keyboard.press('Escape');
  await ascent.choose('Ghost');
  await expect(ascent.menu.getByRole('button', { name: /^Race against: (?!Your best|next|previous)/ })).toBeVisible();
});

test('hiding during start-up changes no stored byte', async ({ ascent, page, site }) => {
  await ascent.start();
  await toCheckpoint(ascent);
  await ascent.visit();
  const before = await ascent.storage();
  await page.addInitScript(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    setInterval(() => document.dispatchEvent(new Event('visibilitychange')));
  });
  await page.goto(`${site}ascent/`);
  await ascent.untilShown();
  await page.goto(site);
  expect(await ascent.storage()).toEqual(before);
});

test('ashfall: nor does it rewrite a save of an earlier version', { tag: '@full' }, async ({ ashfall, page, site }) => {
  const save = await ashfall.withSample('ashfall-3.save');
  await page.addInitScript(() => setInterval(() => dispatchEvent(new Event('pagehide'))));
  await ashfall.visit();
  await ashfall.hide();
  await page.goto(site);
  expect(Object.values(await ashfall.storage())).toEqual([save]);
});

test('an older tab never overwrites newer progress, and says that the game is open elsewhere', async ({
  ascent: older,
  context,
  site,
}) => {
  await older.start();
  await older.play('20,right / 1');
  const newer = new Player(await context.newPage(), site, 'ascent');
  await newer.start();
  await toCheckpoint(newer);
  const progress = await saved(newer);
  await expect(older.menu).toHaveAccessibleName('Open elsewhere');
  await older.hide();
  expect(await saved(newer)).toEqual(progress);

  await older.choose('Play here instead');
  await older.untilPlaying();
  expect(await older.state()).toMatchObject(CHECKPOINT);
  await expect(newer.menu).toHaveAccessibleName('Open elsewhere');
});

test('when storage fills, the game runs, the last save survives, a warning replaces "saved", and export works', async ({
  ascent,
  page,
}) => {
  await ascent.start();
  await ascent.play('1,restart / 5,left / 1');
  await page.keyboard.press('Escape');
  await ascent.choose('Restart level');
  await ascent.play('1');
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
  });
  const before = await ascent.storage();
  await toCheckpoint(ascent);
  await expect(page.locator('.notices')).toHaveText(/^Not saved/);
  expect(await ascent.storage()).toEqual(before);
  await page.keyboard.press('Escape');
  expect(decodeSave(SAVE_FORMAT, await exportFrom(ascent, 'Progress')).data.run.checkpoint.x).toBe(CHECKPOINT.x);
});

test('with storage forbidden, the game and its settings still work', async ({ ascent, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await ascent.start();
  expect((await ascent.play('10,right')).vx).toBe(320);
  await page.keyboard.press('Escape');
  await expect(page.locator('.notices')).toHaveText(/^Not saved/);
  await ascent.choose('Settings', 'Language: next');
  await expect(ascent.menu).toHaveAccessibleName('Ajustes');
});

test('a damaged save falls back to its backup and says so, and its bytes are kept', async ({ ascent, page }) => {
  await ascent.start();
  await toCheckpoint(ascent);
  await ascent.play('5');
  await ascent.visit();
  const cutOff = (await ascent.storage())[SLOT].slice(0, -20);
  await put(page, { [SLOT]: cutOff });
  await ascent.visit();
  await expect(page.getByRole('alert')).toContainText('its backup is in use');
  await ascent.choose('Continue');
  await ascent.untilPlaying();
  expect(await ascent.play('5')).toMatchObject(CHECKPOINT);
  await ascent.hide();
  expect(Object.values(await ascent.storage())).toContain(cutOff);
  expect((await saved(ascent)).run.checkpoint.x).toBe(CHECKPOINT.x);
});

test('a save from a newer version is left untouched, and play goes to a free slot', async ({ ascent, page }) => {
  const future = encodeSave({ ...SAVE_FORMAT, migrations: [(data) => data] }, { anything: true }, 1);
  await ascent.visit();
  await put(page, { [SLOT]: future });
  await ascent.start();
  await ascent.play('9,right');
  await page.keyboard.press('Escape');
  await ascent.choose('Title screen', 'Saves', /From a newer version/);
  await expect(ascent.menu.getByRole('button')).toHaveText(['Export to a file', 'Back']);
  expect(await ascent.storage()).toMatchObject({ [SLOT]: future, 'ashfall-ascent/ascent/slot2': expect.any(String) });
});

test('export, wipe and import give the same state, and a bad import changes nothing', async ({ ascent, page }) => {
  await ascent.start();
  await toCheckpoint(ascent);
  await page.keyboard.press('Escape');
  const progress = await saved(ascent);
  const file = await exportFrom(ascent, 'Title screen', 'Saves', /Slot 1/);
  const before = await ascent.storage();
  for (const [text, message] of [
    [file.slice(0, -9), 'cut off or altered'],
    ['x'.repeat(5_000_000), 'not a save'],
    [encodeSave(ASHFALL_FORMAT, NEW_GAME, 1), 'the other game'],
  ]) {
    await importText(ascent, text);
    await expect(page.locator('.notice')).toContainText(message);
  }
  await importText(ascent, encodeSave(SAVE_FORMAT, { ...progress, deaths: 99 }, 1));
  await ascent.choose('Cancel');
  expect(await ascent.storage()).toEqual(before);

  await page.evaluate(() => localStorage.clear());
  await ascent.visit();
  await ascent.choose('Saves', /Slot 1/);
  await importText(ascent, `\uFEFF${file.replaceAll('\n', '\r\n')}`);
  await expect(page.locator('.notice')).toHaveText('The save was imported.');
  expect(await saved(ascent)).toEqual(progress);
  await ascent.choose('Continue');
  await ascent.untilPlaying();
  expect(await ascent.state()).toMatchObject(CHECKPOINT);
});

test('erasing a save, or resetting the settings, leaves the other and the other game alone', async ({
  ascent,
  page,
}) => {
  const others = {
    'ashfall-ascent/ashfall/slot1': encodeSave(ASHFALL_FORMAT, NEW_GAME, 1),
    'ashfall-ascent/ashfall/settings': '{"shake":0}',
  };
  await ascent.withSettings({ shake: 0.5 });
  await ascent.start();
  await put(page, others);
  await toCheckpoint(ascent);
  await page.keyboard.press('Escape');
  await ascent.choose('Progress', 'Erase', 'Erase');
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  await ascent.hide();
  const left = await ascent.storage();
  expect(Object.keys(left).filter((key) => key.startsWith(SLOT))).toEqual([]);
  expect(left).toMatchObject({ ...others, 'ashfall-ascent/ascent/settings': '{"shake":0.5}' });
  await ascent.choose('Settings', 'Reset all settings', 'Reset all settings');
  expect(await ascent.storage()).toMatchObject({ ...others, 'ashfall-ascent/ascent/settings': '{}' });
});

test('an iOS tab suggests installing or exporting', async ({ ascent, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'standalone', { value: false }));
  await ascent.visit();
  await ascent.choose('Saves');
  await expect(ascent.menu).toContainText('Export yours, or add the game to the Home Screen');
});
