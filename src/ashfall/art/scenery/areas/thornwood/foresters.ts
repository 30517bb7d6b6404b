// What the King's foresters built in the trees. It is behind the way, so none of it is pale.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { DYES, HEARTH, TIMBER } from '../../materials.ts';
import { neighbours, plank, rag, rectangle, rope, SIDES, spaced, spread, timber } from '../../parts/joinery.ts';
import { hangLantern, kindleLantern } from '../../parts/lantern.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import { hoarding } from '../../structures/timberwork.ts';
import { chooseGiant, growGiant } from './giants.ts';
import { beard, sling } from './leafage.ts';

const DECK = { half: 2.7, front: 1.9, back: -0.6 };
const HUT = { half: 1.05, eave: 1.7, peak: 2.7 };
/** Metres that a lookout's tree goes on above it. */
const OVERHEAD = 11;

function boards(builder: MeshBuilder, half: number, front: number, back: number): void {
  for (const [from, to] of neighbours(spaced(-half, half, 0.34))) {
    const x = (from + to) / 2;
    plank(builder, vec(x, -0.05, front + builder.random.jitter(0.1)), vec(x, -0.05, back), [to - from - 0.02, 0.07]);
  }
  for (const z of [front - 0.2, back + 0.2]) timber(builder, vec(-half, -0.17, z), vec(half, -0.17, z), 0.17);
}

function railing(builder: MeshBuilder, half: number, z: number): void {
  const heads = spaced(-half, half, 1.3).map((x): Vector3 => vec(x + builder.random.jitter(0.08), 1, z));
  for (const head of heads) rod(builder, head.clone().setY(-0.3), head, TIMBER, { radius: 0.05 });
  for (const [from, to] of neighbours(heads)) rope(builder, from, to, 0.2, 0.025);
}

/** Its gable faces +z. */
function hut(builder: MeshBuilder): void {
  const { half, eave, peak } = HUT;
  const gable = (x: number) => peak - ((peak - eave) * Math.abs(x)) / half;
  for (const side of SIDES) {
    const [left, right] = side < 0 ? [-half, 0] : [0, half];
    hoarding(builder, { left, right, bottom: () => 0, top: gable });
    timber(builder, vec(side * half, 0, -0.8), vec(side * half, eave, -0.8), [0.08, 1.6]);
    for (const z of spread(0.3, -1.5, 6))
      plank(builder, vec(0, peak + 0.1, z), vec(side * (half + 0.45), eave - 0.3, z), [0.08, 0.35]);
    beard(builder, vec(side * (half + 0.3), eave - 0.2, 0.45), 0.9);
  }
  polygon(builder, rectangle(vec(0, 1.2, 0.13), 0.5, 0.6), HEARTH);
  timber(builder, vec(0, 0.85, 0.15), vec(0, 1.55, 0.15), 0.05);
  timber(builder, vec(-0.3, 1.2, 0.15), vec(0.3, 1.2, 0.15), 0.05);
}

/** A hut on a deck round a giant. The deck is at its point. */
export const lookout: PieceMaker = (choices) => {
  const side = choices.pick(SIDES);
  const flame = vec(-side * (DECK.half - 0.1), 1.55, DECK.front);
  return {
    width: 3.4,
    covers: [-1.6, 0.6],
    aloft: true,
    model(builder, { ground }) {
      const { random } = builder;
      const { half, front, back } = DECK;
      const foot = ground(0, 0);
      builder.at({ position: vec(0, foot, back) }, () =>
        growGiant(builder, chooseGiant(random, 1.15, OVERHEAD - foot)),
      );
      builder.detail(() => {
        boards(builder, half, front, back);
        railing(builder, half, front - 0.1);
        for (const x of spread(-half + 0.3, half - 0.3, 4)) {
          timber(builder, vec(x * 0.1, -2.4, back), vec(x, -0.2, front - 0.3), 0.15);
          beard(builder, vec(x, -0.2, front), random.range(0.6, 1.5));
        }
        builder.at({ position: vec(side * 1.4, 0, 1.1) }, () => hut(builder));
        rag(builder, vec(-side * 0.8, 0.85, front), 0.7, 1.5, random.pick(DYES));
        const [post, hook] = [vec(side * 0.6, 0.6).add(flame), vec(0, 0.6).add(flame)];
        timber(builder, post.clone().setY(0), post, 0.1);
        timber(builder, post, hook, 0.08);
        hangLantern(builder, hook, flame);
      });
    },
    light: (mount) => kindleLantern(mount, flame),
  };
};

/** A floor behind a bough, for a shrine or a stone that would otherwise stand on air. */
export const landing: PieceMaker = () => ({
  width: 3.6,
  aloft: true,
  model(builder) {
    boards(builder, 1.8, 1.1, -1.3);
    builder.detail(() => railing(builder, 1.7, -1.2));
    for (const side of SIDES) {
      timber(builder, vec(side * 1.2, -0.7, 1.2), vec(side * 1.5, -0.2, -1), 0.15);
      sling(builder, vec(side * 1.7, 0.9, -1.2), side);
    }
  },
});

/** A lantern on a long rope. The flame is at its point. */
export const hungLantern: PieceMaker = () => ({
  width: 0.4,
  aloft: true,
  model(builder) {
    const hook = vec(0, 0.5);
    builder.detail(() => hangLantern(builder, hook, vec()));
    sling(builder, hook, 0);
  },
  light: (mount) => kindleLantern(mount, vec()),
});
