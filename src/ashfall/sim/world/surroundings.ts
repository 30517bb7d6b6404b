// The parts of a level that follow the state: its shortcuts and its mood.

import { overlaps } from '../../../core/collision/body.ts';
import type { Course } from '../course.ts';
import type { Scene } from '../fighter.ts';
import type { World } from '../state.ts';
import { isFlagged } from './flags.ts';

/** The terrain is shared, so this comes before anything that asks it. The shortcuts are its first solids. */
export function setShortcuts(world: Pick<World, 'flags'>, { level, terrain }: Course): void {
  for (let i = 0; i < level.shortcuts.length; i++) terrain.solids[i].present = !isFlagged(world, level.shortcuts[i]);
}

export function stepMood(scene: Scene): void {
  const { world, level } = scene;
  const { knight } = world;
  const trigger = level.moodTriggers.find((box) => overlaps(knight, box));
  if (trigger && trigger.mood !== world.mood) {
    world.mood = trigger.mood;
    world.events.push({ type: 'mood', mood: trigger.mood, ticks: trigger.ticks });
  }
}
