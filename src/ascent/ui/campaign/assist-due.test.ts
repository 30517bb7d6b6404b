import { expect, test } from 'vitest';
import { ascent } from '../../../../tests/support/maps.ts';
import { defaultOptions } from '../../../shell/settings/options.ts';
import { ACTION } from '../../sim/actions.ts';
import { assistDue } from './assist-due.ts';

const FAIR = defaultOptions({ languages: [], reducedMotion: false });
const ASSISTED = { ...FAIR, gameSpeed: 0.5, extraDashes: 'two', invincible: 'on' };

/** Gives the commands that are due before each tick, as the session does. */
function hold(campaign, frame, ticks, options) {
  for (let i = 0; i < ticks; i++) {
    for (let due = assistDue(campaign, options); due; due = assistDue(campaign, options)) campaign.command(due);
    campaign.step(frame);
  }
}

test.each([
  ['turned off before it starts is fair', FAIR, { assisted: false, invincible: false }],
  ['left on is assisted', ASSISTED, { assisted: true, invincible: true }],
])('after the restart key is held, a run with its assists %s', (_, options, expected) => {
  const { campaign } = ascent.open(ascent.spawn(), ascent.solid(-100, 900, -50, 0));
  hold(campaign, ACTION.right, 10, ASSISTED);
  hold(campaign, ACTION.restart, campaign.course.rules.retry.holdToRestart, ASSISTED);
  expect(campaign.sim.clock).toBe(0);
  hold(campaign, ACTION.right, 10, options);
  expect({ assisted: campaign.assisted, invincible: campaign.sim.invincible }).toEqual(expected);
});
