import { useRef } from 'preact/hooks';
import type { Source } from '../input/bindings.ts';
import { labelOf } from '../input/labels.ts';
import { useShell } from './context.ts';
import { Icon } from './icon.tsx';

export function Caps({ sources }: { sources: Source[] }) {
  const { layout, text } = useShell();
  const labels = new Map(sources.map((source) => [labelOf(source, layout.value, text), source]));
  return [...labels].map(([label, source]) => (
    <kbd key={source} data-source={source}>
      {label}
    </kbd>
  ));
}

/** A line of text in which each `[control]` becomes its key or button on the device in hand. */
export function Prompt({ line }: { line: string }) {
  return line.split(/\[(\w+)\]/).map((part, i) => (i % 2 ? <ControlCap key={i} control={part} /> : part));
}

function ControlCap({ control }: { control: string }) {
  const { devices, settings, game, text } = useShell();
  const device = devices.inHand.value;
  if (device === 'touch') {
    return (
      <kbd data-touch={control} title={text(`control.${control}`)}>
        <Icon path={game.icons[control]} />
      </kbd>
    );
  }
  const sources = settings.bindings.value[control][device];
  return sources.length > 0 ? <Caps sources={sources.slice(0, 1)} /> : <kbd>{text('controls.unbound')}</kbd>;
}

/** A prompt that fades in and out. It keeps its last words while it fades. */
export function Hint({ line }: { line: string | undefined }) {
  const shown = useRef('');
  shown.current = line ?? shown.current;
  return (
    <p class="hint" data-shown={line !== undefined} role="status">
      <Prompt line={shown.current} />
    </p>
  );
}
