// What has to hold in Ascent, whatever is pressed.

import { readFileSync } from 'node:fs';
import { Campaign } from '../../../src/ascent/campaign/campaign.ts';
import { SAVE_FORMAT } from '../../../src/ascent/campaign/save.ts';
import { ACTION } from '../../../src/ascent/sim/actions.ts';
import { EVENT } from '../../../src/ascent/sim/state.ts';
import { insideSolid } from '../../../src/core/collision/probe.ts';
import { samePlace } from '../../../src/core/geometry.ts';
import { playToEnd, replay } from '../../../src/core/replay.ts';
import { parseScript } from '../../../src/core/script.ts';
import { library, range } from '../maps.ts';
import { isAllFinite, isBetween, stored } from './soak.ts';

/** Stints in each level. They begin at even steps along its proof, so that each checkpoint and chase is played from. */
const STARTS = 24;

const SHARES = { up: 15, down: 15, jump: 55, dash: 20, spin: 15, grapple: 25, item: 10, restart: 0.3 };

const placeOfRetry = ({ sim, course: { level } }) => level.checkpoints[sim.checkpoint] ?? level.spawn;

const always = {
  'every place and speed is finite': ({ play: { sim } }) =>
    Number.isFinite(sim.runner.x + sim.runner.y + sim.runner.vx + sim.runner.vy + sim.pursuit.x + sim.pursuit.y),
  'nobody is alive inside a solid': ({ play: { sim, course } }) =>
    sim.dying > 0 || !insideSolid(course.terrain, sim.runner),
  'every meter is in its range': ({ play: { sim, course } }) =>
    isBetween(sim.dying, 0, course.rules.retry.death) &&
    isBetween(sim.runner.spareDashes, 0, sim.extraDashes) &&
    isBetween(sim.checkpoint, -1, course.level.checkpoints.length - 1),
  'whoever leaves the world dies': ({ play: { sim, course } }) =>
    sim.dying > 0 || sim.finished || sim.runner.y >= course.level.killPlane,
  'a retry is at the checkpoint': ({ play }) =>
    !(play.sim.events & EVENT.respawn) || samePlace(play.sim.runner, placeOfRetry(play)),
};

const valuesIn = (data) =>
  typeof data === 'object' ? Object.values(data).reduce((sum, value) => sum + valuesIn(value), 0) : 1;

const sometimes = {
  'every number is finite': ({ play }) => isAllFinite(play.state),
  'nothing grows': ({ play, size }) => valuesIn(play.sim) === size,
  'the game can be saved': ({ play }) => stored(SAVE_FORMAT, play.save) !== undefined,
};

const atTheEnd = {
  'the save opens where it was left': ({ play, open }) => {
    const { save } = play;
    const { sim } = open(stored(SAVE_FORMAT, save));
    return !save.run || (sim.checkpoint === play.sim.checkpoint && sim.clock === play.sim.clock);
  },
  'the retry key works': ({ play }) => {
    for (const frame of [0, ACTION.restart]) play.step(frame);
    return play.sim.finished || (play.sim.dying === 0 && samePlace(play.sim.runner, placeOfRetry(play)));
  },
  'the goal can still be reached': ({ play, proof }) => {
    play.command('restart');
    play.step(0);
    return playToEnd(proof, play).outcome === 'goal';
  },
};

export function ascentLevel(id) {
  const { course, vocabulary } = library.open(id);
  const open = (save) => new Campaign(course.level, course.rules, { id, save });
  const { path } = library.proofs().find((proof) => proof.id === id);
  const proof = parseScript(readFileSync(path, 'utf8'), vocabulary);
  const { ticks } = playToEnd(proof, open());

  function begin(start) {
    const play = open();
    const followProof = () => {
      const steps = replay(proof, play);
      for (const _ of range(start)) steps.next();
    };
    followProof();
    const meddle = (dice) => {
      // A death soon takes him back to a checkpoint, so he is often brought to his start again.
      if (dice.below(play.sim.finished ? 50 : 2000) === 0) {
        play.command('restart');
        play.step(0);
        followProof();
      }
      if (dice.below(600) === 0) play.command(dice.pick(vocabulary.commands));
    };
    return { play, meddle, open, proof, size: valuesIn(play.sim) };
  }

  const starts = range(STARTS).map((i) => Math.floor((ticks * i) / STARTS));
  return { id, starts, begin, shares: SHARES, always, sometimes, atTheEnd };
}
