// The bays of a mine whose wall is whole.
import type { Vector3 } from 'three';
import { vec } from '../../../kit/curves.ts';
import type { Random } from '../../../kit/random.ts';
import { oreCart } from '../../parts/haulage.ts';
import { plank, rag, rope, SIDES } from '../../parts/joinery.ts';
import type { Bay, Motif } from '../lining.ts';
import { spoil } from './crags.ts';
import { brokenLadder, hangingBucket, pitLamp, stores } from './gear.ts';
import { crystals, fissure, vein, veinGlows } from './ore.ts';
import { isWorkedOut, MINE_WALLS } from './pillars.ts';
import { chock, lagging, pitWood, timberSet } from './timbering.ts';

/** The depth of the face of the wall's stones, and of what stands against them. */
export const FACE_Z = MINE_WALLS[0] + 0.38;
const STORES_Z = -1.65;
/** The ends of a vein, in metres across and in shares of the wall's height. */
const VEINS = [
  [vec(-2, 0.15), vec(2, 0.8)],
  [vec(-1.9, 0.5), vec(1.9, 0.35)],
  [vec(-0.6, 0), vec(0.9, 1.05)],
  [vec(0.3, 0.05), vec(1.6, 0.6)],
];

export const closed =
  (bay: Bay): Motif['opens'] =>
  (wall, x, y) =>
    wall > 0 && isWorkedOut(bay, wall, x, y);

const isFree = ({ tier, taken }: Bay): boolean => tier === 0 && !taken;

export const byTheWall =
  ({ floor }: Bay) =>
  (x: number): Vector3 =>
    vec(x, floor(x), STORES_Z);

/** A vein of ore, and the work that was left at it. */
export function seam(bay: Bay, random: Random): Motif {
  const height = Math.min(bay.headroom - 0.4, 4);
  const side = random.pick(SIDES);
  const [from, to] = random.pick(VEINS).map(({ x, y }) => vec(x * side, y * height + random.jitter(0.3), FACE_Z));
  const path = fissure(from, to, bay.index);
  const fork = fissure(
    path(random.range(0.3, 0.55)),
    vec(-to.x * 0.5, height * random.range(0.6, 1), FACE_Z),
    bay.turn,
  );
  return {
    opens: closed(bay),
    glows: veinGlows(path, 1.1),
    model(builder) {
      vein(builder, path, 0.036);
      vein(builder, fork, 0.018);
      if (!isFree(bay)) return;
      const heap = byTheWall(bay)(-side * 0.8).setZ(-2);
      spoil(builder, heap, vec(0.95, 0.6, 0.5));
      crystals(builder, vec(0.2, 0.3, 0.3).add(heap), vec(0, 1, 0.4), 0.35);
      stores(builder, side * 0.6, side * 1.4, byTheWall(bay));
      pitWood(builder, byTheWall(bay)(side * 1.9).setZ(-1.6), vec(side * 1.6, height + 0.6, FACE_Z), 0.24);
    },
  };
}

/** A boarded wall with a lamp, a shelf and stores. */
export function station(bay: Bay, random: Random): Motif {
  const height = Math.min(bay.headroom - 0.3, random.range(2.9, 3.6));
  const side = random.pick(SIDES);
  const flame = vec(side * 0.75, height - 0.85, -1.55);
  return {
    opens: closed(bay),
    glows: [{ kind: 'flame', place: flame, power: 1.7 }],
    model(builder) {
      lagging(builder, vec(0, bay.floor(0), FACE_Z + 0.2), 1.6, height);
      timberSet(builder, vec(0, bay.floor(0), -1.85), 1.65, height);
      pitWood(builder, vec(flame.x, height - 0.2, FACE_Z), vec(flame.x, height - 0.2, -1.4), 0.1);
      pitLamp(builder, flame, 0.65);
      rope(builder, vec(-1.45, height - 0.3, -1.8), vec(1.45, height - 0.2, -1.8), 0.55, 0.022);
      rag(builder, vec(-side * 0.5, 2.05, -1.92), 0.55, 0.9);
      plank(builder, vec(-1.3, 2.1, -1.95), vec(1.3, 2.08, -1.95), [0.09, 0.12]);
      if (isFree(bay)) stores(builder, -1.1, 1.1, byTheWall(bay));
    },
  };
}

/** Where the roof came down: a chock of logs holds up what is left. */
export function fall(bay: Bay, random: Random): Motif {
  const height = Math.min(bay.headroom, 5);
  const side = random.pick(SIDES);
  return {
    opens: closed(bay),
    glows: bay.tier > 0 ? [] : [{ kind: 'day', place: vec(-side * 0.5, 1.8, -1.3), power: 2.2 }],
    model(builder) {
      if (!isFree(bay)) {
        pitWood(builder, vec(side, height * 0.7, FACE_Z - 0.2), vec(side, height * 0.7, -1.5), 0.16);
        hangingBucket(builder, vec(side, height * 0.7, -1.65), 0.8);
        return;
      }
      const foot = byTheWall(bay);
      chock(builder, foot(side * 1.3).setZ(-2.1), height);
      spoil(builder, foot(-side * 0.6).setZ(-2.1), vec(1.3, 1.1, 0.65));
      pitWood(builder, foot(-side * 1.9), vec(0, height * 0.7, FACE_Z + 0.1), 0.24);
      if (builder.random.chance(0.5)) brokenLadder(builder, foot(side * 0.3), vec(-side * 0.9, 2.7, FACE_Z + 0.15));
      else if (bay.isLevel)
        builder.at({ position: foot(-side).add(vec(0, 0.15, 0.1)), rotation: [0.2, 0.3, side * 0.35] }, () =>
          oreCart(builder),
        );
    },
  };
}
