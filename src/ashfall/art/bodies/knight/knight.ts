import { Random } from '../../kit/random.ts';
import { type BodyModel, Figure } from '../figure.ts';
import { Rig } from '../rig.ts';
import { ashenPlate } from './ashen/ashen.ts';
import { bulwark } from './bulwark/bulwark.ts';
import { leathers } from './leathers/leathers.ts';
import { aegis } from './shields/aegis.ts';
import { bark } from './shields/bark.ts';
import { buckler } from './shields/buckler.ts';
import { kite } from './shields/kite.ts';
import { tower } from './shields/tower.ts';
import { vestments } from './vestments/vestments.ts';
import { brand } from './weapons/brand.ts';
import { cleaver } from './weapons/cleaver.ts';
import { crozier } from './weapons/crozier.ts';
import { longsword } from './weapons/longsword.ts';
import { spear } from './weapons/spear.ts';
import { stormblade } from './weapons/stormblade.ts';
import { talons } from './weapons/talons.ts';
import { weather } from './wear.ts';

const BUILD = { hip: 0.98, neck: 1.53, shoulder: 0.205, upperArm: 0.3, forearm: 0.27 };

/** True proportions look spindly from the game's camera. */
const GIRTH = {
  hips: 1.1,
  spine: 1.1,
  chest: 1.12,
  pauldron: 1.14,
  upperArm: 1.2,
  forearm: 1.2,
  hand: 1.15,
  thigh: 1.14,
  shin: 1.22,
  foot: 1.15,
  toe: 1.15,
};

const part = (model: (figure: Figure) => void) => (): BodyModel => {
  const figure = new Figure(new Rig(BUILD), new Random(11));
  model(figure);
  const body = figure.finish({ girth: GIRTH });
  weather(body);
  return body;
};

/** By item. The knight is an armour, a weapon and a shield, each on the same skeleton with bones of its own added. */
export const KNIGHT_PARTS: Record<string, () => BodyModel> = {
  plate: part(ashenPlate),
  leathers: part(leathers),
  bulwark: part(bulwark),
  vestments: part(vestments),
  longsword: part(longsword),
  greatsword: part(cleaver),
  spear: part(spear),
  twinblades: part(talons),
  brand: part(brand),
  crozier: part(crozier),
  stormblade: part(stormblade),
  kite: part(kite),
  buckler: part(buckler),
  tower: part(tower),
  bark: part(bark),
  aegis: part(aegis),
};
