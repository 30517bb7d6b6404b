// The town's tall buildings.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { TAU, vec } from '../../../kit/curves.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { ASHLAR, DARKNESS, DIAL, DYES, HEARTH, IRON, PLASTERS, ROOFINGS, SLATE, STONE } from '../../materials.ts';
import { bellShape } from '../../parts/bell.ts';
import { framing, plasterwork, type Storey } from '../../parts/framing.ts';
import { archRing, piercedWall } from '../../parts/gothic.ts';
import { around, lengthsOf, onDial, rag, rectangle, SIDES, spread, timber } from '../../parts/joinery.ts';
import { block, levelAt, stoneBox } from '../../parts/masonry.ts';
import { roof } from '../../parts/roof.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import { townhouse } from './houses.ts';

const HALL = { half: 5.2, depth: 4.4, arcade: 3.1, eave: 7.4, rise: 3 };
const CLOCK = { y: 5.3, radius: 1.05, tower: 2.9, top: 11 };

/** A half-timbered box whose front is at z = 0. */
function framedBox(builder: MeshBuilder, storey: Storey, depth: number, near: boolean): void {
  plasterwork(builder, storey, near);
  builder.detail(() => framing(builder, storey, near));
  for (const side of SIDES) {
    builder.at({ position: vec(side * storey.half, 0, -depth / 2), rotation: [0, (side * Math.PI) / 2] }, () => {
      const end = { ...storey, half: depth / 2 };
      plasterwork(builder, end, false);
      builder.detail(() => framing(builder, end, false));
    });
  }
}

/** It stopped at the hour when the bell rang. */
function clock(builder: MeshBuilder): void {
  const { radius } = CLOCK;
  const iron = lengthsOf(IRON);
  polygon(
    builder,
    around(16).map((angle) => onDial(-angle, radius)),
    DIAL,
  );
  for (const share of [1, 0.66])
    tube(builder, (t) => onDial(t * TAU, radius * share), IRON, { radius: 0.07 * share ** 2, segments: 16, sides: 3 });
  for (const hour of around(12)) iron(builder, onDial(hour, radius * 0.7), onDial(hour, radius * 0.95), 0.07);
  iron(builder, vec(0, 0, 0.08), onDial(1.75, radius * 0.55).setZ(0.08), 0.11);
  iron(builder, vec(0, 0, 0.1), onDial(-2.1, radius * 0.88).setZ(0.1), 0.07);
}

/** An open stage with a bell in it, under a broach spire. It stands on the origin. */
function lanternSpire(builder: MeshBuilder, side: number): void {
  const stage = side * 0.7;
  const half = side / 2 - 0.2;
  block(builder, vec(0, -0.15), vec(0, 0.15), side + 0.5);
  for (const x of SIDES)
    for (const z of SIDES) timber(builder, vec(x * half, 0, z * half), vec(x * half, stage, z * half), 0.28);
  for (const x of SIDES) timber(builder, vec(x * half, stage * 0.5, half), vec(0, stage, half), 0.16);
  builder.at({ position: vec(0, stage * 0.3) }, () => bellShape(builder, stage * 0.6));
  const radius = [side * 0.85, side * 0.36, side * 0.16, 0.02];
  rod(builder, vec(0, stage - 0.1), vec(0.15, stage + side * 1.7), SLATE, { radius, segments: 3, sides: 8 });
}

