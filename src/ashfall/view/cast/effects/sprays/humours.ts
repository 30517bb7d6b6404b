// Rot, bleeding, healing, and the bell's power.
import type { DamageType } from '../../../../level/rules/moves.ts';
import type { Course } from '../../../../sim/course.ts';
import type { Ink, Rgb } from '../paint/quads.ts';
import { SHAPE } from '../paint/shapes.ts';
import type { Spray } from '../paint/spray.ts';
import { BLOOD, PARRY_RING, RED_MIST } from './blows.ts';
import { ASH, BLAST, EMBER, SUNBURST } from './fire.ts';
import { DUST, RUBBLE, SCAR, SHOCK } from './ground.ts';

export const ROT_GREEN: Rgb = [0.6, 1.5, 0.05];
export const BELL_VIOLET: Rgb = [1, 0.5, 2.6];
export const FLASK_GOLD: Rgb = [2, 1.1, 0.25];

export const SPORE: Spray = { ...EMBER, color: [1.5, 3.4, 0.12], size: [0.1, 0.04], life: [0.5, 1.1], gravity: -1 };

export const MIASMA: Spray = {
  ...DUST,
  color: [0.08, 0.17, 0.01],
  life: [0.6, 1.2],
  speed: [0.3, 2],
  opacity: 0.7,
  spread: 1.4,
};

export const SLIME: Spray = { ...BLOOD, color: [0.14, 0.6, 0.015], speed: [1.5, 6], spread: 1.2 };

export const PUDDLE: Spray = { ...SCAR, color: [0.8, 3.5, 0.1], life: [1.6, 1.6], size: [0.8, 1.5] };

export const GLASS: Spray = { ...RUBBLE, color: [0.3, 0.5, 0.35], size: [0.1, 0.07], speed: [2, 5], spread: 1.3 };

export const BALM: Spray = {
  ...EMBER,
  color: [7, 4.6, 1.4],
  speed: [1, 3.4],
  size: [0.09, 0.04],
  spread: 0.15,
  scatter: 0.4,
  delay: 0.35,
  life: [0.5, 0.9],
  streak: 0.1,
};

export const BALM_RING: Spray = { ...SHOCK, color: FLASK_GOLD, life: [0.7, 0.7], size: [0.5, 2] };

export const BALM_RAYS: Spray = {
  ...SUNBURST,
  color: [4, 3, 1.4],
  life: [0.8, 0.8],
  size: [2, 3.6],
  swell: 0.15,
  dimmest: 0.3,
};

/** Its size is a share of the aura's width. */
export const TOLL: Spray = { ...BLAST, color: BELL_VIOLET, life: [1.8, 1.8], size: [0.03, 1], dimmest: 0.5 };

export const TOLL_RING: Spray = { ...PARRY_RING, color: BELL_VIOLET, life: [0.6, 0.6] };

/** How a status shows on a body. */
interface Humour {
  color: Rgb;
  meter: Ink;
  ring: Spray;
  /** What leaves the body while the meter holds anything, and what bursts from it when it hurts. */
  mote: Spray;
  cloud: Spray;
  splash: Spray;
}

const humour = (color: Rgb, mote: Spray, cloud: Spray, splash = mote): Humour => ({
  color,
  meter: { shape: SHAPE.bar, color },
  ring: { ...PARRY_RING, color },
  mote,
  cloud,
  splash,
});

/** By the type of the damage that the status deals. */
const HUMOURS: Record<DamageType, Humour> = {
  physical: humour([2, 0.02, 0.05], { ...BLOOD, speed: [0, 0.8] }, RED_MIST, { ...BLOOD, spread: 1.8 }),
  rot: humour(ROT_GREEN, SPORE, MIASMA, SLIME),
  fire: humour([3, 0.6, 0.05], EMBER, ASH),
  holy: humour(FLASK_GOLD, BALM, DUST),
};

export const humourOf = (status: string, { rules }: Course): Humour => HUMOURS[rules.statuses[status].type];
