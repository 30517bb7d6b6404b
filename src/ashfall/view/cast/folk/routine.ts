// What those who do not fight are doing. The rules know only where they stand, so the picture and the sound each work
// it out with this.

import type { Point } from '../../../../core/geometry.ts';
import { toTicks } from '../../../../core/ticks.ts';
import type { Level } from '../../../level/level.ts';
import type { Speaker } from '../../../level/tales.ts';
import type { World } from '../../../sim/state.ts';
import { SEXTON_CLIPS } from '../clips/sexton/sexton.ts';
import { SMITH_CLIPS } from '../clips/smith/smith.ts';

export interface Workplace extends Point {
  facing: number;
  /** Also the name of his body. */
  who: Speaker;
}

/** The smiths, and then the people. */
export const folkIn = ({ smiths, people }: Level): Workplace[] => [
  ...smiths.map((smith) => ({ ...smith, who: 'smith' as const })),
  ...people,
];

const CLIPS: Record<Speaker, Record<string, { seconds?: number; thuds?: number[] }>> = {
  smith: SMITH_CLIPS,
  sexton: SEXTON_CLIPS,
};

/** Metres within which he notices the knight, and beyond which he will again. */
const NOTICES = { within: 3.4, forgets: 5.5 };
/** Ticks for which he looks, before he goes back to work. */
const LOOK = 150;
const FLOURISH = toTicks(SMITH_CLIPS.flourish.seconds);

export class Routine {
  /** The name of a clip. */
  action = 'idle';
  actionTick: number;
  facing: number;
  private noticed = false;
  private looksFor = 0;

  constructor(
    private readonly post: Workplace,
    { cycle }: World,
  ) {
    // By the level's clock, so that two who begin to watch him at different times see the same blows.
    this.actionTick = cycle - 1;
    this.facing = post.facing;
  }

  /** Call after every tick on which he is in sight. Gives the index of the clip's thud that falls on it, or -1. */
  observe(world: World): number {
    const { post } = this;
    const distance = Math.hypot(world.knight.x - post.x, world.knight.y - post.y);
    const behind = (world.knight.x - post.x) * post.facing < 0;
    this.notice(distance);
    this.actionTick++;
    const heeding = behind ? 'heedBehind' : 'heed';
    const action = this.answer(world, distance < NOTICES.within) ?? (this.looksFor > 0 ? heeding : 'idle');
    if (action !== this.action) this.actionTick = 0;
    this.action = action;
    this.facing = action === 'talk' && behind ? -post.facing : post.facing;
    const { seconds = 1, thuds = [] } = CLIPS[post.who][action];
    const length = toTicks(seconds);
    return thuds.findIndex((share) => Math.round(share * length) === this.actionTick % length);
  }

  /** The clip in which he deals with the knight, if he is doing so. */
  private answer({ heeding, visiting, events }: World, near: boolean): string | undefined {
    const { action, actionTick } = this;
    if (this.post.who === 'sexton') return near && heeding?.to === 'person' ? 'talk' : undefined;
    const visited = near && visiting === 'smith';
    if (action === 'flourish' && actionTick < FLOURISH) return 'flourish';
    if (visited && action !== 'flourish' && events.some(({ type }) => type === 'deal')) return 'flourish';
    return visited ? 'talk' : undefined;
  }

  private notice(distance: number): void {
    this.looksFor = Math.max(0, this.looksFor - 1);
    if (distance > NOTICES.forgets) this.noticed = false;
    if (this.noticed || distance > NOTICES.within) return;
    this.noticed = true;
    this.looksFor = LOOK;
  }
}
