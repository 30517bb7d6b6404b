// What a phone does to a page. Each leaves the game running again, as a player would.

import { setTimeout } from 'node:timers/promises';

export const WINDOW = { width: 844, height: 390 };
const OTHER_WINDOWS = [
  { width: 667, height: 375 },
  { width: 1280, height: 720 },
  { width: 1001, height: 333 },
];
/** Milliseconds. */
const AWAY = 1500;

/** There is nothing to resume if the trouble came between two levels. */
async function resume(page) {
  await setTimeout(AWAY);
  const button = page.getByRole('button', { name: 'Resume' });
  if (await button.count()) await button.dispatchEvent('click');
}

async function hide(page, devtools) {
  const tell = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await tell(true);
  await devtools.send('Page.setWebLifecycleState', { state: 'frozen' });
  await setTimeout(AWAY);
  await devtools.send('Page.setWebLifecycleState', { state: 'active' });
  await tell(false);
  await resume(page);
}

async function resize(page) {
  for (const size of [...OTHER_WINDOWS, WINDOW]) {
    await page.setViewportSize(size);
    await setTimeout(AWAY / 3);
  }
}

async function loseContext(page) {
  await page.evaluate(async (away) => {
    const loser = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context');
    loser.loseContext();
    await new Promise((resolve) => window.setTimeout(resolve, away));
    const restored = new Promise((resolve) =>
      addEventListener('webglcontextrestored', resolve, { capture: true, once: true }),
    );
    loser.restoreContext();
    await restored;
  }, AWAY);
  await resume(page);
}

export const TROUBLES = [hide, resize, loseContext];
