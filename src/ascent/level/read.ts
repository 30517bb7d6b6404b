import { moverInTicks, moverSpan } from '../../core/collision/mover.ts';
import { freePlace } from '../../core/collision/probe.ts';
import { enclose, grow } from '../../core/geometry.ts';
import { atMostOne, boxesOf, type Piece, pieceClass, readPieces, theSpawn } from '../../tiled/classes.ts';
import { COMMON_CLASSES, mapProperties, moverOf, word } from '../../tiled/common-classes.ts';
import { MapError, type TiledMap } from '../../tiled/map.ts';
import { HINTS, type Level } from './level.ts';
import { bodySize, terrainOf } from './terrain.ts';
import type { Tuning } from './tuning.ts';

const CLASSES = {
  spawn: pieceClass(['point'], {}),
  solid: pieceClass(['rectangle'], {}),
  ...COMMON_CLASSES,
  crumbling: pieceClass(['rectangle'], {}),
  checkpoint: pieceClass(['point'], {}),
  hint: pieceClass(['rectangle'], { hint: word(HINTS) }),
};

/** Pixels of sky that the camera may show beside and above a map that has no `frame`. */
const SKY = 360;

/** Throws a MapError that names the object at fault. */
export function readLevel(map: TiledMap, tuning: Tuning): Level {
  const { name, number, kill_plane } = mapProperties(map);
  const pieces = readPieces(map, CLASSES, 1);
  const spawn = theSpawn(pieces.spawn);
  const layout = {
    solids: boxesOf(pieces.solid),
    oneWays: boxesOf(pieces.one_way),
    crumbling: boxesOf(pieces.crumbling),
    movers: pieces.mover.map((piece) => moverInTicks(moverOf(piece, 1))),
  };
  const terrain = terrainOf(layout, tuning);
  const stand = ({ label, point }: Piece) => {
    const place = freePlace(terrain, point, bodySize(tuning));
    if (!place)
      throw new MapError(
        label,
        `the player (${tuning.body.width} by ${tuning.body.height}) would be inside a solid here`,
      );
    return place;
  };
  const whole = enclose([...boxesOf(Object.values(pieces).flat()), ...layout.movers.map(moverSpan)]);
  return {
    number,
    name,
    spawn: stand(spawn),
    ...layout,
    spikes: boxesOf(pieces.spikes),
    checkpoints: pieces.checkpoint.map(stand),
    goals: boxesOf(pieces.goal),
    hints: pieces.hint.map(({ box, properties }) => ({ ...box, ...properties })),
    frame: atMostOne(pieces.frame, 'frame')?.box ?? {
      ...grow(whole, SKY),
      bottom: whole.bottom - tuning.retry.killPlaneDepth,
    },
    killPlane: kill_plane === undefined ? whole.bottom - tuning.retry.killPlaneDepth : -kill_plane,
  };
}
