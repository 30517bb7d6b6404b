// A game inside its Android app.

import { App } from '@capacitor/app';
import { Haptics } from '@capacitor/haptics';
import { interrupt } from '../browser/interruptions.ts';
import { RESERVED_KEYS } from '../input/bindings.ts';
import type { Shell } from '../shell.ts';

export async function joinAndroid(shell: Shell): Promise<void> {
  const { session, devices } = shell;
  devices.buzz = (duration) => void Haptics.vibrate({ duration });
  await App.addListener('pause', () => interrupt(shell));
  // As Esc does, it opens the pause menu or closes a menu. From the title it leaves.
  await App.addListener('backButton', () => {
    const atTitle = !session.playing && document.querySelectorAll('[role="dialog"]').length <= 1;
    if (atTitle) void App.minimizeApp();
    else devices.offer(RESERVED_KEYS.pause, { device: devices.inHand.value, repeated: false });
  });
}
