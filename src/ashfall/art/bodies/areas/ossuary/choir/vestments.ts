// In the frame of the whole body.
import { mix, saturate, smooth, TAU, vec } from '../../../../kit/curves.ts';
import type { Material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, loft, polygon, type Ring, ringSurface, type Surface } from '../../../../kit/surfaces.ts';
import type { Figure } from '../../../figure.ts';
import { alongChain, type Rig, type Skin } from '../../../rig.ts';
import { BRAID, CRIMSON, GOLD } from './materials.ts';

const { abs, sin, PI } = Math;

interface RobeOptions {
  /** From the top down. */
  rings: readonly Ring[];
  cloth: Material;
  pleats: number;
  rows?: number;
  /** Radians left open to each side of the breast. Its edges are then braided. */
  gap?: number;
  /** Metres by which the hem hangs in points, and the share of it that has frayed away. */
  dags: number;
  fray?: number;
  /** Bands round it, between two shares of the way down. */
  bands?: readonly (readonly [from: number, to: number, stuff: Material])[];
}

const CHAINS = 6;
const LINKS = 4;
/** Metres by which trim stands off its cloth. */
const PROUD = 0.014;

const heightOf = (rig: Rig, bone: string): number => rig.bone(bone).getWorldPosition(vec()).y;

export function trunkSkin(rig: Rig): Skin {
  const [hips, chest] = [heightOf(rig, 'hips'), heightOf(rig, 'chest')];
  return ({ y }) => alongChain(['hips', 'spine', 'chest'], (y - hips) / (chest - hips));
}

/** Hangs chains of bones round a skirt. Every layer takes the skin that this returns, so that none cuts through another. */
export function hangSkirts(rig: Rig, rings: readonly Ring[]): Skin {
  const shape = ringSurface(rings);
  const [[waist], [hem]] = [rings[0], rings[rings.length - 1]];
  const chains = Array.from({ length: CHAINS }, (_, chain) =>
    Array.from({ length: LINKS }, (_, link) => {
      const [name, parent] = [`skirt${chain * LINKS + link}`, link > 0 ? `skirt${chain * LINKS + link - 1}` : 'hips'];
      rig.add(name, parent, rig.bone(parent).worldToLocal(shape(chain / CHAINS, link / LINKS)));
      return name;
    }),
  );
  const trunk = trunkSkin(rig);
  return (point) => {
    const down = (waist - point.y) / (waist - hem);
    if (down <= 0) return trunk(point);
    const middle = (shape(0, down).z + shape(0.5, down).z) / 2;
    const round = (Math.atan2(point.x, point.z - middle) / TAU + 0.5) * CHAINS;
    const [chain, next] = [Math.floor(round), round % 1];
    const free = smooth(0, 0.16, down);
    const along = (down * LINKS - 0.5) / (LINKS - 1);
    return [
      ['hips', 1 - free],
      ...alongChain(chains[chain % CHAINS], along, free * (1 - next)),
      ...alongChain(chains[(chain + 1) % CHAINS], along, free * next),
    ];
  };
}

/** The sheet that lies `gap` metres outside one that runs from the top down. */
export function over(cloth: Surface, gap = PROUD): Surface {
  return (u, v) => {
    const down = cloth(u, saturate(v + 0.02)).sub(cloth(u, saturate(v - 0.02)));
    const across = cloth(u + 0.04, v).sub(cloth(u - 0.04, v));
    return down.cross(across).setLength(gap).add(cloth(u, v));
  };
}

/** A pleated garment: a skirt, a cope or a cape. */
export function robe(figure: Figure, options: RobeOptions): void {
  const { rings, cloth, pleats, rows = 7, gap = 0, dags, fray = 0.6, bands = [] } = options;
  const arc = [gap, TAU - gap] as const;
  const columns = pleats * 4;
  const turns = (angle: number) => ((angle - gap) / (TAU - gap * 2)) * pleats;
  /** From -1 in a crease to 1 on a ridge. Folds wander as they fall. */
  const pleat = (angle: number, v: number) =>
    Math.cos(turns(angle) * TAU + (noise(turns(angle), v * 2, 3, pleats) - 0.5) * 2.4);
  const fold = (u: number, v: number) => 0.72 + pleat(mix(...arc, u), v) * mix(0.3, 0.55, v);
  const surface = loft(figure, rings, cloth, {
    arc,
    columns,
    rows,
    swell: (angle, v) => pleat(angle, v) * mix(0.015, 0.085, v),
    lift: (angle, v) => v ** 5 * dags * (abs(sin(turns(angle) * PI)) - noise(turns(angle), 0, 6, pleats) * 1.2),
    shade: (u, v) => fold(u, v) * mix(1.15, 0.3, saturate(v ** 1.5 * (0.35 + noise(u * 9, v * 2, 8)))),
    wear: (_, v) => v ** 6 * fray,
  });
  const trim = over(surface);
  figure.detail(() => {
    for (const [from, to, stuff] of bands) {
      const band: Surface = (u, v) => trim(u, mix(from, to, v));
      grid(figure, band, stuff, { columns, rows: 1, flip: true, shade: (u) => fold(u, from) });
    }
    for (const edge of gap > 0 ? [0, 1 - 1 / columns] : []) {
      const orphrey: Surface = (u, v) => over(surface, PROUD * 1.6)(edge + u / columns, v * 0.9);
      grid(figure, orphrey, BRAID, { columns: 1, rows, flip: true });
    }
  });
}

/** A cross of four gold lozenges, on a sheet whose u and v each run from -1 to 1 over it. */
export function cross(figure: Figure, sheet: Surface): void {
  for (const [x, y] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]) {
    const corner = (out: number, aside: number) => sheet(x * out - y * aside, y * out + x * aside);
    polygon(figure, [corner(0, 0), corner(0.7, 0.3), corner(1, 0), corner(0.7, -0.3)], GOLD);
  }
}

/** The two ends of a stole, which lie down the front of a skirt. They are `length` of its own, and sewn with crosses. */
export function stole(figure: Figure, rings: readonly Ring[], length: number): void {
  const shape = ringSurface(rings, { swell: (_, v) => mix(0.06, 0.14, v) });
  for (const middle of [0.41, 0.59]) {
    const end = (gap: number, share: number): Surface => {
      const sheet = over(shape, gap);
      return (u, v) => sheet(middle + (u - 0.5) * 0.11 * share, v * (length - abs(u - 0.5) * 0.12));
    };
    const sewn = end(PROUD * 3, 0.62);
    figure.detail(() => {
      grid(figure, end(PROUD, 1), BRAID, { columns: 2, rows: 6, flip: true });
      grid(figure, end(PROUD * 2, 0.74), CRIMSON, { columns: 2, rows: 6, flip: true });
      for (const down of [0.36, 0.6, 0.84]) cross(figure, (u, v) => sewn(0.5 + u / 2, down + v * 0.085));
    });
  }
}
