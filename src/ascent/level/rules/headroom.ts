import type { Box } from '../../../core/geometry.ts';
import { above, type Fault, type Named, partsBeside, SLIP, type Survey, shown } from './survey.ts';

/** Places along a mover's way at which its headroom is measured. */
const MOVER_STEPS = 16;
/** Pixels of rounding error in a map's numbers. */
const ROUNDING = 0.01;

/** Whatever looks as if it could be landed on has room for the body. */
export function* checkHeadroom(survey: Survey): Generator<Fault> {
  for (const floor of [...survey.solids, ...survey.oneWays, ...survey.crumbling]) {
    const problem = lowCeilingOver(floor, survey);
    if (problem) yield { object: floor.label, problem };
  }
  for (const mover of survey.movers) {
    if (isAlwaysCramped(mover, survey))
      yield { object: mover.label, problem: `never has ${survey.tuning.body.height} px of headroom` };
  }
}

/** Where the level grants the slide, a tunnel need only have room for that. */
const heightNeeded = ({ level, tuning }: Survey): number =>
  level.grants.includes('slide') ? tuning.slide.height : tuning.body.height;

const blocksOver = (floor: Box, survey: Survey): Named[] =>
  survey.blocksIn(above(floor, heightNeeded(survey) - ROUNDING));

function lowCeilingOver(floor: Named, survey: Survey): string | undefined {
  const height = heightNeeded(survey);
  const { frame } = survey.level;
  if (floor.top < frame.bottom || floor.top > frame.top) return undefined;
  const blocks = blocksOver(floor, survey);
  const walls = blocks.filter((block) => block.bottom <= floor.top + SLIP);
  const covers = [...walls, ...survey.spikesIn(above(floor, height))];
  // A hollow inside the rock is no ledge.
  const isSealed = ({ left, right }: Box): boolean =>
    [left - 1, right].every((x) => survey.blocksIn({ ...above(floor, SLIP + 1), left: x, right: x + 1 }).length > 0);
  for (const ceiling of blocks.filter((block) => !walls.includes(block))) {
    const left = Math.max(floor.left, ceiling.left, frame.left);
    const right = Math.min(floor.right, ceiling.right, frame.right);
    const part = partsBeside({ ...floor, left, right }, covers).find(
      (one) => one.right - one.left > SLIP && !isSealed(one),
    );
    if (!part) continue;
    const place = `from x ${shown(part.left)} to ${shown(part.right)}, under ${ceiling.label}`;
    return `has ${shown(ceiling.bottom - floor.top)} px of headroom ${place}; the player needs ${height}`;
  }
  return undefined;
}

/** A mover may carry its rider into a ceiling, and a press may close against one. Neither is a fault. */
function isAlwaysCramped(mover: Survey['movers'][number], survey: Survey): boolean {
  return Array.from({ length: MOVER_STEPS + 1 }, (_, i) => i / MOVER_STEPS).every((progress) => {
    const [x, top] = [mover.dx * progress, mover.top + mover.dy * progress];
    const deck = { left: mover.left + x, right: mover.right + x, bottom: top, top };
    const blocks = blocksOver(deck, survey);
    return partsBeside(deck, blocks).length === 0 && blocks.every((block) => block.bottom > top + SLIP);
  });
}
