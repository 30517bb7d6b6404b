// What a level has only one of, however long it is: its air, its lights, its horizon and whatever moves.
import type { Mover } from '../../../core/collision/mover.ts';
import { MeshBuilder } from '../kit/builder.ts';
import { bell, vec } from '../kit/curves.ts';
import { noise } from '../kit/noise.ts';
import { Random } from '../kit/random.ts';
import { type Lamp, Lights, NO_SHRINE, type Sprite, type Veil } from './cards.ts';
import { BUNDLES } from './fixtures/bundles.ts';
import { liftCage, liftChains, liftWheel } from './fixtures/lift.ts';
import { lanternOf } from './fixtures/lift-rig.ts';
import { lever } from './fixtures/portcullis.ts';
import { type ScreenPiece, screenOf } from './fixtures/screens.ts';
import { spaced, spread } from './joinery.ts';
import { type Prospect, prospectOf } from './keep/prospect.ts';
import { IN_THE_OPEN, type PackedMesh, packMeshes } from './packed-mesh.ts';
import type { Plan } from './plan.ts';
import { findOf } from './props.ts';
import { skyline } from './skyline.ts';
import { WAY } from './terrain/terrain.ts';
import { caveVeils, kindleCaves } from './underground/air.ts';

export interface Overview {
  veils: Veil[];
  sprites: Sprite[];
  lamps: Lamp[];
  horizon: PackedMesh;
  /** Only a castle has one. */
  prospect: Prospect | undefined;
  /** One for each of the level's movers, where it starts. */
  platforms: PackedMesh[];
  /** One for each lift, about the origin. Its lamp is one of `lamps`, and is moved with its cage. */
  lifts: { cage: PackedMesh; chains: PackedMesh; wheel: PackedMesh; lamp: Lamp }[];
  /** One for each shortcut: its grate where it starts, and its lever about the origin. */
  gates: { grate: PackedMesh; lever: PackedMesh }[];
  /** One for each pickup, about the origin. */
  bundles: PackedMesh[];
  /** The pieces of each secret's screen. */
  screens: ScreenPiece[][];
}

/** Sheets of mist hang between the lanes, where they cut through little. */
const MISTS = [
  { z: -1.5, height: 1.3, strength: 0.3, rank: 0.8 },
  { z: -2.4, height: 1.8, strength: 0.35, rank: 0.4 },
  { z: -3.8, height: 2.6, strength: 0.4, rank: 0 },
  { z: -6.5, height: 4, strength: 0.3, rank: 0.7 },
  { z: -9.5, height: 5, strength: 0.35, rank: 0.3 },
  { z: -13, height: 4, strength: 0.4, rank: 0.1 },
  { z: -19, height: 5, strength: 0.5, rank: 0.9 },
  { z: -28, height: 5, strength: 0.6, rank: 0.5 },
];
const DEEPEST_AIR = 5;
const DUST = { z: -0.65, height: 1.15 };
const SHAFT = { z: -4.4, spacing: 3.2, halfWidth: 1.9, strips: 6 };

function hangVeils({ level, terrain, clearings, seed }: Plan): Veil[] {
  const { left, right } = level.frame;
  const inClearing = (x: number) => clearings.reduce((most, middle) => Math.max(most, bell(x - middle, 5.5)), 0);
  // Air sinks into pits, and stops short of their rims so that it never blurs an edge.
  const floor = (x: number, z: number) =>
    z > WAY.back
      ? Math.max(terrain.surface.lowestNear(x, 1), terrain.yard.profile.at(x) - DEEPEST_AIR)
      : terrain.heightAt(x, z);
  const posts = (z: number, strength: (x: number) => number) =>
    spaced(left + z - 8, right - z + 8, 1 - z * 0.25).map((x) => ({ x, y: floor(x, z), strength: strength(x) }));
  const mists = MISTS.map(
    ({ strength, ...sheet }): Veil => ({ ...sheet, kind: 'mist', posts: posts(sheet.z, () => strength) }),
  );
  const dust: Veil = { ...DUST, kind: 'dust', rank: 0, posts: posts(DUST.z, (x) => 0.25 + inClearing(x) * 0.4) };
  const shafts = spaced(left, right, SHAFT.spacing).map((middle, i): Veil => {
    const strength = (0.05 + 0.15 * inClearing(middle)) * (0.6 + noise(i, 0, seed) * 0.6);
    const y = floor(middle, SHAFT.z) - 0.4;
    const strips = spread(middle - SHAFT.halfWidth, middle + SHAFT.halfWidth, SHAFT.strips + 1).map((x) => ({
      x,
      y,
      strength,
    }));
    return { kind: 'shaft', z: SHAFT.z, height: 0, rank: i % 2 ? 0.5 : 0.2, posts: strips };
  });
  return [...mists, dust, ...shafts];
}

function kindleLights({ level, placements, caves }: Plan): Lights {
  const lights = new Lights();
  kindleCaves(lights, caves);
  for (const { piece, foot, shrine } of placements) piece.light?.(lights.around(foot, shrine));
  for (const { left, right, bottom } of level.goals) {
    const mount = lights.around(vec((left + right) / 2, bottom, -0.5));
    const half = (right - left) / 2;
    mount.sprite('beacon', vec(0, 2.2), half * 2 + 1.6, 4.6);
    for (const x of spread(-half, half, 30)) mount.sprite('ember', vec(x, 0.1), 0.03, 0.05);
  }
  return lights;
}

function modelAloft(model: (builder: MeshBuilder) => void): PackedMesh {
  const builder = new MeshBuilder(new Random(1));
  model(builder);
  return packMeshes([builder.build()], () => IN_THE_OPEN);
}

function modelLift(lift: Mover): Overview['lifts'][number] {
  const [cage, chains, wheel] = [liftCage, liftChains, liftWheel].map((part) =>
    modelAloft((builder) => part(builder, lift)),
  );
  const place = lanternOf(lift).add(vec((lift.left + lift.right) / 2, lift.top, 0.5));
  return {
    cage,
    chains,
    wheel,
    lamp: { place: place.toArray(), power: 3, haze: 0.04, hue: 'tallow', shrine: NO_SHRINE },
  };
}

export function survey(plan: Plan): Overview {
  const { sprites, lamps } = kindleLights(plan);
  const lifts = plan.level.lifts.map(modelLift);
  return {
    veils: [...(plan.hasLand ? hangVeils(plan) : []), ...caveVeils(plan.caves)],
    sprites,
    lamps: [...lamps, ...lifts.map(({ lamp }) => lamp)],
    lifts,
    horizon: modelAloft((builder) => skyline(builder, plan)),
    prospect: plan.castle && prospectOf(plan.castle, modelAloft),
    platforms: plan.level.movers.map((mover) =>
      modelAloft((builder) => plan.zoning.fixturesOf(mover).hoistPlatform(builder, mover)),
    ),
    gates: plan.level.shortcuts.map((gate) => ({
      grate: modelAloft((builder) => plan.zoning.fixturesOf(gate).grate(builder, gate)),
      lever: modelAloft((builder) => builder.detail(() => lever(builder))),
    })),
    screens: plan.level.secrets.map((box) => screenOf(plan, box)),
    bundles: plan.level.pickups.map(({ item }) =>
      modelAloft((builder) => builder.detail(() => BUNDLES[findOf(item)](builder))),
    ),
  };
}
