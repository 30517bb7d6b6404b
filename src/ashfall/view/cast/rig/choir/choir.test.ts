import { describe, expect, test } from 'vitest';
import { rehearse } from '../../../../../../tests/support/rehearsals.ts';

describe.each(['bass', 'alto', 'treble'])('%s', (subject) => {
  test('goes dark, then drops his mask, and then folds, all before he crumbles', () => {
    const first = {};
    for (const { actor, fighter, filmed, move } of rehearse({ subject }, { film: ['death'] })) {
      if (!filmed || fighter.actionTick > move.phases[0] + move.phases[1]) continue;
      const { puppet } = actor.animator;
      if (puppet.joint('soul').scale.x === 0) first.dark ??= fighter.actionTick;
      if (puppet.joint('mask').position.y < 0.2) first.unmasked ??= fighter.actionTick;
      if (puppet.hips.position.y < 0.3) first.folded ??= fighter.actionTick;
    }
    expect(first.dark).toBeLessThan(first.unmasked);
    expect(first.unmasked).toBeLessThan(first.folded);
  });
});
