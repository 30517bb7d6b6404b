import { type Box, grow } from '../../../core/geometry.ts';
import type { Moment } from '../moment.ts';
import { hash } from '../paint/chance.ts';
import { CLEAR, type Colour, fade, hex, light, mix, type Paint, ramp } from '../paint/colour.ts';
import { path, smoothstep, wrap } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { band, fillBox, ring } from '../paint/shapes.ts';
import { DIAMOND, GLOW } from '../paint/stamps.ts';
import { edgeOf } from '../terrain/outline.ts';
import { DANGER, INK } from '../theme.ts';
import { eachStep, Mural } from './cells.ts';
import { paintHoneycomb } from './honeycomb.ts';
import { BLOOD, HOT } from './marks.ts';
import type { Piece } from './piece.ts';

/** Each from the surface down. */
const MELT = [hex(0xff8ca8), hex(0xff3c6c), hex(0xe01450), hex(0xa80c44)];
const CRUST = [hex(0xf02860), hex(0x780c3c), hex(0x48082c), hex(0x2c0624)];
const COOLING_DEPTH = 110;
const PLATES = { width: 34, height: 17, gap: 0.17 };
const WAVE_STEP = 6;
/** The crust starts this far down, under the waves. */
const SWELL = 5;
const TROUGH = 2;
const HEAT = 80;

const BLISTER = sketch((pen) => ring(pen, { inner: 0.7, outer: 1, to: Math.PI, steps: 8 }, HOT));

/** Crests are pointed, as all that is lethal is. */
const waveAt = (x: number, seconds: number): number =>
  6 - Math.abs(Math.sin(x / 11 + seconds * 1.5)) * 5.5 + Math.sin(x / 37 - seconds * 1.1) * 1.6;

/** Melt under plates of crust, with a pale, choppy surface that blisters and spits. */
export class LavaPiece implements Piece {
  readonly bounds: Box;
  private readonly body: Mural;
  private readonly surface: Box;
  private readonly froth: Box;
  private readonly rim: Drawing;
  private readonly heat: Drawing;

  constructor(private readonly box: Box) {
    const { left, right, top } = box;
    const deep = { ...box, top: top - SWELL };
    const cooled =
      (tones: Colour[], offset: number): Paint =>
      (_, y) =>
        ramp(tones, (top - y) / COOLING_DEPTH + offset);
    this.bounds = grow(box, HEAT);
    this.surface = edgeOf(box, 'top');
    this.froth = { ...box, top: top - TROUGH, bottom: Math.max(box.bottom, top - SWELL * 2.5) };
    this.body = new Mural(deep, (pen, area) => {
      fillBox(pen, area, cooled(MELT, 0.05));
      paintHoneycomb(pen, area, PLATES, (chance) => cooled(CRUST, chance * 0.25));
    });
    this.rim = sketch((pen) => {
      fillBox(pen, { ...grow(box, 2.5), top }, mix(INK, BLOOD, 0.4));
      fillBox(pen, { ...grow(box, 1), top }, HOT);
    });
    this.heat = sketch((pen) => {
      const line = (y: number) => path([left - 40, y], [left + 10, y], [right - 10, y], [right + 40, y]);
      const spill = (x: number): Colour => light(DANGER, x < left || x > right ? 0 : 0.22);
      for (const reach of [HEAT, HEAT / 3, -HEAT / 3]) band(pen, line(top), line(top + reach), spill, CLEAR);
    });
  }

  paintBehind(pen: Pen, { seconds }: Moment, sight: Box): void {
    pen.append(this.rim);
    this.body.paint(pen, sight);
    fillBox(pen, this.froth, fade(MELT[1], 0.3), MELT[0]);
    this.paintWaves(pen, seconds, sight);
    eachStep(this.surface, sight, 34, (x, y, number) => paintSpit(pen, x, y, seconds * 0.55 + hash(number, x) * 9));
  }

  paint(pen: Pen): void {
    pen.append(this.heat);
  }

  private paintWaves(pen: Pen, seconds: number, sight: Box): void {
    const { left, right, top } = this.box;
    const end = Math.min(right, sight.right + WAVE_STEP * 2);
    const first = Math.max(0, Math.floor((sight.left - left) / WAVE_STEP) - 2);
    const trough = top - TROUGH;
    let start = top + waveAt(left + first * WAVE_STEP, seconds);
    for (let from = left + first * WAVE_STEP; from < end; from += WAVE_STEP) {
      const to = Math.min(right, from + WAVE_STEP);
      const finish = top + waveAt(to, seconds);
      pen.corner(from, start, HOT).corner(to, finish, HOT).corner(to, trough, MELT[0]);
      pen.corner(from, start, HOT).corner(to, trough, MELT[0]).corner(from, trough, MELT[0]);
      start = finish;
    }
  }
}

/** In each life a blister swells and bursts, and a spark rises from it. */
function paintSpit(pen: Pen, x: number, y: number, lives: number): void {
  const life = wrap(lives, 1);
  const chance = hash(x, lives);
  const risen = Math.max(0, life - 0.4) / 0.6;
  pen.push(x + (chance - 0.5) * 18 + Math.sin(risen * 5 + x) * risen * 5, y + 1 + risen * (26 + chance * 44));
  pen
    .push(0, -26)
    .scale(34, 22)
    .stamp(GLOW, light(DANGER, risen > 0 ? 0 : Math.sin((life / 0.4) * Math.PI) * 0.7))
    .pop();
  if (risen === 0) pen.scale(smoothstep(0, 0.4, life) * (4 + chance * 5)).stamp(BLISTER);
  else pen.scale(2.2 * (1 - risen) + 0.4, 3.6 * (1 - risen) + 0.4).stamp(DIAMOND, mix(HOT, DANGER, risen));
  pen.pop();
}
