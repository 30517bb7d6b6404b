import type { Text } from '../text.ts';
import type { Source } from './bindings.ts';

/** What is printed on each key of the player's keyboard, by position. Empty where the browser does not tell. */
export type Layout = ReadonlyMap<string, string>;

declare global {
  interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Layout> };
  }
}

const KEYS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  ShiftLeft: 'Shift',
  ShiftRight: 'Shift',
};

const BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'L3', 'R3'];
const DPAD = ['↑', '↓', '←', '→'];
const STICK: Record<string, string> = { 'Axis0-': '←', 'Axis0+': '→', 'Axis1-': '↑', 'Axis1+': '↓' };

export function labelOf(source: Source, layout: Layout, text: Text): string {
  const button = Number(/^Button(\d+)$/.exec(source)?.[1]);
  if (BUTTONS[button]) return BUTTONS[button];
  if (DPAD[button - BUTTONS.length]) return `${text('pad.dpad')} ${DPAD[button - BUTTONS.length]}`;
  if (STICK[source]) return `${text('pad.stick')} ${STICK[source]}`;
  return KEYS[source] ?? layout.get(source)?.toUpperCase() ?? source.replace(/^(Key|Digit)/, '');
}
