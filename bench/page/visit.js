// What is measured of one page, each time in a new browser with nothing cached.

import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../tools/browser/browsers.ts';
import { percentile } from '../spread.js';
import { installCounter } from './counter.js';

/** 9 Mbit/s, in bytes and milliseconds. */
const LINE = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
/** Milliseconds. */
const LAUNCH = 1000;
const WARM_UP = 2000;
const TIMED = 4000;
const WATCHED = 15_000;
/** How many times slower the processor is made, to stand for a cheap phone's. */
const SLOWED = 4;

export const SCRIPT = 'script a frame, ms';

/** Runs in the page. A game marks when it is playable, and a bare scene is as soon as it draws. */
function readyAt(marked) {
  const ms = marked ? performance.getEntriesByName('playable')[0]?.startTime : window.counter.firstDrawAt;
  return ms && { ms, at: performance.timeOrigin + ms };
}

async function withPage(address, marked, task) {
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' });
    const session = await page.context().newCDPSession(page);
    await page.addInitScript(installCounter);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', LINE);
    // A player's browser is already running. One that is still starting takes the processor from the page.
    await setTimeout(LAUNCH);
    await page.goto(address, { waitUntil: 'commit' });
    const ready = await (await page.waitForFunction(readyAt, marked, { polling: 100, timeout: 240_000 })).jsonValue();
    return await task({ browser, page, session, ready });
  } finally {
    await browser.close();
  }
}

/** A game's player goes right all the while. */
async function scriptTime({ page, session }) {
  const sample = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    const frames = await page.evaluate(() => window.counter.frames);
    return { frames, ms: metrics.find(({ name }) => name === 'ScriptDuration').value * 1000 };
  };
  await page.keyboard.down('KeyD');
  await setTimeout(WARM_UP);
  const before = await sample();
  await setTimeout(TIMED);
  const after = await sample();
  const frames = after.frames - before.frames;
  return { [SCRIPT]: (after.ms - before.ms) / frames, 'frames a second': (frames * 1000) / TIMED };
}

/** The download, the wait, and the mean script time of the frames that follow. */
export function open({ server, path, marked }) {
  server.sent.length = 0;
  return withPage(server.address + path, marked, async (tab) => {
    const { at: playableAt, ms } = tab.ready;
    const bytes = server.sent.reduce((sum, { at, bytes }) => sum + (at <= playableAt ? bytes : 0), 0);
    return { KB: bytes / 1000, 'playable, s': ms / 1000, ...(await scriptTime(tab)) };
  });
}

/** The long frames of a run that is watched on a slowed processor. */
export const watchSlowed = ({ server, replay }) =>
  withPage(server.address + replay, true, async ({ browser, page, session }) => {
    await setTimeout(WARM_UP);
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWED });
    await browser.startTracing(page, { categories: ['devtools.timeline'] });
    await setTimeout(WATCHED);
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    // `tdur` is the thread's CPU time, in microseconds.
    const frames = traceEvents.filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur);
    const times = frames.map(({ tdur }) => tdur / 1000);
    return { 'slowed 99th percentile, ms': percentile(times, 0.99) };
  });
