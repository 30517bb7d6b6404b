import { readFileSync } from 'node:fs';
import { mapText, ashfall as pieces } from '../support/maps.ts';
import { savedForms } from '../support/saved-forms.ts';
import { Designer, expect, gapMap, starter, test } from './designer.ts';
import { BUTTON, FakePad, Hand, PHONE } from './devices.ts';

const cursorOf = async (page) => (await page.locator('.overview output').textContent()).split(', ').map(Number);

test('a dropped map plays at once, carries on when dropped again, and is kept without touching a save', async ({
  ascent,
  page,
}) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const hasParser = async () => (await Promise.all(scripts)).some((code) => code.includes('objectgroup'));
  await ascent.visit();
  expect(await hasParser()).toBe(false);
  expect(await ascent.drop({ 'gap.tmj': gapMap(100) })).toMatchObject({ x: 100, y: 0 });
  expect(await hasParser()).toBe(true);
  await expect(ascent.notice).toHaveText('Kept under Levels.');

  const { x } = await ascent.play('20,right / 20');
  await ascent.drag({ 'gap.tmj': gapMap(0).replace('"goal"', '"gaol"') });
  await expect(ascent.menu).toContainText(/gap\.tmj: object 4 .*unknown class "gaol"/);
  await ascent.choose('Back', 'Resume');
  expect((await ascent.play('5')).x).toBe(x);

  expect(await ascent.drop({ 'gap.tmj': gapMap(0, 'Filled') })).toMatchObject({ x, tick: 0 });
  await ascent.play('150,right / 200');
  await expect(ascent.menu).toHaveAccessibleName('Filled');
  expect(await ascent.storage()).toEqual({});

  await ascent.visit();
  await ascent.choose('Levels');
  await expect(ascent.kept).toHaveText(['Filled gap.tmj']);
  await ascent.choose(/Filled/);
  const [download] = await Promise.all([page.waitForEvent('download'), ascent.choose('Download')]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual([
    'gap.tmj',
    gapMap(0, 'Filled'),
  ]);
  expect(await ascent.opening(() => ascent.choose('Play'))).toMatchObject({ x: 100 });

  await ascent.pauseAnd('Levels', /Filled/, 'Remove', 'Cancel', 'Remove', 'Remove');
  await expect(ascent.menu).toHaveAccessibleName('Levels');
  await expect(ascent.kept).toHaveCount(0);
  await expect(ascent.menu.getByRole('button').first()).toBeFocused();
  await ascent.opening(() => ascent.choose(/First Light/));
  await ascent.play('10,right');
  await ascent.hide();
  expect(Object.keys(await ascent.storage())).toContain('ashfall-ascent/ascent/slot1');
});

test('tilesets and templates come with a map, and need not come again', async ({ ascent, page }) => {
  const { files } = savedForms('ascent').find(({ name }) => name === 'TX templates, in level.tmx');
  const given = Object.entries(files).map(([path, text]) => ({
    name: path.split('/').at(-1),
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  }));
  await ascent.visit();
  await ascent.drag({ 'level.tmx': files['level.tmx'] });
  await expect(ascent.menu).toContainText(/needs another file.*template ".*\.tx": the file is missing/);
  await ascent.choose('Back', 'Levels');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), ascent.choose('Open a map')]);
  const start = await ascent.opening(() => chooser.setFiles(given));
  await expect(ascent.notice).toContainText('Kept');
  await ascent.visit();
  expect(await ascent.drop({ 'level.tmx': files['level.tmx'] })).toEqual(start);
});

test('an area is played from its files, takes an edit to one chunk, and is kept and shared whole @full', async ({
  ashfall,
}) => {
  const { point, solid, spawn } = pieces;
  const road = mapText([spawn(4, 0), solid(0, 5, -2, 0), point('exit', 5, 0, { to: 'east/yard.tmj' })], {
    game: 'ashfall',
  });
  const yard = (floor) => mapText([point('entry', 0, 0), solid(0, 20, -4, floor)]);
  const heightInYard = async () => (await ashfall.play('90,right / 30')).y;
  await ashfall.visit('movement-gym');
  await ashfall.drag({ 'road.tmj': road });
  await expect(ashfall.menu).toContainText(/needs another file.*chunk "east\/yard.tmj": the file is missing/);
  await ashfall.choose('Back');
  await ashfall.drop({ 'yard.tmj': yard(-1), 'road.tmj': road });
  expect(await heightInYard()).toBe(-1);
  await ashfall.drop({ 'yard.tmj': yard(-2) });
  expect(await heightInYard()).toBe(-2);
  await ashfall.pauseAnd('Levels');
  await expect(ashfall.kept).toHaveText(['road road.tmj']);
  await ashfall.choose('Back');
  await ashfall.follow(await ashfall.link('This level', 'Share this level'));
  expect(await heightInYard()).toBe(-2);
});

