import { compass, GOLDEN_ANGLE, mix, type Path, spline, vec } from '../../../../kit/curves.ts';
import { vary } from '../../../../kit/material.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { frond } from '../../../parts/frond.ts';
import { alongChain, SIDES, type Skin } from '../../../rig.ts';
import { bough, strand, thorn } from './growth.ts';
import { BEARD_MOSS, THORN } from './materials.ts';

/** Metres. The solver holds the palm `wrist` beyond the end of the forearm. */
export const ARM = { upperArm: 1, forearm: 1.15, wrist: 0.16, hand: 1.05 };

const KNUCKLES = 0.1;
/** The length of each finger, from the back of the hand to the thumb. */
const FINGERS = [0.86, 1.02, 1.06, 0.92, 0.62];

/** Down a bone, a little crookedly. */
const crooked = (length: number, bend: number): Path =>
  spline([vec(0, 0.08), vec(bend / 2, -length * 0.3, bend), vec(0, -length * 0.65, -bend), vec(0, -length - 0.04)]);

function thorns(figure: Figure, line: Path, count: number): void {
  for (let i = 0; i < count; i++) {
    const flow = compass(i * GOLDEN_ANGLE).setY(0.6);
    thorn(figure, line((i + 0.7) / (count + 1)), flow.setLength(figure.random.range(0.24, 0.36)));
  }
}

function upperArm(figure: Figure): void {
  const line = crooked(ARM.upperArm, 0.045);
  bough(figure, line, { radius: [0.06, 0.17, 0.125, 0.1, 0.095, 0.14, 0.09], segments: 12, sides: 7 });
  // A snapped branch makes a spur of the elbow.
  const spur = spline([vec(0, -0.9), vec(0, -1.08, -0.14), vec(0, -1.36, -0.2)]);
  bough(figure, spur, { radius: [0.1, 0.055, 0], segments: 4, sides: 5, thorny: 0.6 });
  figure.detail(() => thorns(figure, line, 4));
}

function forearm(figure: Figure): void {
  const line = crooked(ARM.forearm, -0.04);
  bough(figure, line, { radius: [0.08, 0.14, 0.115, 0.09, 0.075, 0.09], segments: 14, sides: 7 });
  figure.detail(() => {
    const briar: Path = (t) => line(t).addScaledVector(compass(t * 15), mix(0.14, 0.085, t));
    tube(figure, briar, THORN, { radius: 0.02, segments: 16, sides: 3 });
    thorns(figure, line, 8);
  });
}

/** Its outer side is the one that it hooks towards. */
function finger(figure: Figure, length: number): void {
  const line = spline([vec(0, -0.1), vec(0, length * 0.35, -0.04), vec(0, length * 0.7), vec(0, length, 0.06)]);
  bough(figure, line, { radius: [0.05, 0.03, 0.048, 0.027, 0.038, 0.02, 0], segments: 6, sides: 4, thorny: 0.42 });
  thorn(figure, line(0.34), vec(0, 0.04, -0.15));
}

/** The solver knows her hands as weapons. Their +x is the palm's side, and the fingers fan towards it. */
function hand(figure: Figure, side: string, palm: string): void {
  const { rig } = figure;
  rig.add(palm, `hand${side}`, vec(0, -ARM.wrist));
  rig
    .bone(palm)
    .rotateY(Math.PI / 2)
    .updateWorldMatrix(false, false);
  rig.add(`${palm}Tip`, palm, vec(0, -ARM.hand));
  const line: Path = (t) => vec(0, mix(ARM.wrist + 0.06, -KNUCKLES - 0.06, t));
  const skin: Skin = (point) => alongChain([palm, `bough${side}2`], rig.localTo(palm, point).y / ARM.wrist);
  figure.on(palm, () => bough(figure, line, { radius: [0.075, 0.075, 0.1, 0.12, 0.04], segments: 5, sides: 6 }), skin);
  FINGERS.forEach((length, i) => {
    const position = vec((i - 2) * 0.045, -KNUCKLES, i % 2 ? 0.05 : -0.04);
    const knuckle = { name: `finger${side}`, parent: palm, position, bearing: -Math.PI / 2, lean: Math.PI };
    frond(figure, { ...knuckle, length, links: 2 }, () => finger(figure, length));
  });
}

/** Hangs from under a bough, on a bone of its own. */
function moss(figure: Figure, bone: string, length: number): void {
  const { random } = figure;
  figure.on(bone, () =>
    figure.at({ rotation: [Math.PI / 2] }, () => {
      for (const z of [-0.17, -0.1, -0.03, 0.03, 0.1, 0.17]) {
        const flow = vec(0, -length * random.range(0.3, 1.25), z * 0.3);
        strand(figure, vary(BEARD_MOSS, random, 0.5), vec(0, -0.03, z), flow);
      }
    }),
  );
}

export function arms(figure: Figure): void {
  const { rig } = figure;
  for (const { side } of SIDES) {
    // The forearm's own bones, which the rig draws apart to make it grow.
    const chain = [0, 1, 2].map((i) => `bough${side}${i}`);
    for (const [i, name] of chain.entries()) rig.add(name, `forearm${side}`, vec(0, (-ARM.forearm * i) / 2));
    const skin: Skin = (point) => alongChain(chain, -rig.localTo(chain[0], point).y / ARM.forearm);
    figure.on(`upperArm${side}`, () => upperArm(figure));
    figure.on(chain[0], () => forearm(figure), skin);
    hand(figure, side, side === 'R' ? 'weapon' : 'offWeapon');
    const drapes = [
      { parent: `upperArm${side}`, along: 0.45, length: 0.75 },
      { parent: `upperArm${side}`, along: 0.8, length: 1 },
      { parent: chain[0], along: 0.22, length: 0.9 },
      { parent: chain[1], along: 0.05, length: 0.6 },
    ];
    drapes.forEach(({ parent, along, length }, i) => {
      rig.add(`moss${side}${i}`, parent, vec(0, -along));
      figure.detail(() => moss(figure, `moss${side}${i}`, length));
    });
  }
}
