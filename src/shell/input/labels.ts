import { type ReadonlySignal, signal } from '@preact/signals';
import type { Text } from '../text.ts';
import type { Source } from './bindings.ts';

/** What is printed on each key of the player's keyboard, by position. Empty where the browser does not tell. */
export type Layout = ReadonlyMap<string, string>;

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Layout> };
  }
}

export function watchLayout(): ReadonlySignal<Layout> {
  const layout = signal<Layout>(new Map());
  const keep = (map: Layout) => {
    layout.value = map;
  };
  // A page inside a frame is refused the layout, and then labels keys by position.
  navigator.keyboard?.getLayoutMap().then(keep, () => {});
  return layout;
}

const KEYS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'L3', 'R3'];
const DPAD = ['↑', '↓', '←', '→'];
const STICK: Record<string, string> = { 'Axis0-': '←', 'Axis0+': '→', 'Axis1-': '↑', 'Axis1+': '↓' };

export function labelOf(source: Source, layout: Layout, text: Text): string {
  const button = Number(/^Button(\d+)$/.exec(source)?.[1]);
  if (BUTTONS[button]) return BUTTONS[button];
  if (DPAD[button - BUTTONS.length]) return `${text('pad.dpad')} ${DPAD[button - BUTTONS.length]}`;
  if (STICK[source]) return `${text('pad.stick')} ${STICK[source]}`;
  if (!Number.isNaN(button)) return text('pad.button', { number: button + 1 });
  if (source.startsWith('Axis')) return text('pad.axis', { axis: source.slice('Axis'.length) });
  if (source === 'Space') return text('key.space');
  return (
    KEYS[source] ?? layout.get(source)?.toUpperCase() ?? source.replace(/^(Key|Digit)/, '').replace('Numpad', 'Num ')
  );
}
