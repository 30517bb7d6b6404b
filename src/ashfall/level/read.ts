import { moverInTicks, moverSpan } from '../../core/collision/mover.ts';
import { freePlace } from '../../core/collision/probe.ts';
import { enclose } from '../../core/geometry.ts';
import { atMostOne, boxesOf, checkCrowding, type Piece, readPieces, theSpawn } from '../../tiled/classes.ts';
import { mapProperties, moverOf } from '../../tiled/common-classes.ts';
import { MapError, type TiledMap } from '../../tiled/map.ts';
import { classesFor } from './classes.ts';
import { type Level, PIXELS_PER_METRE } from './level.ts';
import type { Rules } from './rules/rules.ts';
import { sizeOf, terrainOf } from './terrain.ts';

/** Throws a MapError that names the object at fault. */
export function readLevel(map: TiledMap, rules: Rules): Level {
  const { name, kill_plane } = mapProperties(map);
  const { set_piece: setPieces, ...pieces } = readPieces(map, classesFor(rules), PIXELS_PER_METRE);
  const spawn = theSpawn(pieces.spawn);
  const { ember_bound: emberBound, weapon, shield, armour, ...stats } = spawn.properties;
  const layout = {
    solids: pieces.solid.map((piece) => piece.outline),
    oneWays: boxesOf(pieces.one_way),
    ladders: boxesOf(pieces.ladder),
    movers: pieces.mover.map((piece) => moverInTicks(moverOf(piece, PIXELS_PER_METRE))),
  };
  const terrain = terrainOf(layout, rules);
  checkCrowding([...pieces.solid, ...pieces.one_way, ...pieces.ladder, ...pieces.mover], terrain.grid);
  const stand = ({ label, point }: Piece, kind: { width: number; height: number }) => {
    const place = freePlace(terrain, point, sizeOf(kind));
    if (!place) throw new MapError(label, `a body ${kind.width} by ${kind.height} m would be inside a solid here`);
    return place;
  };
  const whole = enclose([...boxesOf(Object.values(pieces).flat()), ...layout.movers.map(moverSpan)]);
  return {
    name,
    spawn: stand(spawn, rules.knight),
    character: { stats: { ...stats, emberBound }, gear: { weapon, shield, armour } },
    ...layout,
    spikes: boxesOf(pieces.spikes),
    goals: boxesOf(pieces.goal),
    wayshrines: pieces.wayshrine.map((piece) => stand(piece, rules.knight)),
    enemies: pieces.enemy.map((piece) => {
      const { kind, facing, encounter } = piece.properties;
      return { ...stand(piece, rules.enemies[kind]), kind, facing: facing === 'left' ? -1 : 1, encounter };
    }),
    arenas: boxesOf(pieces.arena),
    hints: pieces.hint.map(({ box, properties }) => ({ ...box, ...properties })),
    setPieces: setPieces.map(({ point, properties }) => ({ ...point, ...properties })),
    frame: atMostOne(pieces.frame, 'frame')?.box ?? whole,
    killPlane: kill_plane === undefined ? whole.bottom - rules.movement.killPlaneDepth : -kill_plane / PIXELS_PER_METRE,
  };
}
