// In the frame of the crown, whose origin is the foot of the bud.
import { compass, curve, mix, smooth, spline, TAU, vec } from '../../../../kit/curves.ts';
import { blend } from '../../../../kit/material.ts';
import { grid, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import type { Figure } from '../../../figure.ts';
import { frond } from '../../../parts/frond.ts';
import { bristle, thorn } from './growth.ts';
import { DOWN, FLORET, LEAF, SPINE, THORN } from './materials.ts';

const SEPALS = 9;
const FLORETS = 260;
const TUFTS = 9;
/** The golden angle, to more places than the kit has it, since so many florets would show the difference. */
const FLORET_TURN = 2.39996;

const CUP: Ring[] = [
  [-0.1, 0.2, 0.22],
  [0.02, 0.25, 0.26],
  [0.2, 0.33, 0.33],
  [0.42, 0.22, 0.22],
];

/** A sepal's line, in its own frame: round the bud's belly, and in to its neck. */
const SEPAL = spline([vec(), vec(0, 0.14, 0.16), vec(0, 0.36, 0.18), vec(0, 0.56, 0.03), vec(0, 0.7, -0.04)]);

/** One scale of the bud, which turns outwards into a spine. */
function bract(figure: Figure, along: number, aside: number): void {
  const foot = SEPAL(along).setX(aside);
  const shoulder = SEPAL(along + 0.26).setX(aside);
  const flare = vec(aside * 1.2, mix(-0.06, 0.22, along), mix(0.3, 0.16, along));
  const line = spline([foot, shoulder.add(vec(0, 0, 0.035)), shoulder.clone().add(flare)]);
  const scale: Surface = (u, v) => {
    const across = (u - 0.5) * curve([0.22, 0.2, 0.05, 0], v);
    return line(v).add(vec(across, -Math.abs(across) * 0.5, -Math.abs(across) * 0.5));
  };
  const body = blend(LEAF, THORN, along * 1.1);
  const stain = (_: number, v: number) => (v > 0.6 ? SPINE : body);
  grid(figure, scale, LEAF, { columns: 2, rows: 3, stain, shade: (_, v) => mix(0.2, 1.2, smooth(0, 0.4, v)) });
}

function sepals(figure: Figure): void {
  for (let i = 0; i < SEPALS; i++) {
    const bearing = (i / SEPALS) * TAU;
    const position = compass(bearing).multiplyScalar(0.22);
    frond(figure, { name: 'sepal', parent: 'crown', position, bearing, lean: 0, length: 0.7, links: 2 }, () => {
      for (let row = 0; row < 5; row++) bract(figure, row * 0.17, row % 2 ? 0.06 : -0.05);
    });
  }
}

/** As they stand in full flower. Until then the rig draws them in to a brush at the bud's neck. */
function florets(figure: Figure): void {
  const { random } = figure;
  for (let i = 0; i < FLORETS; i++) {
    const lean = Math.sqrt(i / FLORETS) * 1.4;
    const way = compass(i * FLORET_TURN)
      .multiplyScalar(Math.sin(lean))
      .setY(Math.cos(lean));
    const flow = way.clone().multiplyScalar(random.range(0.8, 1.2));
    bristle(figure, FLORET, { root: way.multiplyScalar(0.05), flow, width: 0.06 });
  }
}

/** What the flower goes to when she dies. It is bound low, since a body wastes from the top down and this must go last. */
function down(figure: Figure): void {
  const { rig, random } = figure;
  for (let i = 0; i < TUFTS; i++) {
    rig.add(`down${i}`, 'stalk0', vec(0, 0.9, -2.4));
    figure.on(`down${i}`, () => {
      for (let hair = 0; hair < 26; hair++)
        bristle(figure, DOWN, { root: vec(), flow: random.offset(1).setLength(random.range(0.3, 0.45)), width: 0.016 });
    });
  }
}

/** A circlet of thorns, where the bud meets her brow. */
function circlet(figure: Figure): void {
  for (let i = 0; i < 12; i++) {
    const way = compass(((i + 0.5) / 12) * TAU);
    thorn(figure, way.clone().multiplyScalar(0.2).setY(-0.04), way.multiplyScalar(0.24).setY(-0.03));
  }
}

export function crown(figure: Figure): void {
  const { rig } = figure;
  rig.add('crown', 'head', vec(0, 0.5, 0.02));
  rig.add('florets', 'crown', vec(0, 0.36));
  figure.on('crown', () => loft(figure, CUP, FLORET, { columns: 9, shade: (_, v) => mix(0.02, 0.3, v) }));
  figure.detail(() => {
    figure.on('crown', () => circlet(figure));
    sepals(figure);
    figure.on('florets', () => florets(figure));
    down(figure);
  });
}
