import { describe, expect, test } from 'vitest';
import { rehearse, rules } from '../../../../../tests/support/rehearsals.ts';
import { cuesOf } from '../../../../../tools/sheet/cues.ts';
import { shieldIsUp } from '../../../sim/combat/damage.ts';

const cues = cuesOf('warden', rules);
/** Ticks that the door may take to swing, on either side of a change in the rule. */
const SWING = { shutting: 7, opening: 12 };
/** Metres from the hips to the door's middle, beyond which it stands across the front. */
const ACROSS = 0.4;

const film = (name, facing) =>
  Array.from(rehearse({ subject: 'warden', facing }, cues[name]), ({ actor, fighter }) => {
    const { puppet } = actor.animator;
    const ahead = (puppet.joint('shield').position.x - puppet.hips.position.x) * fighter.facing;
    return { up: shieldIsUp(fighter, actor.role.course), ahead, at: `${fighter.action} ${fighter.actionTick}` };
  });

describe.each([1, -1])('facing %i, the Warden', (facing) => {
  test.each(['walk', 'smite', 'skewer', 'stagger', 'parried', 'reel'])(
    'has its door in front in %s just when the door stops blows',
    (name) => {
      const ticks = film(name, facing);
      const settled = ticks.filter(({ up }, i) =>
        ticks
          .slice(Math.max(0, i - (up ? SWING.shutting : SWING.opening)), i + SWING.shutting)
          .every((near) => near.up === up),
      );
      const misleading = settled.filter(({ up, ahead }) => (up ? ahead < ACROSS : ahead > 0));
      expect(misleading.map(({ at }) => at)).toEqual([]);
    },
  );
});
