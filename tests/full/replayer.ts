// Bundled and run in each engine: reads maps and scripts from their text, plays them, and gives back the results.

import { Campaign as Ascent } from '../../src/ascent/campaign/campaign.ts';
import { readLevel as readAscent } from '../../src/ascent/level/read.ts';
import { Campaign as Ashfall } from '../../src/ashfall/campaign/campaign.ts';
import { readLevel as readAshfall } from '../../src/ashfall/level/read.ts';
import { playToEnd } from '../../src/core/replay.ts';
import { parseScript } from '../../src/core/script.ts';
import { readMap } from '../../src/tiled/read.ts';

const GAMES = { ascent: [Ascent, readAscent], ashfall: [Ashfall, readAshfall] };

export const playAll = (replays) =>
  replays.map(({ game, map, files, rules, script }) => {
    const [Campaign, readLevel] = GAMES[game];
    const play = new Campaign(
      readLevel(
        readMap(map, (name) => files[name]),
        rules,
      ),
      rules,
    );
    return playToEnd(parseScript(script, play.vocabulary), play);
  });
