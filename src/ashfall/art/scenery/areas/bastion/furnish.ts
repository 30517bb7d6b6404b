// All that stands about a castle, and behind it.
import type { Point } from '../../../../../core/geometry.ts';
import type { StyleName } from '../../../../level/scenery.ts';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { TAU, vec } from '../../../kit/curves.ts';
import { hash } from '../../../kit/noise.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { around, onDial } from '../../parts/joinery.ts';
import { makePiece } from '../../pieces/catalogue.ts';
import { edifice, type Fitting, type Piece } from '../../pieces/piece.ts';
import { multiples } from '../../terrain/profile.ts';
import { WAY } from '../../terrain/terrain.ts';
import { type Castle, isLevel } from './castle.ts';
import { fitHoistworks } from './hoists/hoistworks.ts';
import { ASHLAR, BLACK_STONE, GILT, ICE, WROUGHT } from './materials.ts';
import { fitSpires } from './spires.ts';
import { fitThroneRooms } from './throne-room.ts';

const ORNAMENT = { gap: 4.5, z: -3.5, clearance: 2.5 };
const ORNAMENTED: readonly StyleName[] = ['keep', 'court'];
/** In turn along the ramparts and the court's roofs. */
const ORNAMENTS = ['standard', 'brazier', 'rod', 'effigy', 'standard', 'brazier', 'ballista', 'rod', 'effigy'] as const;

const LIGHTNING_ROD: Piece = {
  width: 1,
  isUnshaded: true,
  model(builder) {
    rod(builder, vec(), vec(0, 1.5), ASHLAR, { radius: [0.42, 0.26, 0.2, 0.28], segments: 4, sides: 6 });
    rod(builder, vec(0, 1.5), vec(0, 4.9), WROUGHT, { radius: [0.07, 0.02] });
    tube(builder, (t) => onDial(t * TAU, 0.36).add(vec(0, 3.5)), GILT, { radius: 0.03, segments: 12, sides: 3 });
    for (const angle of around(8))
      rod(builder, vec(0, 3.5), onDial(angle, 0.66).add(vec(0, 3.5)), GILT, { radius: [0.035, 0.004], sides: 3 });
    rod(builder, vec(0, 4.7), vec(0, 5.1), ICE, { radius: [0.01, 0.07, 0.004], segments: 2 });
  },
  light: (mount) => mount.sprite('glow', vec(0, 4.9, 0.1), 0.2, 0.4, 'cold'),
};

/** A round footing for what stands behind the walk, which tapers to a shaft. */
function bartizan(foot: Fitting['foot'], width: number, depth: number): Fitting {
  const radius = Math.max(0.9, width * 0.55);
  const model = (builder: MeshBuilder) => {
    rod(builder, vec(0, -0.25), vec(0, 0.02), ASHLAR, { radius: [radius, radius, 0.01], segments: 2, sides: 8 });
    rod(builder, vec(0, -2.2), vec(0, -0.2), BLACK_STONE, { radius: [radius * 0.5, radius], sides: 8 });
    rod(builder, vec(0, -depth), vec(0, -2.2), BLACK_STONE, { radius: radius * 0.5, sides: 8 });
  };
  return { foot, piece: edifice(model) };
}

function ornaments(castle: Castle): Fitting[] {
  const { level, terrain } = castle;
  const taken = [...level.wayshrines, ...level.smiths, ...level.people, ...level.scenery.setPieces];
  const isFree = ({ x, y }: Point) =>
    ORNAMENTED.includes(castle.styleOver(x, y)) &&
    !terrain.isIndoors(x, y + 0.5) &&
    [1, 3, 4.5].every((up) => !castle.isSolid(x, y + up)) &&
    taken.every((other) => Math.hypot(other.x - x, other.y - y) > ORNAMENT.clearance);
  return castle.slabs
    .filter(isLevel)
    .flatMap(({ left, right, top }) =>
      multiples(left + 0.6, right - 0.6, ORNAMENT.gap).map((x) => vec(x, top[0], ORNAMENT.z)),
    )
    .filter(isFree)
    .map((foot) => {
      const turn = Math.abs(Math.round(foot.x / ORNAMENT.gap + foot.y));
      const kind = ORNAMENTS[turn % ORNAMENTS.length];
      return { foot, piece: kind === 'rod' ? LIGHTNING_ROD : makePiece(kind, Math.floor(hash(turn) * 1e6)) };
    });
}

/** `designed` are the map's own pieces, which need footings if they stand behind the walk. */
export function furnishCastle(castle: Castle, designed: readonly Fitting[]): Fitting[] {
  const standing = ornaments(castle);
  const footings = [...standing, ...designed]
    .filter(({ foot }) => foot.z < WAY.back && !castle.terrain.isIndoors(foot.x, foot.y + 0.5))
    .map(({ foot, piece }) => bartizan(foot, piece.width, foot.y - castle.root));
  return [...standing, ...footings, ...fitSpires(castle), ...fitHoistworks(castle), ...fitThroneRooms(castle)];
}
