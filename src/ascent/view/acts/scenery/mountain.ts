import type { Point } from '../../../../core/geometry.ts';
import { lerp } from '../../../../core/maths.ts';
import type { Chance } from '../../paint/chance.ts';
import { type Colour, mix, type Paint, upright } from '../../paint/colour.ts';
import { sample } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { band } from '../../paint/shapes.ts';

interface Mountain {
  foot: Point;
  halfWidth: number;
  height: number;
  shadow: Colour;
  lit: Colour;
  snow: Colour;
}

const STEPS = 14;

/** A peak split by a ragged spine into a shaded left face and a lit right one, with spurs of each across the other. */
export function paintMountain(pen: Pen, chance: Chance, mountain: Mountain): void {
  const { foot, halfWidth, height, snow } = mountain;
  const summit = foot.y + height;
  const descend = (spread: number, roughness: number): Point[] => {
    let drift = 0;
    return sample(STEPS, (t, i) => {
      drift = drift * 0.6 + chance(-roughness, roughness);
      return { x: foot.x + spread * t * (0.62 + 0.38 * t) + (i ? drift * (0.4 + t) : 0), y: summit - height * t };
    });
  };
  const snowy = (rock: Colour, cover: number): Paint =>
    upright(summit, mix(rock, snow, cover), foot.y + height * 0.35, rock);

  const left = descend(-halfWidth, halfWidth * 0.05);
  const right = descend(halfWidth, halfWidth * 0.05);
  const spine = descend(halfWidth * chance(-0.3, 0.2), halfWidth * 0.07);
  const shadow = snowy(mountain.shadow, 0.25);
  const lit = snowy(mountain.lit, 0.9);
  band(pen, left, spine, shadow);
  band(pen, spine, right, lit);

  const spur = (flank: Point[], step: number, paint: Paint): void => {
    const out = chance(0.15, 0.7);
    const onFace = (down: number, aside: number): Point => ({
      x: lerp(spine[step + down].x, flank[step + down].x, out + aside),
      y: spine[step + down].y,
    });
    const inner = [onFace(0, 0), onFace(1, -0.1), onFace(2, -0.02), onFace(4, 0)];
    const outer = [onFace(0, 0), onFace(1, 0.1), onFace(2, 0.1), onFace(4, 0)];
    band(pen, inner, outer, paint);
  };
  for (let step = 1; step < STEPS - 4; step++) {
    if (chance() >= 0.3) spur(right, step, shadow);
    if (chance() >= 0.6) spur(left, step, lit);
  }
}
