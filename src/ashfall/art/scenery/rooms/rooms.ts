// Turns each `interior` into a row of bays, with the wall that faces the camera cut away.
import { isCastle, type Scenery } from '../../../level/scenery.ts';
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { stone } from '../../kit/hewn.ts';
import type { Material } from '../../kit/material.ts';
import { grid, polygon } from '../../kit/surfaces.ts';
import { GUARDROOM } from '../areas/bastion/guardroom.ts';
import { HALL } from '../areas/bastion/hall.ts';
import { DARKNESS, TIMBER } from '../materials.ts';
import { lengthsOf, neighbours, rectangle, spaced } from '../parts/joinery.ts';
import { levelAt, masonry } from '../parts/masonry.ts';
import type { Fitting } from '../pieces/piece.ts';
import type { Zoning } from '../styles/zoning.ts';
import { FLOOR_FRONT, type Terrain, WAY } from '../terrain/terrain.ts';
import { CELLAR } from './cellar.ts';
import { HOME, TAVERN } from './dwellings.ts';
import { FOUNDRY } from './foundry.ts';
import { NAVE } from './nave.ts';
import type { Bay, Room } from './room.ts';

type Interior = Scenery['interiors'][number];

interface Surroundings {
  terrain: Terrain;
  zoning: Zoning;
  inCastle: boolean;
}

const ROOM_BY_NAME: Record<Interior['room'], Room> = {
  home: HOME,
  tavern: TAVERN,
  nave: NAVE,
  cellar: CELLAR,
  foundry: FOUNDRY,
  guardroom: GUARDROOM,
  hall: HALL,
};

/** An end wall stops this far behind the line that is walked, which leaves a doorway. */
const JAMB = 0.9;
/** Keeps a floor clear of whatever solid it is laid on. */
const LAID_ON = 0.012;
const BOARD = { width: 0.3, length: 2.2 };
const FLAG = 0.7;

/** Lays a strip of floor from the back wall to `reach` metres before it. */
function layStrip(builder: MeshBuilder, [left, right]: number[], reach: number, material: Material): void {
  const boards = material.layer === 'wood';
  const length = boards ? BOARD.length : FLAG;
  const joints = [0, ...spaced(builder.random.range(0.3, length), reach, length)];
  builder.at({ position: vec(0, LAID_ON - 0.02), rotation: [-Math.PI / 2] }, () => {
    for (const [from, to] of neighbours(joints)) {
      const outline = rectangle(vec((left + right) / 2, -(from + to) / 2), right - left - 0.012, to - from - 0.012);
      const lying = { depth: 0.02, bevel: 0.015, lean: boards ? 0.01 : 0.04 };
      stone(builder, outline, material, lying);
    }
  });
}

function endWall(builder: MeshBuilder, { width, height, depth }: Bay, side: number, lining: Material): void {
  const length = depth - JAMB;
  builder.at({ position: vec((side * width) / 2, 0, length / 2), rotation: [0, (-side * Math.PI) / 2] }, () => {
    const half = length / 2;
    if (lining.layer === 'stone') {
      masonry(builder, {
        left: -half,
        right: half,
        bottom: levelAt(0),
        top: levelAt(height),
        course: 0.45,
        material: lining,
      });
    } else grid(builder, (u, v) => vec((u - 0.5) * length, v * height), lining, { columns: 4, rows: 5 });
    const jamb = lengthsOf(lining.layer === 'stone' ? lining : TIMBER);
    jamb(builder, vec(side * half, 0, -0.15), vec(side * half, height, -0.15), [0.3, 0.5]);
  });
}

/** `reachAt` gives how far the floor comes forward at an x of the bay, or nothing where there is a hole in it. */
function shell(builder: MeshBuilder, room: Room, bay: Bay, reachAt: (x: number) => number | undefined): void {
  const { width, height, depth } = bay;
  const half = width / 2;
  const level = (y: number, reach: number, [left, right]: number[]) => [
    vec(left, y, reach),
    vec(right, y, reach),
    vec(right, y),
    vec(left, y),
  ];
  polygon(builder, level(height - 0.02, depth + WAY.front, [-half, half]).reverse(), room.lining);
  builder.detail(() => {
    for (const strip of neighbours(spaced(-half, half, room.floor.layer === 'wood' ? BOARD.width : FLAG))) {
      const front = reachAt((strip[0] + strip[1]) / 2);
      if (front === undefined) continue;
      polygon(builder, level(-0.015, depth + front, strip), DARKNESS);
      layStrip(builder, strip, depth + front, room.floor);
    }
  });
}

/** On the ground a floor runs on toward the camera, as far as the ground is level with it. */
function floorFront(terrain: Terrain, x: number, floor: number): number | undefined {
  if (!terrain.isSolid(x, floor - 0.1)) return undefined;
  const level = [...terrain.bands, ...terrain.shelves].filter(
    ({ front, profile }) => front > 0 && Math.abs(profile.at(x) - floor) < 0.05,
  );
  return Math.min(FLOOR_FRONT, Math.max(WAY.front, ...level.map(({ front }) => front)));
}

/** A castle lays its own floors and ceilings, and has no earth to bury a room in. */
function fitRoom(
  { left, right, bottom, top, room: name }: Interior,
  { terrain, zoning, inCastle }: Surroundings,
): Fitting[] {
  const room = ROOM_BY_NAME[name];
  const { overgrowth } = zoning.at((left + right) / 2, bottom).walling;
  const land = terrain.yard.profile.highestNear((left + right) / 2, (right - left) / 2 - 0.1);
  const buried = !inCastle && land > bottom + 0.5;
  const depth = buried ? -WAY.back - 0.2 : room.depth;
  return neighbours(spaced(left, right, room.bayWidth)).map(([from, to], index, { length: count }) => {
    const bay = {
      width: to - from,
      height: top - bottom,
      depth,
      index,
      count,
      buried,
      seed: Math.abs(Math.round(left + bottom)),
    };
    const foot = vec((from + to) / 2, bottom);
    const back = vec(0, 0, -depth);
    const model = (builder: MeshBuilder) =>
      builder.at({ position: back }, () => {
        if (index === 0) endWall(builder, bay, -1, room.lining);
        if (index === count - 1) endWall(builder, bay, 1, room.lining);
        if (!inCastle) shell(builder, room, bay, (x) => floorFront(terrain, foot.x + x, bottom));
        room.model(builder, bay);
        builder.detail(() => overgrowth?.room(builder, bay));
      });
    return {
      foot,
      piece: {
        width: bay.width,
        // Nothing may stand close behind it either, or no sun would reach its windows.
        claims: buried ? undefined : [-depth - 6, FLOOR_FRONT],
        isUnshaded: inCastle,
        glows: room.glows?.(bay).map((glow) => ({ ...glow, place: glow.place.clone().add(back) })),
        model,
        light: (mount) => room.light(mount.from(back), bay),
      },
    };
  });
}

export const fitRooms = (scenery: Scenery, terrain: Terrain, zoning: Zoning): Fitting[] =>
  scenery.interiors.flatMap((interior) => fitRoom(interior, { terrain, zoning, inCastle: isCastle(scenery) }));
