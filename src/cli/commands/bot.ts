import { Bot } from '../../ashfall/bot/bot.ts';
import { type Bout, fight, healthLost } from '../../ashfall/bot/bout.ts';
import type { Style } from '../../ashfall/bot/defence.ts';
import { Campaign } from '../../ashfall/campaign/campaign.ts';
import { ACTION } from '../../ashfall/sim/actions.ts';
import type { Course } from '../../ashfall/sim/course.ts';
import { formatFrames } from '../../core/script.ts';
import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import { BadInput } from '../bad-input.ts';
import { writeText } from '../content/files.ts';
import type { Library } from '../content/library.ts';
import { withProgress } from '../progress.ts';
import { playRoute } from '../ways.ts';

interface Flags {
  seeds: number;
  style: Style;
  route?: string;
  out?: string;
  json?: boolean;
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

function summaryOf(bouts: Bout[], course: Course) {
  const wins = bouts.filter(({ outcome }) => outcome === 'won');
  const times = wins.map(({ ticks }) => tenths(ticks / TICKS_PER_SECOND)).sort((a, b) => a - b);
  const total = (table: 'faced' | 'landed' | 'damage', name: string) =>
    bouts.reduce((sum, bout) => sum + (bout[table][name] ?? 0), 0);
  const names = new Set(bouts.flatMap(({ faced, damage }) => Object.keys({ ...faced, ...damage })));
  return {
    fights: bouts.length,
    wins: wins.length,
    unhurt: wins.filter(({ damage }) => Object.keys(damage).length === 0).length,
    stalled: bouts.filter(({ outcome }) => outcome === 'stalled').length,
    percentLost: Math.round(healthLost(bouts, course) * 100),
    seconds:
      times.length > 0 ? { least: times[0], median: times[times.length >> 1], most: times[times.length - 1] } : null,
    moves: Object.fromEntries(
      [...names]
        .sort()
        .map((name) => [
          name,
          { faced: total('faced', name), landed: total('landed', name), damage: tenths(total('damage', name)) },
        ]),
    ),
  };
}

/** The answer is yes if it wins at all, or if its route reaches the goal. */
export function bot(library: Library, level: string, flags: Flags): void {
  const opened = library.open(level);
  if (!(opened instanceof Campaign))
    throw new BadInput(`${level}: this is an Ascent map, and the bot plays only Ashfall`);
  if (flags.route === undefined) fightAll(opened.course, level, flags);
  else follow(opened, flags.route, flags);
}

/** The script is written even if the route fails, since it shows how. */
function follow(campaign: Campaign, path: string, { style, out, json }: Flags): void {
  const { recorder, failure } = playRoute(campaign, path, style);
  if (out !== undefined) writeText(out, `${recorder.lines.join('\n')}\n`);
  const { tick: ticks, deaths } = campaign.sim;
  const result = { ok: !failure, ticks, deaths, ...campaign.winnings };
  if (json) console.log(JSON.stringify({ ...result, failure }));
  else {
    console.log(failure ? `${path}: ${failure}` : `${path}: reaches the goal`);
    console.table(result);
  }
  if (failure) process.exitCode = 1;
}

function fightAll(course: Course, level: string, { seeds, style, out, json }: Flags): void {
  const { enemies, goals } = course.level;
  if (out !== undefined && goals.length === 0) throw new BadInput(`${level}: there is no goal to write a script for`);
  if (out === undefined && enemies.length === 0) throw new BadInput(`${level}: there is no enemy to fight`);

  const bouts = withProgress((progress) =>
    Array.from({ length: seeds }, (_, i) => {
      progress.showShare('Fighting', i / seeds);
      const campaign = new Campaign(course.level, course.rules);
      // A script cannot name a seed, so for one only the bot's own errors vary.
      if (out === undefined) campaign.sim.seed = i + 1;
      return fight(campaign, new Bot(campaign.course, i + 1, style), out !== undefined);
    }),
  );
  const won = bouts.find(({ outcome }) => outcome === 'won');
  if (!won) process.exitCode = 1;
  if (out !== undefined) {
    if (won) writeText(out, `${formatFrames(won.inputs, ACTION).join('\n')}\n`);
    else console.error(`${out} was not written, since no fight was won.`);
  }

  const summary = summaryOf(bouts, course);
  if (json) {
    console.log(JSON.stringify(summary));
    return;
  }
  const { fights, wins, unhurt, stalled, percentLost, seconds, moves } = summary;
  console.log(
    `Won ${wins} of ${fights}, ${unhurt} of them unhurt. Died in ${fights - wins - stalled}, and stalled in ${stalled}.`,
  );
  if (seconds) console.log(`A win took ${seconds.least} to ${seconds.most} s; the median is ${seconds.median} s.`);
  console.log(`A fight cost ${percentLost}% of the knight's health, on average.`);
  if (Object.keys(moves).length > 0) console.table(moves);
}
