import { type ReadonlySignal, signal } from '@preact/signals';
import { type Actions, type InputFrame, InputLatch } from '../../core/input.ts';
import { type Bindings, controlsFor, type Device, type Source } from './bindings.ts';
import { listenToKeyboard } from './keyboard.ts';
import { Pads } from './pads.ts';

/** Returns whether it used the press. A used press goes no further, and is never held as an action. */
export type PressHandler = (source: Source, repeated: boolean) => boolean;

/** Every device as one stream of input frames. Menus take presses before the game does. */
export class Devices {
  /** The device last used, which prompts follow. */
  readonly inHand = signal<Device>('keys');
  private readonly latch = new InputLatch();
  private readonly pads = new Pads();
  private readonly held = new Set<Source>();
  private onPads: Source[] = [];
  private handlers: PressHandler[] = [];

  /** `interrupted` is called when the player can no longer be assumed to have control. */
  constructor(
    readonly bindings: ReadonlySignal<Bindings>,
    private readonly actions: Actions,
    interrupted: () => void,
  ) {
    const interrupt = () => {
      this.releaseAll();
      interrupted();
    };
    listenToKeyboard({
      press: (source, repeated) => this.press(source, 'keys', repeated),
      release: (source) => this.release(source),
      releaseAll: () => this.releaseAll(),
    });
    addEventListener('blur', interrupt);
    addEventListener('gamepaddisconnected', interrupt);
    document.addEventListener('visibilitychange', interrupt);
  }

  /** The newest handler is asked first. Returns the function that removes it. */
  handle(handler: PressHandler): () => void {
    this.handlers = [handler, ...this.handlers];
    return () => {
      this.handlers = this.handlers.filter((other) => other !== handler);
    };
  }

  /** Pads send no events, so this is called on every frame. */
  poll(): void {
    const before = this.onPads;
    this.onPads = this.pads.held();
    for (const source of before) if (!this.onPads.includes(source)) this.release(source);
    for (const source of this.onPads) if (!before.includes(source)) this.press(source, 'pad', false);
  }

  nextFrame(): InputFrame {
    return this.latch.nextFrame();
  }

  /** Forgets taps that were made while no tick was running. */
  flush(): void {
    this.latch.flush();
  }

  private press(source: Source, device: Device, repeated: boolean): boolean {
    this.inHand.value = device;
    if (this.handlers.some((handler) => handler(source, repeated))) return true;
    if (!repeated) this.held.add(source);
    this.record();
    return controlsFor(this.bindings.value, source).length > 0;
  }

  private release(source: Source): void {
    this.held.delete(source);
    this.record();
  }

  private releaseAll(): void {
    this.held.clear();
    this.record();
    this.flush();
  }

  private record(): void {
    const controls = [...this.held].flatMap((source) => controlsFor(this.bindings.value, source));
    this.latch.record(controls.reduce((frame, control) => frame | (this.actions[control] ?? 0), 0));
  }
}
