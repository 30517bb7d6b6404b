// In the frame of the whole body.
import { mix, saturate, smooth, TAU, vec } from '../../../../kit/curves.ts';
import type { Material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { type LoftOptions, loft, type Ring } from '../../../../kit/surfaces.ts';
import type { Figure } from '../../../figure.ts';
import { ribbon } from '../../../parts/ribbon.ts';
import { alongChain, chainOf, type Skin, spineSkin } from '../../../rig.ts';
import { GAUZE, SOOT } from './materials.ts';

export const WAIST = 1.2;

const LINK = 0.3;
const LINKS = 4;

// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  lining: [[1.3, 0.1, 0.09], [1.05, 0.16, 0.16], [0.7, 0.18, 0.2], [0.38, 0.13, 0.15], [0.08, 0.03, 0.04]],
  skirt: [[1.36, 0.16, 0.16], [1.12, 0.2, 0.21], [0.85, 0.23, 0.25], [0.58, 0.25, 0.28], [0.3, 0.27, 0.33]],
  flounce: [[1.4, 0.19, 0.19], [1.2, 0.225, 0.235], [0.98, 0.255, 0.275], [0.76, 0.29, 0.32]],
  mantle: [[2, 0.09, 0.1, 0.05], [1.93, 0.22, 0.2, -0.02], [1.8, 0.3, 0.24, -0.04], [1.66, 0.31, 0.25, -0.04]],
  pall: [[1.86, 0.25, 0.22, -0.04], [1.55, 0.29, 0.27, -0.04], [1.1, 0.32, 0.33, -0.05], [0.62, 0.34, 0.38, -0.06]],
};

export const trunkSkin = spineSkin({ waist: WAIST, rise: 0.4 });

/** It hangs from the hips on two chains of bones, one in front and one behind. */
const skirtSkin: Skin = ({ y, z }) => {
  const free = smooth(WAIST + 0.05, WAIST - 0.25, y);
  const front = saturate(0.5 + z / 0.5);
  const down = ((WAIST - y) / LINK - 0.5) / (LINKS - 1);
  return [
    ['hips', 1 - free],
    ...alongChain(chainOf('skirt', LINKS), down, free * front),
    ...alongChain(chainOf('train', LINKS), down, free * (1 - front)),
  ];
};

const PALL_TOP = 1.82;

const pallSkin: Skin = ({ y }) => {
  const free = smooth(PALL_TOP, PALL_TOP - 0.3, y);
  return [
    ['chest', 1 - free],
    ...alongChain(chainOf('pall', LINKS), ((PALL_TOP - y) / LINK - 0.5) / (LINKS - 1), free),
  ];
};

interface RagOptions extends LoftOptions {
  cloth?: Material;
  /** Metres by which the tongues of its hem differ in length. */
  torn: number;
}

/** One layer of gauze: pleated, sooty towards its hem, and torn there into tongues. */
export function rag(figure: Figure, rings: readonly Ring[], { cloth = GAUZE, torn, ...options }: RagOptions): void {
  const { arc = [-Math.PI, Math.PI] } = options;
  const seed = figure.random.range(0, 40);
  const pleat = (angle: number, v: number) => Math.sin(angle * 9 + Math.sin(angle * 2 + v * 3 + seed) * 1.6);
  const tongue = (angle: number) => Math.abs(Math.sin(angle * 3 + seed)) + Math.sin(angle * 5 + seed * 2) * 0.4 - 0.6;
  loft(figure, rings, cloth, {
    columns: 36,
    rows: 7,
    swell: (angle, v) => pleat(angle, v) * mix(0.03, 0.14, v),
    shade: (u, v) => (0.95 + pleat(mix(arc[0], arc[1], u), v) * 0.4) * mix(1.15, 0.6, v),
    wear: (u, v) => v ** 3 * 0.72 + smooth(0.6, 0.9, noise(u * 16, v * 2, 4)) * v * 0.3,
    ...options,
    lift: (angle, v) => tongue(angle) * torn * v * v + (options.lift?.(angle, v) ?? 0),
  });
}

function hang({ rig }: Figure, name: string, parent: string, y: number, z: number): void {
  const chain = chainOf(name, LINKS);
  rig.add(chain[0], parent, rig.localTo(parent, vec(0, y, z)));
  rig.extend(chain, vec(0, -LINK));
}

export function shroud(figure: Figure): void {
  hang(figure, 'skirt', 'hips', WAIST, 0.05);
  hang(figure, 'train', 'hips', WAIST, -0.05);
  hang(figure, 'pall', 'chest', PALL_TOP, -0.1);
  figure.skinned(skirtSkin, () => {
    rag(figure, RINGS.lining, { cloth: SOOT, torn: 0.05, columns: 18 });
    rag(figure, RINGS.skirt, { torn: 0.26, rows: 9 });
    figure.detail(() =>
      rag(figure, RINGS.flounce, { torn: 0.24, rows: 5, lift: (angle, v) => -Math.cos(angle) * 0.1 * (1 - v) }),
    );
  });
  figure.skinned(pallSkin, () => rag(figure, RINGS.pall, { torn: 0.3, arc: [1.75, TAU - 1.75], columns: 18, rows: 9 }));
  // It is cut away at the breast, to show the flame.
  figure.skinned(trunkSkin, () =>
    rag(figure, RINGS.mantle, { torn: 0.08, rows: 5, lift: (angle, v) => Math.cos(angle) * 0.1 * v }),
  );
  const position = vec(0, 0.26, -0.22);
  ribbon(figure, GAUZE, { name: 'streamer', from: 'chest', position, length: 1.1, widths: [0.1, 0.2, 0.17, 0.1] });
}
