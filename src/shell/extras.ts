// What a page downloads only once a level is on the screen, so as not to delay that.

import { playAside } from './rehearsal.ts';
import type { Shell } from './shell.ts';
import { IN_ANDROID_APP } from './shipping/host.ts';
import { Understudy } from './understudy.ts';

/** Returns the function that loads whichever are not there yet. Without a connection the game plays on without them. */
export function extrasOf(shell: Shell): () => void {
  const lacking = new Set([hireCoach, switchOnSound, rehearse, joinHost]);
  return () => {
    for (const load of [...lacking]) {
      lacking.delete(load);
      load(shell).catch((error) => {
        console.warn(error);
        lacking.add(load);
      });
    }
  };
}

/** The dev server has no service worker. */
async function joinHost(shell: Shell): Promise<void> {
  if (IN_ANDROID_APP) await (await import('./shipping/android.ts')).joinAndroid(shell);
  else if (!import.meta.env.DEV) await (await import('./shipping/offline.ts')).keepOffline(shell);
}

async function hireCoach(shell: Shell): Promise<void> {
  const module = await shell.game.loadCoach?.();
  shell.session.coach.value = module?.createCoach(shell);
}

async function switchOnSound(shell: Shell): Promise<void> {
  const [{ createSound }, { SOUND }] = await Promise.all([import('./sound/page.tsx'), shell.game.loadSound()]);
  shell.session.sound.value = createSound(shell, SOUND);
}

/** In the level that is on the screen when it is called. */
async function rehearse(shell: Shell): Promise<void> {
  const visit = shell.session.visit.value;
  const module = await shell.game.loadRehearsal?.();
  if (module && visit) await playAside(await module.rehearse(new Understudy(shell, visit), shell.view));
}
