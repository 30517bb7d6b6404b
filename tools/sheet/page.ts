// The half of the contact sheet that runs in the browser.

import { readModel } from '../../src/ashfall/view/cast/bodies/model.ts';
import { layOut } from './layout.ts';
import { type Order, Sheets } from './sheets.ts';
import { Studio } from './studio.ts';

const download = async (name: string) => [name, await readModel(await (await fetch(`${name}.glb`)).arrayBuffer())];

/** Returns the pages of each sheet, by its name. */
async function makeSheets(order: Order): Promise<Record<string, string[]>> {
  const { settings, bodies, style, every } = order;
  const models = Object.fromEntries(await Promise.all(bodies.map(download)));
  const studio = new Studio(models, settings[0].rules, style);
  await studio.load();
  const sheets = new Sheets(studio, order);
  if (style === 'black') {
    const rows = settings.flatMap((setting) => (every ? sheets.clips(setting) : sheets.windUps(setting)));
    return { black: layOut(every ? rows : [sheets.lineUp(), ...rows], true) };
  }
  return Object.fromEntries(
    settings.map((setting) => [
      `${setting.subject}-${style}`,
      layOut(style === 'portrait' ? sheets.portraits(setting) : sheets.clips(setting), false),
    ]),
  );
}

declare global {
  interface Window {
    makeSheets: typeof makeSheets;
  }
}

window.makeSheets = makeSheets;
