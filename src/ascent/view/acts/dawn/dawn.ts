// Act I: a valley of ruins at sunrise.

import { widthOf } from '../../boxes.ts';
import { ARCADE } from '../../interior/architecture.ts';
import { fade, mix, ramp } from '../../paint/colour.ts';
import { ring } from '../../paint/shapes.ts';
import { DIAMOND, DOT } from '../../paint/stamps.ts';
import type { Masonry } from '../../terrain/masonry.ts';
import { DAWN } from '../../theme.ts';
import type { Act, Ground } from '../act.ts';
import { paintTurf, spillsIn } from '../scenery/caps.ts';
import { hangingSlots, paintBoulders, paintCairn, paintStanding } from '../scenery/dressing.ts';
import { paintOrnaments } from '../scenery/ornaments.ts';
import { paintBlossomTree, paintShrub, paintVine } from '../scenery/plants.ts';
import { paintReeds } from '../scenery/reeds.ts';
import { paintForest, paintPeaks, paintWoodedHills } from '../scenery/ridges.ts';
import { chipped, courseAt, paintCrack } from '../scenery/stones.ts';
import { paintBanner, paintLancets, paintRose, paintTracery } from '../scenery/windows.ts';
import { RING } from './landmark.ts';
import { paintRuins } from './ruins.ts';

const ASHLAR: Masonry = {
  cell: { width: 40, height: 20 },
  stonesIn: (column, row) => [chipped(courseAt(ASHLAR.cell, column, row), 5.6)],
  relief: 0,
  stain: ({ weathering, luck }, theme) => fade(theme.turf, (weathering - 0.42) * luck * 0.55),
  paintMark(patch, stone) {
    paintCrack(patch, stone);
    if (stone.luck > 0.035 || widthOf(stone) < 22) return;
    const carved = ramp(patch.theme.stone, stone.tone + 0.18);
    ring(patch.pen, { inner: 3.5, outer: 5.5, steps: 12 }, carved);
    patch.pen.scale(1.5).stamp(DOT, carved);
  },
};

const OVERGROWN: Ground = {
  paintProps(patch) {
    const { pen, theme } = patch;
    paintBoulders(patch);
    for (const slot of hangingSlots(patch, 21))
      paintVine(pen, slot, slot.chance(12, 70), mix(theme.turf, theme.prop, 0.58));
    paintStanding(patch, { tall: paintBlossomTree, low: [paintCairn, paintShrub] });
  },
  masonry: ASHLAR,
  architecture: ARCADE,
  paintOrnaments: (patch) => paintOrnaments(patch, [paintTracery, paintRose, paintBanner, paintLancets]),
  paintCap(patch) {
    const { pen, theme } = patch;
    for (const spill of spillsIn(patch)) paintVine(pen, spill, spill.length, mix(theme.turf, theme.stone[0], 0.35));
    paintTurf(patch, { lean: 0, flowers: 0.1 });
  },
};

export const ACT: Act = {
  theme: DAWN,
  sky: { sunRadius: 64, starDepth: 320, rays: 0.17, cirrus: 0.8 },
  landmark: RING,
  planes: [
    { paint: paintPeaks },
    {
      paint(pen, theme, chance) {
        paintRuins(pen, theme, chance);
        paintWoodedHills(pen, theme, chance);
      },
    },
    { paint: paintForest },
  ],
  weather: {
    count: 70,
    motion: { sway: 14, spin: 0.8, tumble: 0.35 },
    paintMote(pen, { blossom }, nearness) {
      pen.scale(0.8 + nearness * 2.4, 0.5 + nearness).stamp(DIAMOND, fade(blossom.petal, 0.65));
    },
  },
  paintFringe: paintReeds,
  ground: OVERGROWN,
};
