import { PerspectiveCamera } from 'three';
import { describe, expect, test } from 'vitest';
import { models } from '../../../tests/support/ashfall-cast.ts';
import { ashfall, library } from '../../../tests/support/maps.ts';
import { AREAS } from '../campaign/areas.ts';
import { bodiesIn } from './cast/bodies/wardrobe.ts';
import { Troupe } from './cast/troupe.ts';
import { rehearse } from './rehearsal.ts';
import { Lighting } from './stage/lighting.ts';

const { open, spawn, solid, point } = ashfall;

const floor = solid(-300, 300, -1, 0);
const enemy = (kind, x) => point('enemy', x, 0, { kind });

/** What `note` makes of the troupe before each beat. */
function watch({ course, sim }, bodies, note) {
  const comfort = { flashes: 1, shake: 1 };
  const stage = { camera: new PerspectiveCamera(), lighting: new Lighting(), aim() {} };
  const troupe = new Troupe(bodies, stage.lighting, comfort);
  return Array.from(rehearse({ stage, troupe, comfort }, course, sim), () => note(troupe));
}

/** The kinds that are posed as the knight's partner, given only the bodies that a level starts with. */
function partnersIn(campaign) {
  const { course, sim } = campaign;
  const loaded = Object.fromEntries(bodiesIn(course, sim).map((name) => [name, models[name]]));
  const kinds = watch(campaign, loaded, ({ actors }) => actors[course.level.enemies.length + 1]?.role.kind);
  return [...new Set(kinds.filter(Boolean))];
}

test('a rehearsal is a fight, and leaves the level that will be played as it was', () => {
  const { campaign } = open(spawn(), floor, enemy('husk', 80));
  const before = JSON.stringify([campaign.course, campaign.sim]);
  expect(Math.max(...watch(campaign, models, ({ effects }) => effects.shake))).toBeGreaterThan(0);
  expect(JSON.stringify([campaign.course, campaign.sim])).toBe(before);
});

describe('the partner', () => {
  test('is of the kind nearest to the spawn, and no boss', () => {
    const posts = [enemy('warden', -50), enemy('cadwyn', 30), enemy('husk', 40), enemy('cultist', 200)];
    expect(partnersIn(open(spawn(), floor, posts).campaign)).toEqual(['husk']);
  });

  test('is one whose body has loaded, when the game opens far from the spawn', () => {
    const { campaign } = open(spawn(), floor, enemy('husk', 40), enemy('warden', 200));
    campaign.sim.knight.x = 220;
    expect(partnersIn(campaign)).toEqual(['warden']);
  });

  test.each(AREAS)('has a body when %s opens at its last Wayshrine', (id) => {
    const campaign = library.open(id);
    campaign.sim.knight.x = campaign.course.level.wayshrines.at(-1).x;
    expect(partnersIn(campaign)).toHaveLength(1);
  });
});
