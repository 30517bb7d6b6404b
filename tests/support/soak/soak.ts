// Plays a level with seeded random input, in stints from many places, and checks it as it goes.

import { isDeepStrictEqual } from 'node:util';
import { decodeSave, encodeSave } from '../../../src/shell/saves/format.ts';
import { Dice } from '../mutations.ts';

/** Ticks between two rounds of the checks that are too dear for every tick. */
const NOW_AND_THEN = 1500;

/** Holds buttons for a moment or for long, and keeps to one heading for a while, so that it gets somewhere. */
class Hand {
  frame = 0;
  heldFor = 0;
  heading = 'right';

  /** `shares` gives the percentage of frames that hold each button. */
  constructor(
    public dice,
    public actions,
    public shares,
  ) {}

  next() {
    const { dice, actions } = this;
    if (this.heldFor-- > 0) return this.frame;
    if (dice.below(40) === 0) this.heading = dice.pick(['left', 'right']);
    this.heldFor = dice.below(dice.pick([2, 12, 12, 30, 80]));
    this.frame = dice.below(3) > 0 ? actions[this.heading] : dice.below(4);
    for (const name in this.shares) if (dice.below(1000) < 10 * this.shares[name]) this.frame |= actions[name];
    return this.frame;
  }
}

export const isBetween = (value, least, most) => value >= least && value <= most;

export const isAllFinite = (data) =>
  typeof data === 'object' && data !== null
    ? Object.values(data).every(isAllFinite)
    : typeof data !== 'number' || Number.isFinite(data);

/** A save after a trip through its stored text. Undefined unless it comes back the same. */
export function stored(format, save) {
  const { data } = decodeSave(format, encodeSave(format, save, 0));
  return isDeepStrictEqual(data, JSON.parse(JSON.stringify(save))) ? data : undefined;
}

function check(invariants, stint) {
  for (const [name, holds] of invariants) if (!holds(stint)) throw new Error(`it is not true that ${name}`);
}

/**
 * Shares `ticks` among a level's starts, and returns how many were played. Throws at the first fault, naming the seed.
 * `plant` may tamper with a stint after each tick, to show that a check can fail.
 */
export function soak(level, ticks, { seed: firstSeed = 1, plant = (_stint) => {} } = {}) {
  const [always, sometimes, atTheEnd] = [level.always, level.sometimes, level.atTheEnd].map(Object.entries);
  const length = Math.ceil(ticks / level.starts.length);
  let played = 0;
  for (const [index, start] of level.starts.entries()) {
    const dice = new Dice(firstSeed + index);
    const stint = level.begin(start, dice);
    const hand = new Hand(dice, stint.play.vocabulary.actions, level.shares);
    try {
      for (let tick = 1; tick <= length; tick++, played++) {
        stint.meddle(dice);
        stint.play.step(hand.next());
        plant(stint);
        check(always, stint);
        if (tick % NOW_AND_THEN === 0 || tick === length) check(sometimes, stint);
      }
      check(atTheEnd, stint);
    } catch (error) {
      const { tick, x, y, state } = stint.play.trace();
      const when = `seed ${firstSeed + index}, tick ${tick}, ${state} at ${x}, ${y}`;
      throw new Error(`${level.id}, ${when}: ${error.message}`, { cause: error });
    }
  }
  return played;
}
