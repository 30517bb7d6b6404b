import { TAU, vec } from '../../../kit/curves.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { tube } from '../../../kit/tubes.ts';
import { BRASS, BRIGHT_STEEL, DARK_STEEL, RUST, STEEL } from '../../armour/materials.ts';
import { edge, plate, rivet } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { scars } from '../wear.ts';
import { mount } from './mount.ts';

const RADIUS = 0.205;
const RIBS = 6;
const RIVETS = 18;

// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  boss: [[0.135, 0.002, 0.002], [0.105, 0.018, 0.018], [0.088, 0.05, 0.05], [0.04, 0.07, 0.07], [0.034, 0.086, 0.086]],
  dish: [[0.038, 0.07, 0.07], [0.03, 0.12, 0.12], [0.012, 0.165, 0.165]],
  rim: [[0.02, 0.16, 0.16], [0.016, 0.185, 0.185], [0, RADIUS, RADIUS]],
  back: [[0.015, 0.002, 0.002], [-0.004, RADIUS, RADIUS]],
};

function disc(figure: Figure): void {
  const dish = plate(figure, RINGS.dish, { columns: 18, material: STEEL });
  const rim = plate(figure, RINGS.rim, { columns: 18, material: BRIGHT_STEEL });
  figure.detail(() => {
    plate(figure, RINGS.boss, { columns: 10, material: BRASS });
    loft(figure, RINGS.back, RUST, { columns: 9 });
    edge(figure, (t) => rim(t, 1), { segments: 18, material: BRIGHT_STEEL, radius: 0.011 });
    for (let i = 0; i < RIBS; i++)
      tube(figure, (t) => dish(i / RIBS, t), DARK_STEEL, { radius: [0.016, 0.01], segments: 2, sides: 4, wear: 0.7 });
    for (let i = 0; i < RIVETS; i++) rivet(figure, rim(i / RIVETS, 0.4), vec(0, 1), 0.012);
    scars(figure, dish, { count: 5, length: 0.1 });
  });
}

/** The Miner's Buckler, beaten from the lid of an ore tub. */
export function buckler(figure: Figure): void {
  const rim = Array.from({ length: RIBS }, (_, i) => (i / RIBS) * TAU).map(
    (angle) => [Math.sin(angle) * RADIUS * 1.1, Math.cos(angle) * RADIUS * 1.1] as const,
  );
  mount(figure, rim, () => figure.at({ rotation: [Math.PI / 2] }, () => disc(figure)));
}
