// Every cue of the contact sheet, played without a GPU and written down tick by tick.

import { moveOf } from '../../src/ashfall/sim/fighter.ts';
import { cuesOf } from '../../tools/sheet/cues.ts';
import { Rehearsal } from '../../tools/sheet/rehearsal.ts';
import { watch } from './ashfall-cast.ts';
import { library } from './maps.ts';

export const rules = library.ashfallRules();

/** The knight's weapons, and the kinds of enemy. */
export const SUBJECTS = Object.keys({ ...rules.weapons, ...rules.enemies });

/** Yields each tick of one cue, while `actor` is still in that tick's pose. */
export function* rehearse(setting, cue) {
  const rehearsal = new Rehearsal({ rules, ...setting }, cue);
  const { course, sim } = rehearsal.campaign;
  const cast = watch(rehearsal);
  for (const filmed of rehearsal.play()) {
    cast.troupe.observe(sim);
    const { fighter } = rehearsal;
    const actor = cast.troupe.actors[fighter.id];
    // An enemy has none once it has burnt away.
    if (!actor && fighter.hp === 0) return;
    if (!actor) throw new Error(`The ${setting.subject} has no body`);
    yield { cast, actor, fighter, filmed, move: moveOf(fighter, course) };
  }
}

function note({ cast, actor, fighter, filmed, move }) {
  const { puppet, footing, take } = actor.animator;
  const { id, x, y, facing, action, actionTick } = fighter;
  cast.draw();
  return {
    at: `${action} ${actionTick}`,
    ...{ x, y, facing, actionTick, filmed, move, clip: take.clip, size: puppet.size },
    alive: fighter.hp > 0,
    grounded: footing.floor.found,
    bones: new Map(puppet.joints.map(({ bind, position }) => [bind.name, position.clone()])),
    balls: cast.balls(id),
    planted: footing.feet.map(({ down }) => down),
  };
}

/** The ticks of each of a subject's cues, by name. A cue that cannot be played gives its error in `faults`. */
export function record(setting, wanted = (_name) => true) {
  const films = {};
  const faults = [];
  for (const [name, cue] of Object.entries(cuesOf(setting.subject, rules))) {
    try {
      if (wanted(name)) films[name] = Array.from(rehearse(setting, cue), note);
    } catch (error) {
      faults.push(`${name}: ${error.message}`);
    }
  }
  return { films, faults };
}
