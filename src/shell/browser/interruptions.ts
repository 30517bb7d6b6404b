// Everything outside the game that can take the player, or the screen, away from it.

import { effect } from '@preact/signals';
import type { Shell } from '../shell.ts';

export function interrupt({ devices, session }: Shell): void {
  devices.releaseAll();
  session.pause();
}

export function watchInterruptions(shell: Shell): void {
  const { devices, saves, canvas, graphicsLost } = shell;
  for (const type of ['blur', 'pagehide', 'gamepaddisconnected', 'orientationchange'])
    addEventListener(type, () => interrupt(shell));
  // The last event that a phone is sure to send before it closes a page.
  document.addEventListener('visibilitychange', () => document.hidden && interrupt(shell));
  addEventListener('storage', () => saves.noticeOthers());

  canvas.addEventListener('webglcontextlost', () => {
    graphicsLost.value = true;
    interrupt(shell);
  });
  canvas.addEventListener('webglcontextrestored', () => {
    graphicsLost.value = false;
  });

  // A long press, and on iOS a pinch, would otherwise open a menu or zoom the page.
  addEventListener('contextmenu', (event) => devices.inHand.value === 'touch' && event.preventDefault());
  document.addEventListener('gesturestart', (event) => event.preventDefault());

  pauseOnBack(shell);
  keepAwake(shell);
}

/** While a level is played, one extra entry in the history takes the system's Back gesture. */
function pauseOnBack(shell: Shell): void {
  const { session } = shell;
  const guard = () => history.state?.playing || history.pushState({ playing: true }, '');
  effect(() => {
    // Browsers skip an entry that was not made in answer to the player, so it is renewed on resuming as well.
    session.paused.value;
    if (session.playing) guard();
  });
  addEventListener('popstate', () => {
    if (history.state?.playing) return;
    if (session.playing) {
      interrupt(shell);
      guard();
    } else history.back();
  });
}

/** A pad or a long wait sends the phone no touches, so it would dim. */
function keepAwake({ session }: Shell): void {
  effect(() => {
    if (!session.playing || session.paused.value) return undefined;
    // Refused on a low battery, and absent without HTTPS: the game plays on regardless.
    const lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  });
}