/** Two storeys over an open arcade, with a clock tower in the middle of its front. */
export const guildhall: PieceMaker = () => ({
  width: HALL.half * 2 + 0.8,
  covers: [-HALL.depth, 0.6],
  model(builder, { near }) {
    const { half, depth, arcade, eave, rise } = HALL;
    const pitch = (half * 2) / 5;
    const arch = { half: pitch * 0.36, sill: -1, spring: 1.45 };
    for (const x of spread(-half + pitch / 2, half - pitch / 2, 5)) {
      builder.at({ position: vec(x) }, () => {
        piercedWall(
          builder,
          { left: -pitch / 2, right: pitch / 2, bottom: levelAt(-1), top: levelAt(arcade), course: 0.42 },
          arch,
        );
        builder.detail(() => archRing(builder, arch, ASHLAR, [0.2, 0.4]));
        block(builder, vec(pitch / 2, -1, -depth), vec(pitch / 2, arcade, -depth), 0.55);
      });
    }
    timber(builder, vec(-half, arcade, -depth / 2), vec(half, arcade, -depth / 2), [0.2, depth + 0.4]);
    const middle = (arcade + eave) / 2;
    const finish = { half: half + 0.2, rise: 0, plaster: PLASTERS[0] };
    builder.at({ position: vec(0, 0, 0.25) }, () => {
      framedBox(builder, { ...finish, floor: arcade, eave: middle, bracing: 'cross' }, depth, near);
      framedBox(builder, { ...finish, floor: middle, eave, bracing: 'chevron' }, depth, false);
    });
    builder.at({ position: vec(0, 0, -depth / 2), rotation: [0, Math.PI / 2] }, () =>
      roof(builder, { span: depth + 0.5, length: half * 2, eave, rise, decay: 0.2, roofing: ROOFINGS[1] }, near),
    );
    builder.at({ position: vec(0, arcade + 0.4, 0.7 - CLOCK.tower / 2) }, () =>
      stoneBox(builder, { width: CLOCK.tower, depth: CLOCK.tower, height: CLOCK.top - arcade - 0.4, course: 0.55 }),
    );
    builder.at({ position: vec(0, CLOCK.top, 0.7 - CLOCK.tower / 2) }, () => lanternSpire(builder, CLOCK.tower));
    builder.detail(() => {
      for (const y of [CLOCK.y, CLOCK.top - 1.5]) builder.at({ position: vec(0, y, 0.86) }, () => clock(builder));
      for (const side of SIDES) rag(builder, vec(side * 2.3, 6.4, 0.5), 0.9, 2.9, DYES[1]);
    });
  },
  light(mount) {
    mount.lamp(vec(0, CLOCK.y - 1.5, 2.2), 3, 0.001);
  },
});

const SPAN = { half: 2.2, floor: 3.5, eave: 5.5, depth: 2.4 };

/** Two houses, joined over an alley by a room. */
export const bridge: PieceMaker = (choices) => {
  const houses = SIDES.map((side) => {
    const house = townhouse(choices);
    return { house, foot: vec(side * (SPAN.half + house.width / 2)) };
  });
  return {
    width: (SPAN.half + Math.max(...houses.map(({ house }) => house.width))) * 2,
    covers: [-4.2, 0],
    model(builder, site) {
      const { half, floor, eave, depth } = SPAN;
      builder.at({ position: vec(0, 0, -0.7) }, () => {
        framedBox(builder, { half, floor, eave, rise: 0, plaster: PLASTERS[2], bracing: 'cross' }, depth, site.near);
        timber(builder, vec(-half, floor, -depth / 2), vec(half, floor, -depth / 2), [0.2, depth]);
        for (const side of SIDES) timber(builder, vec(side * half, floor - 1.3), vec(side * (half - 1.4), floor), 0.2);
        builder.at({ position: vec(0, 0, -depth / 2), rotation: [0, Math.PI / 2] }, () =>
          roof(builder, { span: depth, length: half * 2, eave, rise: 1.3, decay: 0.15, roofing: SLATE }, site.near),
        );
      });
      for (const { house, foot } of houses) {
        const ground = (x: number, z: number) => site.ground(foot.x + x, z);
        builder.at({ position: foot }, () => house.model(builder, { ...site, ground }));
      }
    },
    light(mount) {
      for (const { house, foot } of houses) house.light?.(mount.from(foot));
    },
  };
};

/** For behind a high place. Its gallery is at the height given, and its shaft goes down to the ground. */
export const watchtower: PieceMaker = (choices) => {
  const side = choices.range(2.8, 3.6);
  return {
    width: side + 1,
    claims: [-side, 0],
    aloft: true,
    model(builder, { near, ground }) {
      const foot = ground(0, 0) - 1;
      builder.at({ position: vec(0, 0, -side / 2), rotation: [0, builder.random.jitter(0.4)] }, () => {
        builder.at({ position: vec(0, foot) }, () =>
          stoneBox(builder, { width: side, depth: side, height: -foot, course: 0.6 }),
        );
        for (let y = -2; y > foot + 2; y -= 3.5) {
          polygon(
            builder,
            rectangle(vec(0, y, side / 2 + 0.12), 0.3, 1),
            builder.random.chance(0.4) ? HEARTH : DARKNESS,
          );
          lengthsOf(STONE)(builder, vec(0, y - 1.5), vec(0, y - 1.3), side + 0.3);
        }
        const gallery: Storey = {
          half: side / 2 + 0.4,
          floor: 0,
          eave: 2,
          rise: 0,
          plaster: builder.random.pick(PLASTERS),
          bracing: 'cross',
        };
        builder.at({ position: vec(0, 0, gallery.half) }, () => framedBox(builder, gallery, gallery.half * 2, near));
        builder.at({ position: vec(0, gallery.eave) }, () => lanternSpire(builder, side + 0.4));
      });
    },
    light(mount) {
      for (let i = 0; i < 4; i++) mount.sprite('crow', vec(0, 4 + i * 0.3, 1), 0.62, 0.5);
    },
  };
};
