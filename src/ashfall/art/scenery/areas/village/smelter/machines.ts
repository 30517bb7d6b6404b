import type { MeshBuilder } from '../../../../kit/builder.ts';
import { mix, TAU, vec } from '../../../../kit/curves.ts';
import { grid } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import { IRON, PLANK } from '../../../materials.ts';
import {
  around,
  lengthsOf,
  neighbours,
  onDial,
  plank,
  rope,
  SIDES,
  spaced,
  spread,
  timber,
  wheel,
} from '../../../parts/joinery.ts';
import { stoneBox } from '../../../parts/masonry.ts';
import type { PieceMaker } from '../../../pieces/piece.ts';
import { girder, handrail, hangingChain, hangingLadle, ingotStack, pipe, truss } from './ironwork.ts';
import { HIDE, MOLTEN, RED_HOT } from './materials.ts';
import { sparks } from './melt.ts';

/** A jib on a stayed mast, with its load still hanging. */
export const crane: PieceMaker = (random) => {
  const side = random.pick(SIDES);
  const height = random.range(4.2, 5);
  const tip = vec(side * 3, height + 0.2);
  const drop = random.range(1, 1.8);
  const hasLadle = random.chance(0.6);
  return {
    width: 3,
    model(builder) {
      stoneBox(builder, { width: 1.3, depth: 1.3, height: 0.5, course: 0.28 });
      timber(builder, vec(), vec(0, height + 0.5), 0.34);
      timber(builder, vec(-side * 0.9, height - 0.1), vec(side * 0.3).add(tip), 0.26);
      timber(builder, vec(0, 1.4), vec(side * 2.2, height), 0.2);
      timber(builder, vec(0, 3), vec(side * 1.1, height), 0.13);
      rope(builder, vec(0, height + 0.5), vec(-side * 2.6, -0.2, -1), 0.15, 0.022);
      rope(builder, vec(0, 1.3, 0.25), vec(0, 0.2, 0.2).add(tip), 0.1, 0.022);
      builder.at({ position: vec(0, 0, 0.18).add(tip) }, () => wheel(builder, IRON, 0.3, 5));
      builder.at({ position: vec(0, 1.25, 0.3) }, () => cog(builder, 0.6));
      const hook = vec(side * 0.28).add(tip);
      if (hasLadle) return hangingLadle(builder, hook, drop, true);
      hangingChain(builder, hook, drop);
      const load = vec(0, -drop - 1.1).add(hook);
      for (const end of SIDES) rod(builder, vec(0, -drop).add(hook), vec(end * 0.5).add(load), IRON, { radius: 0.016 });
      ingotStack(builder, load, 3);
    },
  };
};

export function cog(builder: MeshBuilder, radius: number): void {
  wheel(builder, IRON, radius, 6);
  for (const angle of around(Math.round(radius * 24)))
    rod(builder, onDial(angle, radius), onDial(angle, radius + 0.15), IRON, { radius: [0.055, 0.035] });
}

/** Pleated hide between two boards, with its nose to the right and the beam that works it overhead. */
export function greatBellows(builder: MeshBuilder): void {
  const nose = vec(1.2, 0.75);
  const board = (t: number, open: number) => vec(-2.4 * t, t * mix(-0.3, 1.05, open)).add(nose);
  const hide = (u: number, v: number) => {
    const breadth = (0.12 + u * 0.5) * (1 + Math.cos(v * TAU * 4) * 0.16);
    return board(u, v).setZ(breadth);
  };
  grid(builder, hide, HIDE, { columns: 4, rows: 8, flip: true, shade: (_, v) => 0.75 + Math.cos(v * TAU * 4) * 0.45 });
  for (const open of [0, 1]) plank(builder, board(0, open), board(1.12, open), [0.1, 1.3]);
  rod(builder, vec(-0.15).add(nose), vec(0.9, -0.1).add(nose), IRON, { radius: [0.2, 0.07], sides: 6 });
  for (const x of [-1, 0.9]) timber(builder, vec(x, -0.3), vec(x, 0.55 + x * 0.12), [0.2, 1]);
  timber(builder, vec(0.1, -0.3, -0.7), vec(0.1, 3, -0.7), 0.24);
  timber(builder, vec(-1.6, 3.2, -0.5), vec(1.6, 2.55, -0.5), 0.18);
  hangingChain(builder, vec(-1.35, 3.1, -0.4), 1.2);
  hangingChain(builder, vec(1.5, 2.5, -0.5), 0.5);
  girder(builder, vec(1.5, 2, -0.5), vec(1.5, 1.55, -0.5), 0.36);
}

export const bellows: PieceMaker = () => ({ width: 3.6, covers: [-0.8, 0.7], model: greatBellows });

