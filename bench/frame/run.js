// The time of each frame of the built site along a level's proof, at 60 frames a second. Nothing is drawn unless
// `ANGLE` names a backend that has a GPU, such as vulkan, metal or d3d11.
// Usage: [ANGLE=vulkan] npm run bench:frame [-- LEVEL[@TIER]...]

import { parseScript } from '../../src/core/script.ts';
import { library } from '../../tests/support/maps.ts';
import { scriptOfProof } from '../../tests/support/proofs.ts';
import { Driver } from '../../tools/browser/driver.ts';
import { strictPage, withSite } from '../../tools/browser/site.ts';
import { spreadOf } from '../spread.js';
import { installStopwatch } from './stopwatch.js';

const USUAL = ['ascent/02', 'ascent/09', 'ascent/14', 'ascent/20', 'ascent/25', 'ashfall/gauntlet', 'ashfall/cadwyn'];
const SCREEN = { width: 1920, height: 1080 };

class TimingDriver extends Driver {
  wait(ticks) {
    return this.page.evaluate((count) => window.stopwatch.frames(count), ticks);
  }
}

async function timesOf(browser, site, run) {
  const [id, tier = 'high'] = run.split('@');
  const [game] = id.split('/');
  const page = await strictPage(browser, SCREEN);
  const driver = new TimingDriver(page, game);
  await driver.open(`${site}${game}/?level=${id}&tier=${tier}`);
  console.error(run, 'on', await page.evaluate(installStopwatch, Boolean(process.env.ANGLE)));
  for (const { frame, ticks, command } of parseScript(scriptOfProof(id), library.open(id).vocabulary).steps)
    await (command ? driver.command(command) : driver.hold(frame, ticks));
  const times = await page.evaluate(() => window.stopwatch.times());
  await page.close();
  return times;
}

await withSite(async (browser, site) => {
  const rows = {};
  for (const run of process.argv.length > 2 ? process.argv.slice(2) : USUAL) {
    for (const [part, times] of Object.entries(await timesOf(browser, site, run)))
      if (times.length > 0) rows[`${run} ${part}`] = { frames: times.length, ...spreadOf(times) };
  }
  console.table(rows);
});
