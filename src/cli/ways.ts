// What Ashfall's level tools share.

import type { Style } from '../ashfall/bot/defence.ts';
import { type Itinerary, type OpenLeg, playItinerary } from '../ashfall/bot/routes/itinerary.ts';
import { Pilgrimage } from '../ashfall/bot/routes/pilgrimage.ts';
import { parseRoute, type Route } from '../ashfall/bot/routes/route.ts';
import { Survey } from '../ashfall/bot/ways/survey.ts';
import { Campaign } from '../ashfall/campaign/campaign.ts';
import { readLevel } from '../ashfall/level/read.ts';
import { createCourse } from '../ashfall/sim/course.ts';
import { mapProperties } from '../tiled/common-classes.ts';
import { BadInput } from './bad-input.ts';
import { blaming, readText } from './content/files.ts';
import type { Library } from './content/library.ts';
import { withProgress } from './progress.ts';

/** Spots between two reports of progress: about a second's work. How many there are is known only at the end. */
const SPOTS_STEP = 1000;

/** Undefined for an Ascent map. */
export function surveyOf(library: Library, level: string): Survey | undefined {
  const { path, map } = library.map(level);
  if (blaming(path, () => mapProperties(map)).game !== 'ashfall') return undefined;
  const rules = library.ashfallRules();
  const course = blaming(path, () => createCourse(readLevel(map, rules), rules));
  return withProgress(
    (progress) =>
      new Survey(course, (spots) => {
        if (spots % SPOTS_STEP === 0) progress.show(`Trying the knight's moves: ${spots} places so far`);
      }),
  );
}

const readRoute = (path: string, campaign: Campaign): Route =>
  blaming(path, () => parseRoute(readText(path), campaign));

export const playRoute = (campaign: Campaign, path: string, style?: Style): Pilgrimage =>
  new Pilgrimage(campaign, readRoute(path, campaign), style);

export function playJourney(library: Library, path: string): Itinerary {
  return withProgress((progress) => {
    const legOf: OpenLeg = (name, save) => {
      progress.show(`Following ${name}`);
      const proof = library.proofs().find(({ id, level }) => id === `ashfall/${name}` && level === save.area);
      if (!proof) throw new BadInput(`${path}: ${save.area}, where he is by then, has no route called "${name}"`);
      const { course } = library.open(save.area) as Campaign;
      const campaign = new Campaign(course.level, course.rules, { id: save.area, save });
      return { campaign, route: readRoute(proof.path, campaign) };
    };
    return blaming(path, () => playItinerary(readText(path), legOf));
  });
}
