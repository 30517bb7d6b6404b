// Windows and banners for walls of dressed stone. No window is a dark hole that could be taken for a door.
import type { Point } from '../../../../core/geometry.ts';
import type { Chance } from '../../paint/chance.ts';
import { type Colour, fade, mix, ramp, shade, upright } from '../../paint/colour.ts';
import { ORIGIN, path, polar, TURN } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { arc, fan, fillBox, ring, stroke } from '../../paint/shapes.ts';
import { DISC, SPARKLE, spot } from '../../paint/stamps.ts';
import { INK, type Theme } from '../../theme.ts';
import type { Ornament } from './ornaments.ts';

const glass = (theme: Theme, brightness: number): Colour => mix(theme.stone[0], theme.turf, brightness);

/** A round head over the origin, on sides that go down by `drop`. */
export const opening = (radius: number, drop: number): Point[] => [
  { x: radius, y: -drop },
  ...arc(radius, { to: Math.PI, steps: 10 }),
  { x: -radius, y: -drop },
];

function paintVoussoirs(
  pen: Pen,
  theme: Theme,
  chance: Chance,
  arch: { radius: number; count: number; to: number },
): void {
  const step = arch.to / arch.count;
  for (let i = 0; i < arch.count; i++) {
    const keystone = Math.abs((i + 0.5) * step - Math.PI / 2) < step / 4;
    const wedge = { from: i * step + 0.02, to: (i + 1) * step - 0.02, steps: 2 };
    const radii = { inner: arch.radius, outer: arch.radius + (keystone ? 14 : 10) };
    ring(pen, { ...wedge, ...radii }, ramp(theme.stone, chance(0.26, 0.38)), ramp(theme.stone, chance(0.36, 0.5)));
  }
}

function paintLight(pen: Pen, theme: Theme, radius: number, drop: number): void {
  fan(pen, opening(radius, drop), upright(radius, glass(theme, 0.08), -drop, glass(theme, 0.4)));
  stroke(pen, opening(radius + 1, drop), ramp(theme.stone, 0.36), 2);
}

const paintSill = (pen: Pen, theme: Theme, halfWidth: number, top: number): void =>
  fillBox(
    pen,
    { left: -halfWidth, right: halfWidth, bottom: top - 5, top },
    ramp(theme.stone, 0.18),
    ramp(theme.stone, 0.34),
  );

export const paintTracery: Ornament = (pen, theme, chance) => {
  const radius = 24;
  const drop = 58;
  pen.push(0, 14);
  fan(pen, opening(radius + 11, drop), shade(theme.stone[0], 0.8));
  fan(pen, opening(radius, drop), upright(radius, shade(theme.stone[0], 0.65), -44, ramp(theme.stone, 0.14)));
  paintVoussoirs(pen, theme, chance, { radius, count: 7, to: Math.PI });
  for (const side of [-1, 1]) {
    for (let top = -1; top > 13 - drop; top -= 14.3) {
      const jamb = { left: side * radius, right: side * (radius + 10), bottom: top - 13, top };
      fillBox(pen, jamb, ramp(theme.stone, 0.26), ramp(theme.stone, chance(0.28, 0.44)));
    }
    paintLight(pen.push(side * 10, -18), theme, 7, drop - 18);
    pen.pop();
  }
  ring(pen.push(0, 4), { inner: 8, outer: 10 }, ramp(theme.stone, 0.38));
  pen.scale(7).stamp(SPARKLE, glass(theme, 0.55)).pop();
  paintSill(pen, theme, radius + 13, -drop);
  pen.pop();
};

export const paintRose: Ornament = (pen, theme, chance) => {
  const radius = 27;
  spot(pen, DISC, ORIGIN, radius + 11, shade(theme.stone[0], 0.8));
  spot(pen, DISC, ORIGIN, radius - 2, ramp(theme.stone, 0.3));
  paintVoussoirs(pen, theme, chance, { radius, count: 14, to: TURN });
  for (let i = 0; i < 6; i++) {
    const petal = polar(ORIGIN, 15.5, ((i + 0.5) * TURN) / 6);
    spot(pen, DISC, petal, 6.8, glass(theme, 0.22 - petal.y * 0.01));
  }
  spot(pen, DISC, ORIGIN, 6.5, glass(theme, 0.4));
};

export const paintLancets: Ornament = (pen, theme, chance) => {
  for (const x of [-24, 0, 24]) {
    const rise = x === 0 ? 26 : 12;
    fan(pen.push(x, rise), opening(11, rise + 32), shade(theme.stone[0], 0.75));
    paintLight(pen, theme, 6.5, rise + 32);
    paintVoussoirs(pen.scale(0.55), theme, chance, { radius: 16, count: 5, to: Math.PI });
    pen.pop();
  }
  paintSill(pen, theme, 39, -32);
};

/** A faded banner with the sign of the ring. */
export const paintBanner: Ornament = (pen, theme, chance) => {
  const { shadow, lit } = theme.blossom;
  const hem = chance(-66, -48);
  const cloth = path([0, hem + 14], [-21, hem], [-21, 54], [21, 54], [21, hem + chance(-6, 6)]);
  const sign = mix(shadow, lit, 0.45);
  fan(pen.push(-3, -4), cloth, fade(INK, 0.3));
  fan(pen.pop(), cloth, upright(54, mix(shadow, lit, 0.2), hem, shadow));
  for (const x of [-17, 17]) stroke(pen, path([x, 54], [x, hem + 12]), fade(sign, 0.6), 1.4);
  for (const x of [-8, 7]) stroke(pen, path([x, 54], [x + 1, hem + 14]), fade(INK, 0.13), 1, 6);
  ring(pen.push(0, 16), { inner: 9, outer: 12, from: 1.2, to: TURN + 0.5 }, sign);
  pen.scale(4.2).stamp(DISC, sign).pop();
  fillBox(pen, { left: -28, right: 28, bottom: 53, top: 57 }, ramp(theme.stone, 0.15), ramp(theme.stone, 0.45));
};
