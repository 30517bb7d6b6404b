// What fills the arches of the Charnel Stair.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { oreCart } from '../../parts/haulage.ts';
import { around, onDial, SIDES, spread } from '../../parts/joinery.ts';
import type { Glow } from '../../shading/glows.ts';
import { cellsIn } from '../../underground/bond.ts';
import { ARCH_RISE, HALF_SPAN } from '../../underground/crypt/arcade.ts';
import { boneHeap } from '../../underground/crypt/bones.ts';
import { CRYPT } from '../../underground/crypt/crypt.ts';
import { candleGlow, candles } from '../../underground/crypt/monuments.ts';
import type { Bay } from '../../underground/lining.ts';
import { BONE } from '../../underground/materials.ts';
import { crystals } from '../../underground/mine/ore.ts';
import { blank, type Filling, HALF_BAY, isFree, WALL_Z } from './bays.ts';
import { boneChandelier, festoon, gullet, packBones } from './bonework.ts';
import { crown, greatSkull, stare } from './great-skull.ts';
import { SHROUD } from './materials.ts';
import { longBone, pate, skullPyramid } from './remains.ts';
import { arm, monk, PRAYING, skeleton, torso, wings } from './skeletons.ts';

export const RAILS_Z = -1.45;

const cold = (place: Vector3, power: number): Glow => ({ kind: 'day', place, power });

export const ORE_GLOW: Glow = { kind: 'ember', place: vec(0, 1.45, 0.35), power: 2.2 };

/** A cart of ore, and the dead who have crawled to its warmth. */
export function stalledCart(builder: MeshBuilder): void {
  const { random } = builder;
  builder.at({ position: vec(0, 0.08) }, () => oreCart(builder));
  for (const x of [-0.35, 0, 0.35]) crystals(builder, vec(x, 1.05), vec(x, 1, 0.2), random.range(0.45, 0.7));
  for (const side of SIDES) {
    for (const [out, y, lean] of [
      [1.15, 0.5, 0.45],
      [1.75, 0.12, 1],
    ]) {
      const wrists = SIDES.map((hand) => vec(hand * 0.2 - side * 0.12, random.range(0.85, 1.1), 0.2));
      builder.at({ position: vec(side * out, y, random.jitter(0.2)), rotation: [0, -side * 0.5, side * lean] }, () =>
        torso(builder, wrists),
      );
    }
    boneHeap(builder, vec(side * 1.3, 0, -0.1), 0.5);
  }
}

/** A gullet of ribs, and something in the light at its end. */
const aisle: Filling = (bay, spring, random) => {
  const focus = vec(random.jitter(0.3), bay.floor(0), -7.5);
  const lamp = vec(0, Math.min(3.85, bay.headroom - 0.8), -1.35);
  const isHung = bay.tier === 0 && bay.headroom > 4.2 && bay.turn % 2 === 0;
  const flame: Glow[] = isHung ? [{ kind: 'flame', place: vec(0, 0.3).add(lamp), power: 1.7 }] : [];
  return {
    glows: bay.tier > 0 ? [] : [cold(vec(0.5, 2.6, 0.6).add(focus), 2), ...flame],
    model(builder) {
      gullet(builder, bay.floor(0), spring + ARCH_RISE + 0.3);
      if (isHung) boneChandelier(builder, lamp, bay.headroom - lamp.y + 0.3);
      if (bay.tier > 0 || bay.taken) return;
      if (bay.turn % 3 === 0) skullPyramid(builder, focus, 2.4, 1.5);
      else
        builder.at({ position: focus, scale: 1.35 }, () => (bay.turn % 3 === 1 ? seraph(builder) : monk(builder, 1.6)));
    },
  };
};

function seraph(builder: MeshBuilder): void {
  skeleton(builder, PRAYING);
  wings(builder);
}

/** A closed arch, with a model at the foot of its wall, lit from above or by candles. */
const niche =
  (model: (builder: MeshBuilder, spring: number) => void): Filling =>
  (bay, spring, random) => {
    const votives = SIDES.map((side) => vec(side * 0.95, bay.floor(side), WALL_Z + 0.45));
    const isVotive = bay.tier === 0 && random.chance(0.45);
    return {
      glows: isVotive ? votives.map(candleGlow) : [cold(vec(0.3, spring + 0.6, WALL_Z + 1.3), 1.5)],
      model(builder) {
        blank(builder, spring);
        builder.at({ position: vec(0, 0, WALL_Z - 0.1) }, () => model(builder, spring));
        if (isVotive) for (const votive of votives) candles(builder, votive, 6);
      },
    };
  };

