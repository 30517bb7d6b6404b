import { signal } from '@preact/signals';
import { type Actions, type InputFrame, InputLatch } from '../../core/input.ts';
import type { ToggleName } from '../settings/options.ts';
import type { Settings } from '../settings/settings.ts';
import { controlsFor, type Device, DIRECTIONS, type Source } from './bindings.ts';
import { listenToKeyboard } from './keyboard.ts';
import { Pads } from './pads.ts';

/** Returns whether it used the press. A used press goes no further, and is never held as an action. */
export type PressHandler = (source: Source, press: { device: Device; repeated: boolean }) => boolean;

export interface Controls {
  /** An action named `touch`, if there is one, is held while a touch screen is in hand. */
  actions: Actions;
  /** For each hold-or-toggle setting that the game offers, the actions it covers. One of them is on at a time. */
  toggles: Partial<Record<ToggleName, string[]>>;
}

/** Milliseconds of the strongest vibration. */
const VIBRATION = 160;

/** Every device as one stream of input frames. Menus take presses before the game does. */
export class Devices {
  /** The device last used, which prompts follow. */
  readonly inHand = signal<Device>(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
  /** Counts the times that everything was let go at once. */
  readonly interruptions = signal(0);
  /** When the oldest press that no frame has shown yet was made, in the time of `performance.now`. */
  pressedAt: number | undefined;
  /** Shakes the phone itself. */
  buzz = (milliseconds: number): void => void navigator.vibrate?.(milliseconds);
  private readonly latch = new InputLatch();
  private readonly pads = new Pads();
  private readonly held = new Set<Source>();
  private touched: string[] = [];
  private onPads: Source[] = [];
  private handlers: PressHandler[] = [];
  /** What is held down, and what is switched on by a toggle. */
  private down: InputFrame = 0;
  private toggled: InputFrame = 0;

  constructor(
    private readonly settings: Settings,
    private readonly controls: Controls,
  ) {
    listenToKeyboard({
      press: (source, event) => this.press(source, { device: 'keys', repeated: event.repeat }, event.timeStamp),
      release: (source) => this.release(source),
      releaseAll: () => this.releaseAll(),
    });
    const noticeTouch = (event: PointerEvent) => event.pointerType === 'touch' && this.take('touch');
    addEventListener('pointerdown', noticeTouch, { capture: true });
  }

  /** The newest handler is asked first. Returns the function that removes it. */
  handle(handler: PressHandler): () => void {
    this.handlers = [handler, ...this.handlers];
    return () => {
      this.handlers = this.handlers.filter((other) => other !== handler);
    };
  }

  /** Gives a press to the handlers alone, and says whether one used it. */
  offer(...press: Parameters<PressHandler>): boolean {
    return this.handlers.some((handler) => handler(...press));
  }

  /** Pads send no events, so this is called on every frame. */
  poll(): void {
    if (!this.pads.expected) return;
    const before = this.onPads;
    this.onPads = this.pads.held(this.settings.options.value.deadZone);
    for (const source of before) if (!this.onPads.includes(source)) this.release(source);
    for (const source of this.onPads)
      if (!before.includes(source)) this.press(source, { device: 'pad', repeated: false }, performance.now());
  }

  /** The controls that fingers now hold. */
  touch(controls: string[], time: number): void {
    this.touched = controls;
    this.record(time);
  }

  nextFrame(): InputFrame {
    return this.latch.nextFrame() | (this.inHand.value === 'touch' ? (this.controls.actions.touch ?? 0) : 0);
  }

  /** Forgets taps that no tick has taken. */
  flush(): void {
    this.latch.flush();
    this.pressedAt = undefined;
  }

  /** Whether a source is bound to left or right. */
  steers(source: Source): boolean {
    return controlsFor(this.settings.bindings.value, source).some((name) => name === 'left' || name === 'right');
  }

  /**
   * Holds a pad's left or right whose press went to a menu, as auto-repeat does for a key. Not while running is a toggle,
   * which would take it for a press.
   */
  recoverSteering(): void {
    if (this.toggleGroups().some((group) => group & this.bitsOf(['left', 'right']))) return;
    for (const source of this.onPads) if (this.steers(source)) this.held.add(source);
    this.record();
  }

  /** Turns off what a toggle has left on. What is held down stays held. */
  untoggle(): void {
    this.toggled = 0;
    this.record();
  }

  /** Leaves the input neutral, and fires nothing. */
  releaseAll(): void {
    this.held.clear();
    this.touched = [];
    this.untoggle();
    this.flush();
    this.interruptions.value++;
  }

  /** From 0 to 1, on the device in hand. */
  vibrate(strength: number): void {
    if (this.settings.options.value.vibration === 'off') return;
    if (this.inHand.value === 'pad') this.pads.rumble(strength, VIBRATION);
    else if (this.inHand.value === 'touch') this.buzz(Math.round((strength * VIBRATION) / 3));
  }

  private take(device: Device): void {
    this.inHand.value = device;
  }

  private press(source: Source, press: Parameters<PressHandler>[1], time: number): boolean {
    this.take(press.device);
    if (this.offer(source, press)) return true;
    const controls = controlsFor(this.settings.bindings.value, source);
    // Auto-repeat is no press. It does show that a direction was held through a menu or a load, and should steer.
    if (!press.repeated || controls.some((control) => control in DIRECTIONS)) this.held.add(source);
    this.record(time);
    return controls.length > 0;
  }

  private release(source: Source): void {
    this.held.delete(source);
    this.record();
  }

  private record(time?: number): void {
    const bound = [...this.held].flatMap((source) => controlsFor(this.settings.bindings.value, source));
    const down = this.bitsOf([...bound, ...this.touched]);
    const pressed = down & ~this.down;
    this.down = down;
    if (pressed) this.pressedAt ??= time;
    let frame = down;
    for (const group of this.toggleGroups()) {
      if (pressed & group) this.toggled = (this.toggled & ~group) | (pressed & group & ~this.toggled);
      frame = (frame & ~group) | (this.toggled & group);
    }
    this.latch.record(frame);
  }

  /** The actions of each setting that is at toggle rather than hold. */
  private toggleGroups(): InputFrame[] {
    return Object.entries(this.controls.toggles)
      .filter(([name]) => this.settings.options.value[name as ToggleName] !== 'hold')
      .map(([, actions]) => this.bitsOf(actions));
  }

  private bitsOf(controls: string[]): InputFrame {
    return controls.reduce((frame, control) => frame | (this.controls.actions[control] ?? 0), 0);
  }
}
