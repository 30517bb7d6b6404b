import { Box3 } from 'three';
import type { Box } from '../../../../core/geometry.ts';
import { MeshBuilder } from '../../kit/builder.ts';
import { mix, smooth, vec } from '../../kit/curves.ts';
import type { MeshData } from '../../kit/mesh-data.ts';
import { bakeOcclusion } from '../../kit/occlusion.ts';
import { Random } from '../../kit/random.ts';
import { IN_THE_OPEN, type Siting } from '../packed-mesh.ts';
import { bakeGlows } from '../shading/glows.ts';
import { WAY } from '../terrain/terrain.ts';
import type { Caves, FurnishedBay } from './caves.ts';
import { lineCeiling, lineCliff } from './faces.ts';
import { layFloor } from './floors.ts';
import { HAZE_Z } from './lining.ts';
import { closeCaves, faceSection, raiseWalls } from './walls.ts';

/** The part of a bay, about its foot, that is near enough to show its occlusion. */
const OCCLUDED = new Box3(vec(-3, -0.5, -3.6), vec(3, 5.5, -0.4));
/** Metres over the end of a bottomless pit at which it goes black, and at which it starts to. */
const GLOOM = [5, 10] as const;

function modelBay({ foot, motif, seed }: FurnishedBay): MeshData {
  const builder = new MeshBuilder(new Random(seed));
  builder.detail(() => motif.model(builder));
  const mesh = builder.build();
  bakeOcclusion(mesh, { cell: 0.09, reach: 0.7, bounds: OCCLUDED, leastArea: 0.002 });
  for (let i = 0; i < mesh.position.length; i++) mesh.position[i] += foot.getComponent(i % 3);
  return mesh;
}

function modelRock(caves: Caves, box: Box, random: Random): MeshData {
  const { hollows, linings } = caves;
  const builder = new MeshBuilder(random);
  closeCaves(builder, caves, box);
  for (const run of hollows.floors) layFloor(builder, caves, run, box);
  for (const run of hollows.ceilings) lineCeiling(builder, caves, run, box);
  for (const cliff of hollows.cliffs) if (cliff.x >= box.left && cliff.x < box.right) lineCliff(builder, caves, cliff);
  builder.detail(() => {
    for (const lining of linings) {
      faceSection(builder, caves, lining, box);
      raiseWalls(builder, caves, lining, box);
    }
  });
  return builder.build();
}

/** Everything under ground between two x. */
export function dressCaves(caves: Caves, left: number, right: number, random: Random): MeshData[] {
  const box = caves.extent(left, right);
  if (!box) return [];
  const bays = caves.bays.filter(({ foot }) => foot.x >= left && foot.x < right);
  const meshes = [modelRock(caves, box, random), ...bays.map(modelBay)];
  for (const mesh of meshes) bakeGlows(mesh, caves.glows);
  return meshes;
}

/** Leaves out the triangles of the surface's ground that lie in a cave, or reach down in front of one. */
export function clearOfCaves(caves: Caves, mesh: MeshData): MeshData {
  if (caves.districts.length === 0) return mesh;
  const { position, index } = mesh;
  const middle = (i: number, axis: number) =>
    (position[index[i] * 3 + axis] + position[index[i + 1] * 3 + axis] + position[index[i + 2] * 3 + axis]) / 3;
  const hangsInFront = (corner: number) =>
    position[corner * 3 + 2] > WAY.front + 0.3 && caves.liningAt(position[corner * 3], position[corner * 3 + 1]);
  const kept: number[] = [];
  let casterCount = 0;
  for (let i = 0; i < index.length; i += 3) {
    if (caves.liningAt(middle(i, 0), middle(i, 1)) || index.subarray(i, i + 3).some(hangsInFront)) continue;
    kept.push(index[i], index[i + 1], index[i + 2]);
    if (i < mesh.casterCount) casterCount += 3;
  }
  return { ...mesh, index: new Uint32Array(kept), casterCount };
}

/** Under ground, a vertex is darkened by the floor and the ceiling that it is near. `above` sites all the rest. */
export function sitingInCaves(caves: Caves, above: Siting): Siting {
  if (caves.districts.length === 0) return above;
  const { hollows, terrain } = caves;
  return (x, y, z) => {
    if (caves.isDeep && z < HAZE_Z) return IN_THE_OPEN;
    if (!caves.rockAt(x, y) || y > caves.crustAt(x)) return above(x, y, z);
    const span = hollows.spanAt(x, y + 0.25) ?? hollows.spanAt(x, y - 0.25);
    if (!span) return IN_THE_OPEN;
    const height = Math.max(0, y - span.floor);
    const behind = smooth(-0.8, -2.4, z);
    const corners = mix(0.7, 1, smooth(0, 0.9, height)) * mix(0.55, 1, smooth(0, 1.8, span.ceiling - y));
    const gloom = terrain.isAbyss(span.floor) ? smooth(...GLOOM, height) : 1;
    return { height, openness: mix(1, corners, behind) * gloom };
  };
}
