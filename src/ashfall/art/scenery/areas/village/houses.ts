import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { compass, smooth, TAU, vec } from '../../../kit/curves.ts';
import { noise } from '../../../kit/noise.ts';
import type { Random } from '../../../kit/random.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { DIAL, IRON, PLANK, PLASTERS, ROOFINGS, STONE } from '../../materials.ts';
import { BRACINGS, framing, plasterwork, type Storey } from '../../parts/framing.ts';
import { lengthsOf, neighbours, onDial, rag, rectangle, SIDES, spread, timber } from '../../parts/joinery.ts';
import { levelAt, masonry } from '../../parts/masonry.ts';
import { casement, DOORWAY, door, porch } from '../../parts/openings.ts';
import { creeper } from '../../parts/plants.ts';
import { chimney, roof } from '../../parts/roof.ts';
import type { Piece, PieceMaker, Site } from '../../pieces/piece.ts';
import { awning } from './market.ts';

interface Shape {
  width: number;
  depth: number;
  eave: number;
  rise: number;
  /** Otherwise the ridge runs along the street. */
  gableInFront: boolean;
  /** Of timber, over the one of stone: 1 unless given. Each juts out over the last. */
  storeys?: number;
  /** It has an awning and a sign. */
  shop?: boolean;
}

type House = ReturnType<typeof finish>;

const STONE_STOREY = 2.15;
/** How far the upper storey juts out over the lower. */
const JETTY = 0.25;
const WINDOW_HEIGHT = 1.3;

const jettyOf = (storey: number): number => JETTY + storey * 0.14;

function finish(shape: Shape, random: Random) {
  const hand = random.pick(SIDES);
  return {
    ...shape,
    /** The side of the front on which the window is; the door is toward the other. */
    hand,
    window: vec(hand * shape.width * 0.27, WINDOW_HEIGHT, 0.11),
    doorX: -hand * shape.width * 0.12,
    lit: random.chance(0.6),
    hasPorch: random.chance(0.55),
    plaster: random.pick(PLASTERS),
    bracing: random.pick(BRACINGS),
    lean: random.jitter(0.01),
    decay: random.range(0.2, 0.42),
    roofing: random.pick(ROOFINGS),
  };
}

function lowerStorey(builder: MeshBuilder, house: House, length: number, role: Role, footing: number): void {
  const half = length / 2 + 0.04;
  const height = STONE_STOREY - footing;
  if (role === 'back' || role === 'far') {
    polygon(builder, rectangle(vec(0, footing + height / 2), length, height), STONE);
    return;
  }
  const front = role === 'front';
  const opening = (x: number, y: number) =>
    front && Math.abs(x - house.doorX) < DOORWAY.halfWidth && y < DOORWAY.height;
  const course = front ? 0.27 : 0.36;
  masonry(builder, { left: -half, right: half, bottom: levelAt(footing), top: levelAt(STONE_STOREY), course, opening });
}

/** A board on an iron bracket, with a device on it. It is turned to be read from the street. */
function shopSign(builder: MeshBuilder, wall: Vector3, hand: number): void {
  const { random } = builder;
  builder.at({ position: wall, rotation: [0, -hand * 0.5], scale: vec(hand, 1, 1) }, () => {
    rod(builder, vec(), vec(1.25), IRON, { radius: 0.025 });
    rod(builder, vec(0, 0.55), vec(1), IRON, { radius: 0.016 });
    builder.at({ position: vec(0.75, -0.5), rotation: [0, 0, random.jitter(0.2)] }, () => {
      const corners = random.pick([3, 4, 6, 12]);
      for (const x of [-0.3, 0.3]) rod(builder, vec(x, 0.25), vec(x, 0.52), IRON, { radius: 0.012, sides: 3 });
      lengthsOf(PLANK)(builder, vec(-0.4), vec(0.4), [0.6, 0.05]);
      tube(builder, (t) => onDial(t * TAU, 0.19).setZ(0.04), DIAL, { radius: 0.035, segments: corners, sides: 3 });
    });
  });
}

function furnishFront(builder: MeshBuilder, house: House): void {
  const { width, eave, hand, doorX } = house;
  const { random } = builder;
  const overJetty = (y: number) => smooth(1.6, STONE_STOREY, y) * JETTY;
  casement(builder, house.window, house.lit);
  if (width > 5.5) casement(builder, house.window.clone().setX(-hand * width * 0.36), false);
  door(builder, doorX);
  if (house.shop) {
    awning(builder, vec(house.window.x, 2.2, 0.3), vec(1.7, 0.4, 0.9));
    shopSign(builder, vec(-hand * (width / 2 + 0.1), 3.3, 0.4), -hand);
  } else if (house.hasPorch && eave > 3) porch(builder, doorX);
  creeper(builder, vec(random.pick(SIDES) * (width / 2 - 0.2), 0, 0.13), Math.min(eave, 4) + 0.7, overJetty);
  if (eave < 3 || random.chance(0.5)) return;
  const bracket = vec(hand * (width / 2 + 0.3), eave + 0.4, 0.3);
  timber(builder, bracket, vec(hand * 1.3, 0.05).add(bracket), 0.09);
  rag(builder, vec(hand * 0.85).add(bracket), 0.55, 1.2);
}

