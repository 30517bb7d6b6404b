// The half of the contact sheet that runs in the browser.

import { hitboxOf } from '../../src/ashfall/sim/combat/blows.ts';
import { isBoss } from '../../src/ashfall/sim/fighter.ts';
import { readModel } from '../../src/ashfall/view/cast/model.ts';
import { type Box, enclose, grow } from '../../src/core/geometry.ts';
import { type Cue, cuesOf } from './cues.ts';
import { layOut, type Row, type Tile } from './layout.ts';
import { boxOf, mark } from './marks.ts';
import { Rehearsal, type Setting } from './rehearsal.ts';
import { chooseStills, DRAWN_BACK, type Stills, TELL } from './stills.ts';
import { Studio, type Style } from './studio.ts';

export interface Order {
  settings: Setting[];
  /** The bodies that they need, which are served as `NAME.glb`. */
  bodies: string[];
  style: Style;
  clips?: string[];
  every?: number;
  /** Pixels to the height of a fighter. */
  size?: number;
  marks: boolean;
}

const SIZE = { clips: 124, portrait: 440 };
const PHONE_HEIGHT = 375;
/** Metres around a fighter, and more below it for a slope or a plunge. */
const MARGIN = 0.15;
const UNDERFOOT = 0.25;
/** Degrees by which the body is turned. */
const PORTRAITS = { side: 0, 'three-quarter': -40, front: -90, 'other side': 180, back: 70 };

function* perform({ troupe }: Studio, rehearsal: Rehearsal, stills: Stills): Generator<string> {
  const { course, sim } = rehearsal.campaign;
  troupe.show(course, sim);
  let played = 0;
  for (const _ of rehearsal.play()) {
    troupe.observe(sim);
    const caption = stills.get(played++);
    if (caption) yield caption;
  }
}

/** Around the fighter as the camera sees it, and around its hurtbox and its hitbox. */
function boxAround(studio: Studio, { fighter, campaign }: Rehearsal): Box {
  const hurtbox = boxOf(fighter);
  const { left, right, top } = enclose([
    hurtbox,
    hitboxOf(fighter, campaign.course) ?? hurtbox,
    studio.outlineOf(fighter) ?? hurtbox,
  ]);
  return grow({ left, right, top, bottom: fighter.y - UNDERFOOT }, MARGIN);
}

function film(studio: Studio, setting: Setting, cue: Cue, order: Order, wanted = (_caption: string) => true): Tile[] {
  const rehearsal = new Rehearsal(setting, cue);
  const { camera } = setting.rules;
  const { fighter, campaign } = rehearsal;
  const fieldOfView = isBoss(fighter, campaign.course) ? camera.bossFieldOfView : camera.fieldOfView;
  const black = order.style === 'black';
  const scale = black
    ? studio.scaleOn(PHONE_HEIGHT, fieldOfView)
    : (order.size ?? SIZE.clips) / Math.max(1.4, fighter.height);
  const tiles: Tile[] = [];
  for (const caption of perform(studio, rehearsal, chooseStills(new Rehearsal(setting, cue), order.every))) {
    if (!wanted(caption)) continue;
    const box = boxAround(studio, rehearsal);
    const picture = studio.photograph(rehearsal.fighter, box, scale);
    if (order.marks && !black) mark(picture, box, rehearsal);
    tiles.push({ picture, caption });
  }
  return tiles;
}

/** A row that fails, as for a clip that is not written yet, says why in its title. */
function row(title: string, take: () => Tile[]): Row {
  try {
    return { title, tiles: take() };
  } catch (error) {
    console.error(`${title}: ${error}`);
    return { title: `${title}: ${error}`, tiles: [] };
  }
}

function chosenCues({ subject, rules }: Setting, { clips }: Order): [string, Cue][] {
  return Object.entries(cuesOf(subject, rules)).filter(([name]) => clips?.includes(name) ?? true);
}

const clipRows = (studio: Studio, setting: Setting, order: Order): Row[] =>
  chosenCues(setting, order).map(([name, cue]) =>
    row(`${setting.subject} ${name}`, () => film(studio, setting, cue, order)),
  );

function portraitRows(studio: Studio, setting: Setting, order: Order): Row[] {
  const { rotation } = studio.troupe.bodies;
  const portraits = (cue: Cue): Tile[] => {
    const rehearsal = new Rehearsal(setting, cue);
    const stills = chooseStills(new Rehearsal(setting, cue));
    const middle = [...stills][Math.min(2, stills.size - 1)];
    perform(studio, rehearsal, new Map([middle])).next();
    const { fighter } = rehearsal;
    return Object.entries(PORTRAITS).map(([caption, degrees]) => {
      rotation.y = (degrees * Math.PI) / 180;
      const box = grow(studio.outlineOf(fighter) ?? boxOf(fighter), MARGIN / 2);
      const scale = (order.size ?? SIZE.portrait) / Math.max(1.4, fighter.height);
      return { caption, picture: studio.photograph(fighter, box, scale) };
    });
  };
  const cues = chosenCues(setting, { ...order, clips: order.clips ?? ['idle'] });
  return cues.map(([name, cue]) => row(`${setting.subject} ${name}`, () => portraits(cue)));
}

/** The line-up, and then each fighter's wind-ups side by side. */
function blackRows(studio: Studio, order: Order): Row[] {
  const at = (moment: string, setting: Setting, cue: Cue, caption: string): Tile[] =>
    row(caption, () => film(studio, setting, cue, order, (still) => still.endsWith(moment)).slice(0, 1)).tiles.map(
      (tile) => ({ ...tile, caption }),
    );
  const lineUp = order.settings.flatMap((setting) => at('', setting, { film: '8' }, setting.subject));
  const windUps = order.settings.flatMap((setting) =>
    [TELL, DRAWN_BACK].map((moment) => ({
      title: `${setting.subject}: ${moment}`,
      tiles: chosenCues(setting, order)
        .filter(([, { film: moves }]) => Array.isArray(moves))
        .flatMap(([name, cue]) => at(moment, setting, cue, name)),
    })),
  );
  return [{ title: 'At their size on a phone', tiles: lineUp }, ...windUps];
}

/** Returns the pages of each sheet, by its name. */
async function makeSheets(order: Order): Promise<Record<string, string[]>> {
  const { settings, bodies, style } = order;
  const load = async (name: string) => [name, await readModel(await (await fetch(`${name}.glb`)).arrayBuffer())];
  const studio = new Studio(Object.fromEntries(await Promise.all(bodies.map(load))), settings[0].rules.camera, style);
  await studio.load();
  if (style === 'black')
    return {
      black: layOut(
        order.every ? settings.flatMap((setting) => clipRows(studio, setting, order)) : blackRows(studio, order),
        true,
      ),
    };
  const rows = style === 'portrait' ? portraitRows : clipRows;
  return Object.fromEntries(
    settings.map((setting) => [`${setting.subject}-${style}`, layOut(rows(studio, setting, order), false)]),
  );
}

declare global {
  interface Window {
    makeSheets: typeof makeSheets;
  }
}

window.makeSheets = makeSheets;
