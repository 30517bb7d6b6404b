// Someone with maps of their own, and links to them.

import { readFileSync } from 'node:fs';
import { ascent, mapText } from '../support/maps.ts';
import { test as base, expect, Player } from './fixtures.ts';

export { expect };

export const starter = (game) => readFileSync(`content/${game}/starter.tmx`, 'utf8');

/** For Ascent: two floors at y = 0 with a gap from x = 300, and a goal on the second. */
export const gapMap = (gap, name = 'The Gap') =>
  mapText(
    [
      ascent.spawn(100, 0),
      ascent.solid(0, 300, -200, 0),
      ascent.solid(300 + gap, 700 + gap, -200, 0),
      ascent.box('goal', 600 + gap, 660 + gap, 0, 100),
    ],
    { name },
  );

export class Designer extends Player {
  /** Files are given by name. `type` may be `dragover`. */
  drag(files, type = 'drop') {
    return this.page.evaluate(
      ([files, type]) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
      },
      [files, type],
    );
  }

  /** Does something that opens a level, and waits for that level's first frame. */
  async opening(act) {
    await this.page.evaluate(() => {
      window.rig.frames(1, { length: 0 });
      performance.clearMarks();
    });
    await act();
    const playable = () => window.rig.frames(1, { length: 0 }) || performance.getEntriesByName('playable').length > 0;
    await this.page.waitForFunction(playable, undefined, { polling: 30, timeout: 120_000 });
    return this.state();
  }

  drop(files) {
    return this.opening(() => this.drag(files));
  }

  /** By way of the pause menu. */
  async pauseAnd(...labels) {
    await this.page.keyboard.press('Escape');
    await this.choose(...labels);
  }

  /** Makes a choice that shares something, and gives the link that is shown. */
  async link(...labels) {
    await this.choose(...labels);
    return this.page.getByRole('textbox').inputValue();
  }

  /** Loads the page anew. */
  async follow(link) {
    await this.page.goto('about:blank');
    await this.open(link.replace('#', '?tier=low#'));
  }

  /** As when a link is pasted into the address of a page that is open. */
  paste(link) {
    return this.page.evaluate((hash) => location.assign(hash), link.slice(link.indexOf('#')));
  }

  /** The titles and file names in the open list of levels. */
  get kept() {
    return this.menu.locator('h2:last-of-type ~ .choice:not(:last-child)');
  }

  get notice() {
    return this.page.locator('.notice');
  }
}

export const test = base.extend({
  ascent: ({ page, site }, use) => use(new Designer(page, site, 'ascent')),
  ashfall: ({ page, site }, use) => use(new Designer(page, site, 'ashfall')),
});
