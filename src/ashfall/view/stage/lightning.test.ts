import { expect, test } from 'vitest';
import { range } from '../../../../tests/support/maps.ts';
import { FlashLimiter } from '../../../shell/graphics/flashes.ts';
import { Lighting } from './lighting.ts';
import { Lightning } from './lightning.ts';

/** Twenty seconds of the worst storm. `fight` is asked on each tick, and may use up the ration of flashes. */
function storm(flashes, fight = (_mayFlash) => false) {
  const lighting = new Lighting();
  const lightning = new Lightning(lighting, { flashes });
  const limiter = new FlashLimiter();
  let last = 0;
  return range(1200).map((tick) => {
    const mayFlash = () => limiter.allow(tick);
    const fought = fight(mayFlash);
    lightning.observe(tick, 20, { mayFlash });
    lighting.mood.sunColor.setScalar(0);
    lightning.draw();
    const glare = lighting.mood.sunColor.b;
    const flashed = fought || glare > last;
    last = glare;
    return { glare, flashed, bolt: lighting.bolt.x };
  });
}

const mostOf = (ticks, figure) => Math.max(...ticks.map((tick) => tick[figure]));
const mostFlashesInASecond = (ticks) =>
  Math.max(...ticks.map((_, i) => ticks.slice(i, i + 60).filter(({ flashed }) => flashed).length));

test('a strike flashes twice', () => {
  expect(mostFlashesInASecond(storm(1))).toBe(2);
});

test('a storm and a fight together flash three times a second at most', () => {
  expect(mostFlashesInASecond(storm(1, (mayFlash) => mayFlash()))).toBe(3);
});

test('the flashes setting scales the glare, and at 0 leaves only a dim bolt', () => {
  expect(mostOf(storm(0.5), 'glare')).toBeCloseTo(mostOf(storm(1), 'glare') / 2);
  expect(mostOf(storm(0), 'glare')).toBe(0);
  expect(mostOf(storm(0), 'bolt')).toBe(0.25);
});
