import { moverInTicks, moverSpan } from '../../core/collision/mover.ts';
import { freePlace } from '../../core/collision/probe.ts';
import { enclose, grow } from '../../core/geometry.ts';
import {
  atMostOne,
  boxesOf,
  checkCrowding,
  type Piece,
  type Pieces,
  readPieces,
  theSpawn,
} from '../../tiled/classes.ts';
import { mapProperties, moverOf } from '../../tiled/common-classes.ts';
import { MapError, type TiledMap } from '../../tiled/map.ts';
import { CLASSES } from './classes.ts';
import type { Level } from './level.ts';
import { bodySize, terrainOf } from './terrain.ts';
import type { Tuning } from './tuning.ts';

/** Pixels of sky that the camera may show beside and above a map that has no `frame`. */
const SKY = 360;

/** Throws a MapError that names the object at fault. */
export function readLevel(map: TiledMap, tuning: Tuning): Level {
  const { level, pieces } = draftLevel(map, tuning);
  const terrain = terrainOf(level, tuning);
  checkCrowding([...pieces.solid, ...pieces.crumbling, ...pieces.one_way, ...pieces.mover], terrain.grid);
  const stand = ({ label, point }: Piece) => {
    const place = freePlace(terrain, point, bodySize(tuning));
    if (!place)
      throw new MapError(
        label,
        `the player (${tuning.body.width} by ${tuning.body.height}) would be inside a solid here`,
      );
    return place;
  };
  return { ...level, spawn: stand(pieces.spawn[0]), checkpoints: pieces.checkpoint.map(stand) };
}

/** The level with its spawn and checkpoints as drawn, even inside a solid, and its pieces in the order of its lists. */
export function draftLevel(map: TiledMap, tuning: Tuning): { level: Level; pieces: Pieces<typeof CLASSES> } {
  const { name, number, kill_plane } = mapProperties(map);
  const pieces = readPieces(map, CLASSES, 1);
  const spawn = theSpawn(pieces.spawn).point;
  const movers = pieces.mover.map((piece) => moverInTicks(moverOf(piece, 1)));
  const whole = enclose([...boxesOf(Object.values(pieces).flat()), ...movers.map(moverSpan)]);
  const depths = whole.bottom - tuning.retry.killPlaneDepth;
  const level = {
    number,
    name,
    spawn,
    solids: boxesOf(pieces.solid),
    oneWays: boxesOf(pieces.one_way),
    crumbling: boxesOf(pieces.crumbling),
    movers,
    spikes: boxesOf(pieces.spikes),
    checkpoints: pieces.checkpoint.map((piece) => piece.point),
    goals: boxesOf(pieces.goal),
    hints: pieces.hint.map(({ box, properties }) => ({ ...box, ...properties })),
    frame: atMostOne(pieces.frame, 'frame')?.box ?? { ...grow(whole, SKY), bottom: depths },
    killPlane: kill_plane === undefined ? depths : -kill_plane,
  };
  return { level, pieces };
}
