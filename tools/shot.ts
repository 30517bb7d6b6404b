// Takes pictures of the real game at chosen ticks of a script. `npm run shot -- --help` lists the options.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { Command } from 'commander';
import { createServer } from 'vite';
import { readText } from '../src/cli/content/files.ts';
import { Library } from '../src/cli/content/library.ts';
import { parseScript, ticksOf } from '../src/core/script.ts';
import { launchOptions } from './browser/browsers.ts';
import { Driver } from './browser/driver.ts';

const numbers = (text: string) => text.split(/[,x]/).map(Number);

const command = new Command('shot')
  .argument('<level>', 'a level id')
  .option('--inputs <file>', 'the script to play, commands and all')
  .option('--ticks <list>', 'the ticks to take, such as 0,30,45', numbers, [0])
  .option('--at <places...>', 'start at each of these X,Y in the map, in turn')
  .option('--tier <name>', 'low, mid or high', 'high')
  .option('--size <WxH>', 'the window', numbers, [1280, 720])
  .option('--wait <ms>', 'real time to allow before each picture, for scenery that is still being dressed', Number, 0)
  .option('--no-hud', 'hide the HUD')
  .option('--out <folder>', 'where the pictures go', 'shots')
  .parse();
const [level] = command.args;
const options = command.opts();

const [game] = level.split('/');
const { vocabulary } = new Library(process.env.CONTENT_FOLDER ?? 'content').open(level);
const { steps } = parseScript(options.inputs ? readText(options.inputs) : '', vocabulary);

/** Plays the part of the script between two ticks. Past its end, nothing is held. */
async function play(driver: Driver, from: number, to: number): Promise<void> {
  let start = 0;
  for (const step of [...steps, { ticks: to, frame: 0 }]) {
    const ticks = Math.min(to, start + ticksOf(step)) - Math.max(from, start);
    if ('frame' in step && ticks > 0) await driver.hold(step.frame, ticks);
    else if ('command' in step && start >= from && start < to) await driver.command(step.command);
    start += ticksOf(step);
  }
}

async function shoot(driver: Driver, name: string): Promise<void> {
  let played = 0;
  for (const tick of options.ticks as number[]) {
    await play(driver, played, tick);
    played = tick;
    await setTimeout(options.wait);
    const path = join(options.out, `${name}-${String(tick).padStart(5, '0')}.png`);
    writeFileSync(path, await driver.picture());
    const { x, y, state } = (await driver.state()) ?? {};
    console.log(`${path}  ${state} at ${x?.toFixed(1)},${y?.toFixed(1)}`);
  }
}

mkdirSync(options.out, { recursive: true });
const server = await (await createServer({ logLevel: 'error', server: { port: 0, hmr: false, watch: null } })).listen();
const browser = await chromium.launch(launchOptions());
try {
  for (const at of options.at ?? ['']) {
    const page = await browser.newPage({ viewport: { width: options.size[0], height: options.size[1] } });
    page.on('pageerror', (error) => console.error(error));
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    const driver = new Driver(page, game);
    await driver.open(`${server.resolvedUrls?.local[0]}${game}/?level=${level}&tier=${options.tier}&at=${at}`);
    // What the script summons or equips may still be on its way.
    if (steps.some((step) => 'command' in step)) await page.waitForLoadState('networkidle');
    if (!options.hud) await page.addStyleTag({ content: 'main { display: none }' });
    await shoot(driver, [level.replace('/', '-'), at].filter(Boolean).join('-'));
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
