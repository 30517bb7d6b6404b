// Each act's openings. None has a level bar, which would be read as a one-way.
import type { Box, Point } from '../../../core/geometry.ts';
import { lerp } from '../../../core/maths.ts';
import { centreOf, heightOf, widthOf } from '../boxes.ts';
import { path, sample, TURN } from '../paint/curves.ts';
import type { Architecture } from './openings.ts';

/** An ellipse at a `fullness` of 1, and squarer above it. */
export function oval(box: Box, fullness = 1): Point[] {
  const { x, y } = centreOf(box);
  const swell = (value: number): number => (Math.sign(value) * Math.abs(value) ** (1 / fullness)) / 2;
  return sample(28, (t) => ({
    x: x + widthOf(box) * swell(Math.cos(t * TURN)),
    y: y + heightOf(box) * swell(Math.sin(t * TURN)),
  })).slice(1);
}

/** Two arcs that each turn through `sweep`: a quarter turn makes a round head, and less a pointed one. */
function arch(box: Box, sweep: number): Point[] {
  const { left, right, bottom, top } = box;
  const radius = widthOf(box) / 2 / (1 - Math.cos(sweep));
  const rise = Math.min(radius * Math.sin(sweep), heightOf(box) * 0.7);
  const haunch = sample(8, (t) => ({
    x: right - radius * (1 - Math.cos(t * sweep)),
    y: top - rise * (1 - Math.sin(t * sweep) / Math.sin(sweep)),
  }));
  const mirrored = haunch.slice(0, -1).map(({ x, y }) => ({ x: left + right - x, y }));
  return [...path([left, bottom], [right, bottom]), ...haunch, ...mirrored.reverse()];
}

export const ARCADE: Architecture = { bay: 290, storey: 560, pier: 70, outline: (box) => arch(box, TURN / 4) };

export const GIRDERS: Architecture = {
  bay: 380,
  storey: 520,
  pier: 64,
  outline({ left, right, bottom, top }) {
    const gusset = 26;
    const head = path([right, top - gusset], [right - gusset, top], [left + gusset, top], [left, top - gusset]);
    return [...path([left, bottom], [right, bottom]), ...head];
  },
  bars(box) {
    const { left, right, bottom, top } = box;
    const panes = Math.round(widthOf(box) / 105);
    const posts = sample(panes, (t) => lerp(left, right, t));
    const knee = top - Math.min(70, heightOf(box) / 3);
    const braces = posts
      .slice(1)
      .flatMap((x, i) => [x, posts[i]].map((foot) => path([foot, knee], [(x + posts[i]) / 2, top])));
    return [...posts.slice(1, -1).map((x) => path([x, bottom], [x, top])), ...braces];
  },
};

export const CAVERN: Architecture = { bay: 450, storey: 620, pier: 50, outline: (box) => oval(box, 1.4), rough: true };

export const LANCETS: Architecture = {
  bay: 270,
  storey: 600,
  pier: 76,
  outline: (box) => arch(box, TURN / 6),
  bars(box) {
    if (widthOf(box) < 130) return [];
    const { x } = centreOf(box);
    const top = box.top - Math.min(widthOf(box) * 0.43, heightOf(box) * 0.35);
    return [{ left: x }, { right: x }].map((half) => {
      const [foot, ...rest] = arch({ ...box, ...half, top }, TURN / 6);
      return [...rest, foot];
    });
  },
};

export const PORTALS: Architecture = {
  bay: 360,
  storey: 560,
  pier: 64,
  outline(box) {
    const { left, right, bottom, top } = box;
    const { x } = centreOf(box);
    const slope = Math.min(widthOf(box), heightOf(box)) * 0.29;
    return path(
      [x, bottom],
      [right, bottom + slope],
      [right, top - slope],
      [x, top],
      [left, top - slope],
      [left, bottom + slope],
    );
  },
};
