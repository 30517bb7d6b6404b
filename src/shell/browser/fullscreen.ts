import { IN_ANDROID_APP } from '../shipping/host.ts';

/** The Android app has the whole screen already. */
export const offersFullscreen = (): boolean => document.fullscreenEnabled && !IN_ANDROID_APP;

/** Must be called in answer to a press. A browser that refuses leaves the game as it was. */
export async function enterFullscreen(): Promise<void> {
  if (!offersFullscreen()) return;
  try {
    await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
    await (screen.orientation as ScreenOrientation & { lock(way: string): Promise<void> }).lock('landscape');
  } catch {
    // Desktops cannot lock their orientation.
  }
}

export const toggleFullscreen = (): Promise<void> =>
  document.fullscreenElement ? document.exitFullscreen() : enterFullscreen();
