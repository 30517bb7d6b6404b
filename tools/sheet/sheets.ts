import { hitboxOf } from '../../src/ashfall/sim/combat/blows.ts';
import type { Fighter } from '../../src/ashfall/sim/state.ts';
import { boxOfBody } from '../../src/core/collision/body.ts';
import { type Box, enclose, grow } from '../../src/core/geometry.ts';
import { type Cue, cuesOf, STANDING } from './cues.ts';
import type { Row, Tile } from './layout.ts';
import { mark } from './marks.ts';
import { Rehearsal, type Setting } from './rehearsal.ts';
import { chooseStills, DRAWN_BACK, type Stills, TELL } from './stills.ts';
import type { Studio, Style } from './studio.ts';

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

/** Pixels to the height of a fighter, who is taken to be no shorter than `LEAST_HEIGHT` metres. */
const SIZE = { clips: 124, portrait: 440 };
const LEAST_HEIGHT = 1.4;
const PHONE_HEIGHT = 375;
/** Metres around a fighter, and more below it so that most pictures have their floor at one height. */
const MARGIN = 0.15;
const UNDERFOOT = 0.25;
/** Degrees by which the body is turned. */
const PORTRAITS = { side: 0, 'three-quarter': -40, front: -90, 'other side': 180, back: 70 };

/** Picks from the stills of a row. */
type Choice = (stills: [number, string][]) => [number, string][];

const captioned =
  (moment: string): Choice =>
  (stills) =>
    stills.filter(([, caption]) => caption.endsWith(moment));

/** An attack's tell, or else a moment early in the clip. */
const telling: Choice = (stills) => [...captioned(TELL)(stills), ...stills.slice(2), ...stills].slice(0, 1);

/** A row that fails, as for a clip that is not written yet, says why in its title. */
function row(title: string, take: () => Tile[]): Row {
  try {
    return { title, tiles: take() };
  } catch (error) {
    console.error(`${title}: ${error}`);
    return { title: `${title}: ${error}`, tiles: [] };
  }
}

/** The rows that each kind of sheet is made of. */
export class Sheets {
  constructor(
    private readonly studio: Studio,
    private readonly order: Order,
  ) {}

  clips(setting: Setting): Row[] {
    return this.cues(setting).map(([name, cue]) => row(`${setting.subject} ${name}`, () => this.film(setting, cue)));
  }

  portraits(setting: Setting): Row[] {
    const { studio, order } = this;
    const allRound = (cue: Cue): Tile[] => {
      const rehearsal = new Rehearsal(setting, cue);
      this.perform(rehearsal, this.stills(setting, cue, telling)).next();
      const { fighter } = rehearsal;
      return Object.entries(PORTRAITS).map(([caption, degrees]) => {
        studio.turnAbout(fighter, degrees);
        const box = grow(studio.outlineOf(fighter) ?? boxOfBody(fighter), MARGIN / 2);
        return { caption, picture: studio.photograph(fighter, box, this.scaleOf(fighter, setting)) };
      });
    };
    return this.cues(setting, order.clips ?? ['idle']).map(([name, cue]) =>
      row(`${setting.subject} ${name}`, () => allRound(cue)),
    );
  }

  lineUp(): Row {
    const standing = (setting: Setting) => this.labelled(setting.subject, setting, STANDING, telling);
    return { title: 'At their size on a phone', tiles: this.order.settings.flatMap(standing) };
  }

  windUps(setting: Setting): Row[] {
    return [TELL, DRAWN_BACK].map((moment) => ({
      title: `${setting.subject}: ${moment}`,
      tiles: this.cues(setting).flatMap(([name, cue]) => this.labelled(name, setting, cue, captioned(moment))),
    }));
  }

  private cues({ subject, rules }: Setting, wanted = this.order.clips): [string, Cue][] {
    return Object.entries(cuesOf(subject, rules)).filter(([name]) => wanted?.includes(name) ?? true);
  }

  private stills(setting: Setting, cue: Cue, choose: Choice): Stills {
    return new Map(choose([...chooseStills(new Rehearsal(setting, cue), this.order.every)]));
  }

  private labelled(caption: string, setting: Setting, cue: Cue, choose: Choice): Tile[] {
    return row(caption, () => this.film(setting, cue, choose)).tiles.map(({ picture }) => ({ picture, caption }));
  }

  private film(setting: Setting, cue: Cue, choose: Choice = (all) => all): Tile[] {
    const { studio, order } = this;
    const rehearsal = new Rehearsal(setting, cue);
    return Array.from(this.perform(rehearsal, this.stills(setting, cue, choose)), (caption) => {
      const { fighter } = rehearsal;
      const box = this.boxAround(rehearsal);
      const picture = studio.photograph(fighter, box, this.scaleOf(fighter, setting));
      if (order.marks && order.style === 'clips') mark(picture, box, rehearsal);
      return { picture, caption };
    });
  }

  /** Pauses at each still, with its caption. */
  private *perform(rehearsal: Rehearsal, stills: Stills): Generator<string> {
    if (stills.size === 0) return;
    const { troupe } = this.studio;
    const { course, sim } = rehearsal.campaign;
    troupe.show(course, sim);
    let played = 0;
    for (const _ of rehearsal.play()) {
      troupe.observe(sim);
      const caption = stills.get(played++);
      if (caption) yield caption;
    }
  }

  /** Pixels to the metre. Silhouettes are as in a boss's arena, where the game draws everyone smallest. */
  private scaleOf({ height }: Fighter, { rules }: Setting): number {
    const { style, size } = this.order;
    if (style === 'black') return this.studio.scaleOn(PHONE_HEIGHT, rules.camera.bossFieldOfView);
    return (size ?? SIZE[style]) / Math.max(LEAST_HEIGHT, height);
  }

  /** Around the fighter as the camera sees it, and around its hurtbox and its hitbox. */
  private boxAround({ fighter, campaign }: Rehearsal): Box {
    const boxes = [boxOfBody(fighter), hitboxOf(fighter, campaign.course), this.studio.outlineOf(fighter)];
    const all = enclose(boxes.filter((box) => box !== undefined));
    return grow({ ...all, bottom: Math.min(all.bottom, fighter.y - UNDERFOOT) }, MARGIN);
  }
}
