// Where a player can be put in a level. Points are in the map's pixels, with y down.

import type { Point } from '../../core/geometry.ts';
import { toTicks } from '../../core/ticks.ts';
import type { Campaign, Content, Game } from '../game.ts';
import { type Destination, levelAt, startCampaign, type Visit } from '../visit.ts';

type Parts = { game: Game; content: Content<Campaign> };

const LIFTS = 6;

/** How far the floor may have been raised under the player by an edit. */
const RAISED_FLOOR = 192;

const LONGEST_FALL = toTicks(10);

/** The point, or failing that the first one above it, within `reach`, at which the player would not be in a solid. */
export function roomAt({ game, content }: Parts, destination: Destination, { x, y }: Point, reach: number) {
  const level = levelAt(content, destination);
  const places = Array.from({ length: LIFTS + 1 }, (_, i) => ({ x, y: y - Math.round((reach * i) / LIFTS) }));
  return places.find((place) => game.startingAt(level, content.rules, place));
}

/** A start is also where every death leads back to, so one over a pit would be a trap. */
function landsAlive({ game, content }: Parts, destination: Destination): boolean {
  const campaign = startCampaign(game, content, destination);
  for (let tick = 0; tick < LONGEST_FALL; tick++) {
    campaign.step(0);
    if (campaign.deaths > 0 || campaign.finished) return false;
    if (campaign.trace().grounded) return true;
  }
  return false;
}

/**
 * Where to carry on in an edited level: where the player is, or else where they began. Undefined means the spawn, which
 * is also the answer for one who has not left it, so that a spawn can be moved.
 */
export function placeToCarryOn(parts: Parts, { campaign, at }: Visit, edited: Destination): Point | undefined {
  const moved = !campaign.finished && campaign.trace().x !== campaign.course.level.spawn.x;
  for (const wanted of [moved ? campaign.mapPosition : undefined, at]) {
    const place = wanted && roomAt(parts, edited, wanted, RAISED_FLOOR);
    if (place && landsAlive(parts, { ...edited, at: place })) return place;
  }
  return undefined;
}
