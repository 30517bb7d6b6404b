import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { models } from '../../../tests/support/ashfall-cast.ts';
import { ashfall } from '../../../tests/support/maps.ts';
import { Troupe } from './cast/troupe.ts';
import { rehearse } from './rehearsal.ts';
import { Lighting } from './stage/lighting.ts';

const { open, spawn, solid, point } = ashfall;

test('a rehearsal is a fight, and leaves the level that will be played as it was', () => {
  const { course, sim } = open(spawn(), solid(-30, 90, -1, 0), point('enemy', 80, 0, { kind: 'husk' })).campaign;
  const before = JSON.stringify([course, sim]);
  const comfort = { flashes: 1, shake: 1 };
  const stage = { camera: new PerspectiveCamera(), lighting: new Lighting(), aim() {} };
  const troupe = new Troupe(models, stage.lighting, comfort);
  const shakes = Array.from(
    rehearse({ stage, troupe, comfort }, course, sim.character.gear),
    () => troupe.effects.shake,
  );
  expect(Math.max(...shakes)).toBeGreaterThan(0);
  expect(JSON.stringify([course, sim])).toBe(before);
});
