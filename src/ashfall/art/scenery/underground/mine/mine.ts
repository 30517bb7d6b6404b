import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { hash, noise } from '../../../kit/noise.ts';
import type { Random } from '../../../kit/random.ts';
import { COPING } from '../../materials.ts';
import { rope, spaced } from '../../parts/joinery.ts';
import { multiples } from '../../terrain/profile.ts';
import { SIGHT_RISE, WAY } from '../../terrain/terrain.ts';
import { type Bay, HANGING_CLEAR, type Lining, type Motif, type Overhead, type Stretch } from '../lining.ts';
import { BEDROCK, EMBER_ORE, SPOIL, STRATA } from '../materials.ts';
import { hollowAt } from '../pools.ts';
import { boulder, dripstones, layCrag, shard } from './crags.ts';
import { hangingBucket } from './gear.ts';
import { fall, seam, station } from './headings.ts';
import { gallery, grotto } from './openings.ts';
import { crystals, fissure, vein } from './ore.ts';
import { MINE_PITCH, MINE_TIER, MINE_WALLS } from './pillars.ts';
import { barricade, chute, oratory, pump } from './plant.ts';
import { cribbing, pitWood, railway } from './timbering.ts';

const RAILS_Z = -0.55;
/** Steeper floors than this have no rails, but logs to tread on. */
const STEEPEST_RAILS = 0.4;
/** For each metre of floor. */
const SCATTER = { chips: 16, slabs: 3.5 };

function strew(builder: MeshBuilder, stretch: Stretch): void {
  const { left, right, floor, reach } = stretch;
  const { random } = builder;
  const anywhere = (back: number) => {
    const x = random.range(left, right);
    const z = random.range(back, reach(x) - 0.2);
    return vec(x, floor(x) - 0.03 - hollowAt(stretch, x, z) * 0.12, z);
  };
  for (let i = 0; i < (right - left) * SCATTER.chips; i++) {
    const foot = anywhere(-3.5);
    const size = random.range(0.03, 0.085);
    const material = random.chance(0.008) ? EMBER_ORE : random.pick(STRATA);
    shard(builder, foot, vec(random.jitter(size), size, random.jitter(size)).add(foot), size * 1.6, material);
  }
  for (let i = 0; i < (right - left) * SCATTER.slabs; i++) {
    const foot = anywhere(-6);
    const size = Math.min(random.range(0.2, 0.55), foot.x - left + 0.1, right - foot.x + 0.1);
    const height = foot.z < -1.4 ? random.range(0.08, 0.3) : 0.07;
    if (Math.abs(floor(left) - floor(right)) < (right - left) * 0.2)
      boulder(builder, foot, vec(size, height, size * 0.7));
  }
}

/** Dark shapes along the foot of the picture, all under the camera's sight of the way. */
function frameFloor(builder: MeshBuilder, { left, right, floor, reach }: Stretch): void {
  const { random } = builder;
  for (const x of multiples(left, right, 0.55)) {
    const z = reach(x) - random.range(0.5, 1);
    const bulk = noise(x * 0.45, floor(x), 8);
    if (z < 2 || bulk < 0.45) continue;
    const foot = vec(x, floor(x) - 0.1, z);
    const height = z * SIGHT_RISE * bulk * 0.85;
    if (random.chance(0.25)) dripstones(builder, foot, height, 3);
    else boulder(builder, foot, vec(0.45, height * random.range(0.5, 0.85), 0.35));
  }
}

function pave(builder: MeshBuilder, stretch: Stretch): void {
  const { left, right, floor } = stretch;
  const at = (x: number, z: number) => vec(x, floor(x) - 0.03, z);
  if (Math.abs(floor(right) - floor(left)) > (right - left) * STEEPEST_RAILS) {
    for (const x of multiples(left, right, 0.45)) pitWood(builder, at(x, WAY.front), at(x, -1.8), [0.18, 0.14]);
  } else if (right - left > 0.6) railway(builder, (t) => at(left + (right - left) * t, RAILS_Z), 1);
  strew(builder, stretch);
  frameFloor(builder, stretch);
}

function hang(builder: MeshBuilder, { x, floor, ceiling, frames }: Overhead): void {
  const { random } = builder;
  const room = ceiling - floor - HANGING_CLEAR;
  if (room < -0.4) return;
  const most = Math.min(room + 0.6, 2.2);
  if (random.chance(0.6)) dripstones(builder, vec(x, ceiling, random.range(-2.1, -1)), -most * random.range(0.4, 1), 4);
  else if (random.chance(0.5))
    rope(builder, vec(x - 0.6, ceiling, -1.2), vec(x + 0.7, ceiling, -1.6), most * 0.8, 0.02);
  else if (room > 1 && random.chance(0.4)) hangingBucket(builder, vec(x, ceiling, -1.5), room * random.range(0.4, 1));
  if (!frames || room < 0.2 || room > 3 || noise(x * 0.4, ceiling, 5) < 0.42) return;
  const z = random.range(1.2, 2.2);
  for (const out of spaced(WAY.front, z, 0.6)) {
    const position = vec(x + random.jitter(0.4), ceiling + 0.45, out);
    builder.at({ position, rotation: [Math.PI] }, () => boulder(builder, vec(), vec(0.7, 0.6, 0.45), BEDROCK));
  }
  dripstones(builder, vec(x, ceiling, z), -room * random.range(0.7, 1), 6);
}

function bury(builder: MeshBuilder, place: Vector3): void {
  const { random } = builder;
  if (noise(place.x * 0.22, place.y * 0.3, 21) < 0.62 || random.chance(0.75)) return;
  const root = place.clone().setZ(0.3);
  if (random.chance(0.5)) crystals(builder, root, vec(0, 0, 1), 0.2);
  else vein(builder, fissure(vec(-0.7, -0.15).add(root), vec(0.7, 0.15).add(root), Math.round(place.x)), 0.014);
}

/** For a level floor that nothing else stands on, and for anywhere. */
const WORKPLACES = [seam, station, pump, fall, barricade, seam, chute, station, oratory, seam, fall];
const BARE_WALLS = [fall, seam, station, seam];

/** Open and closed bays take turns, so that every view has both depth and a wall to stand against. */
function furnish(bay: Bay, random: Random): Motif {
  const { index, turn, tier, headroom, isLevel, taken } = bay;
  if (taken === 'behind') return grotto(bay, random);
  const hasFloor = isLevel && tier === 0 && headroom > 2.6;
  if (index % 2 === 0 && headroom > 2.6) return (hasFloor && turn % 3 !== 1 ? gallery : grotto)(bay, random);
  if (headroom + tier * MINE_TIER > 7 && hash(index) < 0.5) return grotto(bay, random);
  if (tier > 0) return (index % 2 === 0 ? grotto : random.pick([seam, fall]))(bay, random);
  const motifs = hasFloor && !taken ? WORKPLACES : BARE_WALLS;
  return motifs[turn % motifs.length](bay, random);
}

export const MINE: Lining = {
  pitch: MINE_PITCH,
  tierHeight: MINE_TIER,
  walls: MINE_WALLS,
  bond: { course: 0.58, length: 1.05, wildness: 1, seed: 0 },
  bedrock: BEDROCK,
  soil: SPOIL,
  lip: COPING,
  lay: layCrag,
  bury,
  pave,
  hang,
  ring: cribbing,
  furnish,
};
