// Script time for each frame of the built site along a level's proof. Nothing is drawn, so it says nothing of a GPU.
// Usage: npm run bench:frame [-- LEVEL...]

import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { parseScript } from '../../src/core/script.ts';
import { library } from '../../tests/support/maps.ts';
import { scriptOfProof, scriptOfRoute } from '../../tests/support/proofs.ts';
import { launchOptions } from '../../tools/browser/browsers.ts';
import { Driver } from '../../tools/browser/driver.ts';

const USUAL = ['ascent/02', 'ascent/09', 'ascent/14', 'ascent/20', 'ascent/25', 'ashfall/gauntlet', 'ashfall/cadwyn'];
/** With these a page's clock counts in steps of 5 microseconds, and not of 100. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

class TimingDriver extends Driver {
  times = [];

  async wait(ticks) {
    const times = await this.page.evaluate(async (count) => {
      const times = [];
      for (let i = 0; i < count; i++) {
        const start = performance.now();
        window.rig.frames(1);
        // The HUD is updated in a microtask.
        await null;
        times.push(performance.now() - start);
      }
      return times;
    }, ticks);
    this.times.push(...times);
  }
}

async function rowOf(page, site, id) {
  const [game] = id.split('/');
  // Straight for the goal, with no stop at a Wayshrine's screen.
  const script = game === 'ashfall' ? scriptOfRoute(id, 'goal') : scriptOfProof(id);
  const { vocabulary } = library.open(id);
  const driver = new TimingDriver(page, game);
  await driver.open(`${site}${game}/?level=${id}&tier=high`);
  for (const { frame, ticks } of parseScript(script, vocabulary).steps) await driver.hold(frame, ticks);
  const sorted = driver.times.toSorted((a, b) => a - b);
  const at = (share) => Number(sorted[Math.floor((sorted.length - 1) * share)].toFixed(2));
  return { frames: sorted.length, 'median, ms': at(0.5), '95th percentile': at(0.95), worst: at(1) };
}

const server = await preview({ logLevel: 'error', preview: { port: 0, headers: ISOLATED } });
const browser = await chromium.launch(launchOptions());
const rows = {};
for (const id of process.argv.length > 2 ? process.argv.slice(2) : USUAL) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  rows[id] = await rowOf(page, server.resolvedUrls.local[0], id);
  await page.close();
}
console.table(rows);
await browser.close();
await server.close();
