import { readLink, writeLink } from '../../src/shell/links/link.ts';
import { expect, gapMap, starter, test } from './designer.ts';

const placeOf = ({ x, y, state }) => ({ x, y, state });

const levelLink = (text) => writeLink({ game: 'ascent', level: { map: { name: 'gap.tmj', text }, companions: [] } });

test('a level goes by the clipboard, plays from its link, and is kept beside one of the same name', async ({
  ascent,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await ascent.visit();
  await ascent.drop({ 'gap.tmj': gapMap(0, 'Theirs') });
  await ascent.pauseAnd('This level', 'Share this level');
  await expect(ascent.menu).toContainText('The link is copied');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await ascent.drop({ 'gap.tmj': gapMap(100, 'Mine') });
  await ascent.pauseAnd('Levels');
  await expect(ascent.kept).toHaveText(['Mine gap.tmj']);

  // Wrapped and quoted, as mail does.
  await ascent.follow(link.replace(/(?<=#.*)\w{60}/g, '$&\n> '));
  await expect(ascent.notice).toContainText('“Theirs” was shared with you');
  expect((await ascent.play('80,right / 0')).y).toBe(0);
  await ascent.pauseAnd('Keep this level', 'Levels');
  await expect(ascent.kept).toHaveText(['Theirs gap (2).tmj', 'Mine gap.tmj']);
  await ascent.choose('Back', 'Title screen');
  await expect.poll(() => page.url()).not.toContain('#');
  expect(await ascent.storage()).toEqual({});
});

test('a run plays back tick for tick, and can be taken over or tried', async ({ ascent, page }) => {
  await page.addInitScript(() => {
    if (navigator.clipboard) navigator.clipboard.writeText = () => Promise.reject(new DOMException('refused'));
  });
  await ascent.start();
  await ascent.play('30,right / 0');
  await ascent.pauseAnd('Restart level');
  const halfway = await ascent.play('300 / 40,right / 10,right,jump');
  const end = await ascent.play('12,left / 0');
  await page.keyboard.press('Escape');
  const link = await ascent.link('This level', 'Share this run');
  await expect(ascent.menu).toContainText('Select the link');
  expect(await page.evaluate(() => getSelection().toString())).toBe(link);

  await ascent.follow(link);
  // The wait and the earlier run are cut, and the keys do nothing.
  expect(placeOf(await ascent.play('95,left'))).toEqual(placeOf(halfway));
  expect(placeOf(await ascent.play('60'))).toEqual(placeOf(end));
  await expect(ascent.menu).toHaveAccessibleName('The run ends here');
  await ascent.opening(() => ascent.choose('Watch again'));
  await ascent.choose('Pause', 'Keep watching');
  await ascent.play('60 / 0,jump');
  expect((await ascent.play('20,left / 0')).vx).toBe(-320);
  await ascent.opening(() => ascent.pauseAnd('Restart level'));
  expect(await ascent.play('100')).toMatchObject({ x: 220, tick: 100 });
});

test('a run of an imported Ashfall level carries its map and its start', async ({ ashfall, page }) => {
  await ashfall.visit('movement-gym');
  await ashfall.drop({ 'road.tmx': starter('ashfall') });
  await ashfall.play('240,right / 0');
  await ashfall.drop({ 'road.tmx': starter('ashfall') });
  const end = await ashfall.play('60,right / 5,light / 90 / 5,light / 60');
  await page.keyboard.press('Escape');
  const link = await ashfall.link('This level', 'Share this run');
  await ashfall.opening(() => ashfall.paste(link));
  expect(await ashfall.play('300')).toEqual(end);
  expect(end.x).toBeGreaterThan(20);
  expect(await ashfall.opening(() => ashfall.choose('Try it yourself'))).toMatchObject({ tick: 0 });
  await expect(page.locator('.watch-bar')).toHaveCount(0);
});

test('a link that cannot be played says why, and loses nothing', async ({ ascent, page, site }) => {
  const link = levelLink(gapMap(0));
  await ascent.open(`${site}ascent/?tier=low${link.slice(0, -30)}`);
  await expect(ascent.menu).toContainText('The end of this link is missing');
  await ascent.choose('Back');
  await expect(ascent.menu).toHaveAccessibleName('Ascent');

  await ascent.opening(() => ascent.paste(link));
  const { x } = await ascent.play('20,right / 20');
  await page.keyboard.press('Escape');
  const { hash } = new URL(await ascent.link('This level', 'Share this run'));
  const shared = readLink(hash);
  const refusals = [
    [levelLink('<map'), /gap\.tmj: line 1/],
    [writeLink({ game: 'ascent', level: '__proto__' }), 'There is no level called “__proto__”'],
    [`#share=${'9'.repeat(200_000)}`, 'too much for a link'],
    [writeLink({ ...shared, run: shared.run.replace('@ rules ', '@ rules 0') }), 'other rules'],
    [writeLink({ ...shared, level: 'ascent/01' }), 'another version of this level'],
  ];
  for (const [fragment, words] of refusals) {
    await ascent.paste(fragment);
    await expect(ascent.menu).toContainText(words);
    expect((await ascent.play('5')).x).toBe(x);
  }
  expect(await ascent.opening(() => ascent.choose('Try it yourself'))).toMatchObject({ x: 220 });
});
