import { difference, expect, Player, test } from './fixtures.ts';
import { fightTheKing } from './wayfarer.ts';

for (const game of ['ascent', 'ashfall']) {
  test(`${game}: losing WebGL three times leaves it paused, saved, unhurt and with the same picture`, {
    tag: game === 'ascent' ? [] : '@full',
  }, async ({ page, site }) => {
    const player = new Player(page, site, game);
    if (game === 'ashfall') await fightTheKing(player);
    else await player.start();
    const state = await player.play(game === 'ascent' ? '40,right / 6,right,dash' : '0');
    // Scenery ahead of the knight is still being dressed, and could arrive between the two pictures.
    await page.waitForTimeout(game === 'ashfall' ? 3000 : 0);
    await player.pixels();
    const before = await player.pixels();
    await page.evaluate(() => {
      window.loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    });
    for (let i = 0; i < 3; i++) {
      await page.evaluate(() => window.loser.loseContext());
      await expect(player.menu).toHaveAccessibleName('The picture was lost');
      await player.wait(200);
      await page.evaluate(() => window.loser.restoreContext());
      await expect(player.menu).toHaveAccessibleName('Paused');
    }
    expect(difference(before, await player.pixels())).toBe(0);
    expect(await player.state()).toEqual(state);
    expect(await player.storage()).toHaveProperty([`ashfall-ascent/${game}/slot1`]);
    await player.choose('Resume');
    expect((await player.play('5')).tick).toBe(state.tick + 5);
  });
}

test('ascent: no shader is compiled after loading, whatever appears', async ({ ascent, page }) => {
  await ascent.visit('workshop');
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.linkProgram = () => {
      throw new Error('A program was linked during play');
    };
  });
  expect((await ascent.play('200,right,dash / 1,restart')).events).toEqual([{ type: 'respawn' }]);
  expect((await ascent.playProof('workshop')).state).toBe('finished');
});

test('with no WebGL 2 there is a plain message and a retry', async ({ page, site }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  for (const game of ['ascent', 'ashfall']) {
    await page.goto(`${site}${game}/`);
    await expect(page.getByRole('alert')).toContainText('This browser has no WebGL 2');
    await expect(page.getByRole('button', { name: 'Try again' })).toBeFocused();
  }
});

for (const [what, file] of Object.entries({
  script: /assets\/index-.*\.js/,
  body: /\.glb/,
  texture: /surfaces.*\.bin/,
})) {
  test(`a ${what} that fails to download gives a message, and the retry works`, async ({ ashfall, page, site }) => {
    await page.route(file, (route) => route.abort());
    await page.goto(`${site}ashfall/?tier=low`);
    await expect(page.getByRole('alert')).toContainText('did not load');
    await page.unroute(file);
    // Drawing is not in question, and would only make the test slow.
    await page.addInitScript({ path: 'tools/browser/rig.js' });
    await ashfall.choose('Try again');
    await expect(ashfall.menu).toHaveAccessibleName('Ashfall', { timeout: 60_000 });
  });
}

for (const [game, level, tag] of [
  ['ascent', '03', ''],
  ['ashfall', 'bastion', ' @full'],
]) {
  test(`${game}: a later level that fails to download gives a message, and costs no progress${tag}`, async ({
    page,
    site,
  }) => {
    const player = new Player(page, site, game);
    const file = new RegExp(`assets/[^/]*${level}-[^/]*\\.js`);
    await page.route(file, (route) => route.abort());
    const save = await player.withSample(game === 'ascent' ? 'ascent-1.save' : 'ashfall-4.save');
    await player.visit();
    await player.choose('Continue');
    await expect(page.getByRole('alert')).toContainText('did not load');
    await player.hide();
    expect(Object.values(await player.storage())).toContain(save);
    await page.unroute(file);
    await player.choose('Try again', 'Continue');
    await player.untilPlaying();
  });
}

test('an address that is wrong says how, as text', async ({ page, site }) => {
  for (const [query, message] of [
    ['level=<b>x</b>', 'There is no level called “<b>x</b>”'],
    ['level=constructor', 'There is no level called “constructor”'],
    ['level=ascent/01&at=220,1600', '“220,1600” is not an open place'],
    ['at=north', '“north” is not an open place'],
    ['tier=ultra', 'low, mid, high'],
  ]) {
    await page.goto(`${site}ascent/?${query}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
});

test('at and tier choose the place and the render scale, and the debug overlay reports on the real frame', async ({
  ascent,
  page,
}) => {
  await ascent.visit('01', 'at=2000,1140&tier=mid');
  expect(await ascent.play('30 / 1,jump / 1')).toMatchObject({ x: 2000 });
  await page.keyboard.press('F3');
  const value = (label) => page.locator('.debug div', { hasText: label }).locator('dd');
  await expect(value('Draw calls')).toHaveText('–');
  await ascent.wait(1);
  await expect(value('Tier')).toHaveText('mid ×0.8 · 683×384');
  await expect(value('Frame')).toHaveText('16.7 · 16.7 · 16.7 ms');
  await expect(value('Player')).toContainText('jump · 2000.0');
  for (const label of ['Draw calls', 'Triangles', 'GPU memory'])
    await expect(value(label)).toHaveText(/^[1-9]\d* \/ \d+$/);
  await page.keyboard.press('F3');
  await expect(page.locator('.debug')).toBeHidden();
});

test('ascent: memory keeps to its budget at Mid in 1920 by 1080, and a larger picture is not held to it', {
  tag: '@full',
}, async ({ ascent, page }) => {
  const memory = page.locator('.debug div', { hasText: 'GPU memory' }).locator('dd');
  await page.setViewportSize({ width: 1920, height: 1080 });
  await ascent.visit('01', 'tier=mid');
  await page.keyboard.press('F3');
  await expect(memory).toHaveText(/^2\d \/ 30$/);
  await page.setViewportSize({ width: 2000, height: 1080 });
  await expect(memory).toHaveText(/^2\d$/);
});

test('ascent: at High the samples are resolved without an error, on to a canvas that is wholly opaque', async ({
  ascent,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 180 });
  await ascent.visit('18', 'tier=high');
  const found = await page.evaluate(() => {
    const gl = document.querySelector('canvas').getContext('webgl2');
    const pixels = new Uint8Array(gl.drawingBufferWidth * gl.drawingBufferHeight * 4);
    window.rig.frames(1, { draw: true });
    gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const alphas = [...new Set(pixels.filter((_, i) => i % 4 === 3))];
    return { error: gl.getError(), hasAlpha: gl.getContextAttributes().alpha, alphas };
  });
  expect(found).toEqual({ error: 0, hasAlpha: true, alphas: [255] });
});
