import { expect, test } from 'vitest';
import { watch } from '../../../../../../tests/support/ashfall-cast.ts';
import { happened } from '../../../../../../tests/support/ashfall-effects.ts';
import { ashfall } from '../../../../../../tests/support/maps.ts';
import { SHAPE } from '../paint/shapes.ts';

const { open, spawn, solid, point, box } = ashfall;
const street = (...pieces) => watch(open(spawn(0, 0, { embers: 9999 }), solid(-60, 60, -1, 0), pieces));

function cutTo(cast, world) {
  cast.troupe.observe({ ...world, events: [{ type: 'respawn' }] });
  cast.draw();
}

test('a wisp hangs over each pickup in sight, and flies to the knight when he takes it', () => {
  const cast = street(...[1.4, 8, 40].map((x) => point('pickup', x, 0, { item: 'ore' })));
  const wisps = () => cast.drawn(SHAPE.wisp).map(({ centre }) => Math.round(centre.x));
  const before = structuredClone(cast.world);
  expect(wisps()).toEqual([1, 8]);
  cast.play('1 / 1,interact / 29');
  expect(wisps()).toEqual([8, 0]);
  cast.play('30');
  expect(wisps()).toEqual([8]);
  cutTo(cast, before);
  expect(wisps()).toEqual([1, 8]);
});

test('the bloodstain grows as he dies, is whole when he wakes, and rushes back when he reaches it', () => {
  const cast = street(box('spikes', 8, 10, 0, 0.3));
  const pillar = () => cast.drawn(SHAPE.column)[0];
  cast.until('right', happened('death'));
  expect(pillar().size.y).toBeLessThan(0.1);
  cast.until('', happened('respawn'));
  expect(pillar().size.y).toBeGreaterThan(4);
  expect(cast.drawn(SHAPE.pool)[0].centre.x).toBeCloseTo(cast.world.bloodstain.x);
  cast.until('right', happened('recover'));
  cast.play('20');
  expect([cast.quads(SHAPE.column), cast.quads(SHAPE.pool)]).toEqual([0, 0]);
  expect(cast.quads(SHAPE.glow)).toBeGreaterThan(30);
});

test('embers lead to a bloodstain that is a screen away', () => {
  const cast = street();
  cast.world.bloodstain = { x: 13, y: 0, embers: 5 };
  cast.play('1');
  expect(cast.drawn(SHAPE.glow).filter(({ centre }) => centre.x < 6).length).toBeGreaterThan(5);
});

test('he forms out of embers when he wakes, but not at a cut to another time', () => {
  const cast = street(box('spikes', 8, 10, 0, 0.3));
  cast.play('20');
  const before = structuredClone(cast.world);
  cast.until('right', happened('respawn'));
  expect(cast.skinOf(0).dissolve).toBeGreaterThan(0.5);
  cutTo(cast, before);
  expect(cast.skinOf(0).dissolve).toBe(0);
});

test('he forms at the end of a journey between Wayshrines, and is whole within a second', () => {
  const cast = street(point('wayshrine', 1, 0));
  cast.play('1 / 1,interact / 100 / > travel 1 / 1');
  expect(cast.skinOf(0).dissolve).toBeGreaterThan(0.5);
  cast.play('60');
  expect(cast.skinOf(0).dissolve).toBe(0);
});

test('a gate raises dust and shakes the view as it opens, but not at a cut to when it is open', () => {
  const cast = street(box('shortcut', 1, 2, 0, 3, { opens_from: 'left' }));
  const shut = structuredClone(cast.world);
  cast.play('1 / 1,interact / 40');
  expect(cast.quads(SHAPE.dust)).toBeGreaterThan(5);
  expect(cast.troupe.effects.shake).toBeGreaterThan(0.02);
  cutTo(cast, shut);
  cutTo(cast, cast.world);
  expect(Math.max(...cast.play('60', () => cast.troupe.effects.shake))).toBe(0);
});

test.each(['level', 'kindle'])('embers swirl round him on the deal `%s`, and then are gone', (deal) => {
  const cast = street(point('wayshrine', 1, 0));
  cast.play(`1 / 1,interact / 100 / > ${deal} / 40`);
  expect(cast.quads(SHAPE.glow)).toBeGreaterThan(50);
  cast.play('100');
  expect(cast.quads(SHAPE.glow)).toBe(0);
});
