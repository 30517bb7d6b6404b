import { type Box, contains, enclose } from '../../../core/geometry.ts';
import { type Fault, type Named, partsBeside, SLIP, type Survey, shown } from './survey.ts';

/** Pixels: half the view's height. A solid this long is a floor or a wall; a shorter one is a platform. */
const FLOOR_OR_WALL = 360;
/** Pixels. A floor whose underside is this near the frame's edge was meant to reach it. */
const NEAR_MISS = 100;

/**
 * The outermost floors and walls run out of the frame. A map with no frame is shown whole, as islands in the sky,
 * which is good enough for anything but the campaign.
 */
export function* checkCamera(survey: Survey): Generator<Fault> {
  const { frame, number } = survey.level;
  if (!survey.framed) {
    if (number > 0)
      yield { object: 'the map', problem: 'is in the campaign, so it needs a rectangle of class "frame"' };
    return;
  }
  for (const { label, left, right, bottom, top } of [...survey.starts, ...survey.goals]) {
    if (!contains(frame, { x: (left + right) / 2, y: (bottom + top) / 2 }))
      yield { object: label, problem: 'is outside the frame, where the camera never goes' };
  }
  const whole = enclose([...survey.solids, ...survey.oneWays, ...survey.crumbling, ...survey.movers]);
  for (const solid of survey.solids) {
    const ends = endsInSight(solid, whole, survey);
    if (ends.length > 0) yield { object: solid.label, problem: `stops ${ends.join(' and ')}; run it out of the frame` };
  }
}

function endsInSight(solid: Named, whole: Box, { level: { frame }, groundIn, spikesIn }: Survey): string[] {
  const [width, height] = [solid.right - solid.left, solid.top - solid.bottom];
  const inFrame =
    solid.right > frame.left && solid.left < frame.right && solid.top > frame.bottom && solid.bottom < frame.top;
  if (!inFrame || Math.max(width, height) < FLOOR_OR_WALL) return [];
  const drop = solid.bottom - frame.bottom;
  const under = {
    left: Math.max(solid.left, frame.left),
    right: Math.min(solid.right, frame.right),
    bottom: frame.bottom,
    top: solid.bottom,
  };
  const hangs = drop > 0 && partsBeside(under, [...groundIn(under), ...spikesIn(under)]).length > 0;
  // What comes down from above the frame is a roof, however thick.
  const isWall = height >= FLOOR_OR_WALL && solid.top < frame.top;
  const gaps = {
    left: solid.left - whole.left <= SLIP ? solid.left - frame.left : 0,
    right: whole.right - solid.right <= SLIP ? frame.right - solid.right : 0,
    bottom: hangs && (isWall || drop <= NEAR_MISS) ? drop : 0,
  };
  return Object.entries(gaps).flatMap(([side, gap]) =>
    gap > 0 ? [`${shown(gap)} px short of the frame's ${side} edge`] : [],
  );
}
