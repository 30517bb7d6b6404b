// Proofs and routes as input scripts, for whatever cannot ask the bot as it goes: a browser, or another engine.

import { readFileSync } from 'node:fs';
import { Pilgrimage } from '../../src/ashfall/bot/routes/pilgrimage.ts';
import { parseRoute } from '../../src/ashfall/bot/routes/route.ts';
import { library } from './maps.ts';

/** What the bot plays on a route, whose lines may be parted by `/`. It need not go as far as the goal. */
export const scriptOfRoute = (level, route) => followRoute(library.open(level), route);

/** The same, from wherever a campaign has got to. */
export function followRoute(campaign, route) {
  return new Pilgrimage(campaign, parseRoute(route.replaceAll('/', '\n'), campaign)).recorder.lines.join('\n');
}

export function scriptOfProof(id) {
  const { game, level, path } = library.proofs().find((proof) => proof.id === id);
  const text = readFileSync(path, 'utf8');
  return game === 'ascent' ? text : scriptOfRoute(level, text.replace(/#.*/g, ''));
}
