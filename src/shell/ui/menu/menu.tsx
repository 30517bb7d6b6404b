import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { controlsFor, MENU_BINDINGS } from '../../input/bindings.ts';
import { isBrowserKey } from '../../input/keyboard.ts';
import type { Chime } from '../../sound/soundtrack.ts';
import { useChime, usePresses, useShell } from '../context.ts';
import { HEADINGS, neighbour } from './focus.ts';
import { ScrollingList } from './scrolling.tsx';
import { useStack } from './stack.tsx';

interface MenuProps {
  title: string;
  /** A class for the style sheets. */
  kind?: string;
  /** What going back does, if not to close the menu. At the bottom of a stack there is nothing to close. */
  onBack?: () => void;
  /** False where the menu has its own choice for going back. */
  offersBack?: boolean;
  /** Stays in sight under the choices. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** Choices that keys, a pad and a pointer can each work alone. While it is open the game gets no presses. */
export function Menu({ title, kind = '', onBack, offersBack = true, footer, children }: MenuProps) {
  const { text } = useShell();
  const { close } = useStack();
  const goBack = onBack ?? close;
  const chime = useChime();
  const root = useRef<HTMLDivElement>(null);
  const choices = () => [...(root.current?.querySelectorAll<HTMLElement>('.choice') ?? [])];
  useLayoutEffect(() => choices()[0]?.focus({ preventScroll: true }), []);
  usePresses((source, { repeated }) => {
    const [control] = controlsFor(MENU_BINDINGS, source);
    const focused = choices().find((choice) => choice === document.activeElement);
    if (control === 'back' && !repeated && goBack) {
      chime('back');
      goBack();
    } else if (control && !focused) choices()[0]?.focus();
    else if (control === 'confirm' && !repeated) focused?.click();
    else if (control in HEADINGS && focused) step(choices(), focused, control);
    return !isBrowserKey(source);
  });
  return (
    <div class={`veil ${kind}`}>
      <div class="menu" role="dialog" aria-modal="true" aria-label={title} ref={root}>
        <h1>{title}</h1>
        <ScrollingList>{children}</ScrollingList>
        {footer}
        {close && offersBack && <Choice label={text('menu.back')} onChoose={goBack} sound="back" />}
      </div>
    </div>
  );
}

/** CSS pixels. */
const SCROLL_STEP = 60;

/** Left and right work a stepper's arrows. Otherwise focus moves, or with nothing to choose that way the last page scrolls. */
function step(choices: HTMLElement[], focused: HTMLElement, direction: string): void {
  const arrow = focused.parentElement?.querySelector<HTMLElement>(`:scope > [data-step="${direction}"]`);
  const next = neighbour(choices, focused, HEADINGS[direction]);
  if (arrow) arrow.click();
  else if (next) next.focus();
  else {
    const { x, y } = HEADINGS[direction];
    const pages = [...(focused.closest('.menu')?.querySelectorAll('.choices') ?? [])];
    pages.at(-1)?.scrollBy(0, (x + y) * SCROLL_STEP);
  }
}

interface ChoiceProps {
  label?: string;
  /** Without it, the choice takes the focus but is closed. */
  onChoose?: () => void;
  sound?: Chime;
  children?: ComponentChildren;
}

/** Focus also moves when one menu opens another, and a tap gives focus as it chooses. Neither is a move within a menu. */
const isBeside = (choice: Element, last: EventTarget | null): boolean =>
  last instanceof Element && last.closest('.menu') === choice.closest('.menu') && !choice.matches(':active');

/** With children, they are what is seen and the label is what is read out. */
export function Choice({ label, onChoose, sound = 'choose', children }: ChoiceProps) {
  const chime = useChime();
  return (
    <button
      type="button"
      class="choice"
      aria-label={children ? label : undefined}
      aria-disabled={onChoose ? undefined : true}
      onClick={(event) => {
        // Safari gives a button no focus when it is clicked.
        event.currentTarget.focus();
        chime(onChoose ? sound : 'refuse');
        onChoose?.();
      }}
      onFocus={({ currentTarget, relatedTarget }) => isBeside(currentTarget, relatedTarget) && chime('move')}
      onPointerMove={(event) => event.pointerType === 'mouse' && event.currentTarget.focus({ preventScroll: true })}
    >
      {children ?? label}
    </button>
  );
}

/** A choice that opens another menu. */
export function Opens({ label, menu }: { label: string; menu: VNode }) {
  const { open } = useStack();
  return <Choice label={label} onChoose={() => open(menu)} />;
}

interface ConfirmProps {
  question: string;
  detail: string;
  answer: string;
  onConfirm: () => void;
}

/** The safe answer comes first, and has the focus. */
export function Confirm({ question, detail, answer, onConfirm }: ConfirmProps) {
  const { text } = useShell();
  const { close } = useStack();
  const confirm = () => {
    close?.();
    onConfirm();
  };
  return (
    <Menu title={question} kind="question" offersBack={false}>
      <p>{detail}</p>
      <Choice label={text('menu.cancel')} onChoose={() => close?.()} />
      <Choice label={answer} onChoose={confirm} />
    </Menu>
  );
}
