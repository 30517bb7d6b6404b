// The Maw: a black sun, all tendrils, with rings of teeth that grind round one eye.

import { CLEAR, fade, mix, type Paint, ramp } from '../../paint/colour.ts';
import { ORIGIN, polar, sample, TURN } from '../../paint/curves.ts';
import type { Drawing } from '../../paint/drawing.ts';
import { sketch } from '../../paint/pen.ts';
import { arc, band, fan, ring, stroke } from '../../paint/shapes.ts';
import { DANGER, INK } from '../../theme.ts';
import { BROOD, fang, flipbook, GHOST, quill, STARE } from '../anatomy.ts';
import type { Boss } from '../boss.ts';
import { BLOOD, DUSK, GORE, HOT, SHADOW, WRAITH } from '../palette.ts';

const TENDRILS = 15;
const TENDRIL_LENGTH = 170;

const TENDRIL = flipbook(64, (pen, wave) => {
  const side = (offset: number) =>
    sample(11, (t) => ({ x: t * TENDRIL_LENGTH, y: Math.sin(t * 7 - wave) * 24 * t + offset * 17 * (1 - t) ** 1.2 }));
  const lit: Paint = (x) => ramp([SHADOW, DUSK, DUSK], x / TENDRIL_LENGTH);
  band(pen, side(-1), side(1), SHADOW, lit);
  stroke(pen, side(1), (x) => mix(CLEAR, GHOST.edge, x / 90), 2, 1);
});

const ECLIPSE = sketch((pen) => {
  ring(pen, { inner: 40, outer: 80 }, SHADOW);
  ring(pen, { inner: 80, outer: 104 }, SHADOW, CLEAR);
  for (let i = 0; i < 18; i++) {
    stroke(
      pen,
      [polar(ORIGIN, 54, (i / 18) * TURN), polar(ORIGIN, 90, ((i + 0.7) / 18) * TURN)],
      fade(WRAITH, 0.3),
      3,
      0,
    );
  }
});

const GULLET = sketch((pen) => {
  fan(pen, arc(20), INK);
  ring(pen, { inner: 20, outer: 36 }, INK, GORE);
});

const LIPS = sketch((pen) => {
  ring(pen, { inner: 33, outer: 40 }, BLOOD, DANGER);
  ring(pen, { inner: 40, outer: 46.5 }, DANGER, GORE);
  for (let i = 0; i < 12; i++) {
    const angle = ((i + 0.5) / 12) * TURN;
    stroke(pen, [polar(ORIGIN, 33, angle), polar(ORIGIN, 46, angle + 0.1)], GORE, 3, 0.5);
  }
});

/** A ring of teeth that close on the middle and draw back. */
const jaw = (count: number, radius: number): ((turns: number) => Drawing) =>
  flipbook(16, (pen, angle) => {
    for (let i = 0; i < count; i++) {
      const place = (i / count) * TURN;
      const length = (i % 2 ? 0.42 : 0.62) * (1 - (angle / TURN) * 0.55);
      fang(pen, polar(ORIGIN, radius, place), polar(ORIGIN, radius * (1 - length), place + 0.16), radius * 0.27);
    }
  });
const OUTER_JAW = jaw(12, 36);
const INNER_JAW = jaw(10, 24);

const BURR = sketch((pen) => {
  for (let i = 0; i < 5; i++) {
    const angle = (i / 5) * TURN;
    quill(
      pen,
      { ...polar(ORIGIN, 10, angle), angle, length: 22, width: 7, curl: -0.6 },
      { ...BROOD, root: BLOOD, tip: DANGER },
    );
  }
  fan(pen, arc(19, { steps: 14 }), BROOD.edge);
  fan(pen, arc(17.2, { steps: 14 }), BLOOD);
});

export const BOSS: Boss = {
  looms: true,

  paintBody(pen, { beat, heading, tension }) {
    for (let i = 0; i < TENDRILS; i++) {
      const place = (i / TENDRILS - 0.5) * TURN + 0.2;
      // Those behind stream out long, and all draw in before a flare.
      const length = (0.92 - 0.36 * Math.cos(place) + 0.14 * (i % 2)) * (1 - 0.4 * tension);
      pen.push(0, 0).turn(heading + place);
      pen.push(56, 0).turn(Math.sin(place) * 0.6 * (1 - tension));
      pen.scale(length, i % 2 ? 1 : -1).stamp(TENDRIL(beat * 0.8 + i * 0.37));
      pen.pop().pop();
    }
    pen.turn(beat * 0.3).stamp(ECLIPSE);
  },

  paintHead(pen, { beat, gape, heading }) {
    const open = gape * 0.99;
    pen.stamp(GULLET);
    pen.push(0, 0).turn(-beat * 1.7);
    pen.stamp(INNER_JAW(open), mix(DANGER, HOT, 0.2)).pop();
    pen.push(Math.cos(heading) * 2, Math.sin(heading) * 2);
    pen.scale(7 + 5 * gape).stamp(STARE);
    pen.pop();
    pen.turn(beat * 0.9).stamp(OUTER_JAW(open));
    pen.stamp(LIPS);
  },

  paintMinion(pen, { beat, tension }, index) {
    pen.push(0, 0).turn(index - beat * 6);
    pen.stamp(BURR).pop();
    pen.scale(9.5 + 3 * tension).stamp(STARE);
  },
};
