import { type Box, grow } from '../../../../core/geometry.ts';
import { meet, overlap } from '../../boxes.ts';
import { hash } from '../../paint/chance.ts';
import { fade, hex, type Paint, ramp, WHITE } from '../../paint/colour.ts';
import { path, wrap } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { clip, fan, fillBox } from '../../paint/shapes.ts';
import { SPARKLE } from '../../paint/stamps.ts';
import { eachStep } from '../cells.ts';
import { paintHoneycomb } from '../honeycomb.ts';
import { buried, type Material, type Slab } from './material.ts';

/** From an open face inward. */
const DEPTHS = [hex(0xa8f0ff), hex(0x48b8f4), hex(0x2f84dc), hex(0x2450a8), hex(0x1c3078)];
const FACETS = { width: 58, height: 44, gap: 0.035 };
const SHEEN_SPACING = 120;
const SHEENS = [
  { offset: 0, width: 20 },
  { offset: 28, width: 6 },
];

/** Slanting reflections, as on glass. */
function paintSheen(pen: Pen, slab: Slab, area: Box): void {
  const { left, right, bottom, top } = area;
  for (let i = Math.floor((left - top) / SHEEN_SPACING) - 1; i * SHEEN_SPACING < right - bottom; i++) {
    for (const { offset, width } of SHEENS) {
      const x = (i + hash(i, 2) * 0.5) * SHEEN_SPACING + offset;
      const stripe = path([x + bottom, bottom], [x + bottom + width, bottom], [x + top + width, top], [x + top, top]);
      fan(pen, clip(stripe, area), (at, y) => fade(WHITE, 0.32 - 0.27 * buried(slab, at, y)));
    }
  }
}

/** Blue glass with glints along its edges. It has no icicles, which would read as spikes. */
export const GLASSY_ICE: Material = {
  paintBody(pen, slab, area) {
    const tone =
      (chance: number): Paint =>
      (x, y) =>
        ramp(DEPTHS, buried(slab, x, y) * 0.8 + chance * 0.24);
    paintHoneycomb(pen, area, { ...FACETS, gap: 0 }, () => tone(-1));
    paintHoneycomb(pen, area, FACETS, tone);
    paintSheen(pen, slab, area);
    for (const rim of slab.faces.map((face) => grow(face, 2.5))) {
      if (meet(rim, area)) fillBox(pen, overlap(rim, area), fade(WHITE, 0.85));
    }
  },

  paintLife(pen, { faces }, { seconds }, sight) {
    for (const face of faces) {
      eachStep(face, sight, 44, (x, y, number) => {
        const phase = wrap(seconds * 0.4 - number * 0.09 + hash(number, y) * 0.4, 1) * 4;
        if (phase >= 1) return;
        pen.push(x, y).turn(face.outward);
        pen.push((phase - 0.5) * 26, -2).scale(Math.sin(phase * Math.PI) * 9);
        pen.stamp(SPARKLE).pop().pop();
      });
    }
  },
};