test('names stay text, and two tabs keep each other’s levels', async ({ ascent, page, context, site }) => {
  const other = new Designer(await context.newPage(), site, 'ascent');
  const name = '<b>[jump] {x} $&</b>';
  await Promise.all([ascent.visit(), other.visit()]);
  await Promise.all([ascent.drop({ '__proto__.tmj': gapMap(0, '') }), other.drop({ 'b.tmj': gapMap(0, name) })]);
  await expect(other.notice).toHaveText('Kept under Levels.');
  await expect(other.page.locator('.level-card h1')).toHaveText(name);
  await other.page.close();
  await ascent.drop({ 'long.tmj': gapMap(0, 'W'.repeat(900)) });
  await ascent.pauseAnd('Levels');
  await expect(ascent.kept).toHaveCount(3);
  expect((await ascent.kept.allTextContents()).sort()).toEqual([
    `${name} b.tmj`,
    `${'W'.repeat(47)}… long.tmj`,
    '__proto__ __proto__.tmj',
  ]);
  expect(await page.locator('.choices:visible').evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
});

test('with storage blocked or full, a map still plays, and says that it was not kept', async ({ ascent, page }) => {
  await ascent.visit();
  for (const [owner, method] of [
    ['IDBObjectStore', 'put'],
    ['IDBFactory', 'open'],
  ]) {
    await page.evaluate(
      ([owner, method]) => {
        window[owner].prototype[method] = () => {
          throw new DOMException('refused');
        };
      },
      [owner, method],
    );
    await ascent.drop({ [`${method}.tmj`]: gapMap(0) });
    await expect(ascent.notice).toContainText('Not kept');
    expect((await ascent.play('10,right / 0')).vx).toBe(320);
  }
});

test('a start is chosen on the overview by keys, by pad or by pointer', async ({ ascent, page }) => {
  const startsAtCursor = async (confirm) => {
    const [x, y] = await cursorOf(page);
    expect(await ascent.opening(confirm)).toMatchObject({ x, y });
    return x;
  };
  const openOverview = () => ascent.pauseAnd('This level', 'Map: start anywhere');
  await ascent.visit();
  await ascent.drop({ 'gap.tmj': gapMap(0) });
  await openOverview();
  await page.getByRole('button', { name: 'Zoom' }).hover();
  await ascent.play('40,right / 20');
  const glided = await startsAtCursor(() => page.keyboard.press('Enter'));
  expect(glided).toBeGreaterThan(200);

  const pad = new FakePad(page);
  await pad.plugIn();
  await openOverview();
  await pad.set({ axes: { 1: 1 } }, 30);
  await pad.set({ axes: { 1: 0 } }, 30);
  await pad.tap(BUTTON.south);
  await expect(page.getByRole('alert')).toHaveText('There is no room to stand here');
  await pad.set({ axes: { 0: -0.7, 1: -0.8 } }, 36);
  await pad.set({ axes: { 0: 0, 1: 0 } });
  expect(await startsAtCursor(() => pad.tap(BUTTON.south))).toBeLessThan(glided);

  await openOverview();
  const goal = await page.locator('[data-kind="goal"]').boundingBox();
  await page.mouse.click(goal.x - 40, goal.y);
  expect(await startsAtCursor(() => ascent.choose('Start here'))).toBeGreaterThan(500);
  expect(await ascent.opening(() => ascent.pauseAnd('This level', 'Play from the start'))).toMatchObject({ x: 100 });
});

test('the solver draws its route and can be watched or stopped, and says how far it got', async ({ ascent, page }) => {
  const verdict = page.locator('.verdict:visible');
  // The real one might finish before it could be stopped.
  await page.route(
    /route-worker/,
    (route) => route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => {}' }),
    { times: 1 },
  );
  await ascent.visit('01');
  await ascent.pauseAnd('This level', 'Map: start anywhere');
  const [worker] = await Promise.all([
    page.waitForEvent('worker', (started) => started.url().includes('route-worker')),
    page.keyboard.press('KeyR'),
  ]);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await Promise.all([worker.waitForEvent('close'), ascent.choose('Stop searching')]);
  await expect(verdict).toHaveCount(0);

  await ascent.drop({ 'gap.tmj': gapMap(300) });
  await ascent.pauseAnd('This level', 'Show the route');
  await expect(verdict).toContainText('Route found');
  await expect(page.locator('.route-overlay .tag')).toContainText([/\d+\+? · dash/]);
  const tag = page.locator('.route-overlay .tag').first();
  const before = await tag.boundingBox();
  await ascent.play('25,right / 30');
  expect((await tag.boundingBox()).x).toBeLessThan(before.x - 30);
  await ascent.pauseAnd('This level', 'Map: start anywhere');
  await ascent.opening(() => ascent.choose('Watch it'));
  await ascent.wait(600);
  await expect(ascent.menu).toContainText('Attempts1');

  await ascent.drop({ 'gap.tmj': gapMap(1500) });
  await expect(verdict).toHaveText(/No route found\. It got as far as [23]\d\d, 0\./);
  await expect(tag).toHaveText('Got this far');
});

test.describe(() => {
  test.use(PHONE);
  test('an Ashfall map is handed over from Ascent, and a finger chooses where to start', async ({
    ascent,
    ashfall,
    page,
  }) => {
    await page.addInitScript(() => {
      Element.prototype.requestFullscreen = async () => {};
    });
    await ascent.visit();
    await ascent.drag({ 'road.tmx': starter('ashfall') });
    await ascent.choose('Go to Ashfall');
    await page.waitForURL(/ashfall\/#share=/);
    await ashfall.untilPlaying();
    expect(await ashfall.state()).toMatchObject({ x: 8, y: -10 });

    for (const name of ['Pause', 'This level', 'Map: start anywhere'])
      await page.getByRole('button', { name, exact: true }).tap();
    const hand = await Hand.on(page);
    const enemy = page.locator('[data-kind="enemy"]');
    const { x, y, width, height } = await enemy.boundingBox();
    // A little under the surface, as a finger would.
    await hand.tap({ x: x + width / 2, y: y + height + 10 });
    await hand.landTogether([
      { x: 380, y: 200 },
      { x: 420, y: 200 },
    ]);
    await hand.slide(1, 40);
    await hand.lift(0, 1);
    expect((await enemy.boundingBox()).x).toBeGreaterThan(x + 50);
    const start = await ashfall.opening(() => page.getByRole('button', { name: 'Start here' }).tap());
    expect(start.x).toBeCloseTo(26, 0);
    expect(start.y).toBeCloseTo(-9, 0);
  });
});
