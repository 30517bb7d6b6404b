import { mix, spline, vec } from '../../../kit/curves.ts';
import { vary } from '../../../kit/material.ts';
import { grid, loft, type Ring, type Surface } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { CRIMSON, IRON } from '../../armour/materials.ts';
import { edge, rivet } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { SIDES } from '../../rig.ts';
import { scars } from '../wear.ts';
import { BLACKENED, BURNISHED, band, boilerplate, COALS } from './boilerplate.ts';

// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  helm: [[0.275, 0.03, 0.03], [0.25, 0.09, 0.1], [0.195, 0.122, 0.138], [0.08, 0.126, 0.144], [-0.04, 0.134, 0.152]],
  flue: [[0.24, 0.05, 0.05], [0.29, 0.034, 0.034], [0.35, 0.034, 0.034], [0.385, 0.052, 0.052]],
  embers: [[0.395, 0.002, 0.002], [0.375, 0.046, 0.046]],
};

const FLUE = vec(0, 0, -0.035);
const TASSEL_STRANDS = 9;

/** The door's half angle about the helm. It wraps far round, so that the fire shows in profile. */
const DOOR_ARC = 1.2;
const BARS = 7;

/** The arched door, `out` metres proud of the helm. v runs upwards. */
const doorAt =
  (out: number): Surface =>
  (u, v) => {
    const across = u * 2 - 1;
    const angle = across * DOOR_ARC;
    return vec(
      Math.sin(angle) * (0.13 + out),
      mix(0.02, 0.19 - across ** 2 * 0.045, v),
      Math.cos(angle) * (0.15 + out),
    );
  };

/** A grate with the fire behind it, over a solid ash door, hinged on both sides. */
function door(figure: Figure): void {
  const fire = doorAt(0.003);
  const front = doorAt(0.014);
  const sill = 0.42;
  const shade = (u: number, v: number) => (1.1 - v * 0.8) * (0.35 + Math.sin(u * Math.PI) * 0.65);
  grid(figure, (u, v) => fire(u, mix(sill, 1, v)), COALS, { columns: 8, rows: 2, shade });
  grid(figure, (u, v) => front(u, v * sill), BLACKENED, { columns: 8, rows: 1, wear: () => 0.4 });
  for (let i = 1; i <= BARS; i++)
    rod(figure, front(i / (BARS + 1), sill), front(i / (BARS + 1), 1), IRON, { radius: 0.0095 });
  for (const v of [0, sill, 1]) edge(figure, (t) => front(t, v), { segments: 8, material: BURNISHED, radius: 0.011 });
  for (const { x } of SIDES) {
    const u = 0.5 + x / 2;
    rod(figure, front(u, -0.06), front(u, 1.06), BURNISHED, {
      radius: [0.006, 0.018, 0.012, 0.018, 0.006],
      segments: 4,
    });
  }
  rivet(figure, front(0.5, sill / 2), vec(0, 0, 1), 0.028);
}

/** Red cords, knotted round the flue. */
function tassel(figure: Figure): void {
  const { random } = figure;
  for (let i = 0; i < TASSEL_STRANDS; i++) {
    const { x, y } = random.offset(0.04);
    const length = random.range(0.7, 1.1);
    const cord = spline([
      vec(),
      vec(x * 0.4, y * 0.3, -0.07),
      vec(x, y - 0.05, -0.16 * length),
      vec(x, y - 0.16, -0.24 * length),
    ]);
    tube(figure, cord, vary(CRIMSON, random, 0.5), { radius: [0.012, 0.015, 0.013, 0], segments: 4, sides: 3 });
  }
}

/** A helm like a smelter's stove, with a flue on top. */
export function furnace(figure: Figure): void {
  figure.on('head', () => {
    const helm = boilerplate(figure, RINGS.helm, { columns: 16, rows: 6, hem: 0.07, rivets: 14 });
    band(figure, helm, { from: 0.42, to: 0.5, columns: 16, rivets: 14 });
    scars(figure, helm, { count: 4, length: 0.07, material: BURNISHED });
    figure.detail(() => {
      door(figure);
      figure.at({ position: FLUE }, () => {
        boilerplate(figure, RINGS.flue, { columns: 8, hem: 0.3 });
        loft(figure, RINGS.embers, COALS, { columns: 6 });
      });
    });
  });
  figure.rig.add('plume', 'head', vec(0, 0.305, -0.025).add(FLUE));
  figure.on('plume', () => figure.detail(() => tassel(figure)));
}
