// The built site in a real browser, served under a sub-path, on a clock that each test steps itself.

import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';
import sirv from 'sirv';
import { parseScript } from '../../src/core/script.ts';
import { listen, portOf } from '../../src/launcher/serving.ts';
import { Driver } from '../../tools/browser/driver.ts';
import { scriptOfProof, scriptOfRoute } from '../support/proofs.ts';

export { expect };

const SUB_PATH = '/some/where';

/** Someone at one game's page. */
export class Player extends Driver {
  constructor(
    page,
    readonly site,
    game,
  ) {
    super(page, game);
  }

  /** With no level, the title screen. The low tier keeps software drawing quick. */
  visit(level = '', query = 'tier=low') {
    return this.open(`${this.site}${this.game}/?${level && `level=${this.game}/${level}&`}${query}`);
  }

  /** From a fresh page to playing in the latest slot. */
  async start() {
    await this.visit();
    await this.page.locator('.choice').first().click();
    await this.untilPlaying();
  }

  async untilPlaying() {
    await this.page.locator('.hud').waitFor({ state: 'attached', timeout: 120_000 });
    await this.untilShown();
  }

  /** Until then the heap also holds the rehearsal's world, which changes as it goes. */
  untilRehearsed() {
    return this.page.waitForFunction(() => performance.getEntriesByName('rehearsed').length, null, { polling: 100 });
  }

  /** Lines of the script may be parted by `/`. Keys stay as its last line holds them. */
  async play(script) {
    const commands = script.match(/(?<=> )[\w ]*\w/g) ?? [];
    const vocabulary = { actions: this.controls.actions, commands };
    for (const { frame, ticks, command } of parseScript(script.replaceAll('/', '\n'), vocabulary).steps)
      await (command ? this.command(command) : this.hold(frame, ticks));
    return this.state();
  }

  /** Repeats a script until a trace line passes a test; fails if none does. */
  async repeat(script, until) {
    for (let i = 0; i < 300; i++) {
      const line = await this.play(script);
      if (until(line)) return line;
    }
    throw new Error(`"${until}" never held`);
  }

  /** Plays a shipped proof, or its start, until a trace line passes a test. */
  playProof(level, until = undefined) {
    return this.playLines(scriptOfProof(`${this.game}/${level}`), until);
  }

  /** Likewise, what Ashfall's bot plays on a route from a level's start. */
  playRoute(level, route, until = undefined) {
    return this.playLines(scriptOfRoute(`${this.game}/${level}`, route), until);
  }

  async playLines(script, until = () => false) {
    const lines = script.replace(/#.*/g, '').split('\n');
    for (const line of lines) if (until(await this.play(line))) break;
    return this.play('0');
  }

  async choose(...labels) {
    for (const name of labels) await this.page.getByRole('button', { name, exact: typeof name === 'string' }).click();
  }

  /** The name of the menu that is open, if any. */
  get menu() {
    return this.page.getByRole('dialog');
  }

  /** Puts settings in storage before the page loads, unless it has some already. */
  withSettings(settings) {
    const item = [`ashfall-ascent/${this.game}/settings`, JSON.stringify(settings)];
    return this.page.addInitScript(([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text), item);
  }

  /** Puts a save from `tests/samples` in the first slot likewise, and gives its text. */
  async withSample(name) {
    const item = [`ashfall-ascent/${this.game}/slot1`, readFileSync(`tests/samples/${name}`, 'utf8')];
    await this.page.addInitScript(([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text), item);
    return item[1];
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** As a phone does when a call comes in: nothing else is sent, and no frame follows. */
  hide() {
    return this.page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    });
  }

  /** The game's picture alone, as pixels. */
  async pixels(frameLength = 0) {
    const hidden = await this.page.addStyleTag({ content: 'main { opacity: 0 }' });
    const picture = PNG.sync.read(await this.picture(frameLength));
    await hidden.evaluate((style) => style.remove());
    return picture;
  }
}

/** The colours in a part of a picture, given as shares of its size. */
export function coloursIn({ width, height, data }, [left, top, right, bottom] = [0, 0, 1, 1]) {
  const colours = [];
  for (let y = Math.round(top * height); y < bottom * height; y++) {
    for (let x = Math.round(left * width); x < right * width; x++)
      colours.push(data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3));
  }
  return colours;
}

/** How many pixels differ plainly. */
export function difference(a, b, part = undefined) {
  const others = coloursIn(b, part);
  return coloursIn(a, part).filter((colour, i) =>
    colour.some((value, channel) => Math.abs(value - others[i][channel]) > 24),
  ).length;
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to learn what a fixture needs.
    async ({}, use) => {
      const files = sirv(process.env.SITE ?? 'dist/web');
      const server = await listen(0, (request, response) => {
        if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
        request.url = request.url.slice(SUB_PATH.length);
        return files(request, response);
      });
      await use(`http://127.0.0.1:${portOf(server)}${SUB_PATH}/`);
      server.close().closeAllConnections();
    },
    { scope: 'worker' },
  ],

  /** No test may leave an uncaught error in the page. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },

  ascent: ({ page, site }, use) => use(new Player(page, site, 'ascent')),
  ashfall: ({ page, site }, use) => use(new Player(page, site, 'ashfall')),
});
