// The furniture of a market square.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { compass, mix, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { noise } from '../../../kit/noise.ts';
import { grid, polygon } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { ASH, ASHLAR, CHARRED, CLAY, COALS, DARKNESS, DYES, LINEN, STONE } from '../../materials.ts';
import { archRing, column, pinnacle } from '../../parts/gothic.ts';
import { CRATE_HEIGHT, crate } from '../../parts/haulage.ts';
import { around, lengthsOf, neighbours, plank, rag, rope, SIDES, spread, timber } from '../../parts/joinery.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import { pot, table } from '../../rooms/furniture.ts';
import { sunCross } from './roadside.ts';

/** Striped cloth that slopes toward +z from a rail, sags, and ends in a torn valance. */
export function awning(builder: MeshBuilder, rail: Vector3, size: Vector3): void {
  const { random } = builder;
  const dye = random.pick(DYES.slice(0, 3));
  const seed = random.below(99);
  neighbours(spread(-0.5, 0.5, Math.round(size.x / 0.28) + 1)).forEach(([from, to], stripe) => {
    const length = random.chance(0.15) ? 0.6 : random.range(1.15, 1.3);
    const cloth = (u: number, v: number) => {
      const across = mix(from, to, u);
      const out = Math.min(1, v * length);
      const sag = Math.cos(across * Math.PI) * Math.sin(out * Math.PI) * 0.14 + noise(across * 6, out * 3, seed) * 0.05;
      return vec(across * size.x, -out * size.y - sag - Math.max(0, v * length - 1), out * size.z).add(rail);
    };
    grid(builder, cloth, { ...(stripe % 2 ? DYES[3] : dye), thin: 0.3 }, { columns: 1, rows: 5 });
  });
}

function setCrate(builder: MeshBuilder, position: Vector3, height: number): void {
  builder.at({ position, rotation: [0, builder.random.jitter(0.6)], scale: height / CRATE_HEIGHT }, () =>
    crate(builder),
  );
}

const WARES: ((builder: MeshBuilder, place: Vector3) => void)[] = [
  (builder, place) => pot(builder, place, builder.random.range(0.2, 0.42)),
  (builder, place) =>
    rock(builder, vec(0, 0.1).add(place), CLAY, { size: vec(0.15, 0.11, 0.14), round: 1, columns: 5, rows: 3 }),
  (builder, place) =>
    rod(
      builder,
      vec(0, 0.09, 0.3).add(place),
      vec(0, 0.25, -0.3).add(place),
      { ...builder.random.pick(DYES), thin: 0 },
      { radius: 0.1, sides: 6 },
    ),
];

export const stall: PieceMaker = (choices) => {
  const half = choices.range(1, 1.35);
  const ware = choices.pick(WARES);
  const slump = choices.chance(0.3) ? choices.jitter(0.2) : 0;
  return {
    width: half * 2 + 0.7,
    covers: [-0.6, 0.6],
    model(builder) {
      const { random } = builder;
      table(builder, vec(half * 2, 0.85, 0.9));
      builder.at({ rotation: [0, 0, slump] }, () => {
        for (const side of SIDES) {
          timber(builder, vec(side * half, -0.4, -0.6), vec(side * half, 2.85, -0.6), 0.08);
          timber(builder, vec(side * half, -0.4, 0.7), vec(side * half, 2.2, 0.7), 0.08);
        }
        awning(builder, vec(0, 2.8, -0.6), vec(half * 2 + 0.3, 0.65, 1.35));
      });
      builder.detail(() => {
        for (const x of spread(-half + 0.2, half - 0.2, 7))
          if (random.chance(0.8)) ware(builder, vec(x, 0.88, random.jitter(0.2)));
        setCrate(builder, vec(random.pick(SIDES) * (half + 0.15), 0, 0.75), 0.5);
        for (const x of [-0.4, 0.15])
          rock(builder, vec(x, 0.25, 0.3), LINEN, { size: vec(0.26, 0.32, 0.22), round: 0.9 });
      });
    },
  };
};

export const crates: PieceMaker = () => ({
  width: 1.8,
  model(builder) {
    setCrate(builder, vec(-0.4), 0.72);
    setCrate(builder, vec(0.45, 0, 0.15), 0.6);
    if (builder.random.chance(0.6)) setCrate(builder, vec(-0.25, 0.72), 0.5);
    rock(builder, vec(0.1, 0.2, 0.6), LINEN, { size: vec(0.38, 0.24, 0.24), round: 0.9 });
  },
});

