import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { controlsFor, MENU_BINDINGS } from '../input/bindings.ts';
import { usePresses } from './context.ts';

interface MenuProps {
  title: string;
  onBack?: () => void;
  children: ComponentChildren;
}

/** A column of choices that keys, a pad and a pointer can each work alone. While it is open the game gets no presses. */
export function Menu({ title, onBack, children }: MenuProps) {
  const root = useRef<HTMLDivElement>(null);
  const choices = () => [...(root.current?.querySelectorAll<HTMLElement>('.choice') ?? [])];
  const move = (by: number) => {
    const all = choices();
    const at = all.indexOf(document.activeElement as HTMLElement);
    all.at(at < 0 ? 0 : (at + by) % all.length)?.focus();
  };
  useLayoutEffect(() => choices()[0]?.focus(), [title]);
  usePresses((source, repeated) => {
    const [control] = controlsFor(MENU_BINDINGS, source);
    if (control === 'up') move(-1);
    else if (control === 'down' || source === 'Tab') move(1);
    else if (control === 'confirm' && !repeated) (document.activeElement as HTMLElement).click();
    else if (control === 'back' && !repeated) onBack?.();
    // Function keys stay the browser's.
    return !/^F\d+$/.test(source);
  });
  return (
    <div class="veil">
      <div class="menu" role="dialog" aria-modal="true" aria-label={title} ref={root}>
        <h1>{title}</h1>
        {children}
      </div>
    </div>
  );
}

export function Choice({ label, onChoose }: { label: string; onChoose: () => void }) {
  return (
    <button type="button" class="choice" onClick={onChoose} onPointerMove={(event) => event.currentTarget.focus()}>
      {label}
    </button>
  );
}
