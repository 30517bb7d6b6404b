// Contact sheets of Ashfall's fighters. `npm run sheet -- --help` lists the options.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Command } from 'commander';
import { bodiesOf } from '../../src/ashfall/view/cast/bodies/wardrobe.ts';
import { Library } from '../../src/cli/content/library.ts';
import { launchOptions } from '../browser/browsers.ts';
import { openStudio } from './browser.ts';
import { cuesOf } from './cues.ts';
import type { Order } from './sheets.ts';

const command = new Command('sheet')
  .argument('[subjects...]', "kinds of enemy, and the knight's weapons; all of them if none is given")
  .option('--clips <list>', 'only these rows, such as light1,walk', (text) => text.split(','))
  .option('--black', 'silhouettes at their size on a phone: a line-up, and the wind-ups side by side')
  .option('--portrait', 'large views from all round, standing or in each of --clips')
  .option('--armour <name>', "the knight's armour")
  .option('--shield <name>', "the knight's shield")
  .option('--enraged', 'a boss in its last phase')
  .option('--every <ticks>', 'a picture every so many ticks, instead of at the telling ones', Number)
  .option('--size <pixels>', "a fighter's height in the pictures", Number)
  .option('--slope <degrees>', 'ground that rises ahead, or falls if negative', Number, 0)
  .option('--left', 'facing left')
  .option('--no-marks', 'without hitboxes and the ground')
  .option('--out <folder>', 'where the sheets go', 'shots')
  .parse();
const { clips, black, portrait, armour, shield, enraged, every, size, slope, left, marks, out } = command.opts();

const rules = new Library(process.env.CONTENT_FOLDER ?? 'content').ashfallRules();
const everyone = Object.keys({ ...rules.weapons, ...rules.enemies });
const subjects = command.args.length > 0 ? command.args : everyone;

function demand(names: (string | undefined)[], known: string[]): void {
  const unknown = names.find((name) => name && !known.includes(name));
  if (unknown) command.error(`There is no "${unknown}"; choose from ${[...new Set(known)].join(', ')}`);
}

demand(subjects, everyone);
demand([armour], Object.keys(rules.armours));
demand([shield], Object.keys(rules.shields));
demand(
  clips ?? [],
  subjects.flatMap((subject) => Object.keys(cuesOf(subject, rules))),
);

const gear = { ...rules.knight.gear, ...(armour && { armour }), ...(shield && { shield }) };
const bodies = subjects.flatMap((subject) =>
  subject in rules.weapons ? bodiesOf('knight', { ...gear, weapon: subject }) : [subject],
);
const phaseOf = (subject: string) => (enraged && rules.enemies[subject]?.boss?.phases.length) || 0;
const order: Order = {
  settings: subjects.map((subject) => ({
    rules,
    subject,
    gear,
    phase: phaseOf(subject),
    slope,
    facing: left ? -1 : 1,
  })),
  bodies: [...new Set(bodies)],
  style: (black && 'black') || (portrait && 'portrait') || 'clips',
  clips,
  every,
  size,
  marks,
};

const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  page.on('pageerror', (error) => console.error(error));
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
  await openStudio(page, order);
  mkdirSync(out, { recursive: true });
  for (const [name, pages] of Object.entries(await page.evaluate((wanted) => window.makeSheets(wanted), order))) {
    pages.forEach((address, i) => {
      const path = join(out, `${name}-${i + 1}.png`);
      writeFileSync(path, address.slice(address.indexOf(',') + 1), 'base64');
      console.log(path);
    });
  }
} finally {
  await browser.close();
}
