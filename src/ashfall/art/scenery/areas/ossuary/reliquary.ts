// The Wax Chapels: saints in gold and glass, half drowned in the candles that were burnt to them.

import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { stone } from '../../../kit/hewn.ts';
import { type Material, shaded } from '../../../kit/material.ts';
import type { Random } from '../../../kit/random.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { neighbours, SIDES, spread } from '../../parts/joinery.ts';
import type { Glow } from '../../shading/glows.ts';
import { ascending, multiples } from '../../terrain/profile.ts';
import { ARCH_RISE } from '../../underground/crypt/arcade.ts';
import { CRYPT, STEEPEST_RAMP } from '../../underground/crypt/crypt.ts';
import { type Bay, HANGING_CLEAR, type Lining, type Motif, type Stretch } from '../../underground/lining.ts';
import { hollowAt } from '../../underground/pools.ts';
import { blank, type Filling, isFree, isInArch, piersOf, springOf, WALL_Z } from './bays.ts';
import { haunchOf } from './bonework.ts';
import { GILT, MARBLE, SERPENTINE } from './materials.ts';
import { gildedArch, goldScreen, reliquary, thurible, twistedColumn } from './relics.ts';
import { drip, glacier, lobe } from './wax.ts';

const TILE = 0.7;
/** The arcades that are seen through an open arch. */
const AISLES = [-6, -9.5];

const flame = (x: number, y: number, z: number, power: number): Glow => ({ kind: 'flame', place: vec(x, y, z), power });

const shrine: Filling = (bay, spring) => ({
  glows: [
    ...SIDES.map((side) => flame(side * 0.95, 1.3, WALL_Z + 0.7, 0.8)),
    { kind: 'day', place: vec(0, 2.5, WALL_Z + 0.8), power: 1.5 },
  ],
  model(builder) {
    blank(builder, spring);
    builder.at({ position: vec(0, 0, WALL_Z + 0.05), scale: (spring + ARCH_RISE) / 3.9 }, () => reliquary(builder));
    for (const side of SIDES) {
      const top = builder.random.range(0.6, 1);
      const height = top - bay.floor(side) + 0.1;
      lobe(builder, vec(side * 1.05, top, WALL_Z + 0.3), { radius: 0.34, height, burning: 0.6 });
    }
  },
});

/** Wax has burst out of the arch. */
const waxfall: Filling = (bay, spring) => ({
  glows: [flame(0, 1.7, WALL_Z + 0.7, 0.9), { kind: 'day', place: vec(0.4, spring + 1.2, WALL_Z + 0.9), power: 1.2 }],
  model(builder) {
    const front = isFree(bay) ? WALL_Z + 1 : WALL_Z;
    glacier(builder, vec(0, Math.min(bay.floor(-1), bay.floor(1)), front), vec(1.5, spring + 0.9, 2.2), 0.09);
  },
});

/** Through a screen, a far chapel. */
const chantry: Filling = (bay, spring, random) => {
  const isLit = random.chance(0.5);
  return {
    glows: bay.tier > 0 ? [] : [isLit ? flame(0, 1.6, -7, 2) : { kind: 'day', place: vec(0.4, 2.6, -7), power: 2 }],
    model(builder) {
      if (bay.taken !== 'behind') builder.at({ position: vec(0, 0, WALL_Z) }, () => goldScreen(builder, spring));
      if (bay.tier === 0) glacier(builder, vec(0, bay.floor(0), -7.5), vec(1, 2.2, 1.5), isLit ? 0.4 : 0.04);
    },
  };
};

const FILLINGS = [shrine, chantry, waxfall, shrine, chantry, shrine, waxfall];

/** Only its outline is seen, against the haze. */
function farArcade(builder: MeshBuilder, bay: Bay, z: number): void {
  const spring = springOf(bay);
  for (const foot of piersOf(bay, z)) {
    const shaft = { radius: [0.36, 0.22, 0.2, 0.22, 0.45], segments: 4, sides: 6 };
    rod(builder, foot, foot.clone().setY(spring), SERPENTINE, shaft);
    rod(builder, foot.clone().setY(spring), foot.clone().setY(spring + 3), SERPENTINE, { radius: [0.4, 0.9] });
  }
  builder.at({ position: vec(0, spring, z) }, () => {
    for (const side of SIDES) {
      const haunch = haunchOf(side, 0.2);
      tube(builder, haunch, GILT, { radius: 0.2, sides: 4 });
      for (const t of spread(0.3, 0.95, 6)) drip(builder, haunch(t), builder.random.range(0.4, 1.2));
    }
  });
}

