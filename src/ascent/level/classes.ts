// What an Ascent map may hold. `npm run tiled` writes the Tiled project from this.

import * as v from 'valibot';
import { pieceClass } from '../../tiled/classes.ts';
import { COMMON_CLASSES } from '../../tiled/common-classes.ts';
import { LIMITS } from '../../tiled/limits.ts';
import { anyText, between, pixels, tidy, wholeBetween, word } from '../../tiled/values.ts';
import { ACTS, BOSSES, GRANTS, HINTS, ITEMS } from './level.ts';

const zone = <Entries extends v.ObjectEntries>(properties: Entries) =>
  pieceClass(['rectangle'], properties, LIMITS.activePieces);
const spot = <Entries extends v.ObjectEntries>(properties: Entries) =>
  pieceClass(['point'], properties, LIMITS.activePieces);

const offset = v.optional(pixels, 0);
/** Pixels a second. */
const speed = (usual: number) => v.optional(between(-1000, 1000), usual);
const radius = v.optional(between(12, 200), 30);
/** A share of the period. */
const phase = v.optional(between(0, 1), 0);
const period = v.optional(between(0.5, 3600), 3);

export const CLASSES = {
  spawn: pieceClass(['point'], {}),
  solid: pieceClass(['rectangle'], {}),
  ...COMMON_CLASSES,
  crumbling: zone({}),
  cracked: zone({}),
  conveyor: zone({ speed: speed(140) }),
  ice: pieceClass(['rectangle'], {}),
  sticky: pieceClass(['rectangle'], {}),
  run_wall: pieceClass(['rectangle'], {}),
  pad: zone({ height: v.optional(between(40, 1000), 240) }),
  wind: zone({ dx: speed(0), dy: speed(0), period: v.optional(between(0, 3600), 0) }),
  zero_gravity: zone({}),
  refill: spot({}),
  anchor: spot({}),
  pickup: spot({ item: v.optional(word(ITEMS), 'super_jump') }),
  lava: pieceClass(['rectangle'], {}),
  blade: spot({ radius, dx: offset, dy: offset, period, phase }),
  pendulum: spot({
    radius,
    length: v.optional(between(40, 1000), 260),
    swing: v.optional(between(0, 90), 45),
    period,
    phase,
  }),
  checkpoint: spot({ phase: v.optional(wholeBetween(0, 9), 0) }),
  collectible: pieceClass(['point'], {}, 1),
  chase: pieceClass(
    ['rectangle'],
    {
      boss: v.optional(word(BOSSES), 'maw'),
      dx: v.optional(pixels, -100),
      dy: offset,
      countdown: v.optional(between(1, 600), 40),
    },
    1,
  ),
  hint: pieceClass(['rectangle'], { hint: v.optional(word(HINTS), 'jump') }),
  camera: zone({ dx: v.optional(between(-500, 500), 0), dy: v.optional(between(-300, 300), 0) }),
};

/** The properties of the map itself that only Ascent reads. */
export const AscentProperties = v.object({
  /** 0 takes the act from the level's number. */
  act: v.optional(wholeBetween(0, ACTS), 0),
  moves: v.optional(
    v.pipe(
      anyText,
      v.transform(
        (list): string[] =>
          tidy(list)
            .replace(/wall[ -]run/, 'wall_run')
            .match(/[^\s,;]+/g) ?? [],
      ),
      v.check(
        (moves) => moves.every((move) => GRANTS.some((known) => known === move)),
        `must list some of ${GRANTS.join(', ')}`,
      ),
    ),
    '',
  ),
});
