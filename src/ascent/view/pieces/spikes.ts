import type { Box } from '../../../core/geometry.ts';
import { clamp } from '../../../core/maths.ts';
import { heightOf, widthOf } from '../boxes.ts';
import { fade, mix, WHITE } from '../paint/colour.ts';
import type { Pen } from '../paint/pen.ts';
import { fillBox } from '../paint/shapes.ts';
import { GLOW } from '../paint/stamps.ts';
import type { Side } from '../terrain/outline.ts';
import { owns, type Patch } from '../terrain/patch.ts';
import { DANGER, INK } from '../theme.ts';
import { BLOOD, HOT } from './marks.ts';

const TALLEST_TOOTH = 72;

const POINTING: Record<Side, number> = { bottom: 0, right: Math.PI / 2, top: Math.PI, left: -Math.PI / 2 };

interface Tooth {
  width: number;
  height: number;
}

/** Calls `paint` for each tooth in a patch, in a frame where it stands on the origin and points up. */
function eachTooth({ pen, area, survey }: Patch, paint: (pen: Pen, tooth: Tooth) => void): void {
  for (const spikes of survey.spikes.search(area)) {
    const { root } = spikes;
    const level = root === 'bottom' || root === 'top';
    const [start, end]: (keyof Box)[] = level ? ['left', 'right'] : ['bottom', 'top'];
    const length = spikes[end] - spikes[start];
    const height = level ? heightOf(spikes) : widthOf(spikes);
    const count = Math.max(1, Math.round(length / clamp(height * 0.72, 9, 20)));
    const width = length / count;
    const first = Math.max(0, Math.floor((area[start] - spikes[start]) / width));
    for (let i = first; i < count && spikes[start] + i * width < area[end]; i++) {
      const along = spikes[start] + (i + 0.5) * width;
      // Owned by where its tip is, which is the end that is seen first.
      const tip = spikes[root] + (root === 'bottom' || root === 'left' ? height : -height);
      if (!(level ? owns(area, along, tip) : owns(area, tip, along))) continue;
      pen.push(level ? along : spikes[root], level ? spikes[root] : along).turn(POINTING[root]);
      paint(pen, { width, height });
      pen.pop();
    }
  }
}

/** Pure red vanishes in greyscale, so the tip is pale. A box too deep for one tooth is a bed with teeth on top. */
function paintTooth(pen: Pen, { width, height }: Tooth): void {
  const half = width / 2;
  const base = Math.max(0, height - TALLEST_TOOTH);
  const rim = mix(INK, BLOOD, 0.4);
  const glint = fade(HOT, 0.6);
  pen
    .corner(-half - 1.5, base, rim)
    .corner(half + 1.5, base, rim)
    .corner(0, height + 2, rim);
  pen
    .corner(0.5 - half, base, BLOOD)
    .corner(0, base, DANGER)
    .corner(0, height + 1, HOT);
  pen
    .corner(half - 0.5, base, DANGER)
    .corner(0, base, DANGER)
    .corner(0, height + 1, WHITE);
  pen.corner(0, height + 1, WHITE).corner(0, base + (height - base) * 0.3, glint);
  pen.corner(width * 0.2, base + (height - base) * 0.55, glint);
  fillBox(pen, { left: -half, right: half, bottom: -2, top: base + 1.5 }, rim, BLOOD);
}

export const paintSpikes = (patch: Patch): void => eachTooth(patch, paintTooth);

export const paintSpikeGlow = (patch: Patch): void =>
  eachTooth(patch, (pen, { width, height }) => {
    pen.push(0, Math.max(height * 0.45, height - 20));
    pen
      .scale(48)
      .stamp(GLOW, fade(BLOOD, width * 0.028))
      .pop();
  });
