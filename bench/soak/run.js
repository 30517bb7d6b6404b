// Each game's own measuring run, in real time and with sound, while the page is hidden, resized and robbed of its
// WebGL context. It fails on any error, on a run that stops, or if the second half leaves more behind than the first.
// Draws are counted and not run, unless `ANGLE` names a GPU.
// Usage: npm run soak [-- MINUTES [GAME...]]

import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { strictPage, withSite } from '../../tools/browser/site.ts';
import { TROUBLES, WINDOW } from './troubles.js';

const [minutes = 20, ...named] = process.argv.slice(2);
/** Milliseconds of play between troubles. */
const CALM = 10_000;
/** What may be gained between the halves. The engine goes on compiling, and its code is on the heap. */
const SLACK = { 'heap, MB': 2, 'arrays, MB': 2, 'textures, MB': 0, nodes: 0, listeners: 0 };

async function heldBy(page, devtools) {
  // Nodes and listeners are freed by the collection after the one that frees their wrappers.
  for (let i = 0; i < 2; i++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  const megabytes = (bytes) => Number((bytes / 1e6).toFixed(1));
  return {
    'heap, MB': megabytes(usedSize),
    'arrays, MB': megabytes(backingStorageSize),
    'textures, MB': megabytes(await page.evaluate(() => window.meter.bytes)),
    nodes,
    listeners: jsEventListeners,
  };
}

/** Both halves play the same levels and end at the title, so they should leave the same behind. */
async function playHalf(page, devtools) {
  const press = (name) => page.getByRole('button', { name }).dispatchEvent('click');
  const framesSoFar = () => page.evaluate(() => window.meter.frames);
  const first = await framesSoFar();
  const end = Date.now() + (minutes / 2) * 60_000;
  let troubles = 0;
  await press(/^Measure for/);
  while (Date.now() < end) {
    await setTimeout(CALM);
    await TROUBLES[troubles++ % TROUBLES.length](page, devtools);
    const { tick } = await page.waitForFunction(() => window.game.state()).then((line) => line.jsonValue());
    await page.waitForFunction((before) => (window.game.state()?.tick ?? before) !== before, tick);
  }
  await press(/^Stop/);
  await page.setViewportSize(WINDOW);
  await setTimeout(CALM);
  return { frames: (await framesSoFar()) - first, troubles, ...(await heldBy(page, devtools)) };
}

async function soak(browser, site, game) {
  const page = await strictPage(browser, WINDOW);
  const devtools = await page.context().newCDPSession(page);
  await page.addInitScript({ path: join(import.meta.dirname, '../../tools/browser/meter.js') });
  await page.addInitScript((skipping) => Object.assign(window.meter, { skipping }), !process.env.ANGLE);
  page.setDefaultTimeout(120_000);
  await page.goto(`${site}${game}/?tier=mid`);
  await page.waitForFunction(() => window.game?.state());
  await page.keyboard.press('F3');
  const halves = [await playHalf(page, devtools), await playHalf(page, devtools)];
  await page.close();
  console.table({ [`${game}, first half`]: halves[0], [`${game}, second half`]: halves[1] });
  for (const [figure, slack] of Object.entries(SLACK)) {
    if (halves[1][figure] <= halves[0][figure] + slack) continue;
    console.error(`${game} grew: ${figure}`);
    process.exitCode = 1;
  }
}

await withSite(async (browser, site) => {
  await Promise.all((named.length > 0 ? named : ['ascent', 'ashfall']).map((game) => soak(browser, site, game)));
});
