import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { controlsFor } from '../input/bindings.ts';
import type { PressHandler } from '../input/devices.ts';
import type { Shell } from '../shell.ts';

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('This component belongs inside a ShellContext');
  return shell;
}

/** Something read from the game's state, as a signal that changes only when the reading does. */
export function useLive<T>(read: () => T): ReadonlySignal<T> {
  const { ticks } = useShell().session;
  return useComputed(() => {
    ticks.value;
    return read();
  });
}

/** Counts the ticks in which something happened, however many of them one frame runs. */
export function useEventCount(happened: () => boolean): ReadonlySignal<number> {
  const { ticks } = useShell().session;
  const count = useSignal(0);
  useLayoutEffect(() => ticks.subscribe(() => happened() && count.value++), [ticks]);
  return count;
}

/** Takes presses ahead of the game, and of anything mounted earlier. */
export function usePresses(handler: PressHandler): void {
  const { devices } = useShell();
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => devices.handle((source, press) => latest.current(source, press)), [devices]);
}

export function useControl(control: string, act: () => void): void {
  const { settings, session } = useShell();
  usePresses((source, { repeated }) => {
    const bound = !session.paused.value && controlsFor(settings.bindings.value, source).includes(control);
    if (bound && !repeated) act();
    return bound;
  });
}
