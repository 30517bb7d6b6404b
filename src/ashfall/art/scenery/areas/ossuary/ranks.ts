// Where the giants stand: in three ranks, with their heads in sight of the ways.
import type { Box } from '../../../../../core/geometry.ts';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { hash } from '../../../kit/noise.ts';
import { Random } from '../../../kit/random.ts';
import { laneAt, stopsIn } from '../../chunks.ts';
import type { Domain, Stretch } from '../../styles/style.ts';
import { carcass, grasp, king } from './giants.ts';

/** `size` is half the height of a skull, and `over` how far its eyes are above a way. */
const RANKS = [
  { z: -18.5, pitch: 21, size: 2.7, over: [1.5, 3.5], kinds: [king, carcass, king, grasp] },
  { z: -30, pitch: 22, size: 3.7, over: [2, 7], kinds: [king, grasp, king, carcass, king] },
  { z: -45, pitch: 17, size: 4, over: [2, 11], kinds: [king, king, grasp] },
] as const;
/** Metres that the nearer ranks keep from a colossus that the map has placed. */
const PRECINCT = 11;
/** Metres to either side from which a head can be seen. */
const SIGHT = 14;

/** The height of some way through the cavern near x, so that a head is seen from it. */
function wayNear({ terrain }: Domain, cavern: Box, x: number, random: Random): number {
  const slabs = terrain.slabsOf('bone');
  const near = slabs.filter(({ left, right }) => left < x + SIGHT && right > x - SIGHT);
  return near.length > 0 ? random.pick(near).top[0] : random.range(cavern.bottom, cavern.top);
}

export function giants(builder: MeshBuilder, domain: Domain, { lane, left, right }: Stretch): void {
  const { districts, setPieces } = domain.level.scenery;
  for (const [rank, { z, pitch, size, over, kinds }] of RANKS.entries()) {
    if (laneAt(z) !== lane) continue;
    for (const slot of stopsIn(left, right, pitch)) {
      const index = Math.round(slot / pitch);
      const random = new Random(Math.floor(hash(index, rank) * 1e6));
      const x = slot + random.jitter(pitch * 0.2);
      const cavern = districts.findLast(
        (box) => box.style === 'abyss' && x > box.left + z / 2 && x < box.right - z / 2,
      );
      const isCrowded =
        rank < 2 && setPieces.some((piece) => piece.kind === 'colossus' && Math.abs(piece.x - x) < PRECINCT);
      if (!cavern || isCrowded) continue;
      const position = vec(
        x,
        wayNear(domain, cavern, x, random) + random.range(over[0], over[1]),
        z + random.jitter(1.5),
      );
      const stance = { position, rotation: [0, random.jitter(0.5), random.jitter(0.1)] as const };
      builder.at({ ...stance, scale: size * random.range(0.85, 1.2) }, () =>
        kinds[Math.abs(index) % kinds.length](builder),
      );
    }
  }
}
