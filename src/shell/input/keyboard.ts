import type { Source } from './bindings.ts';

interface KeyboardListener {
  /** Returns whether the game has a use for the key, which keeps it from the browser. */
  press(source: Source, event: KeyboardEvent): boolean;
  release(source: Source): void;
  releaseAll(): void;
}

/** The two Shift keys are one source. */
const sourceOf = ({ code }: KeyboardEvent): Source => code.replace(/^Shift(Left|Right)$/, 'Shift');

export function listenToKeyboard(listener: KeyboardListener): void {
  addEventListener('keydown', (event) => {
    // Shortcuts such as Ctrl+R and Ctrl+W are the browser's.
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (listener.press(sourceOf(event), event)) event.preventDefault();
  });
  addEventListener('keyup', (event) => {
    // macOS sends no keyup for keys that are let go while Meta is down.
    if (event.key === 'Meta') listener.releaseAll();
    else listener.release(sourceOf(event));
  });
}

/** Tab and the function keys stay the browser's, even in a menu. */
export const isBrowserKey = (source: Source): boolean => /^(Tab|F\d+)$/.test(source);
