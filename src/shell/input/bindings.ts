/** A key by its position (`KeyA`), a pad's button (`Button0`), or one way along a pad's axis (`Axis1-`). */
export type Source = string;

export type Device = 'keys' | 'pad';

export type Binding = Record<Device, Source[]>;

/** A game's actions, then `help` and `pause`, in the order that they are listed to the player. */
export type Bindings = Record<string, Binding>;

/** The standard layout, by position. */
export const PAD = {
  south: 'Button0',
  east: 'Button1',
  west: 'Button2',
  north: 'Button3',
  leftBumper: 'Button4',
  rightBumper: 'Button5',
  leftTrigger: 'Button6',
  rightTrigger: 'Button7',
  select: 'Button8',
  start: 'Button9',
} as const;

export const DIRECTIONS = {
  left: { keys: ['KeyA', 'ArrowLeft'], pad: ['Axis0-', 'Button14'] },
  right: { keys: ['KeyD', 'ArrowRight'], pad: ['Axis0+', 'Button15'] },
  up: { keys: ['KeyW', 'ArrowUp'], pad: ['Axis1-', 'Button12'] },
  down: { keys: ['KeyS', 'ArrowDown'], pad: ['Axis1+', 'Button13'] },
} satisfies Bindings;

export const SHELL_BINDINGS = {
  help: { keys: ['Tab', 'F1'], pad: [] },
  pause: { keys: ['Escape'], pad: [PAD.start] },
} satisfies Bindings;

/** Menus answer to these whatever the game's bindings are, so that nobody can be locked out. */
export const MENU_BINDINGS = {
  ...DIRECTIONS,
  confirm: { keys: ['Enter', 'Space'], pad: [PAD.south] },
  back: { keys: ['Escape', 'Backspace'], pad: [PAD.east, PAD.start] },
} satisfies Bindings;

export const controlsFor = (bindings: Bindings, source: Source): string[] =>
  Object.keys(bindings).filter((name) => bindings[name].keys.includes(source) || bindings[name].pad.includes(source));
