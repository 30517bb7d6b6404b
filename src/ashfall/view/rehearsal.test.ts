import { createHash } from 'node:crypto';
import { PerspectiveCamera } from 'three';
import { describe, expect, test } from 'vitest';
import { models } from '../../../tests/support/ashfall-cast.ts';
import { ashfall, library } from '../../../tests/support/maps.ts';
import { AREAS } from '../campaign/areas.ts';
import { ACTION } from '../sim/actions.ts';
import { bodiesIn } from './cast/bodies/wardrobe.ts';
import { Troupe } from './cast/troupe.ts';
import { Drama } from './drama.ts';
import { rehearse, standInFor } from './rehearsal.ts';
import { Lighting } from './stage/lighting.ts';

const { open, spawn, solid, point } = ashfall;

const floor = solid(-300, 300, -1, 0);
const enemy = (kind, x) => point('enemy', x, 0, { kind });

function playhouseFor(bodies) {
  const comfort = { flashes: 1, shake: 1 };
  const lighting = new Lighting();
  return { camera: new PerspectiveCamera(), lighting, troupe: new Troupe(bodies, lighting, comfort), comfort };
}

/** What `note` makes of the troupe before each tick. */
function watch({ course, sim }, bodies, note) {
  const playhouse = playhouseFor(bodies);
  return Array.from(rehearse(playhouse, course, sim), () => note(playhouse.troupe));
}

/** A digest of all that each frame of a fight gives the shaders, with or without a rehearsal between the frames. */
function framesOfAFight(rehearsing) {
  const { campaign } = open(spawn(), floor, enemy('husk', 3));
  const playhouse = playhouseFor(models);
  const { camera, lighting, troupe } = playhouse;
  const drama = new Drama(playhouse, campaign.course, campaign.sim);
  const rehearsal = rehearse(standInFor(playhouse), campaign.course, campaign.sim);
  return Array.from({ length: 300 }, (_, tick) => {
    campaign.step(tick % 40 < 20 ? ACTION.right : ACTION.light);
    drama.observe(campaign.sim);
    if (rehearsing) rehearsal.next();
    drama.arrange(0.5);
    if (rehearsing) rehearsal.next();
    const digest = createHash('md5').update(`${camera.position.toArray()}`);
    const { poses } = troupe.crowd.drawings[0].material.textures;
    const quads = troupe.effects.drawing.geometry.attributes.position.array;
    for (const data of [lighting.moodBlock.pack(), lighting.momentBlock.pack(), poses.texels, quads])
      digest.update(data);
    return digest.digest('hex');
  });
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

test('a rehearsal between the frames of a fight changes none of them', () => {
  const frames = framesOfAFight(false);
  expect(new Set(frames).size).toBeGreaterThan(250);
  expect(framesOfAFight(true)).toEqual(frames);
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
