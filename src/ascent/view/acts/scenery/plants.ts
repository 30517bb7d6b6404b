import type { Point } from '../../../../core/geometry.ts';
import type { Chance } from '../../paint/chance.ts';
import { type Colour, mix, shade } from '../../paint/colour.ts';
import { polar, sample, TURN } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { stroke } from '../../paint/shapes.ts';
import type { Patch, Slot } from '../../terrain/patch.ts';

/** Hangs from a slot. */
export function paintVine(pen: Pen, { x, y, chance }: Slot, length: number, colour: Colour): void {
  const stem = sample(Math.ceil(length / 5), (t) => ({
    x: x + Math.sin(t * length * 0.08 + x) * 2.5,
    y: y - t * length,
  }));
  stroke(pen, stem, shade(colour, 0.7), 1.3, 0.6);
  stem.forEach((node, i) => {
    const reach = (i % 2 ? 1 : -1) * chance(4, 7) * (1 - (0.5 * i) / stem.length);
    const leaf = shade(colour, chance(0.8, 1.25));
    pen.corner(node.x, node.y, leaf).corner(node.x + reach * 0.7, node.y + 1, leaf);
    pen.corner(node.x + reach, node.y - 3.5, leaf).corner(node.x, node.y, leaf);
    pen.corner(node.x + reach, node.y - 3.5, leaf).corner(node.x + reach * 0.3, node.y - 3, leaf);
  });
}

interface Drift extends Point {
  halfWidth: number;
  halfHeight: number;
  shadow: Colour;
  lit: Colour;
}

/** An oval of leaves, lit from above. */
function paintDrift(pen: Pen, chance: Chance, drift: Drift): void {
  for (let i = 0; i < 26; i++) {
    const angle = chance(0, TURN);
    const out = Math.sqrt(chance());
    const up = Math.sin(angle) * out;
    const x = drift.x + Math.cos(angle) * out * drift.halfWidth;
    const y = drift.y + up * drift.halfHeight;
    const size = chance(2, 4.5);
    const leaf = mix(drift.shadow, drift.lit, 0.45 + up * 0.4 + chance(-0.15, 0.15));
    pen
      .corner(x - size, y - 1, leaf)
      .corner(x + size, y + 1, leaf)
      .corner(x, y + size * 0.6, leaf);
    pen
      .corner(x - size, y - 1, leaf)
      .corner(x + size, y + 1, leaf)
      .corner(x, y - size * 0.6, leaf);
  }
}

const FORKS = 4;

/** A tree that leans left by `lean` radians at each fork. Returns the tips of its twigs. */
export function paintBareTree({ pen, theme }: Patch, slot: Slot, height: number, lean: number): Point[] {
  const { chance } = slot;
  const tips: Point[] = [];
  const branch = (from: Point, angle: number, length: number, forks: number): void => {
    const width = height * 0.065 * 0.62 ** (FORKS - forks);
    const end = polar(from, length, angle);
    stroke(pen, [from, polar(from, length / 2, angle + chance(-0.3, 0.3)), end], theme.prop, width, width * 0.62);
    if (forks < 2) tips.push(end);
    if (forks === 0) return;
    for (const side of [-1, 1])
      branch(end, angle + side * chance(0.25, 0.7) + lean, length * chance(0.6, 0.82), forks - 1);
  };
  branch({ x: slot.x, y: slot.y - 2 }, 1.6, height * 0.33, FORKS);
  return tips;
}

export function paintBlossomTree(patch: Patch, slot: Slot): void {
  const { pen, theme } = patch;
  const { chance } = slot;
  const height = chance(125, 175);
  const tips = paintBareTree(patch, slot, height, 0.05);
  const crown = { ...theme.blossom, halfWidth: height * 0.15, halfHeight: height * 0.065 };
  for (const tip of tips) paintDrift(pen, chance, { ...tip, ...crown });
}

export function paintShrub({ pen, theme }: Patch, { x, y, chance }: Slot): void {
  const leaves = { shadow: theme.prop, lit: mix(theme.turf, theme.prop, 0.45), halfWidth: 10, halfHeight: 7 };
  for (const aside of [0, -10, 10, -3, 4]) {
    paintDrift(pen, chance, { ...leaves, x: x + aside, y: y + 14 - Math.abs(aside) - chance(0, 3) });
  }
}
