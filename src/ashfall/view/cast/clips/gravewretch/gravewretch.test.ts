import { describe, expect, test } from 'vitest';
import { record } from '../../../../../../tests/support/rehearsals.ts';

const film = (name, setting = {}) =>
  record({ subject: 'gravewretch', ...setting }, (cue) => cue === name).films[name].filter(({ filmed }) => filmed);

describe.each([0, 25, -25])('on a slope of %i°', (slope) => {
  const height = ({ x, y }) => y - x * Math.tan((slope * Math.PI) / 180);

  test.each(['walk', 'back'])('its claws grip the ground and its elbows clear it: %s', (name) => {
    const ticks = film(name, { slope });
    for (const side of ['L', 'R']) {
      const claws = ticks.map(({ bones }) => bones.get(`claw${side}`));
      const down = claws.map((claw) => height(claw) < 0.003);
      const slides = claws.flatMap((claw, i) => (down[i] && down[i - 1] ? [claw.distanceTo(claws[i - 1])] : []));
      expect(slides.length / ticks.length).toBeGreaterThan(0.25);
      expect(Math.max(...slides)).toBeLessThan(0.01);
      expect(Math.min(...claws.map(height))).toBeGreaterThan(-0.02);
      expect(Math.min(...ticks.map(({ bones }) => height(bones.get(`forearm${side}`))))).toBeGreaterThan(0.04);
    }
  });
});

test('before it pounces, it is dead still', () => {
  const ticks = film('pounce').filter(
    ({ actionTick, move }) => move && actionTick > move.phases[0] * 0.45 && actionTick < move.phases[0] * 0.8,
  );
  expect(ticks.length).toBeGreaterThan(5);
  for (const bone of ['hips', 'head', 'jaw', 'forearmL', 'clawL', 'clawR', 'footL', 'footR']) {
    const places = ticks.map(({ bones }) => bones.get(bone));
    expect(Math.max(...places.map((place) => place.distanceTo(places[0]))), bone).toBeLessThan(0.01);
  }
});
