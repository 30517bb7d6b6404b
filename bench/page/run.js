// Loads each game beside the bare scenes of an engine of its kind and of Godot 4.
// Usage: npm run bench:page [-- [ascent] [ashfall] [--rounds 5]]

import { parseArgs } from 'node:util';
import { formatStep, parseScript } from '../../src/core/script.ts';
import { writeLink } from '../../src/shell/links/link.ts';
import { library } from '../../tests/support/maps.ts';
import { scriptOfProof } from '../../tests/support/proofs.ts';
import { withBuild } from '../../tools/browser/site.ts';
import { percentile } from '../spread.js';
import { buildPeer, GODOT, serve } from './sites.js';
import { open, SCRIPT, watchSlowed } from './visit.js';

const GAMES = {
  ascent: { levels: ['01', '09', '18'], settings: '', peer: 'phaser' },
  ashfall: { levels: ['village'], settings: '&tier=mid', peer: 'babylon' },
};
/** More lines of a proof than are watched, and few enough for a link. */
const LINES = 1500;
const RATIO = "times its peer's";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '5' } },
});
const games = positionals.length > 0 ? positionals : Object.keys(GAMES);
const rounds = Number(values.rounds);
if (!games.every((game) => Object.hasOwn(GAMES, game)) || !(rounds >= 1)) {
  console.error('Usage: npm run bench:page [-- [ascent] [ashfall] [--rounds 5]]');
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
  return { own, peer: { name: peer, server: await serve(await buildPeer(peer)), path: `${peer}.html` } };
}

/** A machine's speed drifts, so each of a game's pages is set against the peer's just before it and just after. */
async function timeGame({ own, peer }, note) {
  let before = await open(peer);
  note(peer, before);
  for (const page of own) {
    const figures = await open(page);
    const after = await open(peer);
    note(page, { ...figures, [RATIO]: (2 * figures[SCRIPT]) / (before[SCRIPT] + after[SCRIPT]) });
    note(peer, after);
    before = after;
  }
  for (const page of own) note(page, await watchSlowed(page));
}

const round = (value) => Number(value.toFixed(2));

function rowOf(samples) {
  const row = Object.fromEntries(
    Object.entries(samples).map(([figure, values]) => [figure, round(percentile(values, 0.5))]),
  );
  const ratios = samples[RATIO];
  return ratios ? { ...row, 'least and most': [0, 1].map((share) => round(percentile(ratios, share))) } : row;
}

await withBuild(async (folder) => {
  const site = await serve(folder);
  const contests = [];
  for (const game of games) contests.push(await pagesOf(game, site));
  const godot = { name: 'godot', server: await serve(GODOT), path: 'embed.html' };
  const pages = [...contests.flatMap(({ own, peer }) => [...own, peer]), godot];
  const samples = new Map(pages.map((page) => [page, {}]));
  const note = (page, figures) => {
    const kept = samples.get(page);
    for (const [figure, value] of Object.entries(figures)) kept[figure] = [...(kept[figure] ?? []), value];
  };
  for (let left = rounds; left > 0; left--) {
    for (const contest of contests) await timeGame(contest, note);
    note(godot, await open(godot));
  }
  for (const { server } of pages) server.close();
  console.table(Object.fromEntries(pages.map((page) => [page.name, rowOf(samples.get(page))])));
});