/** An open stone canopy on steps, with the sun's cross on its crown. */
export const cross: PieceMaker = () => ({
  width: 4.4,
  covers: [-2, 2],
  model(builder) {
    const floor = 0.54;
    const spring = 2.3;
    const radius = 1.25;
    [2.2, 1.85, 1.5].forEach((reach, step) => {
      const top = (step + 1) * 0.18;
      const corners = around(6).map((angle) =>
        compass(angle + Math.PI / 6)
          .multiplyScalar(reach)
          .setY(top - 0.3),
      );
      for (const [from, to] of neighbours([...corners, corners[0]])) lengthsOf(STONE)(builder, from, to, [0.6, 0.6]);
      polygon(
        builder,
        corners.map((corner) => corner.setY(top - 0.02)),
        STONE,
      );
    });
    column(builder, vec(0, floor), ASHLAR, { height: 3.5, radius: 0.2 });
    for (const angle of around(6)) {
      builder.at({ rotation: [0, angle] }, () => {
        const corner = vec(radius / 2, floor, radius * 0.866);
        column(builder, corner, ASHLAR, { height: spring - floor, radius: 0.1 });
        builder.at({ position: vec(0, 0, corner.z) }, () =>
          archRing(builder, { half: radius / 2, sill: spring, spring }, ASHLAR, [0.14, 0.22]),
        );
        lengthsOf(ASHLAR)(builder, vec(-corner.x, 3.42, corner.z), vec(corner.x, 3.42, corner.z), [0.18, 0.3]);
        pinnacle(builder, corner.clone().setY(spring), ASHLAR, 0.9);
        pinnacle(builder, corner.clone().setY(3), ASHLAR, 1.3);
        lengthsOf(ASHLAR)(builder, corner.clone().setY(3.4), vec(0, 4.2), 0.12);
      });
    }
    builder.at({ position: vec(0, 4) }, () => sunCross(builder, 1.5));
  },
});

export const washing: PieceMaker = (choices) => {
  const half = choices.range(1.5, 2.2);
  return {
    width: half * 2,
    model(builder, { ground }) {
      const { random } = builder;
      const [from, to] = SIDES.map((side) => {
        const head = vec(side * half, random.range(2.6, 3.2), random.jitter(0.3));
        timber(builder, vec(head.x - side * 0.2, ground(head.x, 0) - 0.2), vec(0, 0.2).add(head), 0.08);
        return head;
      });
      const line = rope(builder, from, to, 0.3);
      for (const t of spread(0.14, 0.86, 5)) {
        if (random.chance(0.85))
          rag(builder, line(t), random.range(0.35, 0.65), random.range(0.7, 1.5), random.pick(DYES));
      }
    },
  };
};

/** A pillory on a stage. */
export const stocks: PieceMaker = () => ({
  width: 1.9,
  covers: [-0.6, 0.6],
  model(builder) {
    table(builder, vec(1.8, 0.45, 1.3));
    timber(builder, vec(0, 0.45), vec(0, 2.3), 0.18);
    plank(builder, vec(-0.65, 1.6, 0.1), vec(0.65, 1.6, 0.1), [0.22, 0.07]);
    plank(builder, vec(-0.65, 1.82, 0.1), vec(0.6, 2.1, 0.1), [0.2, 0.07]);
    for (const x of [-0.4, 0, 0.4])
      rock(builder, vec(x, 1.7, 0.13), DARKNESS, { size: vec(x ? 0.06 : 0.1, x ? 0.06 : 0.1, 0.03), round: 1 });
  },
});

/** The dead were burnt in the streets, in their shrouds. */
export const pyre: PieceMaker = () => ({
  width: 3,
  covers: [-0.9, 0.9],
  model(builder) {
    const { random } = builder;
    rock(builder, vec(), ASH, { size: vec(1.6, 0.25, 1.1), round: 1, columns: 10 });
    for (let tier = 0; tier < 5; tier++) {
      const reach = tier % 2 ? vec(0, 0, 0.85) : vec(1.25 - tier * 0.06);
      for (const aside of spread(-1, 1, tier % 2 ? 5 : 3)) {
        const middle = (tier % 2 ? vec(aside) : vec(0, 0, aside * 0.6)).setY(0.2 + tier * 0.19);
        lengthsOf(CHARRED)(builder, middle.clone().sub(reach).add(random.offset(0.07)), middle.add(reach), 0.17);
      }
    }
    rock(builder, vec(0, 0.5), COALS, { size: vec(0.85, 0.35, 0.45) });
    for (const z of [-0.3, 0.35])
      rock(builder, vec(random.jitter(0.2), 1.17, z), LINEN, { size: vec(0.85, 0.15, 0.22), round: 0.8, columns: 8 });
  },
  light(mount) {
    mount.lamp(vec(0, 1.6, 1), 8, 0.002);
    for (const x of spread(-0.7, 0.7, 5))
      mount.sprite('flame', vec(x, 1.75 - Math.abs(x) * 0.4, x * 0.3), 1.2, 2.3 - Math.abs(x));
    for (const x of spread(-0.8, 0.8, 30)) mount.sprite('ember', vec(x, 1.3), 0.035, 0.09);
  },
});