/** An overshot wheel, under a launder that has run dry. */
export const waterwheel: PieceMaker = (random) => {
  const radius = random.range(2.1, 2.5);
  const side = random.pick(SIDES);
  const hub = vec(0, radius - 0.35);
  const launder = hub.y + radius + 0.45;
  return {
    width: radius * 2 + 1.5,
    covers: [-1.4, 0.4],
    model(builder) {
      const angles = spread(0, TAU, 21);
      for (const z of [0, -0.9]) {
        const at = (angle: number, out: number) => onDial(angle, out).add(hub).setZ(z);
        for (const [from, to] of neighbours(angles))
          plank(builder, at(from, radius - 0.15), at(to, radius - 0.15), [0.32, 0.08]);
        for (const angle of around(8)) timber(builder, at(angle + 0.2, 0), at(angle + 0.2, radius), 0.15);
      }
      for (const angle of angles.slice(1)) {
        const [from, to] = [onDial(angle, radius - 0.3), onDial(angle + side * 0.12, radius + 0.2)];
        if (builder.random.chance(0.9))
          lengthsOf(PLANK)(builder, from.add(hub).setZ(-0.45), to.add(hub).setZ(-0.45), [0.05, 0.9]);
      }
      builder.at({ position: vec(0, 0, 0.3).add(hub) }, () => cog(builder, 0.65));
      builder.at({ position: vec(0, 0, 0.35) }, () =>
        stoneBox(builder, { width: 0.9, depth: 0.5, height: hub.y - 0.7, course: 0.3 }),
      );
      plank(builder, vec(-side * 0.3, launder, -0.45), vec(side * (radius + 3), launder + 0.2, -0.45), [0.45, 0.8]);
      for (const x of [radius + 0.7, radius + 2.6].map((out) => side * out)) {
        for (const lean of SIDES) timber(builder, vec(x + lean * 0.5, -1, -0.45), vec(x, launder, -0.45), 0.16);
      }
    },
  };
};

/** An iron trestle that carries the blast main, and a runway for ladles. */
export const gantry: PieceMaker = (random) => {
  const half = random.range(3, 4.5);
  const height = random.range(3.9, 5);
  const load = random.jitter(half - 1.2);
  return {
    width: half * 2 + 0.8,
    model(builder, { near, ground }) {
      for (const side of SIDES) {
        const x = side * half;
        truss(builder, vec(x, ground(x, 0) - 0.4), vec(x, height), 0.55);
        girder(builder, vec(x, height - 1.5), vec(x - side * 1.3, height - 0.3), 0.1);
      }
      truss(builder, vec(-half - 0.8, height), vec(half + 0.8, height), 0.7);
      const main = [
        vec(-half - 0.7, -0.8),
        vec(-half - 0.7, height - 1),
        vec(-half, height + 0.6),
        vec(0, height + 0.7),
        vec(half, height + 0.7),
        vec(half + 0.6, height + 1.8),
      ];
      pipe(
        builder,
        main.map((point) => point.setZ(-0.6)),
        0.24,
      );
      if (near) builder.detail(() => handrail(builder, vec(-half, height + 0.35), vec(half, height + 0.35)));
      hangingLadle(builder, vec(load, height - 0.35), 0.6, builder.random.chance(0.6));
    },
  };
};

/** An open casting shed, with a louvre along its ridge and pigs cooling on its floor. */
export const shed: PieceMaker = (random) => {
  const half = random.range(3, 4);
  const eave = random.range(2.6, 3.2);
  const ridge = eave + half * 0.5;
  return {
    width: half * 2 + 1,
    covers: [-3.4, 0.2],
    glows: [{ kind: 'ember', place: vec(0, 0.8, -1), power: 3 }],
    model(builder) {
      for (const z of [0, -3]) {
        for (const side of SIDES) {
          builder.at({ position: vec(side * half, 0, z) }, () =>
            stoneBox(builder, { width: 0.6, depth: 0.6, height: eave, course: 0.5 }),
          );
          truss(builder, vec(side * (half + 0.4), eave, z), vec(0, ridge, z), 0.45);
          rod(builder, vec(side * half, eave, z), vec(0, eave + 0.3, z), IRON, { radius: 0.03 });
        }
        rod(builder, vec(0, eave + 0.3, z), vec(0, ridge, z), IRON, { radius: 0.03 });
      }
      for (const side of SIDES) {
        for (const z of spaced(0.2, -3.2, 0.85))
          if (builder.random.chance(0.85))
            girder(builder, vec(side * (half + 0.7), eave + 0.15, z), vec(side * 0.6, ridge + 0.05, z), [0.05, 0.84]);
        girder(builder, vec(side * 0.7, ridge, -1.5), vec(side * 0.7, ridge + 0.6, -1.5), [0.08, 3]);
        girder(builder, vec(side * 1.1, ridge + 0.5, -1.5), vec(0, ridge + 1, -1.5), [0.07, 3.6]);
      }
      builder.detail(() => {
        for (const x of spaced(1 - half, half - 1, 0.4))
          lengthsOf(builder.random.pick([MOLTEN, RED_HOT, RED_HOT]))(
            builder,
            vec(x, 0.08, -0.5),
            vec(x, 0.08, -1.5),
            0.17,
          );
        hangingLadle(builder, vec(builder.random.jitter(1.5), eave + 0.2), 0.4, false);
      });
    },
    light: (mount) => sparks(mount, vec(0, 0.2, -1), half - 1, 14),
  };
};
