/** Must be called in answer to a press. A browser that refuses leaves the game as it was. */
export async function enterFullscreen(): Promise<void> {
  try {
    await document.documentElement.requestFullscreen({ navigationUI: 'hide' });
    await (screen.orientation as ScreenOrientation & { lock(way: string): Promise<void> }).lock('landscape');
  } catch {
    // Desktops cannot lock their orientation, and an iPhone has no fullscreen for pages.
  }
}

export const toggleFullscreen = (): Promise<void> =>
  document.fullscreenElement ? document.exitFullscreen() : enterFullscreen();
