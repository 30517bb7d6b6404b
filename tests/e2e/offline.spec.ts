// Each game as an installable app that needs no server.

import { chromium } from '@playwright/test';
import sirv from 'sirv';
import { listen, portOf } from '../../src/launcher/serving.ts';
import { launchOptions } from '../../tools/browser/browsers.ts';
import { Ear } from './ear.ts';
import { expect, Player, test } from './fixtures.ts';

test('Chromium finds both games installable, each as an app of its own', async ({ site }, { outputDir }) => {
  // It says nothing of a page in a private window, which is what any other test has.
  const context = await chromium.launchPersistentContext(outputDir, launchOptions());
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const verdict = async (path) => {
    await page.goto(site + path);
    return (await session.send('Page.getInstallabilityErrors')).installabilityErrors.map(({ errorId }) => errorId);
  };
  await page.route('**/*.js', (route) => route.abort());
  expect(await verdict('')).toContain('no-manifest');
  for (const game of ['ascent', 'ashfall']) {
    expect(await verdict(`${game}/`)).toEqual([]);
    expect((await session.send('Page.getAppId')).appId).toBe(`${site}${game}/`);
  }
  await context.close();
});

for (const [game, last, tag] of [
  ['ascent', '25', ''],
  ['ashfall', 'bastion', ' @full'],
]) {
  test(`${game}: after a visit to the title alone, its last level plays with sound and no server${tag}`, async ({
    page,
  }) => {
    const files = sirv(process.env.SITE ?? 'dist/web');
    const asked = [];
    const server = await listen(0, (request, response) => {
      asked.push(request.url);
      response.setHeader('cache-control', 'no-store');
      files(Object.assign(request, { url: request.url.replace('/far/away', '') }), response);
    });
    await page.addInitScript(() => Object.assign(window, { installing: true }));
    const player = new Player(page, `http://127.0.0.1:${portOf(server)}/far/away/`, game);
    await player.visit();
    await expect(page.getByText('Ready to play offline')).toBeVisible({ timeout: 90_000 });
    server.close().closeAllConnections();
    // Nothing of the other game was fetched.
    expect(asked.filter((path) => (game === 'ascent' ? /\.glb|three|content-/ : /music\.dawn/).test(path))).toEqual([]);

    const failed = [];
    page.on('requestfailed', (request) => failed.push(request.url()));
    const ear = await Ear.on(page);
    await player.visit(last);
    const { x } = await player.state();
    expect((await player.play('20,right')).x).toBeGreaterThan(x);
    await expect.poll(async () => (await ear.heard()).loops.length, { timeout: 60_000 }).toBeGreaterThan(0);
    await expect.poll(() => ear.peak()).toBeGreaterThan(-45);
    expect(failed).toEqual([]);
  });
}
