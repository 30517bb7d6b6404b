import { hoop } from '../../../../kit/chain.ts';
import { mix, smooth, spline, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { grid, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import { keel } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { ribbon } from '../../../parts/ribbon.ts';
import { alongChain, type Skin, spineSkin } from '../../../rig.ts';
import { enamel } from './enamel.ts';
import { BLACK_MAIL, ERMINE, MADDER, ORE, SILVER, SOOT, TARNISH, VELVET } from './materials.ts';

const CUIRASS: Ring[] = [
  [2.38, 0.09, 0.09],
  [2.29, 0.235, 0.15, -0.01],
  [2.12, 0.24, 0.185],
  [1.92, 0.19, 0.16],
  [1.7, 0.125, 0.11],
];
/** It is dark and deep, so that the beard shows against it. */
const GORGET: Ring[] = [
  [2.47, 0.125, 0.13, 0.01],
  [2.39, 0.115, 0.12],
  [2.31, 0.235, 0.185],
  [2.19, 0.258, 0.21],
];
const WAIST: Ring[] = [
  [1.74, 0.13, 0.115],
  [1.5, 0.18, 0.14],
  [1.3, 0.17, 0.12],
];
/** In the frame of the chest. It stands proud of the breastplate, so that its fire shows from either side. */
const STOVE = { centre: vec(0, -0.06, 0.2), radius: 0.125, halfHeight: 0.13, bars: 7 };
/** The coat's skirts, each on two bones. `angle` is radians round from the front. */
const TAILS = { tailLeft: 1.55, tailBack: Math.PI, tailRight: -1.55 };
const TAIL = { top: 1.56, link: 0.55, length: 1.22, half: 0.85, rows: 10 };

const trunkSkin = spineSkin({ waist: 1.56, rise: 0.34 });

function plate(figure: Figure): void {
  enamel(figure, CUIRASS, { flutes: 16, rows: 5, swell: (angle) => keel(angle, 0.8) * 0.1 });
  loft(figure, WAIST, BLACK_MAIL, { columns: 8 });
  const dip = (angle: number, v: number) => -keel(angle, 1.5) * 0.12 * v;
  figure.detail(() => loft(figure, GORGET, TARNISH, { columns: 12, lift: dip, swell: (angle) => keel(angle) * 0.1 }));
  for (let i = 0; i < 2; i++) {
    const lame: Ring[] = [
      [1.68 - i * 0.1, 0.135 + i * 0.045, 0.12 + i * 0.035],
      [1.55 - i * 0.1, 0.21 + i * 0.045, 0.175 + i * 0.035],
    ];
    enamel(figure, lame, { flutes: 12, rolled: true, lift: (angle, v) => -keel(angle, 1) * 0.1 * v });
  }
  hoop(figure, vec(0, 1.69), MADDER, { spokes: [vec(0.135), vec(0, 0, 0.12)], radius: 0.035, sides: 4 });
}

/** A round grate between two lids, with a flue that runs up over the left shoulder. */
function stove(figure: Figure): void {
  const { radius, halfHeight, bars } = STOVE;
  for (const y of [-1, 1]) {
    const lid: Ring[] = [
      [y * (halfHeight - 0.015), radius * 1.12, radius * 1.12],
      [y * (halfHeight + 0.025), radius * 0.9, radius * 0.9],
      [y * (halfHeight + 0.08), 0.004, 0.004, -0.03],
    ];
    loft(figure, lid, TARNISH, { columns: 10 });
  }
  rock(figure, vec(0, 0, -0.05), SOOT, { size: vec(radius * 1.25, halfHeight * 1.15, 0.05), round: 0.5 });
  for (let i = 0; i < bars; i++) {
    const angle = mix(-1.6, 1.6, i / (bars - 1));
    const foot = vec(Math.sin(angle) * radius, -halfHeight, Math.cos(angle) * radius);
    rod(figure, foot, foot.clone().setY(halfHeight), SOOT, { radius: 0.011, sides: 3 });
  }
  const flue = spline([vec(0.06, 0.14, -0.02), vec(0.15, 0.3, -0.05), vec(0.17, 0.42, -0.2), vec(0.17, 0.36, -0.34)]);
  tube(figure, flue, TARNISH, { radius: 0.028 });
}

function heart(figure: Figure): void {
  figure.rig.add('heart', 'chest', STOVE.centre.clone().add(vec(0, 0, 0.025)));
  figure.on('heart', () => rock(figure, vec(), ORE, { size: vec(0.08, 0.1, 0.075), round: 0.9 }));
}

/** A swallow's tail of velvet, with a pale border. */
function tail(figure: Figure, bone: string, angle: number): void {
  const chain = ['hips', bone, `${bone}Hem`];
  figure.rig.add(bone, 'hips', vec(Math.sin(angle) * 0.22, 0, Math.cos(angle) * 0.18));
  figure.rig.add(chain[2], bone, vec(Math.sin(angle) * 0.05, -TAIL.link));
  const surface: Surface = (u, v) => {
    const across = u * 2 - 1;
    const round = angle + across * TAIL.half * (1 - v * 0.3);
    const flare = 1 + v * 0.55 + Math.cos(across * 9) * 0.1 * v;
    const down = v * TAIL.length * (1 - Math.abs(across) * 0.28);
    return vec(Math.sin(round) * 0.215 * flare, TAIL.top - down, Math.cos(round) * 0.175 * flare);
  };
  const skin: Skin = ({ y }) => alongChain(chain, (smooth(0, 0.2, TAIL.top - y) + smooth(0.4, 0.8, TAIL.top - y)) / 2);
  const stain = (u: number, v: number) => (v > 0.85 || Math.abs(u - 0.5) > 0.45 ? ERMINE : VELVET);
  figure.skinned(skin, () => grid(figure, surface, VELVET, { columns: 8, rows: TAIL.rows, stain }));
}

export function torso(figure: Figure): void {
  figure.skinned(trunkSkin, () => plate(figure));
  figure.on('chest', () => {
    figure.detail(() => figure.at({ position: STOVE.centre }, () => stove(figure)));
    rock(figure, vec(0, 0.16, -0.19), SILVER, { size: vec(0.05, 0.14, 0.03), round: 1.4, columns: 4 });
  });
  figure.detail(() => heart(figure));
  for (const [bone, angle] of Object.entries(TAILS)) tail(figure, bone, angle);
  ribbon(figure, MADDER, {
    name: 'sash',
    from: 'hips',
    position: vec(0, 0.17, -0.15),
    length: 1,
    widths: [0.08, 0.16],
  });
}
