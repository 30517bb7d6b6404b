import type { Source } from './bindings.ts';

/** Shares of a stick's tilt. Up and down need more than left and right, so that a sloppy run never drops or climbs. */
const ACROSS = 0.38;
const UPRIGHT = 0.7;

/** Reads every pad as a set of held sources. Browsers hand out new objects on each poll, so none is kept. */
export class Pads {
  /** For each pad, the sources that were held all the way when it was first seen: axes that rest at one end. */
  private readonly resting = new Map<string, Source[]>();
  /** With none found, the browser is not asked again until it announces one. */
  expected = true;

  constructor() {
    addEventListener('gamepadconnected', () => {
      this.expected = true;
    });
  }

  /** A stick nearer its centre than `deadZone` is at rest. */
  held(deadZone: number): Source[] {
    const pads = connected();
    this.expected = pads.length > 0;
    return pads.flatMap((pad) => this.read(pad, deadZone));
  }

  rumble(strength: number, duration: number): void {
    const effect = { duration, strongMagnitude: strength, weakMagnitude: strength };
    // Many pads cannot, and say so by rejecting.
    for (const pad of connected()) pad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
  }

  private read(pad: Gamepad, deadZone: number): Source[] {
    const resting = this.resting.get(pad.id) ?? (pad.mapping === 'standard' ? [] : restingEnds(pad));
    this.resting.set(pad.id, resting);
    const axes = pad.axes.map((value, axis) => (resting.includes(end(axis, value)) ? 0 : value));
    const buttons = pad.buttons.flatMap((button, index) => (button.pressed ? [`Button${index}`] : []));
    return [...buttons, ...axes.flatMap((value, axis) => (tilted(axes, axis, deadZone) ? [end(axis, value)] : []))];
  }
}

/** There is no `getGamepads` on a page served without HTTPS from another machine. */
const connected = (): Gamepad[] =>
  (navigator.getGamepads?.() ?? []).filter((pad): pad is Gamepad => pad?.connected === true);

const end = (axis: number, value: number): Source => `Axis${axis}${value < 0 ? '-' : '+'}`;

const restingEnds = (pad: Gamepad): Source[] =>
  pad.axes.flatMap((value, axis) => (Math.abs(value) > 0.9 ? [end(axis, value)] : []));

/** Axes pair up into sticks: 0 with 1, and 2 with 3. */
export function tilted(axes: number[], axis: number, deadZone: number): boolean {
  const tilt = Math.hypot(axes[axis], axes[axis ^ 1] ?? 0);
  return tilt > deadZone && Math.abs(axes[axis]) > tilt * (axis % 2 === 0 ? ACROSS : UPRIGHT);
}
