// The bays of a mine that have something built against their wall.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import type { Random } from '../../../kit/random.ts';
import { rod } from '../../../kit/tubes.ts';
import { hangingChain, pipe } from '../../areas/village/smelter/ironwork.ts';
import { cog } from '../../areas/village/smelter/machines.ts';
import { IRON, LINEN } from '../../materials.ts';
import { ashenFigure } from '../../parts/figures.ts';
import { oreCart } from '../../parts/haulage.ts';
import { plank, rag, SIDES, spaced, spread, timber } from '../../parts/joinery.ts';
import { candleGlow, candles } from '../crypt/monuments.ts';
import type { Bay, Motif } from '../lining.ts';
import { spoil } from './crags.ts';
import { pitLamp, stores } from './gear.ts';
import { byTheWall, closed, FACE_Z } from './headings.ts';
import { crystals } from './ore.ts';
import { isWorkedOut } from './pillars.ts';
import { pitWood, timberSet } from './timbering.ts';

/** A rocking beam, its gearing, and the main that it lifted water up. */
export function pump(bay: Bay, random: Random): Motif {
  const side = random.pick(SIDES);
  const pivot = vec(0, Math.min(bay.headroom - 0.8, 3.1), -1.9);
  const flame = vec(side * 0.75, 1.9, -1.5);
  return {
    opens: closed(bay),
    glows: [{ kind: 'flame', place: flame, power: 1.5 }],
    model(builder) {
      const [nose, tail] = SIDES.map((end) => vec(-end * side * 1.55, end * 0.3).add(pivot));
      for (const foot of [-0.6, 0.6]) pitWood(builder, vec(foot, -0.3, -1.9), pivot, 0.22);
      pitWood(builder, nose, tail, [0.36, 0.3]);
      rod(builder, vec(0, 0, -0.3).add(pivot), vec(0, 0, 0.3).add(pivot), IRON, { radius: 0.1, sides: 6 });
      rod(builder, nose, nose.clone().setY(1), IRON, { radius: 0.04 });
      pipe(builder, [nose.clone().setY(-0.3), nose.clone().setY(1.2)], 0.24);
      pipe(
        builder,
        [vec(side * 1.55, 0.5, -1.9), vec(side * 2, 0.9, -2.05), vec(side * 2, bay.headroom + 0.3, -2.05)],
        0.13,
      );
      builder.at({ position: vec(-side * 1.1, 0.95, -1.7) }, () => cog(builder, 0.8));
      timber(builder, vec(0, 0, 0.3).add(tail), vec(-side * 1.5, 1.3, -1.6), 0.1);
      pitLamp(builder, flame, pivot.y - flame.y - 0.15);
    },
  };
}

/** A hopper that brought ore down from the level above, and the cart that it was filling. */
export function chute(bay: Bay, random: Random): Motif {
  const top = Math.min(bay.headroom + 0.2, 5.5);
  const side = random.pick(SIDES);
  const lip = vec(0, 1.55, -1.6);
  return {
    opens: closed(bay),
    glows: [{ kind: 'ember', place: vec(0, 1.4, -1.1), power: 1.3 }],
    model(builder) {
      for (const x of spread(-1, 1, 8)) plank(builder, vec(x * 0.4).add(lip), vec(x * 1.15, top, -1.9), [0.22, 0.06]);
      for (const t of [0.12, 0.55]) {
        const [half, y] = [0.6 + t * 0.8, lip.y + (top - lip.y) * t];
        pitWood(builder, vec(-half, y, -1.55 - t * 0.3), vec(half, y, -1.55 - t * 0.3), 0.16);
      }
      for (const end of SIDES) pitWood(builder, vec(end * 1.35, -0.3, -1.9), vec(end * 1.25, top, -1.9), 0.26);
      hangingChain(builder, vec(side * 0.8, 2.5, -1.5), 1.2);
      builder.at({ position: vec(0, bay.floor(0), lip.z) }, () => oreCart(builder));
      for (const x of [-0.35, 0.1, 0.4]) crystals(builder, vec(x, 1.05, -1.45), vec(0, 1), 0.24);
      spoil(builder, byTheWall(bay)(side * 1.5), vec(0.6, 0.35, 0.35));
    },
  };
}

function nailUp(builder: MeshBuilder, half: number, height: number): void {
  const { random } = builder;
  for (const y of spaced(0.3, height - 0.4, 0.42)) {
    const slant = random.jitter(0.25);
    plank(builder, vec(-half - 0.2, y - slant, -1.78), vec(half + 0.2, y + slant, -1.78), [0.22, 0.05]);
  }
  for (const side of SIDES)
    pitWood(builder, vec(side * half, 0.2, -1.7), vec(-side * half, height - 0.3, -1.68), [0.2, 0.06]);
}

/** A road that was nailed shut in haste. Something glows behind the boards. */
export function barricade(bay: Bay): Motif {
  const height = Math.min(bay.headroom - 0.4, 3);
  const half = 1.25;
  return {
    opens: (wall, x, y) => (wall > 0 ? isWorkedOut(bay, wall, x, y) : Math.abs(x) < half && y > -0.5 && y < height),
    glows: [{ kind: 'ember', place: vec(0, 1.1, -3.4), power: 3.5 }],
    model(builder) {
      timberSet(builder, vec(0, bay.floor(0), -2), half + 0.1, height);
      nailUp(builder, half, height);
      for (const x of [-0.6, 0.5]) crystals(builder, vec(x, 0, -4.2 - x), vec(x * 0.4, 1), 1.5);
      pitWood(builder, vec(1.9, -0.1, -1.2), vec(0.7, 1.7, -1.65), 0.16);
    },
  };
}

/** A cross that they prayed at before each shift. One of them still does. */
export function oratory(bay: Bay, random: Random): Motif {
  const side = random.pick(SIDES);
  const altar = vec(0, 0.85, -1.85);
  return {
    opens: closed(bay),
    glows: [{ ...candleGlow(vec(0, 0, 0.2).add(altar)), power: 1.6 }],
    model(builder) {
      const z = FACE_Z + 0.15;
      const top = Math.min(bay.headroom - 0.3, 3.1);
      spoil(builder, byTheWall(bay)(0).setZ(-2), vec(0.9, 0.9, 0.45));
      pitWood(builder, vec(-0.75, -0.04).add(altar), vec(0.75, -0.04).add(altar), [0.09, 0.6]);
      pitWood(builder, vec(0, 0.5, z), vec(0, top, z), 0.16);
      pitWood(builder, vec(-0.6, top - 0.6, z + 0.05), vec(0.6, top - 0.57, z + 0.05), 0.14);
      rag(builder, vec(side * 0.35, top - 0.55, z + 0.15), 0.35, 0.9, LINEN);
      candles(builder, altar, 11);
      builder.at({ position: byTheWall(bay)(side * 1.35), rotation: [0, side > 0 ? Math.PI : 0] }, () =>
        ashenFigure(builder, 'kneeling'),
      );
      stores(builder, -side * 1.2, -side * 1.7, byTheWall(bay));
    },
  };
}
