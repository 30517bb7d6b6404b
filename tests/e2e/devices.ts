// Stand-ins for hardware. The page reads them through the same browser interfaces as real ones.

/** A pad that hands out new objects on every poll, as browsers do. */
export class FakePad {
  constructor(readonly page) {}

  plugIn({ index = 0, mapping = 'standard', buttons = 17, axes = [0, 0, 0, 0] } = {}) {
    const pad = { id: `pad with ${buttons} buttons`, index, mapping, buttons: Array(buttons).fill(false), axes };
    return this.page.evaluate((pad) => {
      window.pad = pad;
      window.rumbles ??= [];
      const vibrationActuator = { playEffect: async (_, effect) => window.rumbles.push(effect) };
      navigator.getGamepads = () =>
        [0, 1, 2, 3].map((slot) =>
          window.pad?.index === slot
            ? {
                ...window.pad,
                connected: true,
                vibrationActuator,
                buttons: window.pad.buttons.map((pressed) => ({ pressed })),
              }
            : null,
        );
      dispatchEvent(new Event('gamepadconnected'));
      window.rig?.frames(1);
    }, pad);
  }

  unplug() {
    return this.page.evaluate(() => {
      window.pad = undefined;
      dispatchEvent(new Event('gamepaddisconnected'));
    });
  }

  /** Sets buttons and axes by index, and runs some frames. */
  set({ buttons = {}, axes = {} }, frames = 1) {
    return this.page.evaluate(
      ([buttons, axes, frames]) => {
        Object.assign(window.pad.buttons, buttons);
        Object.assign(window.pad.axes, axes);
        window.rig?.frames(frames);
      },
      [buttons, axes, frames],
    );
  }

  async tap(...buttons) {
    for (const button of buttons) for (const down of [true, false]) await this.set({ buttons: { [button]: down } });
  }
}

export const BUTTON = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** Fingers on the glass, sent as the browser's own touch input. */
export class Hand {
  private readonly fingers = new Map();

  private constructor(
    readonly page,
    readonly browser,
  ) {}

  static async on(page) {
    return new Hand(page, await page.context().newCDPSession(page));
  }

  async middleOf(control) {
    const { x, y, width } = await this.page.locator(`.touch-control[data-control="${control}"]`).last().boundingBox();
    return { x: x + width / 2, y: y + width / 2 };
  }

  /** On a control by its name, or at a point. */
  async land(id, where) {
    this.fingers.set(id, { id, ...(typeof where === 'string' ? await this.middleOf(where) : where) });
    await this.send('touchStart');
  }

  async landTogether(points) {
    for (const [id, point] of points.entries()) this.fingers.set(id, { id, ...point });
    await this.send('touchStart');
  }

  async slide(id, dx, dy = 0) {
    const finger = this.fingers.get(id);
    this.fingers.set(id, { id, x: finger.x + dx, y: finger.y + dy });
    await this.send('touchMove');
    await this.page.evaluate(() => window.rig.settle());
  }

  async lift(...ids) {
    for (const id of ids) {
      await this.send('touchEnd', [this.fingers.get(id)]);
      this.fingers.delete(id);
    }
  }

  async tap(where) {
    await this.land(9, where);
    await this.lift(9);
  }

  async cancel() {
    this.fingers.clear();
    await this.send('touchCancel');
  }

  notch(insets) {
    return this.browser.send('Emulation.setSafeAreaInsetsOverride', { insets });
  }

  private send(type, touchPoints = [...this.fingers.values()]) {
    return this.browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 844, height: 390 } };
