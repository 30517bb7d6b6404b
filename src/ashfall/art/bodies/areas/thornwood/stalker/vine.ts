// Its left arm, from the elbow down.
import { GOLDEN_ANGLE, mix, TAU, vec } from '../../../../kit/curves.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { chainOf, chainSkin } from '../../../rig.ts';
import { BRAMBLE, DEADWOOD } from './materials.ts';
import { thorn } from './wood.ts';

const LINKS = 10;
/** As modelled. `rig/vine.ts` stretches it to whatever a pose asks. */
const LENGTH = 1.9;
/** Radians. It is bound pointing up, which keeps the model small and leaves no mark in the baked occlusion. */
const BOUND = 2.3;

interface Rope {
  length: number;
  /** At its start and its end. */
  radii: [number, number];
}

/** Two brambles and a dead stem, laid up like a rope down -y, with thorns that hook backwards. */
function rope(figure: Figure, { length, radii }: Rope): void {
  const radius = (t: number) => mix(...radii, t);
  for (const [i, material] of [BRAMBLE, BRAMBLE, DEADWOOD].entries()) {
    const strand = (t: number) => {
      const angle = t * length * 11 + (i * TAU) / 3;
      return vec(Math.sin(angle) * radius(t) * 0.6, -t * length, Math.cos(angle) * radius(t) * 0.6);
    };
    const thickness = radii.map((each) => each * (material === BRAMBLE ? 0.7 : 0.45));
    tube(figure, strand, material, { radius: thickness, segments: Math.round(length * 13), sides: 4 });
  }
  figure.detail(() => {
    const count = Math.round(length * 18);
    for (let i = 0; i < count; i++) {
      const t = (i + 1) / count;
      const out = vec(Math.sin(i * GOLDEN_ANGLE), 0.45, Math.cos(i * GOLDEN_ANGLE));
      thorn(figure, vec(0, -t * length), out.setLength(radius(t) + figure.random.range(0.06, 0.1)));
    }
  });
}

export function vine(figure: Figure): void {
  const { rig } = figure;
  const chain = chainOf('vine', LINKS);
  rig.add(chain[0], 'handL', vec(), BOUND);
  rig.extend(chain, vec(0, -LENGTH / LINKS));
  rig.add('vineTip', chain[LINKS - 1], vec(0, -LENGTH / LINKS));
  const skin = chainSkin(rig, chain, -LENGTH);
  figure.on('forearmL', () => rope(figure, { length: 0.56, radii: [0.062, 0.056] }));
  figure.on(chain[0], () => rope(figure, { length: LENGTH, radii: [0.056, 0.02] }), skin);
}
