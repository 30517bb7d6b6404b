// Loads each game beside the bare scenes of an engine of its kind and of Godot 4.
// Usage: npm run bench:page [-- [ascent] [ashfall] [--rounds 3]]

import { parseArgs } from 'node:util';
import { formatStep, parseScript } from '../../src/core/script.ts';
import { writeLink } from '../../src/shell/links/link.ts';
import { library } from '../../tests/support/maps.ts';
import { scriptOfProof } from '../../tests/support/proofs.ts';
import { withBuild } from '../../tools/browser/site.ts';
import { percentile } from '../spread.js';
import { buildPeer, GODOT, serve } from './sites.js';
import { open, watchSlowed } from './visit.js';

const GAMES = {
  ascent: { levels: ['01', '09', '18'], settings: '', peer: 'phaser' },
  ashfall: { levels: ['village'], settings: '&tier=mid', peer: 'babylon' },
};
/** More lines of a proof than are watched, and few enough for a link. */
const LINES = 1500;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '3' } },
});
const games = positionals.length > 0 ? positionals : Object.keys(GAMES);
const rounds = Number(values.rounds);
if (!games.every((game) => Object.hasOwn(GAMES, game)) || !(rounds >= 1)) {
  console.error('Usage: npm run bench:page [-- [ascent] [ashfall] [--rounds 3]]');
  process.exit(2);
}

/** The fragment of an address that plays the start of a level's proof. */
function linkToProof(game, level) {
  const { vocabulary, identity } = library.open(level);
  const steps = parseScript(scriptOfProof(level), vocabulary).steps.slice(0, LINES);
  const lines = steps.map((step) => formatStep(step, vocabulary));
  return writeLink({ game, level, run: [`@ map ${identity.map}`, `@ rules ${identity.rules}`, ...lines].join('\n') });
}

async function pagesOf(game, server) {
  const { levels, settings, peer } = GAMES[game];
  const own = levels.map((name) => ({
    name: `${game}/${name}`,
    server,
    path: `${game}/?level=${game}/${name}${settings}`,
    replay: `${game}/?${settings}${linkToProof(game, `${game}/${name}`)}`,
    marked: true,
  }));
  return [...own, { name: peer, server: await serve(await buildPeer(peer)), path: `${peer}.html` }];
}

const mediansOf = (runs) =>
  Object.fromEntries(
    Object.keys(runs[0]).map((figure) => {
      const values = runs.map((run) => run[figure]);
      return [figure, Number(percentile(values, 0.5).toFixed(2))];
    }),
  );

await withBuild(async (folder) => {
  const site = await serve(folder);
  const pages = [];
  for (const game of games) pages.push(...(await pagesOf(game, site)));
  pages.push({ name: 'godot', server: await serve(GODOT), path: 'embed.html' });
  const runs = pages.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, page] of pages.entries())
      runs[i].push({ ...(await open(page)), ...(page.replay && (await watchSlowed(page))) });
  }
  for (const { server } of pages) server.close();
  console.table(Object.fromEntries(pages.map(({ name }, i) => [name, mediansOf(runs[i])])));
});
