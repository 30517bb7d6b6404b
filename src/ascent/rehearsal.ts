// A level is played as the page would play it, but with a campaign, a scene, a lesson and ears of its own.

import { signal } from '@preact/signals';
import type { InputFrame } from '../core/input.ts';
import type { Rehearsal } from '../shell/rehearsal.ts';
import type { Understudy } from '../shell/understudy.ts';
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
const FRAMES_A_BEAT = 8;
/** An engine gives a function its best compiler only after some thousands of calls. */
const ROUNDS = 18;

const nothing = () => {};

export async function rehearse(understudy: Understudy<Campaign>, view: AscentView): Promise<Rehearsal> {
  const { course, sim } = understudy.visit.campaign;
  const standIn = await view.standIn(course, sim);
  attend(understudy, standIn.scene);
  return play(understudy, standIn);
}

/** Gives it all that follows the ticks of a page. */
function attend({ session, visit }: Understudy<Campaign>, scene: Scene): void {
  const { campaign } = visit;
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
  session.watch(() => {
    scene.observe(campaign.sim);
    effects.observe(campaign);
    tips.observe();
  });
}

/** From each of the level's checkpoints in turn. */
function* play(understudy: Understudy<Campaign>, standIn: StandIn): Rehearsal {
  const { sim, course } = understudy.visit.campaign;
  for (let round = 0; round < ROUNDS; round++) {
    restartLevel(sim, course);
    sim.checkpoint = (round % (course.level.checkpoints.length + 1)) - 1;
    for (const input of BEATS) {
      for (let frame = 0; frame < FRAMES_A_BEAT; frame++) {
        yield;
        standIn.draw(understudy.frame(input));
      }
    }
  }
}
