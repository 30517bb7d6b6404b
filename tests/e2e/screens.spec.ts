// Every screen, at three sizes and in both languages. With SCREENS=FOLDER it also keeps a picture of each.

import AxeBuilder from '@axe-core/playwright';
import { parseStrings } from '../../bake/strings.ts';
import { readText } from '../../src/cli/content/files.ts';
import { Designer, expect, test } from './designer.ts';
import { Hand } from './devices.ts';

import { layoutFaults } from './layout.ts';
import { tour } from './tour.ts';

const STRINGS = parseStrings(readText('content/strings.csv'));
const NO_NOTCH = { left: 0, right: 0, bottom: 0 };

const DEVICES = {
  '667x375': { viewport: { width: 667, height: 375 }, touch: true, insets: NO_NOTCH },
  '844x390': { viewport: { width: 844, height: 390 }, touch: true, insets: { left: 47, right: 47, bottom: 21 } },
  '1920x1080': { viewport: { width: 1920, height: 1080 }, touch: false, insets: NO_NOTCH },
};

/** The tour that every run takes: the smallest screen, in the longer language, through all the menus that the games share. */
const ALWAYS = 'ascent 667x375 es';

/** Screens whose pictures need the game drawn behind them. */
const SEE_THROUGH =
  /^(title|playing|banner|timer|medal|victory|watching|lineup|show-me|stepping|boss|epitaph|lesson|wayshrine|smith|gear|found|toll|district|inscription|sexton|conversation|entrance|epilogue|roll)$/;

for (const game of ['ascent', 'ashfall']) {
  for (const [size, { viewport, touch, insets }] of Object.entries(DEVICES)) {
    for (const [language, words] of Object.entries(STRINGS)) {
      test.describe(() => {
        test.use({ viewport, hasTouch: touch, isMobile: touch, locale: language });
        const tag = `${game} ${size} ${language}` === ALWAYS ? [] : '@full';
        test(`${game} at ${size} in ${language}: nothing is cut off, overlaps or fails axe`, { tag }, async ({
          page,
          site,
        }) => {
          test.slow();
          const player = new Designer(page, site, game);
          await (await Hand.on(page)).notch(insets);
          // Fullscreen would change the size under test.
          await page.addInitScript(() => {
            Element.prototype.requestFullscreen = async () => {};
          });
          for await (const screen of tour(player, words)) {
            if (screen === 'playing' && touch) await page.touchscreen.tap(330, 200);
            await page.evaluate(() => {
              for (const animation of document.getAnimations())
                if (animation.effect.getTiming().iterations === 1) animation.finish();
              return document.fonts.ready;
            });
            if (process.env.SCREENS) {
              if (SEE_THROUGH.test(screen)) await page.evaluate(() => window.rig.draw());
              await page.screenshot({ path: `${process.env.SCREENS}/${game}-${size}-${language}-${screen}.png` });
            }
            expect.soft(await page.evaluate(layoutFaults, insets), screen).toEqual([]);
            if (language !== 'es') continue;
            const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
            const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
            expect
              .soft(
                serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
                screen,
              )
              .toEqual([]);
          }
        });
      });
    }
  }
}