/** How finely a wall is built. */
type Role = 'front' | 'side' | 'far' | 'back';

function buildWall(builder: MeshBuilder, house: House, quarter: number, near: boolean, footing: number): void {
  const { width, depth, eave, plaster, storeys = 1 } = house;
  const [length, out] = quarter % 2 ? [depth, width] : [width, depth];
  const atBack = quarter === 2;
  const role: Role = atBack ? 'back' : !near ? 'far' : quarter === 0 ? 'front' : 'side';
  const rise = (quarter % 2 === 0) === house.gableInFront ? house.rise : 0;
  const floors = neighbours(spread(STONE_STOREY, eave, storeys + 1));
  const angle = (quarter * Math.PI) / 2;
  builder.at({ position: compass(angle).multiplyScalar(out / 2), rotation: [0, angle] }, () => {
    lowerStorey(builder, house, length, role, footing);
    floors.forEach(([floor, top], i) => {
      const bracing = BRACINGS[(BRACINGS.indexOf(house.bracing) + i) % BRACINGS.length];
      const half = length / 2 + jettyOf(i);
      const storey: Storey = { half, floor, eave: top, rise: i === storeys - 1 ? rise : 0, plaster, bracing };
      builder.at({ position: vec(0, 0, jettyOf(i)) }, () => {
        plasterwork(builder, storey, near && !atBack);
        if (!atBack) builder.detail(() => framing(builder, storey, role === 'front'));
      });
    });
    if (role === 'front') builder.detail(() => furnishFront(builder, house));
    else if (quarter === 0) casement(builder, house.window, house.lit);
  });
}

function buildHouse(builder: MeshBuilder, house: House, { near, ground }: Site): void {
  const { width, depth, eave, rise, decay, roofing, lean, gableInFront, storeys = 1 } = house;
  const seed = builder.random.below(99);
  const footing = Math.min(...SIDES.map((side) => ground((side * width) / 2, 0)), 0) - 0.1;
  const sag = (point: Vector3) => {
    point.x += (lean * point.y * point.y) / storeys;
    point.y += (noise(point.x * 0.45, point.z * 0.45, seed) - 0.5) * 0.12 * Math.min(point.y, 4);
  };
  const raise = () => {
    for (const quarter of [-1, 0, 1, 2]) buildWall(builder, house, quarter, near, footing);
    const [span, length] = (gableInFront ? [width, depth] : [depth, width]).map(
      (side) => side + jettyOf(storeys - 1) * 2,
    );
    builder.at({ rotation: [0, gableInFront ? 0 : Math.PI / 2] }, () =>
      roof(builder, { span, length, eave, rise, decay, roofing }, near),
    );
    chimney(builder, vec(house.hand * width * 0.24, eave + rise * 0.3, 0.3), rise);
  };
  builder.warped(sag, () => builder.at({ position: vec(0, 0, -depth / 2) }, raise));
}

function houseOf(shape: Shape, random: Random): Piece {
  const house = finish(shape, random);
  return {
    width: house.width,
    covers: [-house.depth, 0],
    model: (builder, site) => buildHouse(builder, house, site),
    light(mount) {
      if (house.lit) mount.lamp(vec(0, 0, 0.6).add(house.window), 1.2, 0.004);
    },
  };
}

/** Two storeys, with the gable to the street. */
export const house: PieceMaker = (random) =>
  houseOf(
    {
      width: random.range(3.8, 4.7),
      depth: 4.2,
      eave: random.range(3.7, 4.2),
      rise: random.range(2.3, 2.9),
      gableInFront: true,
    },
    random,
  );

/** Two storeys, with a long side to the street. */
export const hall: PieceMaker = (random) =>
  houseOf(
    { width: random.range(5.6, 6.6), depth: 3.8, eave: 3.9, rise: random.range(2, 2.5), gableInFront: false },
    random,
  );

export const cottage: PieceMaker = (random) =>
  houseOf(
    {
      width: random.range(3.5, 4.2),
      depth: 3.5,
      eave: 2.5,
      rise: random.range(1.9, 2.4),
      gableInFront: random.chance(0.5),
    },
    random,
  );

/** Three or four storeys, on a narrow plot. */
export const townhouse: PieceMaker = (random) => {
  const storeys = random.pick([2, 2, 3]);
  return houseOf(
    {
      width: random.range(3.4, 4.4),
      depth: 4.2,
      eave: STONE_STOREY + storeys * random.range(1.7, 1.95),
      rise: random.range(2.3, 3.2),
      gableInFront: random.chance(0.75),
      storeys,
      shop: random.chance(0.65),
    },
    random,
  );
};
