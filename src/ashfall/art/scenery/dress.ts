import type { Box } from '../../../core/geometry.ts';
import { MeshBuilder } from '../kit/builder.ts';
import { Random } from '../kit/random.ts';
import { raiseCastle } from './areas/bastion/walls.ts';
import { type Chunk, LANES, laneAt } from './chunks.ts';
import { liftShaft } from './fixtures/lift.ts';
import { baysOf } from './fixtures/scaffolding.ts';
import { thorns } from './fixtures/thorns.ts';
import { buildDeck } from './ground/decks.ts';
import { layEarth } from './ground/earth.ts';
import { strewLitter } from './ground/litter.ts';
import { layCobbles, markSlopes } from './ground/paving.ts';
import { extentsIn } from './ground/plots.ts';
import { fillPuddle } from './ground/puddles.ts';
import { buildWalls } from './ground/walls.ts';
import { IN_THE_OPEN, type PackedMesh, packMeshes, type Siting } from './packed-mesh.ts';
import { modelPiece } from './pieces/model.ts';
import type { Plan } from './plan.ts';
import { sitingBetween } from './shading/siting.ts';
import { stoneFlight } from './structures/stairs.ts';
import type { Stretch } from './styles/style.ts';
import { type Slab, trimmed } from './terrain/slabs.ts';
import { YARD_BACK } from './terrain/terrain.ts';
import { clearOfCaves, dressCaves, sitingInCaves } from './underground/dress.ts';

const OVER_THE_CLOUDS: Siting = () => IN_THE_OPEN;

function modelGround(builder: MeshBuilder, plan: Plan, stretch: Stretch): void {
  const { terrain, zoning } = plan;
  for (const extent of extentsIn(terrain, stretch)) {
    const { band, left, right } = extent;
    const street = plan.street.between(left, right, (x) => zoning.cover(x, band.profile.at(x)));
    const plot = { ...extent, terrain, zoning, street };
    builder.detail(() => layEarth(builder, plot));
    if (band.front <= YARD_BACK) continue;
    if (extent.thickness > 0) buildWalls(builder, plot);
    builder.detail(() => {
      layCobbles(builder, plot);
      markSlopes(builder, plot);
      strewLitter(builder, plot);
    });
  }
}

function modelDecks(builder: MeshBuilder, { terrain, zoning }: Plan, { left, right }: Stretch): void {
  const overlaps = (slab: Slab) => slab.left < right && slab.right > left;
  for (const deck of terrain.decks.filter(overlaps)) buildDeck(builder, terrain, zoning, trimmed(deck, left, right));
  for (const flight of terrain.flights.filter(overlaps)) {
    stoneFlight(builder, trimmed(flight, left, right), zoning.at(flight.left, flight.top[0]).walling);
  }
}

function modelFixtures(
  builder: MeshBuilder,
  { level, terrain, zoning, puddles }: Plan,
  { left, right }: Stretch,
): void {
  const overlaps = (box: Pick<Box, 'left' | 'right'>) => box.left < right && box.right > left;
  const startsHere = (box: Box) => box.left >= left && box.left < right;
  const cut = (box: Box): Box => ({ ...box, left: Math.max(box.left, left), right: Math.min(box.right, right) });
  for (const bay of level.oneWays.flatMap(baysOf).filter(startsHere))
    zoning.at(bay.left, bay.top).staging(builder, terrain, bay);
  for (const box of level.spikes.filter(overlaps)) zoning.at(box.left, box.bottom).hazard(builder, cut(box));
  for (const box of level.thorns.filter(overlaps)) thorns(builder, box, { left, right });
  for (const box of level.ladders.filter(startsHere)) zoning.fixturesOf(box).ladder(builder, box);
  for (const mover of level.movers.filter(startsHere)) zoning.fixturesOf(mover).hoistRails(builder, terrain, mover);
  for (const lift of level.lifts.filter(startsHere)) liftShaft(builder, lift);
  for (const gate of level.shortcuts.filter(startsHere)) zoning.fixturesOf(gate).gateFrame(builder, gate);
  for (const puddle of puddles)
    if (puddle.x >= left && puddle.x < right) builder.detail(() => fillPuddle(builder, puddle));
}

/** Models one chunk. The result depends only on the plan and the chunk, never on which others were made first. */
export function dressChunk(plan: Plan, { lane, index }: Chunk): PackedMesh {
  const left = index * LANES[lane].width;
  const right = left + LANES[lane].width;
  const stretch = { lane, left, right };
  const builder = new MeshBuilder(new Random(plan.seed + index * 1000 + LANES[lane].width));
  const ground = new MeshBuilder(builder.random);
  if (plan.castle && lane === 'street') raiseCastle(ground, plan.castle, plan.zoning, stretch);
  if (plan.hasLand) {
    modelGround(ground, plan, stretch);
    if (lane === 'street') modelDecks(ground, plan, stretch);
  }
  if (lane === 'street') modelFixtures(builder, plan, stretch);
  for (const style of plan.zoning.styles) {
    const model = () => style.backdrop?.(builder, plan.domainOf(style), stretch);
    if (LANES[lane].back < YARD_BACK) builder.detail(model);
    else model();
  }
  const pieces = plan.placements
    .filter(({ foot }) => laneAt(foot.z) === lane && foot.x >= left && foot.x < right)
    .map((placement) => modelPiece(plan, placement));
  const { caves } = plan;
  const land = LANES[lane].back < YARD_BACK ? ground.build() : clearOfCaves(caves, ground.build());
  const hollows = lane === 'street' ? dressCaves(caves, left, right, builder.random) : [];
  const siting = plan.castle ? OVER_THE_CLOUDS : sitingInCaves(caves, sitingBetween(plan, left, right));
  return packMeshes([...pieces, builder.build(), land, ...hollows], siting);
}
