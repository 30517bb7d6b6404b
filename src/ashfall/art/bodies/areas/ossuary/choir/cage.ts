// In the frame of the whole body.
import { Color } from 'three';
import { curve, mix, TAU, vec } from '../../../../kit/curves.ts';
import { grid, loft, type Ring, ringSurface, type Surface } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { BONE, GOLD, HOLLOW, SONG } from './materials.ts';
import { trunkSkin } from './vestments.ts';

interface CageOptions {
  /** From the neck to the waist. */
  rings: readonly Ring[];
  bars: number;
  /** Ribs of bone, as shares of the way down. */
  ribs: readonly number[];
  /** A bar's radius, in metres. */
  gauge: number;
}

/** The share of the way round, to each side of the breast, that is open bars. The rest is under the cope. */
const OPEN = 0.33;
/** The share of the way down at which the light hangs. */
const PERCH = 0.56;

const TONGUES = 6;

/** Cold fire, about one unit in radius: a white heart, in tongues that wind up round it. */
function flame(figure: Figure): void {
  const heart: Ring[] = [
    [-0.6, 0.02, 0.02],
    [-0.35, 0.5, 0.5],
    [0.15, 0.52, 0.52],
    [1, 0.01, 0.01],
  ];
  loft(figure, heart, { ...SONG, color: new Color(0xb0f4ff) }, { columns: 8, rows: 5, shade: () => 1.6 });
  for (let i = 0; i < TONGUES; i++) {
    const tongue: Surface = (u, v) => {
      const angle = (i / TONGUES) * TAU + v * 2.2 + (u - 0.5) * curve([1, 0.75, 0.6, 0], v);
      const radius = curve([0.1, 0.85, 0.72, 0.35, 0.3], v);
      return vec(Math.sin(angle) * radius, mix(-0.85, i % 2 ? 1.5 : 2.2, v ** 1.5), Math.cos(angle) * radius);
    };
    grid(figure, tongue, SONG, { columns: 1, rows: 6, shade: (_, v) => mix(0.55, 0.06, v) });
  }
}

function bars(figure: Figure, shape: Surface, { bars: count, ribs, gauge }: CageOptions): void {
  const round = (t: number) => mix(0.5 - OPEN, 0.5 + OPEN, t);
  for (let i = 0; i < count; i++)
    tube(figure, (t) => shape(round(i / (count - 1)), t), GOLD, { radius: gauge, segments: 7, sides: 3 });
  for (const down of ribs) {
    // Each rib dips from the back, and rises again to the breastbone.
    const rib = (t: number) => shape(round(t), down + Math.abs(Math.sin(t * TAU)) * 0.05);
    tube(figure, rib, BONE, { radius: gauge * 1.7, segments: 14, sides: 4 });
  }
  tube(figure, (t) => shape(0.5, t), BONE, { radius: [gauge * 2, gauge * 2.6, gauge], segments: 7, sides: 4 });
  tube(figure, (t) => shape(t, 1), GOLD, { radius: gauge * 2.8, segments: 14, sides: 4, wear: 0.5 });
}

/** A chest like a birdcage, black inside. The bone `soul` holds the light that hangs in it. */
export function cage(figure: Figure, options: CageOptions): void {
  const { rig } = figure;
  const shape = ringSurface(options.rings);
  const axis = (v: number) => shape(0, v).lerp(shape(0.5, v), 0.5);
  figure.skinned(trunkSkin(rig), () => {
    const back: Surface = (u, v) => shape(mix(0.7, 1.3, u), v).lerp(axis(v), 0.06);
    grid(figure, back, HOLLOW, { columns: 8, rows: 5 });
    figure.detail(() => {
      grid(figure, (u, v) => shape(u, 1).lerp(axis(1), v), HOLLOW, { columns: 10, rows: 1 });
      bars(figure, shape, options);
    });
  });
  const radius = shape(0.5, PERCH).distanceTo(axis(PERCH)) * 0.37;
  rig.add('soul', 'chest', rig.bone('chest').worldToLocal(axis(PERCH).add(vec(0, 0, radius * 0.4))));
  figure.on('soul', () => figure.at({ scale: radius }, () => figure.detail(() => flame(figure))));
}
