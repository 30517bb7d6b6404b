// Times each wait that a player meets once a page has loaded. `docs/performance.md` gives the method.
// Usage: npm run bench:waits [-- GAME]

import { AREAS, travelCommand } from '../../src/ashfall/campaign/areas.ts';
import { writeLink } from '../../src/shell/links/link.ts';
import { arriveWith, LEVELS, saveAfter } from '../../tests/e2e/climber.ts';
import { carryOnAt, REST, VILLAGE } from '../../tests/e2e/wayfarer.ts';
import { library } from '../../tests/support/maps.ts';
import { strictPage, withSite } from '../../tools/browser/site.ts';
import { levelOf, SIZES, scriptOf } from '../sizes.js';
import { Stopwatch } from './stopwatch.js';

async function* ascentCampaign(player) {
  await arriveWith(player, saveAfter(LEVELS.length - 1));
  yield ['settings', await player.look('Settings')];
  yield ['saves', await player.look('Saves')];
  yield ['continue from the title', await player.click(/^Continue/, 'level')];
  for (const number of [9, 18]) {
    await player.pause();
    yield ['list of levels', await player.click('Levels')];
    yield [`change to level ${number}`, await player.click(new RegExp(`^${number} `), 'level')];
  }
}

async function* ashfallJourney(player) {
  const rests = Object.fromEntries(AREAS.map((id) => [id, library.open(id).course.level.wayshrines[0].key]));
  const flags = Object.fromEntries(AREAS.map((id) => [id, [rests[id]]]));
  await carryOnAt(player, VILLAGE.wayshrines[0].name, { save: { rests, flags } });
  await player.pause();
  yield ['settings', await player.look('Settings')];
  yield ['list of levels', await player.look('Levels')];
  await player.choose('Resume');
  for (const area of [...AREAS.slice(1), AREAS[0]]) {
    await player.play(`${REST} / > ${travelCommand(area)}`);
    yield [`travel to ${area}`, await player.time('ticks', undefined, 'level')];
  }
}

async function* wayshrine(player) {
  await player.pause();
  yield ['chart', await player.look('Map')];
  await player.choose('Resume');
  await player.play('1 / 1,interact / 1');
  yield ['Wayshrine, with the kneeling', await player.time('ticks', undefined, 'menu')];
  yield ['equipment', await player.look(/^Gear/)];
  await player.choose('Leave');
  await player.play('60');
}

async function* ownLevel(player, size) {
  const { game } = player;
  const text = levelOf(game, size);
  yield ['drop a map', await player.time('drop', text, 'level')];
  if (game === 'ashfall') yield* wayshrine(player);
  await player.play('30,right / 1');
  yield ['pause', await player.pause()];
  await player.click('This level');
  yield ['overview', await player.look('Map: start anywhere')];
  yield ['share a level', await player.look('Share this level')];
  await player.click('Back');
  // Ashfall asks first.
  if (game === 'ashfall') await player.click('Restart level');
  yield ['retry', await player.click('Restart level', 'tick')];

  const level = { map: { name: 'linked.tmj', text }, companions: [] };
  const { identity } = library.openMap(text);
  const run = `@ map ${identity.map}\n@ rules ${identity.rules}\n${scriptOf(game, size)}`;
  yield ["open a level's link", await player.time('link', writeLink({ game, level }), 'level')];
  yield ["open a run's link", await player.time('link', writeLink({ game, level, run }), 'level')];
}

const SHIPPED = { ascent: ascentCampaign, ashfall: ashfallJourney };

async function timeGame(browser, site, game) {
  const page = await strictPage(browser, { width: 854, height: 480 });
  const player = await Stopwatch.on(page, site, game);
  const rows = {};
  async function note(size, waits) {
    for await (const [name, { cpu, clock }] of waits) {
      console.error(`${name}, ${size}: ${Math.round(cpu)} ms`);
      rows[name] = { ...rows[name], [`${size}, CPU ms`]: Math.round(cpu), [`${size}, ms`]: Math.round(clock) };
    }
  }
  try {
    await note('usual', SHIPPED[game](player));
    for (const [label, size] of Object.entries(SIZES)) await note(label, ownLevel(player, size));
  } finally {
    console.log(game);
    console.table(rows);
  }
  await page.close();
}

await withSite(async (browser, site) => {
  for (const game of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SHIPPED))
    await timeGame(browser, site, game);
});