function furnish(bay: Bay, random: Random): Motif {
  const spring = springOf(bay);
  const filling = bay.taken === 'behind' ? chantry : FILLINGS[Math.abs(bay.index + bay.tier * 3) % FILLINGS.length];
  const { glows, model } = (bay.tier > 0 && filling === waxfall ? chantry : filling)(bay, spring, random);
  const censer = vec(random.pick(SIDES) * 1.1, random.range(3.3, 3.7), -1.2);
  const isCensed = filling === chantry && bay.headroom > 4.2 && bay.tier === 0;
  return {
    opens: (_wall, x, y) => isInArch(bay, x, y),
    glows: isCensed ? [...glows, { kind: 'flame', place: censer, power: 1.2 }] : glows,
    model(builder) {
      gildedArch(builder, vec(0, spring, WALL_Z + 0.14));
      for (const foot of piersOf(bay, WALL_Z + 0.3)) {
        twistedColumn(builder, foot, spring - foot.y);
        lobe(builder, foot.clone().setY(spring + 0.3), { radius: 0.36, height: 0.35, burning: 0.15 });
        for (const x of spread(-0.35, 0.35, 6))
          drip(
            builder,
            vec(foot.x + x, spring + 0.1, foot.z + 0.42 - Math.abs(x) * 0.5),
            builder.random.range(0.2, 1.1),
          );
      }
      for (const z of AISLES) farArcade(builder, bay, z);
      if (isCensed) thurible(builder, censer, bay.headroom - censer.y + 0.3);
      model(builder);
    },
  };
}

/** A floor of two marbles, or steps. */
export function chequer(builder: MeshBuilder, stretch: Stretch): void {
  const { left, right, floor, reach } = stretch;
  if (Math.abs(floor(right) - floor(left)) > (right - left) * STEEPEST_RAMP) {
    CRYPT.pave(builder, stretch);
    return;
  }
  const bend = (point: Vector3) => {
    point.y += floor(point.x);
  };
  builder.warped(bend, () => {
    for (const [from, to] of neighbours(ascending([left, ...multiples(left, right, TILE), right]))) {
      const x = (from + to) / 2;
      for (const [row, back] of spread(-4.5 * TILE, 9.5 * TILE, 15).entries()) {
        const front = Math.max(back, 0.15 - reach(x));
        if (front > back + TILE - 0.1 || to - from < 0.08 || hollowAt(stretch, x, -back - TILE / 2) > 0.3) continue;
        const outline = [vec(from, front), vec(to, front), vec(to, back + TILE), vec(from, back + TILE)];
        const material = (Math.floor(x / TILE) + row) % 2 ? MARBLE : SERPENTINE;
        builder.at({ position: vec(0, -0.05), rotation: [-Math.PI / 2] }, () =>
          stone(builder, outline, material, { depth: 0.06, bevel: 0.025, lean: 0.05 }),
        );
      }
    }
  });
}

export const ashlarOf =
  (material: Material): Lining['lay'] =>
  (builder, { outline }, { height, shade }) => {
    stone(builder, outline, shaded(material, shade), { depth: builder.random.range(0.04, 0.09) * height, bevel: 0.04 });
  };

export const RELIQUARY: Lining = {
  ...CRYPT,
  isDeep: true,
  walls: [WALL_Z],
  bond: { course: 0.46, length: 0.8, wildness: 0, seed: 2 },
  lay: ashlarOf(SERPENTINE),
  pave(builder, stretch) {
    const { left, right, floor, reach } = stretch;
    const { random } = builder;
    chequer(builder, stretch);
    for (const x of multiples(left, right, 2.3)) {
      const top = vec(x, floor(x) + 0.14, random.range(2.3, 2.8));
      if (reach(x) > 3.2 && random.chance(0.6)) lobe(builder, top, { radius: 0.5, height: 0.25, burning: 0.2 });
    }
  },
  hang(builder, { x, floor, ceiling }) {
    const { random } = builder;
    const room = Math.min(2.4, ceiling - floor - HANGING_CLEAR);
    for (let i = 0; i < 9 && room > 0.2; i++)
      drip(builder, vec(x + random.jitter(0.6), ceiling + 0.1, random.range(-2.1, -0.9)), room * random.range(0.2, 1));
  },
  furnish,
};
