// Models one piece where the plan has put it, and bakes its shade and its light.
import { MeshBuilder } from '../../kit/builder.ts';
import { mix, smooth } from '../../kit/curves.ts';
import type { MeshData } from '../../kit/mesh-data.ts';
import { bakeOcclusion } from '../../kit/occlusion.ts';
import { Random } from '../../kit/random.ts';
import type { Plan } from '../plan.ts';
import type { Placement } from '../planning/placement.ts';
import { bakeGlows } from '../shading/glows.ts';
import { SIGHT_RISE, type Terrain, YARD_BACK } from '../terrain/terrain.ts';

/** Beyond this depth the fog leaves no occlusion to see. */
const OCCLUDED_DEPTH = -18;
/** Of the height that it could have without covering a foot. */
const FOREGROUND_SHARE = 0.85;

/** How far a piece in the foreground must sink into the ash to stay well under the camera's sight of the way. */
function sinkage({ position }: MeshData, terrain: Terrain, { foot, piece }: Placement): number {
  const raised = foot.y - terrain.surface.lowestNear(foot.x, piece.width / 2 + foot.z * 0.6);
  let excess = 0;
  for (let i = 0; i < position.length; i += 3) {
    excess = Math.max(excess, position[i + 1] + raised - (foot.z + position[i + 2]) * SIGHT_RISE * FOREGROUND_SHARE);
  }
  return excess;
}

export function modelPiece({ terrain, caves, hasLand }: Plan, placement: Placement): MeshData {
  const { piece, foot, seed } = placement;
  const builder = new MeshBuilder(new Random(seed));
  const near = foot.z > YARD_BACK;
  const isOffLand = !hasLand || caves.liningAt(foot.x, foot.y) !== undefined || terrain.isUnderground(foot);
  piece.model(builder, { near, ground: (x, z) => (isOffLand ? 0 : terrain.streetAt(foot.x + x, foot.z + z) - foot.y) });
  const mesh = builder.build();
  const cell = near ? 0.09 : 0.2;
  if (foot.z > OCCLUDED_DEPTH && !piece.isUnshaded)
    bakeOcclusion(mesh, { cell, reach: 1.2, leastArea: cell * cell * 0.3 });
  if (piece.glows) bakeGlows(mesh, piece.glows);
  const origin = foot.clone().setY(foot.y - (foot.z > 0 && !isOffLand ? sinkage(mesh, terrain, placement) : 0));
  const { position, extra } = mesh;
  const ground = piece.aloft && hasLand ? terrain.streetAt(foot.x, foot.z) - foot.y : 0;
  for (let i = 0; i < position.length; i += 3) {
    // The bake does not know of the ground.
    if (!piece.isUnshaded) extra[i] *= mix(0.7, 1, smooth(0, 0.5, position[i + 1] - ground));
    for (let axis = 0; axis < 3; axis++) position[i + axis] += origin.getComponent(axis);
  }
  // The shadows of the foreground fall out of the frame, and those of the far lanes would darken every fight.
  return near && foot.z <= 0 ? mesh : { ...mesh, casterCount: 0 };
}
