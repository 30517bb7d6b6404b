// A level is played as the page would play it, but with a campaign, a scene, a lesson and ears of its own.

import { signal } from '@preact/signals';
import { TickClock } from '../core/clock.ts';
import type { InputFrame } from '../core/input.ts';
import { TICKS_PER_SECOND } from '../core/ticks.ts';
import type { Rehearsal } from '../shell/rehearsal.ts';
import { Session } from '../shell/session.ts';
import type { Shell } from '../shell/shell.ts';
import { type Destination, startCampaign, type Visit, visitOf } from '../shell/visit.ts';
import type { Campaign } from './campaign/campaign.ts';
import { Lesson } from './coach/lesson.ts';
import { Race } from './ghosts/race.ts';
import { ACTION } from './sim/actions.ts';
import { restartLevel } from './sim/step.ts';
import { Effects } from './sound/effects.ts';
import { Tips } from './ui/tips.ts';
import type { Scene } from './view/scene.ts';
import type { StandIn } from './view/stand-in.ts';
import type { AscentView } from './view/view.ts';

const { left, right, jump, dash, restart } = ACTION;

/** What the runner holds, each for one beat. The first takes it to its checkpoint. */
const BEATS: InputFrame[] = [
  [restart, 0, right, right, right | jump, right | jump, right, right | dash, right, right, right],
  [right, right, left, left | jump, left | dash, right, right, right | jump, right, right, right],
].flat();
const TICKS_A_BEAT = 8;
/** An engine gives a function its best compiler only after some thousands of calls. */
const ROUNDS = 18;
/** In milliseconds. They are a little short of a tick and a little long by turns, as a display's are. */
const FRAMES = [0.97, 1.03].map((share) => (share * 1000) / TICKS_PER_SECOND);

const nothing = () => {};

export async function rehearse(shell: Shell, { id, map }: Destination): Promise<Rehearsal> {
  const campaign = startCampaign(shell.game, shell.content.value, { id, map }) as Campaign;
  const standIn = await (shell.view as AscentView).standIn(campaign.course, campaign.sim);
  return play(shell, visitOf(campaign, { id }, 'practice'), standIn);
}

/** It has no visit of its own to save, and shakes no pad. */
function sessionFor({ game, view, ...shell }: Shell, visit: Visit<Campaign>, scene: Scene): Session {
  const { campaign } = visit;
  const observe = () => scene.observe(campaign.sim);
  const session = new Session({ ...shell, game: { ...game, vibration: () => 0 }, view: { ...view, observe } });
  const aids = { practice: signal(false), hitboxes: signal(false) };
  const lesson = new Lesson(visit, new Race(campaign, nothing), scene, aids, nothing);
  const effects = new Effects({ listener: { x: 0, y: 0 }, load: async () => {}, play: () => false });
  const tips = new Tips(campaign);
  effects.show(campaign, true, false);
  session.coach.value = {
    steer: (held) => lesson.steer(held),
    observe: () => lesson.observe(),
    still: false,
    parts: {},
  };
  session.watch(() => effects.observe(campaign));
  session.watch(() => tips.observe());
  return session;
}

/** From each of the level's checkpoints in turn. */
function* play(shell: Shell, visit: Visit<Campaign>, standIn: StandIn): Rehearsal {
  const { sim, course } = visit.campaign;
  const options = shell.settings.options.value;
  const session = sessionFor(shell, visit, standIn.scene);
  const clock = new TickClock();
  for (let round = 0; round < ROUNDS; round++) {
    restartLevel(sim, course);
    sim.checkpoint = (round % (course.level.checkpoints.length + 1)) - 1;
    for (const input of BEATS) {
      visit.pilot = () => input;
      for (let frame = 0; frame < TICKS_A_BEAT; frame++) {
        yield;
        for (let due = clock.advance(FRAMES[frame % FRAMES.length]); due > 0; due--) session.tick(visit, options);
        standIn.draw(clock.blend);
      }
    }
  }
}
