import { surveyCampaign } from '../../tools/campaign/survey.ts';
import { library } from './maps.ts';

/** Ticks: the narrowest window that each act may have. */
const FLOORS = [12, 10, 8, 6, 5];

export const levels = surveyCampaign(library).map((found) => ({ ...found, floor: FLOORS[found.level.act - 1] }));
