// What a level has only one of, however long it is: its air, its lights, its horizon and whatever moves.
import type { Mover } from '../../../core/collision/mover.ts';
import { MeshBuilder } from '../kit/builder.ts';
import { vec } from '../kit/curves.ts';
import { Random } from '../kit/random.ts';
import { type Prospect, prospectOf } from './areas/bastion/prospect.ts';
import { type Lamp, Lights, NO_SHRINE, type Sprite, type Veil } from './cards.ts';
import { hangVeils } from './distance/air.ts';
import { skyline } from './distance/skyline.ts';
import { BUNDLES } from './fixtures/bundles.ts';
import { liftCage, liftChains, liftWheel } from './fixtures/lift.ts';
import { lanternOf } from './fixtures/lift-rig.ts';
import { lever } from './fixtures/portcullis.ts';
import { type ScreenPiece, screenOf } from './fixtures/screens.ts';
import { IN_THE_OPEN, type PackedMesh, packMeshes } from './packed-mesh.ts';
import { spread } from './parts/joinery.ts';
import type { Plan } from './plan.ts';
import { findOf } from './props.ts';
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
