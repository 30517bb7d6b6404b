// How the wood builds a map's walls, piers and hazards: of crag, root and thorn.
import type { Box } from '../../../../../core/geometry.ts';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { mix, type Path, vec } from '../../../kit/curves.ts';
import { noise } from '../../../kit/noise.ts';
import { grid } from '../../../kit/surfaces.ts';
import { tube } from '../../../kit/tubes.ts';
import { STAKE_POINT } from '../../materials.ts';
import { leafCard } from '../../parts/foliage.ts';
import { spaced } from '../../parts/joinery.ts';
import type { Wall } from '../../parts/masonry.ts';
import { creeper } from '../../parts/plants.ts';
import type { Walling } from '../../styles/style.ts';
import { cane, fern } from './growth.ts';
import { sling } from './leafage.ts';
import { BRAMBLE, CRAG, IVY, LEDGE, ROOT, SUNKEN_STONE } from './materials.ts';
import { OVERGROWTH } from './overgrowth.ts';
import { bole, chooseTrunk } from './trees.ts';

/** Metres between a crag's vertices, and the most that it bulges. */
const CRAG_FACE = { fineness: 0.3, bulge: 0.24 };
const PIER_Z = -1.8;

function crag(builder: MeshBuilder, { left, right, top, bottom }: Wall): void {
  const { fineness, bulge } = CRAG_FACE;
  const face = (u: number, v: number) => {
    const x = mix(left, right, u);
    const y = mix(bottom(x) - 0.1, top(x), v);
    return vec(x, y, 0.02 + bulge * noise(x * 0.9, y * 2.2, 7) * noise(x * 2.3, y * 1.1, 8));
  };
  const height = Math.max(top(left) - bottom(left), top(right) - bottom(right));
  const [columns, rows] = [right - left, height].map((metres) => Math.max(1, Math.round(metres / fineness)));
  builder.detail(() => grid(builder, face, CRAG, { columns, rows, shade: (u, v) => 0.55 + face(u, v).z * 5 }));
}

function hangingRoots(builder: MeshBuilder, { left, right, top, bottom }: Wall): void {
  const { random } = builder;
  for (const x of spaced(left + 0.4, right - 0.4, 0.8)) {
    const length = Math.min(top(x) - bottom(x), 3.5) * random.range(0.4, 1);
    const seed = random.below(999);
    const root: Path = (t) => vec(x + (noise(t * 3, 0, seed) - 0.5) * t, top(x) - 0.25 - t * length, 0.17);
    tube(builder, root, ROOT, { radius: [random.range(0.05, 0.11), 0.012], segments: 6, sides: 4 });
    if (random.chance(0.25)) creeper(builder, vec(x, top(x) - 0.2, 0.24), -length * 0.7, () => 0, IVY);
  }
}

export const BANKS: Walling = {
  stone: SUNKEN_STONE,
  backStone: SUNKEN_STONE,
  coping: LEDGE,
  face: crag,
  adorn: hangingRoots,
  overgrowth: OVERGROWTH,
  rail(builder, from, to) {
    for (const share of spaced(0, 1, 1 / from.distanceTo(to)))
      fern(builder, from.clone().lerp(to, share), builder.random.range(0.45, 0.8));
  },
  hanger: sling,
  pier(builder, x, floor, ceiling) {
    const trunk = { ...chooseTrunk(builder.random, 0.38, ceiling - floor), lean: 0 };
    builder.at({ position: vec(x, floor, PIER_Z) }, () => bole(builder, trunk, true));
  },
};

/** Briars that fill a box, their thorns pale enough to see at the bottom of a pit. */
export function briars(builder: MeshBuilder, { left, right, bottom, top }: Box): void {
  const { random } = builder;
  const height = top - bottom + 0.1;
  for (const z of [0.3, -0.3, -1, -1.8]) {
    for (const x of spaced(left + 0.1, right - 0.1, 0.5)) {
      const from = vec(x, bottom - 0.1, z);
      const to = vec(Math.min(right, Math.max(left, x + random.jitter(1.1))), bottom - 0.1, z - 0.3);
      cane(builder, from, to, height * random.range(0.75, 1), STAKE_POINT);
      leafCard(builder, BRAMBLE, { cutout: 'bramble', root: from, reach: vec(0, height), width: 0.7 });
    }
  }
}
