import { moverSpan } from '../../core/collision/mover.ts';
import { freePlace } from '../../core/collision/probe.ts';
import { enclose, grow } from '../../core/geometry.ts';
import { clamp } from '../../core/maths.ts';
import { check } from '../../tiled/check.ts';
import { atMostOne, boxesOf, checkCrowding, type Piece, readPieces, theSpawn } from '../../tiled/classes.ts';
import { mapProperties } from '../../tiled/common-classes.ts';
import { MapError, type TiledMap } from '../../tiled/map.ts';
import { AscentProperties, CLASSES } from './classes.ts';
import { ACTS, GRANTS, LEVELS_IN_ACT, type Level } from './level.ts';
import { type AscentPieces, convertPieces, SURFACE_KINDS } from './pieces.ts';
import { bodySize, terrainOf } from './terrain.ts';
import type { Tuning } from './tuning.ts';

/** Pixels of sky that the camera may show beside and above a map that has no `frame`. */
const SKY = 360;

/** Throws a MapError that names the object at fault. */
export function readLevel(map: TiledMap, tuning: Tuning): Level {
  const { level, pieces } = draftLevel(map, tuning);
  const terrain = terrainOf(level, tuning);
  checkCrowding(
    (['solid', 'crumbling', 'cracked', 'one_way', 'mover', ...SURFACE_KINDS] as const).flatMap(
      (kind): Piece[] => pieces[kind],
    ),
    terrain.grid,
  );
  const stand = ({ label, point }: Piece) => {
    const place = freePlace(terrain, point, bodySize(tuning));
    if (!place)
      throw new MapError(
        label,
        `the player (${tuning.body.width} by ${tuning.body.height}) would be inside a solid here`,
      );
    return place;
  };
  const checkpoints = pieces.checkpoint.map((piece) => ({ ...stand(piece), ...piece.properties }));
  return { ...level, spawn: stand(pieces.spawn[0]), checkpoints };
}

/** The level with its spawn and checkpoints as drawn, even inside a solid, and its pieces in the order of its lists. */
export function draftLevel(map: TiledMap, tuning: Tuning): { level: Level; pieces: AscentPieces } {
  const { name, number, kill_plane } = mapProperties(map);
  const pieces = readPieces(map, CLASSES, 1);
  const spawn = theSpawn(pieces.spawn).point;
  const { act, moves } = check(AscentProperties, map.properties, "the map's properties");
  const converted = convertPieces(pieces);
  const whole = enclose([...boxesOf(Object.values(pieces).flat()), ...converted.movers.map(moverSpan)]);
  const depths = whole.bottom - tuning.retry.killPlaneDepth;
  const level = {
    number,
    name,
    act: act || clamp(Math.ceil(number / LEVELS_IN_ACT), 1, ACTS),
    grants: GRANTS.filter((move) => moves.includes(move)),
    spawn,
    ...converted,
    frame: atMostOne(pieces.frame, 'frame')?.box ?? { ...grow(whole, SKY), bottom: depths },
    killPlane: kill_plane === undefined ? depths : -kill_plane,
  };
  return { level, pieces };
}
