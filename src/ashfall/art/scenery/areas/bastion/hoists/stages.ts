// Stages on which the smelters' plant stands in the lift works.
import type { MeshBuilder } from '../../../../kit/builder.ts';
import { vec } from '../../../../kit/curves.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import { around } from '../../../parts/joinery.ts';
import { makePiece, type PieceKind } from '../../../pieces/catalogue.ts';
import type { Glow } from '../../../shading/glows.ts';
import { BLACK_STONE, GRIT, WROUGHT } from '../materials.ts';
import { backcloth, mast } from './lattice.ts';
import { chanceAt, type Work } from './sites.ts';

/** The plant's foot from its site, and the middle of the bowl from that foot. */
const FOOT = vec(0, 0.6, -8.5);
const MIDDLE = vec(0, 0, -1.5);
const RIM = { x: 4.9, z: 3.3 };
const KEEL = 3.4;
/** For plant that has no fire of its own. */
const UPLIGHT: Glow = { kind: 'ember', place: vec(0, 2, 2.1), power: 2.6 };

/** A ring at a share of the rim's size. */
const ringAt = (y: number, share: number): Ring => [y, RIM.x * share, RIM.z * share];
const BOWL = [ringAt(-KEEL, 0.1), ringAt(-2, 0.4), ringAt(-0.9, 0.85), ringAt(0, 1)];

/** A bowl in a crown of iron. It shows no level edge and no pale top, so it is not taken for a floor. */
function crownedBowl(builder: MeshBuilder): void {
  loft(builder, BOWL, BLACK_STONE, { columns: 16, rows: 5 });
  loft(builder, [ringAt(0, 1), ringAt(0.02, 0.01)], GRIT, { columns: 16 });
  for (const [i, angle] of around(36).entries()) {
    const at = (y: number, share: number) => vec(Math.sin(angle) * RIM.x * share, y, Math.cos(angle) * RIM.z * share);
    // The points are lowest in front, where they would hide the fires.
    const height = (0.75 + Math.sin(angle) ** 4 * 1.1) * (i % 2 ? 0.55 : 1);
    rod(builder, at(-1.1, 0.88), at(height, 1.1), WROUGHT, { radius: [0.04, 0.3, 0.16, 0.005], segments: 3 });
  }
}

/** Each kind is given with its metres from the middle of the stage. */
export const staged = (...pieces: [kind: PieceKind, x: number][]): Work => ({
  isStaged: true,
  fit(site, depth) {
    const foot = site.clone().add(FOOT);
    const stage = backcloth((builder) =>
      builder.at({ position: MIDDLE }, () => {
        crownedBowl(builder);
        mast(builder, vec(0, 0.3 - KEEL), depth);
      }),
    );
    const seed = Math.floor(chanceAt(site, 8) * 1e6);
    const plant = pieces.map(([kind, x]) => ({
      foot: vec(x).add(foot),
      piece: { glows: [UPLIGHT], ...makePiece(kind, seed) },
    }));
    return [{ foot, piece: stage }, ...plant];
  },
});
