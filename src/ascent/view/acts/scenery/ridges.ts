// Planes of mountain and forest.
import type { Point } from '../../../../core/geometry.ts';
import type { Chance } from '../../paint/chance.ts';
import { type Colour, mix } from '../../paint/colour.ts';
import { sample, TURN } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { fillUnder } from '../../paint/shapes.ts';
import { PERIOD } from '../../stage/shaders.ts';
import type { Theme } from '../../theme.ts';
import { FOOT } from '../act.ts';
import { paintMountain } from './mountain.ts';

/** Whole numbers of waves to the period. */
const WAVES = [2, 3, 5, 11, 23];

interface Ridge {
  height: number;
  swell: number;
  colour: Colour;
}

/** Returns the height of the ground at any x. */
function paintRidge(pen: Pen, chance: Chance, { height, swell, colour }: Ridge): (x: number) => number {
  const phases = WAVES.map(() => chance(0, TURN));
  const heightAt = (x: number): number =>
    WAVES.reduce(
      (y, waves, i) => y - (Math.sin((x / PERIOD) * TURN * waves + phases[i]) * swell * 2) / (waves + 1),
      height,
    );
  const skyline = sample(120, (t) => ({ x: t * PERIOD, y: heightAt(t * PERIOD) }));
  fillUnder(pen, skyline, FOOT.forest, colour);
  return heightAt;
}

interface Pine extends Point {
  height: number;
  colour: Colour;
  snow?: Colour;
}

export function paintPine(pen: Pen, chance: Chance, { x, y, height, colour, snow }: Pine): void {
  const tiers = Math.min(9, Math.ceil(height / 14) + 1);
  const trunk = height * 0.05;
  pen
    .corner(x - trunk, y - 2, colour)
    .corner(x + trunk, y - 2, colour)
    .corner(x, y + height * 0.8, colour);
  for (let tier = tiers; tier > 0; tier--) {
    const down = tier / tiers;
    const hem = y + height * (1 - down * 0.88);
    const tip = Math.min(y + height, hem + (height * 2) / tiers);
    const reach = height * (0.03 + 0.2 * down) * chance(0.85, 1.15);
    for (let side = -1; side <= 1; side += 2) {
      pen.corner(x, tip, colour).corner(x + side * reach, hem - chance(-1, 2), colour);
      pen.corner(x, hem + height * 0.04, colour);
      if (snow === undefined) continue;
      pen.corner(x, tip, colour).corner(x + side * reach * 0.9, hem + height * 0.02, snow);
      pen.corner(x, hem + height * 0.085, mix(colour, snow, 0.7));
    }
  }
}

/** A ridge under groves of pines, the tallest of which are `treeHeight`. */
function paintWood(pen: Pen, chance: Chance, wood: Ridge & { treeHeight: number; snow?: Colour }): void {
  const { treeHeight, colour, snow } = wood;
  const groundAt = paintRidge(pen, chance, wood);
  for (let x = 0; x < PERIOD; x += 2 + treeHeight * chance(0.05, 0.2)) {
    const grove = 0.5 + 0.5 * Math.sin((x / PERIOD) * TURN * 5 + treeHeight);
    const height = treeHeight * chance(0.5, 1) * (0.35 + grove * 0.7);
    if (grove > 0.03) paintPine(pen, chance, { x, y: groundAt(x) - height * 0.2 - 2, height, colour, snow });
  }
}

export function paintPeaks(pen: Pen, { peaks, landmark }: Theme, chance: Chance): void {
  const colours = { shadow: peaks.body, lit: mix(peaks.body, landmark.mist, 0.34), snow: peaks.snow };
  for (let x = chance(0, 130); x < PERIOD; x += chance(130, 260)) {
    const height = chance(110, 205);
    paintMountain(pen, chance, {
      ...colours,
      foot: { x, y: FOOT.peaks },
      halfWidth: height * chance(1.1, 1.5),
      height,
    });
  }
  paintRidge(pen, chance, { height: FOOT.peaks + 20, swell: 8, colour: peaks.body });
}

export function paintWoodedHills(pen: Pen, { hills, peaks }: Theme, chance: Chance): void {
  // Half a step further back, for one more plane at no cost in draws.
  paintWood(pen, chance, {
    height: FOOT.hills + 128,
    swell: 20,
    treeHeight: 30,
    colour: mix(hills.body, peaks.mist, 0.5),
  });
  paintWood(pen, chance, { height: FOOT.hills + 84, swell: 24, treeHeight: 58, colour: hills.body });
}

export function paintForest(pen: Pen, { forest }: Theme, chance: Chance, snow?: Colour): void {
  paintWood(pen, chance, { height: FOOT.forest + 112, swell: 24, treeHeight: 135, colour: forest.body, snow });
}