function dado(builder: MeshBuilder, top: number): void {
  const box = { left: -HALF_BAY, right: HALF_BAY, bottom: -1, top };
  for (const cell of cellsIn(CRYPT.bond, box, (x, y) => Math.abs(x) < HALF_SPAN + 0.2 && y < top && y > -1))
    packBones(builder, cell);
}

const angel = niche((builder, spring) => {
  dado(builder, 0.4);
  builder.at({ position: vec(0, 0.4, 0.1), scale: (spring + 0.9) / 2.45 }, () => seraph(builder));
});

/** A crowned skull in a sunburst of bones. */
const monstrance = niche((builder, spring) => {
  dado(builder, spring - 1.05);
  builder.at({ position: vec(0, spring + 0.05, -0.1) }, () => {
    for (const [i, angle] of around(36).entries()) {
      longBone(builder, onDial(angle, 0.45), onDial(angle, i % 2 ? 0.95 : 1.3), 0.022);
      if (i % 2) pate(builder, { position: onDial(angle, 1.07), rotation: [0, 0, -angle], scale: 0.9 });
    }
    builder.at({ position: vec(0, 0, 0.15), scale: 0.46 }, () => {
      greatSkull(builder, BONE, 0.1);
      crown(builder);
      stare(builder);
    });
  });
});

const brethren = niche((builder, spring) => {
  dado(builder, 0.4);
  for (const x of spread(-0.85, 0.85, 3))
    builder.at({ position: vec(x, 0.3, 0.1), rotation: [0.06, 0, builder.random.jitter(0.07)] }, () =>
      monk(builder, x === 0 ? 1.6 : 1.35, SHROUD),
    );
  festoon(builder, spring + 0.45, 0.2);
});

/** Arms come out of the wall for the ore. */
const craving: Filling = (_bay, spring) => ({
  glows: [{ ...ORE_GLOW, place: vec(0, 0, RAILS_Z).add(ORE_GLOW.place) }],
  model(builder) {
    const { random } = builder;
    blank(builder, spring);
    builder.at({ position: vec(0, 0, WALL_Z - 0.3) }, () => dado(builder, spring + ARCH_RISE));
    for (const angle of spread(-1.3, 1.3, 9)) {
      const shoulder = onDial(angle, random.range(1.2, 1.6)).add(vec(0, 1.3, WALL_Z - 0.1));
      pate(builder, { position: vec(0.14, 0.14).add(shoulder), rotation: [0.5, -angle * 0.5], scale: 1.2 });
      arm(builder, shoulder, shoulder.clone().lerp(vec(0, 1.3, RAILS_Z), 0.36));
    }
    builder.at({ position: vec(0, 0, RAILS_Z) }, () => stalledCart(builder));
  },
});

/** The dance of death, hand in hand. */
const dance = niche((builder, spring) => {
  dado(builder, 0.75);
  for (const side of SIDES) {
    const wrists = SIDES.map((hand) => (hand === side ? vec(hand * 0.55, 0.2, 0.1) : vec(hand * 0.6, 0.95, 0.05)));
    builder.at({ position: vec(side * 0.55, 0.75, 0.1), rotation: [0, -side * 0.3, -side * 0.1] }, () =>
      skeleton(builder, wrists),
    );
  }
  pate(builder, { position: vec(0, spring + 0.95, 0.1), scale: 2 });
});

const trophy = niche((builder, spring) => {
  skullPyramid(builder, vec(0, 0, -0.35), spring + 0.3, 1.25);
  festoon(builder, spring + 0.4, 0.2);
});

const NICHES = [angel, brethren, monstrance, dance, trophy];

export function fillingOf(bay: Bay): Filling {
  const { index, turn, taken } = bay;
  if (taken === 'behind' || index % 2 === 0) return aisle;
  return isFree(bay) && turn % 3 === 0 ? craving : NICHES[turn % NICHES.length];
}
