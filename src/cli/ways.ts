// What Ashfall's level tools share.

import type { Style } from '../ashfall/bot/defence.ts';
import { Pilgrimage } from '../ashfall/bot/routes/pilgrimage.ts';
import { parseRoute } from '../ashfall/bot/routes/route.ts';
import { Survey } from '../ashfall/bot/ways/survey.ts';
import type { Campaign } from '../ashfall/campaign/campaign.ts';
import { readLevel } from '../ashfall/level/read.ts';
import { createCourse } from '../ashfall/sim/course.ts';
import { mapProperties } from '../tiled/common-classes.ts';
import { blaming, readText } from './content/files.ts';
import type { Library } from './content/library.ts';

/** Undefined for an Ascent map. */
export function surveyOf(library: Library, level: string): Survey | undefined {
  const { path, map } = library.map(level);
  if (blaming(path, () => mapProperties(map)).game !== 'ashfall') return undefined;
  const rules = library.ashfallRules();
  return blaming(path, () => new Survey(createCourse(readLevel(map, rules), rules)));
}

export function playRoute(campaign: Campaign, path: string, style?: Style): Pilgrimage {
  const route = blaming(path, () => parseRoute(readText(path), campaign));
  return new Pilgrimage(campaign, route, style);
}
