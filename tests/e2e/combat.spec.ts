import { ashfall as pieces } from '../support/maps.ts';
import { difference, expect, test } from './fixtures.ts';

const pauseAnd = async (player, ...labels) => {
  await player.page.keyboard.press('Escape');
  await player.choose(...labels);
};

test('the gym summons enemies, changes gear, and shows hitboxes and frame data', async ({ ashfall, page }) => {
  await ashfall.visit('combat-gym');
  await ashfall.wait(2);
  await expect(page.locator('.hint')).toContainText('Training');
  const starting = await ashfall.pixels();
  await pauseAnd(ashfall, 'Training', 'Weapon: Ashen Longsword', 'Armour: Ashen Plate', 'Back', 'Resume');
  await ashfall.wait(2);
  expect(difference(starting, await ashfall.pixels(), [0.2, 0.3, 0.7, 0.9])).toBeGreaterThan(500);

  await pauseAnd(ashfall, 'Training', 'Enemy: Husk');
  const choice = page.locator('.choice[aria-label^="Enemy:"]');
  while ((await choice.getAttribute('aria-label')) !== 'Enemy: Crow-Mask Cultist') await choice.click();
  await ashfall.choose('How many: 1', 'Hitboxes and ticks: Off', 'Summon');
  const { enemies } = await ashfall.play('2 / 1,roll,right / 20');
  expect(enemies.map(({ kind }) => kind)).toEqual(['cultist', 'cultist']);
  // The spear and the leathers are a light load.
  await expect(page.locator('.timeline').first().locator('li')).toHaveText(['5', '14', '8']);
  await ashfall.repeat('20', ({ statuses }) => statuses.rot > 0);
  await expect(page.locator('.timeline').last()).toContainText(/Flask of rot|Sickle/);
  await expect(page.getByRole('meter', { name: 'Rot' })).toBeAttached();

  await pauseAnd(ashfall, 'Training', 'Heal, and clear the ground');
  const after = await ashfall.play('2');
  expect([after.enemies, after.statuses, after.hp]).toEqual([[], {}, after.maxHp]);
});

test('a summons that brings nobody says why', async ({ ashfall, page }) => {
  const { spawn, solid } = pieces;
  const { level } = pieces.open(spawn(), solid(-30, 30, -2, 0), solid(-2, 2, 1.9, 9)).campaign.course;
  await ashfall.visit('combat-gym');
  await ashfall.practise('ashfall/combat-gym', level);
  await pauseAnd(ashfall, 'Training');
  const choice = page.locator('.choice[aria-label^="Enemy:"]');
  while ((await choice.getAttribute('aria-label')) !== 'Enemy: Ser Cadwyn the Rusted') await choice.click();
  await ashfall.choose('Summon');
  await expect(page.locator('.notice')).toHaveText('Ser Cadwyn the Rusted has no room here. Move to open ground.');
  expect((await ashfall.play('1')).enemies).toEqual([]);

  await ashfall.play(`90,right / ${'> summon husk / '.repeat(10)} 1`);
  await pauseAnd(ashfall, 'Training', 'How many: 1', 'Summon');
  await expect(page.locator('.notice')).toContainText('No more than 11');
  expect((await ashfall.play('1')).enemies).toHaveLength(11);
});

test("Cadwyn's bar marks his phase; a death names its move, and can be watched again", async ({ ashfall, page }) => {
  await ashfall.visit('cadwyn');
  await expect(page.locator('.boss')).toHaveCount(0);
  await ashfall.play('150,right');
  await expect(page.locator('.boss')).toContainText('Ser Cadwyn the Rusted');
  await expect(page.locator('.boss .notch')).toHaveCSS('--at', '0.55');

  await ashfall.repeat('30', ({ hp, maxHp }) => hp < maxHp);
  await ashfall.repeat('1,flask / 9', ({ flasks }) => flasks === 2);
  await expect(page.getByRole('img', { name: 'Flask: 2 of 3' })).toBeVisible();
  await ashfall.repeat('20', ({ state }) => state === 'dead');
  await ashfall.wait(60);
  const name = await page.locator('.epitaph strong').textContent();
  expect(name).toMatch(/^Ser Cadwyn the Rusted: \w/);
  const dead = await ashfall.pixels();

  const { tick } = await ashfall.play('1,interact / 60');
  await expect(page.locator('.lesson h2')).toHaveText(name);
  await expect(page.locator('.lesson .answer kbd').first()).toBeVisible();
  expect(difference(dead, await ashfall.pixels())).toBeGreaterThan(2000);
  // Five seconds take far longer than that, and the game stands still meanwhile.
  await ashfall.wait(360);
  await expect(page.locator('.lesson')).toHaveAttribute('data-now', 'false');
  expect((await ashfall.play('300')).tick).toBe(tick);
  await expect(page.locator('.lesson')).toHaveAttribute('data-now', 'true');
  expect(await ashfall.play('1,jump / 200')).toMatchObject({ state: 'idle', flasks: 3 });
  await expect(page.locator('.lesson, .boss')).toHaveCount(0);
});

test('a replay outlasts a mashed button, keeps the press that ends it, and gives way to a restart', async ({
  ashfall,
  page,
}) => {
  const lesson = page.locator('.lesson');
  await ashfall.visit('cadwyn');
  await ashfall.play('150,right');
  await ashfall.repeat('30', ({ state }) => state === 'dead');
  await ashfall.play('1,interact / 5 / 1,interact / 5');
  await expect(lesson).toBeVisible();
  await ashfall.play('60 / 2,interact / 300');
  await expect(lesson).toHaveCount(0);

  await pauseAnd(ashfall, 'Watch the last death');
  await ashfall.wait(60);
  await expect(lesson).toBeVisible();
  expect(await ashfall.play('10,jump')).toMatchObject({ state: 'idle' });
  await expect(lesson).toHaveCount(0);
  expect(await ashfall.play('1 / 10,jump')).not.toMatchObject({ state: 'idle' });

  await ashfall.wait(60);
  await pauseAnd(ashfall, 'Watch the last death');
  await ashfall.wait(5);
  await expect(lesson).toBeVisible();
  await pauseAnd(ashfall, 'Restart level', 'Restart level');
  await ashfall.wait(5);
  await expect(lesson).toHaveCount(0);
});

test('the assists lessen damage and lengthen the parry', async ({ ashfall }) => {
  await ashfall.visit('combat-gym');
  /** Raises the shield 18 ticks before a Husk's first blow, or not at all. */
  const meet = async (guard) => {
    await ashfall.play('> reset / 1 / > summon husk');
    await ashfall.repeat('5', ({ x, enemies }) => enemies[0].x - x < 2.4);
    const { events, maxHp } = await ashfall.repeat('1', (line) => line.events.some(({ type }) => type === 'windUp'));
    const { move } = events.find(({ type }) => type === 'windUp');
    const { hp, state } = await ashfall.play(`${move === 'overhead' ? 21 : 15} / 24,${guard} / 1`);
    return { state, share: (maxHp - hp) / (move === 'overhead' ? 35 : 28) };
  };
  expect(await meet('')).toEqual({ state: 'hit', share: expect.closeTo(100 / 112) });
  expect((await meet('block')).state).toBe('blocked');
  await ashfall.play('40');
  await pauseAnd(ashfall, 'Settings', 'Assists', 'Damage taken: 100%', 'Time to parry: 100%', 'Time to parry: 150%');
  await ashfall.choose('Back', 'Back', 'Resume');
  expect((await meet('')).share).toBeCloseTo(25 / 112);
  await ashfall.play('40');
  expect((await meet('block')).state).toBe('parry');
});
