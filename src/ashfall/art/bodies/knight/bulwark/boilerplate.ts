import { mix } from '../../../kit/curves.ts';
import { material } from '../../../kit/material.ts';
import { grid, type Ring, type Surface } from '../../../kit/surfaces.ts';
import { plate, rivet } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';

export const BLACKENED = material(0x56565a, { roughness: 0.36, layer: 'metal', tile: 0.45, metal: 0.95 });
/** A faint glow keeps the trim clear of soot, since it alone draws the armour's shapes at dusk. */
export const BURNISHED = material(0xa8783e, { roughness: 0.4, layer: 'metal', tile: 0.2, metal: 0.9, glow: 0.035 });
export const COALS = material(0xff5212, { roughness: 1, layer: 'dirt', tile: 0.12, glow: 1.7 });

interface BandOptions {
  /** The shares of the way down the plate that it covers. */
  from: number;
  to: number;
  columns: number;
  rivets?: number;
}

type BoilerOptions = NonNullable<Parameters<typeof plate>[2]> & {
  columns: number;
  /** The share of the plate that the brass at its free edge covers. */
  hem: number;
};

/** Metres by which a band stands proud of its plate. */
const PROUD = 0.006;

/** A broad, riveted strip of brass round a plate. */
export function band(figure: Figure, surface: Surface, { from, to, columns, rivets = 0 }: BandOptions): void {
  const strip: Surface = (u, v) => {
    const point = surface(u, mix(from, to, v));
    return point.addScaledVector(point.clone().setY(0).normalize(), PROUD);
  };
  const shade = () => figure.random.range(0.45, 1.15);
  const flip = strip(0.5, 0).y > strip(0.5, 1).y;
  figure.detail(() => grid(figure, strip, BURNISHED, { columns, rows: 1, flip, shade, wear: (_, v) => v * 0.4 }));
  for (let i = 0; i < rivets; i++) {
    const point = strip((i + 0.5) / rivets, 0.5);
    rivet(figure, point, point.clone().setY(0).normalize(), 0.011);
  }
}

/** A thick, blackened plate. Its last ring is the free edge, which is bound in brass. */
export function boilerplate(
  figure: Figure,
  rings: readonly Ring[],
  { hem, rivets, ...options }: BoilerOptions,
): Surface {
  const surface = plate(figure, rings, { material: BLACKENED, ...options });
  band(figure, surface, { from: 1 - hem, to: 1, columns: options.columns, rivets });
  return surface;
}
