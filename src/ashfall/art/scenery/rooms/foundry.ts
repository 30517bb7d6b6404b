// A casting floor, whose fires nobody has drawn.
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { rod } from '../../kit/tubes.ts';
import { kindlePour, pourGlow, pouringPot } from '../areas/village/smelter/crucible.ts';
import { furnaceMouth, kindleMouth, mouthGlow } from '../areas/village/smelter/furnaces.ts';
import { girder, hangingChain, hangingLadle, ingotStack, pipe, truss } from '../areas/village/smelter/ironwork.ts';
import { cog, greatBellows } from '../areas/village/smelter/machines.ts';
import { BRICK, FLOOR_PLATE, SOOTY_BRICK } from '../areas/village/smelter/materials.ts';
import type { LightMount } from '../cards.ts';
import { IRON, STONE } from '../materials.ts';
import { archRing, piercedWall, soffit } from '../parts/gothic.ts';
import { lengthsOf, SIDES, spaced, spread } from '../parts/joinery.ts';
import { levelAt, masonry } from '../parts/masonry.ts';
import type { Glow } from '../shading/glows.ts';
import type { Bay, Room } from './room.ts';

/** What one bay is given over to. */
interface Station {
  window: boolean;
  model(builder: MeshBuilder, bay: Bay): void;
  light?(mount: LightMount): void;
  glow?: Glow;
}

const SILL = vec(0, 0.05, 1.05);
const MOUTH = 0.9;
const POT = vec(-0.6, 0, 1.2);
const OVER_LADLE = vec(-0.6, 2.6, 2.6);
/** The height of the runway that ladles hang from, unless the roof is lower. */
const RUNWAY = 4.7;

const FURNACE: Station = {
  window: false,
  model(builder, { height }) {
    const breast = { left: -1.7, right: 1.7, bottom: levelAt(0), course: 0.3, material: BRICK };
    const shoulder = (x: number) => Math.min(height, 2.7 + Math.max(0, 1.7 - Math.abs(x)) * 2.5);
    builder.at({ position: vec(0, 0, SILL.z - 0.14) }, () => {
      for (const [left, right] of [
        [-1.7, 0],
        [0, 1.7],
      ])
        masonry(builder, { ...breast, left, right, top: shoulder });
    });
    for (const side of SIDES) girder(builder, vec(side * 1.7, 0, 0.5), vec(side * 1.7, 2.8, 0.5), [0.2, 1.1]);
    girder(builder, vec(-1.85, 2.6, 0.6), vec(1.85, 2.6, 0.6), [0.22, 1.1]);
    furnaceMouth(builder, SILL, MOUTH);
  },
  light: (mount) => kindleMouth(mount, SILL, MOUTH),
  glow: mouthGlow(SILL, MOUTH),
};

const POURING: Station = {
  window: true,
  model: (builder) => builder.at({ position: POT }, () => pouringPot(builder)),
  light: (mount) => kindlePour(mount.from(POT)),
  glow: pourGlow(POT),
};

const BLOWING: Station = {
  window: true,
  model: (builder) => builder.at({ position: vec(0, 0, 1.1) }, () => greatBellows(builder)),
};

const FETTLING: Station = {
  window: true,
  model(builder, { height }) {
    for (const x of [-1.1, 0, 1])
      ingotStack(builder, vec(x, 0, builder.random.range(0.6, 1.3)), builder.random.pick([3, 6, 8]));
    builder.at({ position: vec(1.3, 1, 0.35), rotation: [-0.2] }, () => cog(builder, 0.9));
    hangingLadle(builder, vec(-0.6, Math.min(height, RUNWAY) - 0.4, 1.9), 0.7, true);
  },
  light: (mount) => mount.lamp(OVER_LADLE, 3, 0.003, 'tallow'),
  glow: { kind: 'flame', place: OVER_LADLE, power: 2 },
};

const STATIONS = [BLOWING, FURNACE, POURING, FETTLING, FURNACE, FETTLING];

const stationOf = ({ index }: Bay): Station => STATIONS[index % STATIONS.length];

function backWall(builder: MeshBuilder, bay: Bay): void {
  const { width, height, buried } = bay;
  const wall = {
    left: -width / 2,
    right: width / 2,
    bottom: levelAt(0),
    top: levelAt(height),
    course: 0.38,
    material: BRICK,
  };
  if (buried || !stationOf(bay).window || height < 4) {
    masonry(builder, wall);
    return;
  }
  const arch = { half: 1, sill: 1, spring: Math.min(height - 2.1, 3.3) };
  piercedWall(builder, wall, arch);
  archRing(builder, arch, BRICK, [0.24, 0.4]);
  lengthsOf(STONE)(builder, vec(-1.2, arch.sill), vec(1.2, arch.sill), [0.14, 0.5]);
  for (const x of spread(-0.6, 0.6, 4))
    rod(builder, vec(x, arch.sill), vec(x, soffit(arch, x)), IRON, { radius: 0.025, sides: 3 });
  for (const y of spaced(arch.sill, arch.spring, 0.5))
    rod(builder, vec(-1, y), vec(1, y), IRON, { radius: 0.022, sides: 3 });
}

export const FOUNDRY: Room = {
  bayWidth: 4.2,
  depth: 4.6,
  floor: FLOOR_PLATE,
  lining: SOOTY_BRICK,
  model(builder, bay) {
    const half = bay.width / 2;
    const runway = Math.min(bay.height, RUNWAY) - 0.3;
    backWall(builder, bay);
    truss(builder, vec(-half, 0, 0.4), vec(-half, bay.height, 0.4), 0.4);
    builder.detail(() => {
      truss(builder, vec(-half, runway, 1.9), vec(half, runway, 1.9), 0.5);
      girder(builder, vec(-half, runway, 0.4), vec(-half, runway, 1.9), 0.16);
      pipe(builder, [vec(-half, runway + 0.7, 0.4), vec(half, runway + 0.7, 0.4)], 0.22);
      hangingChain(builder, vec(builder.random.jitter(half), runway - 0.25, 1.9), builder.random.range(0.6, 1.6));
    });
    stationOf(bay).model(builder, bay);
  },
  light: (mount, bay) => stationOf(bay).light?.(mount),
  glows: (bay) => [stationOf(bay).glow ?? []].flat(),
};
