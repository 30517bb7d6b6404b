import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import { createContext, type RefObject } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { controlsFor } from '../input/bindings.ts';
import type { PressHandler } from '../input/devices.ts';
import type { Shell } from '../shell.ts';
import type { Chime } from '../sound/soundtrack.ts';

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error('This component belongs inside a ShellContext');
  return shell;
}

/** The function that plays a menu's sounds. */
export function useChime(): (name: Chime) => void {
  const { session } = useShell();
  return (name) => session.sound.peek()?.chime(name);
}

export function useEveryTick(act: () => void): void {
  const { session } = useShell();
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => session.watch(() => latest.current()), [session]);
}

/**
 * Something read from the game's state, as a signal that changes only when the reading does. Most ticks change nothing,
 * so the reading is first compared outside the signals, whose bookkeeping would cost more than it does.
 */
export function useLive<T>(read: () => T): ReadonlySignal<T> {
  const changes = useSignal(0);
  const last = useRef<T | undefined>(undefined);
  useEveryTick(() => read() !== last.current && changes.value++);
  return useComputed(() => {
    changes.value;
    last.current = read();
    return last.current;
  });
}

/** Ticks between the readings of a running clock. No eye follows more, and each has the browser lay out and paint the page. */
const CLOCK_STEP = 5;

/**
 * For a count of ticks that runs on the screen. It is written straight into an element that has no children, and is exact
 * whenever it has stopped or jumped, or the game is paused.
 */
export function useClock<E extends Element>(
  read: () => number,
  format: (ticks: number) => string,
): RefObject<E | null> {
  const { session } = useShell();
  const element = useRef<E>(null);
  const face = useMemo(() => ({ shown: Number.NaN, last: Number.NaN, text: new Text() }), []);
  const show = (ticks: number) => {
    if (ticks !== face.shown) face.text.data = format(ticks);
    face.shown = ticks;
  };
  useLayoutEffect(() => {
    element.current?.append(face.text);
    return session.paused.subscribe(() => show(read()));
  }, []);
  useEveryTick(() => {
    const ticks = read();
    if (ticks !== face.last + 1 || ticks % CLOCK_STEP === 0) show(ticks);
    face.last = ticks;
  });
  return element;
}

/** Counts the ticks in which something happened, however many of them one frame runs. */
export function useEventCount(happened: () => boolean): ReadonlySignal<number> {
  const count = useSignal(0);
  useEveryTick(() => happened() && count.value++);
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
