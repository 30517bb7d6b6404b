import { TAU, vec } from '../../kit/curves.ts';
import { material } from '../../kit/material.ts';
import { loft, polygon, type Ring } from '../../kit/surfaces.ts';
import { IRON } from '../armour/materials.ts';
import type { Figure } from '../figure.ts';

const FIRE = material(0xffa648, { roughness: 1, layer: 'plaster', tile: 0.3, glow: 7 });
const SIDES = 4;

/** In metres from the hook, but the flame's are from its own middle. */
// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  roof: [[-0.108, 0.088, 0.088], [-0.055, 0.014, 0.014], [0, 0.008, 0.008]],
  font: [[-0.272, 0.03, 0.03], [-0.245, 0.072, 0.072], [-0.228, 0.002, 0.002]],
  flame: [[-0.06, 0.03, 0.03], [0, 0.056, 0.056], [0.085, 0.03, 0.03]],
};

/** A flat bar across one corner of the cage. */
const BAR = [vec(-0.011, -0.245, 0.062), vec(0.011, -0.245, 0.062), vec(0.011, -0.1, 0.074), vec(-0.011, -0.1, 0.074)];

/** An iron lantern on the belt, `girth` metres out from the hips. Its flame has a bone of its own, to grow and shrink by. */
export function lantern(figure: Figure, girth: number): void {
  figure.rig.add('lantern', 'hips', vec(-girth, 0.06));
  figure.rig.add('lanternFlame', 'lantern', vec(0, -0.185));
  const atCorner = (corner: number, model: () => void) =>
    figure.at({ rotation: [0, ((corner + 0.5) / SIDES) * TAU] }, model);
  figure.detail(() => {
    figure.on('lantern', () => {
      for (const rings of [RINGS.roof, RINGS.font])
        atCorner(0, () => loft(figure, rings, IRON, { columns: SIDES, rows: 2, wear: () => 0.5 }));
      for (let i = 0; i < SIDES; i++) atCorner(i, () => polygon(figure, BAR, IRON));
    });
    figure.on('lanternFlame', () => atCorner(0, () => loft(figure, RINGS.flame, FIRE, { columns: SIDES, rows: 2 })));
  });
}
