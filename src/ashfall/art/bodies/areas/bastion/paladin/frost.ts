import type { MeshBuilder } from '../../../../kit/builder.ts';
import { type Path, smooth, vec } from '../../../../kit/curves.ts';
import { blend } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { type LoftOptions, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import { edge } from '../../../armour/plate.ts';
import { BLUED_STEEL, ICE, RIME, WHITE_PLATE } from './materials.ts';

/** A white plate with patches of rime. Its last ring is the free edge, which is blued. */
export function whitePlate(builder: MeshBuilder, rings: readonly Ring[], options: LoftOptions = {}): Surface {
  const { columns = 8 } = options;
  const seed = builder.random.range(0, 99);
  const stain = (u: number, v: number) => blend(WHITE_PLATE, RIME, smooth(0.4, 0.7, noise(u * 6, v * 3, seed)));
  const surface = loft(builder, rings, WHITE_PLATE, { stain, ...options, columns });
  edge(builder, (t) => surface(t, 1), { segments: columns, material: BLUED_STEEL, radius: 0.009 });
  return surface;
}

/** A fringe of them along a line. */
export function icicles(
  builder: MeshBuilder,
  line: Path,
  { count, longest }: { count: number; longest: number },
): void {
  builder.detail(() => {
    for (let i = 0; i < count; i++) {
      const root = line((i + 0.5) / count);
      const point = vec(0, -longest * builder.random.range(0.35, 1)).add(root);
      rod(builder, root, point, ICE, { radius: [0.013, 0], sides: 3 });
    }
  });
}
