import * as v from 'valibot';
import { moverInTicks, moverSpan } from '../../core/collision/mover.ts';
import { freePlace } from '../../core/collision/probe.ts';
import { enclose } from '../../core/geometry.ts';
import { atMostOne, boxesOf, type Piece, pieceClass, readPieces, theSpawn } from '../../tiled/classes.ts';
import { between, COMMON_CLASSES, mapProperties, moverOf, wholeBetween, word } from '../../tiled/common-classes.ts';
import { MapError, type TiledMap } from '../../tiled/map.ts';
import { HINTS, type Level, PIXELS_PER_METRE } from './level.ts';
import type { Rules } from './rules.ts';
import { SET_PIECE_KINDS } from './set-pieces.ts';
import { sizeOf, terrainOf } from './terrain.ts';

const stat = v.optional(wholeBetween(1, 99), 10);

const classesFor = (rules: Rules) => ({
  spawn: pieceClass(['point'], {
    level: v.optional(wholeBetween(1, 999), 1),
    vigor: stat,
    endurance: stat,
    might: stat,
    finesse: stat,
    ember_bound: stat,
  }),
  solid: pieceClass(['rectangle', 'polygon'], {}),
  ...COMMON_CLASSES,
  ladder: pieceClass(['rectangle'], {}),
  wayshrine: pieceClass(['point'], {}),
  enemy: pieceClass(['point'], {
    kind: v.optional(word(Object.keys(rules.enemies)), 'husk'),
    facing: v.optional(word(['left', 'right']), 'left'),
    encounter: v.optional(v.pipe(v.unknown(), v.transform(String), v.trim(), v.toLowerCase()), ''),
  }),
  hint: pieceClass(['rectangle'], { hint: word(HINTS) }),
  set_piece: pieceClass(['point'], {
    kind: word(SET_PIECE_KINDS),
    z: v.optional(between(-100, 6), -6),
    seed: v.optional(wholeBetween(0, 999_999), 0),
  }),
});

/** Throws a MapError that names the object at fault. */
export function readLevel(map: TiledMap, rules: Rules): Level {
  const { name, kill_plane } = mapProperties(map);
  const { set_piece: setPieces, ...pieces } = readPieces(map, classesFor(rules), PIXELS_PER_METRE);
  const spawn = theSpawn(pieces.spawn);
  const { ember_bound: emberBound, ...stats } = spawn.properties;
  const layout = {
    solids: pieces.solid.map((piece) => piece.outline),
    oneWays: boxesOf(pieces.one_way),
    ladders: boxesOf(pieces.ladder),
    movers: pieces.mover.map((piece) => moverInTicks(moverOf(piece, PIXELS_PER_METRE))),
  };
  const terrain = terrainOf(layout, rules);
  const stand = ({ label, point }: Piece, kind: { width: number; height: number }) => {
    const place = freePlace(terrain, point, sizeOf(kind));
    if (!place) throw new MapError(label, `a body ${kind.width} by ${kind.height} m would be inside a solid here`);
    return place;
  };
  const whole = enclose([...boxesOf(Object.values(pieces).flat()), ...layout.movers.map(moverSpan)]);
  return {
    name,
    spawn: stand(spawn, rules.knight),
    stats: { ...stats, emberBound },
    ...layout,
    spikes: boxesOf(pieces.spikes),
    goals: boxesOf(pieces.goal),
    wayshrines: pieces.wayshrine.map((piece) => stand(piece, rules.knight)),
    enemies: pieces.enemy.map((piece) => {
      const { kind, facing, encounter } = piece.properties;
      return { ...stand(piece, rules.enemies[kind]), kind, facing: facing === 'left' ? -1 : 1, encounter };
    }),
    hints: pieces.hint.map(({ box, properties }) => ({ ...box, ...properties })),
    setPieces: setPieces.map(({ point, properties }) => ({ ...point, ...properties })),
    frame: atMostOne(pieces.frame, 'frame')?.box ?? whole,
    killPlane: kill_plane === undefined ? whole.bottom - rules.movement.killPlaneDepth : -kill_plane / PIXELS_PER_METRE,
  };
}
