import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { hash } from '../../../kit/noise.ts';
import type { Random } from '../../../kit/random.ts';
import { SIDES } from '../../parts/joinery.ts';
import type { Glow } from '../../shading/glows.ts';
import type { Bay, Motif } from '../lining.ts';
import { ARCH_RISE, arch, archHeight, ashlar, CRYPT_PITCH, CRYPT_WALLS, HALF_SPAN, pier } from './arcade.ts';
import { boneHeap } from './bones.ts';
import { candleGlow, candles, sarcophagus, statue, TOMB_TOP } from './monuments.ts';
import { blindArch, charnel, grille, shelves } from './niches.ts';

/** What stands in an arch that springs at a height, and what stands on the floor about it. */
type Filling = (bay: Bay, spring: number, random: Random) => Pick<Motif, 'glows' | 'model'>;

const SPRING = { usual: 2.2, least: 0.7 };
const FRONT = vec(0, 0, CRYPT_WALLS[0] + 0.1);

const isFree = ({ tier, taken, isLevel }: Bay): boolean => tier === 0 && isLevel && !taken;

const onFloor = ({ floor }: Bay, x: number, z: number) => vec(x, floor(x), z);

/** A view down the aisles, to something that stands in the light. */
const aisle: Filling = (bay, spring, random) => {
  const focus = onFloor(bay, random.jitter(0.4), random.pick([-7.2, -7.2, -4.2]));
  const isBarred = !bay.taken && random.chance(0.25);
  return {
    glows: bay.tier > 0 ? [] : [{ kind: 'day', place: vec(0.5, 2.6, -0.7).add(focus), power: 2 }],
    model(builder) {
      if (isBarred) builder.at({ position: FRONT }, () => grille(builder, spring));
      if (bay.tier > 0 || bay.taken) return;
      if (focus.z < -5) statue(builder, focus, Math.min(1.35, bay.headroom / 2.9));
      else if (builder.random.chance(0.5)) sarcophagus(builder, focus);
      else boneHeap(builder, focus, 0.8);
    },
  };
};

const walledWith =
  (fill: (builder: MeshBuilder, spring: number) => void): Filling =>
  (bay, spring, random) => {
    const heap = onFloor(bay, random.pick(SIDES) * random.range(0.6, 1.2), -1.4);
    const isLit = random.chance(0.55);
    const votive = onFloor(bay, -heap.x, -1.6);
    const light: Glow = isLit ? { kind: 'day', place: vec(0, 1.5, 0.3).add(heap), power: 1.1 } : candleGlow(votive);
    return {
      glows: isFree(bay) ? [light] : [],
      model(builder) {
        builder.at({ position: FRONT }, () => fill(builder, spring));
        if (!isFree(bay)) return;
        boneHeap(builder, heap, builder.random.range(0.55, 0.8));
        if (!isLit) candles(builder, votive, 7);
      },
    };
  };

const tomb: Filling = (bay, spring, random) => {
  const votive = vec(random.pick(SIDES) * 0.85, TOMB_TOP, -1.55);
  return {
    glows: [candleGlow(votive)],
    model(builder) {
      builder.at({ position: FRONT }, () => charnel(builder, spring));
      sarcophagus(builder, onFloor(bay, 0, -1.75));
      candles(builder, votive, 5);
    },
  };
};

const shrine: Filling = (bay, spring) => {
  const votives = SIDES.map((side) => onFloor(bay, side * 0.85, -1.55));
  return {
    glows: votives.map(candleGlow),
    model(builder) {
      builder.at({ position: FRONT }, () => blindArch(builder, spring, spring + ARCH_RISE));
      statue(builder, onFloor(bay, 0, -1.85), Math.min(1.2, bay.headroom / 3));
      for (const votive of votives) candles(builder, votive, 6);
    },
  };
};

const OSSUARY = walledWith(shelves);
const CHARNEL = walledWith(charnel);
/** For a level floor that nothing else stands on, and for anywhere. */
const CHAPELS = [OSSUARY, tomb, OSSUARY, shrine, CHARNEL, OSSUARY, shrine];
const WALLS = [OSSUARY, CHARNEL, OSSUARY];

function fillingOf(bay: Bay): Filling {
  const { index, turn, tier, taken } = bay;
  if (taken === 'behind' || tier > 0 || index % 2 === 0 || hash(index) < 0.1) return aisle;
  const fillings = isFree(bay) ? CHAPELS : WALLS;
  return fillings[turn % fillings.length];
}

/** An arch on piers in each wall. Under a low roof the piers are short, and the arch runs up into the rock. */
export function furnishCrypt(bay: Bay, random: Random): Motif {
  const spring = Math.max(SPRING.least, Math.min(SPRING.usual, bay.headroom - ARCH_RISE - 0.1));
  const { glows, model } = fillingOf(bay)(bay, spring, random);
  const half = CRYPT_PITCH / 2;
  return {
    opens: (_wall, x, y) =>
      Math.abs(x) < HALF_SPAN + 0.15 && y > bay.floor(x) - 0.3 && y < spring + archHeight(x, 0.15),
    glows,
    model(builder) {
      for (const [wall, z] of CRYPT_WALLS.entries()) {
        const near = wall === 0;
        arch(builder, vec(0, spring, z), near);
        for (const x of bay.isLast ? [-half, half] : [-half]) pier(builder, onFloor(bay, x, z + 0.1), spring, near);
        if (bay.tier > 0) ashlar(builder, vec(-half, -0.2, z), vec(half, -0.2, z), [0.3, 0.6]);
      }
      model(builder);
    },
  };
}
