// What the shipped levels of Ascent are like, measured from their maps and by playing their proofs.

import { readFileSync } from 'node:fs';
import { Campaign } from '../../src/ascent/campaign/campaign.ts';
import type { Library } from '../../src/cli/content/library.ts';
import { ascentCourse } from '../../src/cli/solving.ts';
import type { Point } from '../../src/core/geometry.ts';
import { replay } from '../../src/core/replay.ts';
import { parseScript } from '../../src/core/script.ts';

/** Pixels. Half a screen of going back, or a whole one of going down, is the level's shape and not one jump's. */
const TURN = { back: 640, down: 720 };

/** Pixels. Two routes that part by more do not share their footholds. */
const APART = 200;

/** The furthest that a series ever drops below its highest value so far. */
function retreat(values: number[]): number {
  let highest = -Infinity;
  return values.reduce((most, value) => {
    highest = Math.max(highest, value);
    return Math.max(most, highest - value);
  }, 0);
}

function turns(path: Point[]): boolean {
  const back = Math.min(retreat(path.map(({ x }) => x)), retreat(path.map(({ x }) => -x)));
  return back > TURN.back || retreat(path.map(({ y }) => y)) > TURN.down;
}

const strays = (path: Point[], from: Point[]): boolean =>
  path.some((point) => from.every(({ x, y }) => Math.hypot(point.x - x, point.y - y) > APART));

function surveyLevel(library: Library, id: string) {
  const { level, rules } = ascentCourse(library, id);
  const scriptOf = (kind: string): string => {
    const proof = library.proofs().find((found) => found.id === id + kind);
    if (!proof) throw new Error(`${id + kind}: there is no such proof; "prove" writes it`);
    return readFileSync(proof.path, 'utf8');
  };
  const pathOf = (kind: string): Point[] => {
    const play = new Campaign(level, rules);
    const ticks = replay(parseScript(scriptOf(kind), play.vocabulary), play);
    return Array.from(ticks, () => ({ x: play.sim.runner.x, y: play.sim.runner.y }));
  };
  const [main, fast] = [pathOf(''), pathOf('.fast')];
  const { left, right, bottom, top } = level.frame;
  return {
    id,
    level,
    idea: String(library.map(id).map.properties.idea),
    /** As `prove` noted it. */
    window: Number(scriptOf('').match(/Narrowest window of the level: (\d+)/)?.[1]),
    ticks: { main: main.length, fast: fast.length },
    tall: top - bottom > right - left,
    /** It doubles back or descends. */
    turns: turns(main),
    /** The quickest route goes where the most forgiving does not, or leaves out somewhere that it goes. */
    forks: strays(fast, main) || strays(main, fast),
  };
}

export const surveyCampaign = (library: Library): ReturnType<typeof surveyLevel>[] =>
  library
    .levels()
    .filter(({ game, id }) => game === 'ascent' && ascentCourse(library, id).level.number > 0)
    .map(({ id }) => surveyLevel(library, id));
