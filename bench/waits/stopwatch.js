// Times what a player waits for in the real page, from an event until its result can be seen.

import { setTimeout as sleep } from 'node:timers/promises';
import { Designer } from '../../tests/e2e/designer.ts';

/** Milliseconds. The page is quiet when it is no busier than this over a span. */
const QUIET = { busy: 20, span: 400 };

/** Runs in the page. Frames go on, with the game's clock still, until a level has drawn or another menu is laid out. */
async function untilDone({ act, target, shows }) {
  const menu = () => [...document.querySelectorAll('[role=dialog]')].find((dialog) => dialog.checkVisibility());
  const breathe = () => new Promise((resolve) => setTimeout(resolve));
  const before = menu()?.textContent;
  const isDone = {
    level: () => performance.getEntriesByName('playable').length > 0,
    menu: () => menu() !== undefined && menu().textContent !== before,
    tick: () => true,
  }[shows];
  const acts = {
    click: () => target.click(),
    key: () => {
      for (const type of ['keydown', 'keyup'])
        document.body.dispatchEvent(new KeyboardEvent(type, { key: target, code: target, bubbles: true }));
    },
    drop: () => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([target], 'level.tmj'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    link: () => location.assign(target),
    // For what the game does by itself, some ticks from now. Only the last of them is timed.
    ticks: async () => {
      for (let tick = 0; window.game.state() && !isDone(); tick++) {
        if (tick > 600) throw new Error(`No ${shows} came.`);
        began = performance.now();
        window.rig.frames(1);
        await breathe();
      }
    },
  };
  performance.clearMarks();
  let began = performance.now();
  await acts[act]();
  for (;;) {
    window.rig.frames(1, { length: shows === 'tick' ? 17 : 0 });
    // The interface is updated in a microtask.
    await null;
    if (isDone()) break;
    if (performance.now() - began > 60_000) throw new Error(`No ${shows} came.`);
    await breathe();
  }
  document.body.getBoundingClientRect();
  const waited = performance.now() - began;
  await window.rig.settle();
  return waited;
}

/** Each way of acting gives milliseconds: of the page's CPU, and by the clock. `shows` names what is waited for. */
export class Stopwatch extends Designer {
  static async on(page, site, game) {
    const player = new Stopwatch(page, site, game).metered();
    player.devtools = await page.context().newCDPSession(page);
    await player.devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    return player;
  }

  async untilShown() {
    await super.untilShown();
    await this.page.evaluate(() => Object.assign(window.meter, { skipping: true }).frames);
  }

  /** A level waits for the workers too. A menu does not, though they may be busy behind it. */
  async busy(shows) {
    const wanted = shows === 'level' ? 'ProcessTime' : 'TaskDuration';
    const { metrics } = await this.devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === wanted).value * 1000;
  }

  /** A player takes longer between two levels than the workers do to build ahead. */
  async untilQuiet() {
    for (let last = -1; last + QUIET.busy < (await this.busy('level')); await sleep(QUIET.span))
      last = await this.busy('level');
  }

  async time(act, target, shows) {
    if (shows === 'level') await this.untilQuiet();
    const before = await this.busy(shows);
    const clock = await this.page.evaluate(untilDone, { act, target, shows });
    return { cpu: (await this.busy(shows)) - before, clock };
  }

  async click(name, shows = 'menu') {
    const button = this.page.getByRole('button', { name, exact: typeof name === 'string' }).last();
    return this.time('click', await button.elementHandle(), shows);
  }

  pause() {
    return this.time('key', 'Escape', 'menu');
  }

  /** Opens a menu, and goes back. */
  async look(name) {
    const result = await this.click(name);
    await this.click('Back');
    return result;
  }
}
