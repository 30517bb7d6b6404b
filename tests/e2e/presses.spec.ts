// A press shows in the next frame, wherever that falls between two ticks.

import { BUTTON, FakePad, Hand, PHONE } from './devices.ts';
import { expect, Player, test } from './fixtures.ts';

test.use(PHONE);

/** At 144 Hz, a tick begins in one frame of every two or three. */
const PHASES = 3;

for (const [game, level, tag] of [
  ['ascent', '01', ''],
  ['ashfall', 'movement-gym', ' @full'],
]) {
  test(`${game}: a key, a button or a touch shows in the next frame, at 60 and 144 Hz${tag}`, async ({
    page,
    site,
  }) => {
    const player = new Player(page, site, game);
    await player.visit(level);
    const [pad, hand] = [new FakePad(page), await Hand.on(page)];
    await pad.plugIn();
    const jumps = {
      key: (down) => page.keyboard[down ? 'down' : 'up']('Space'),
      button: (down) => pad.set({ buttons: { [BUTTON.south]: down } }, 0),
      touch: (down) => (down ? hand.land(0, 'jump') : hand.lift(0)),
    };
    const stateAfter = (count, hertz) =>
      page.evaluate(
        ([count, length]) => window.rig.frames(count, { length }) ?? window.game.state(),
        [count, 1000 / hertz],
      );
    for (const [device, jump] of Object.entries(jumps)) {
      if (device === 'touch') await hand.tap({ x: 420, y: 120 });
      for (const hertz of [60, 144]) {
        for (let phase = 0; phase < (hertz === 60 ? 1 : PHASES); phase++) {
          await player.wait(90);
          const before = await stateAfter(1 + phase, hertz);
          await jump(true);
          const { grounded, y } = await stateAfter(1, hertz);
          expect([before.grounded, grounded, y === before.y], `${device} at ${hertz} Hz`).toEqual([true, false, false]);
          await jump(false);
        }
      }
    }
  });
}
