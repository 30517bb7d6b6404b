// Milliseconds of CPU that a save takes in the built page: all that it does on being left, from the campaign to storage.
// Usage: npm run bench:save

import { decodeSave } from '../../src/shell/saves/format.ts';
import { Driver } from '../../tools/browser/driver.ts';
import { withSite } from '../../tools/browser/site.ts';
import { spreadOf } from '../spread.js';
import { SAVES } from './saves.js';

const ROUNDS = 30;

/** Plays a little, so that there is something new to store, and leaves. */
async function saveOnce(driver, slot) {
  await driver.wait(20);
  await driver.page.evaluate((key) => {
    const before = localStorage.getItem(key);
    performance.mark('saving');
    dispatchEvent(new Event('pagehide'));
    performance.mark('saved');
    if (localStorage.getItem(key) === before) throw new Error('Nothing was saved');
  }, slot);
  await driver.page.getByRole('button', { name: 'Resume' }).dispatchEvent('click');
}

/** The browser's trace has the thread's CPU time at each mark, which a busy machine does not stretch. */
async function timeSaves(driver, slot) {
  const browser = driver.page.context().browser();
  await browser.startTracing(driver.page, { categories: ['blink.user_timing'] });
  for (let round = 0; round < ROUNDS; round++) await saveOnce(driver, slot);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const [starts, ends] = ['saving', 'saved'].map((mark) => traceEvents.filter(({ name }) => name === mark));
  return ends.map(({ tts }, i) => (tts - starts[i].tts) / 1000);
}

async function rowOf(page, site, { format, text }) {
  const slot = `ashfall-ascent/${format.game}/slot1`;
  const driver = new Driver(page, format.game);
  await page.addInitScript((item) => localStorage.setItem(...item), [slot, text]);
  await driver.open(`${site}${format.game}/?tier=low`);
  await page.getByRole('button', { name: 'Continue' }).dispatchEvent('click');
  await page.locator('.hud').waitFor({ state: 'attached', timeout: 120_000 });
  await driver.untilShown();
  // Ascent's clock starts at the first press.
  await page.keyboard.press('Space');
  const times = await timeSaves(driver, slot);
  const stored = await page.evaluate((key) => localStorage.getItem(key), slot);
  if ('fault' in decodeSave(format, stored)) throw new Error('What was saved does not open');
  return { 'KB stored': Math.round(stored.length / 1000), first: Number(times[0].toFixed(2)), ...spreadOf(times) };
}

await withSite(async (browser, site) => {
  const rows = {};
  for (const [name, save] of Object.entries(SAVES)) {
    const page = await browser.newPage({ viewport: { width: 320, height: 180 } });
    rows[name] = await rowOf(page, site, save);
    await page.close();
  }
  console.table(rows);
});
