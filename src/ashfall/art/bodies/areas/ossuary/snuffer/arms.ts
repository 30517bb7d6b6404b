import { mix, spline, TAU, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { frond } from '../../../parts/frond.ts';
import { ribbon } from '../../../parts/ribbon.ts';
import { SIDES } from '../../../rig.ts';
import { BRASS, GAUZE, SKIN, SOOT, WAX } from './materials.ts';
import { rag } from './shroud.ts';

export const ARM = { upperArm: 0.42, forearm: 0.44 };

/** Metres from the fist to each end of the pole, and from the wrist to the ends of the free hand's fingers. */
const POLE = { tip: 1.45, butt: 0.55 };
const HAND = 0.42;
/** From the back of the hand to the thumb. */
const FINGERS = [0.32, 0.39, 0.41, 0.36, 0.24];

// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  sleeve: [[0.05, 0.04, 0.05], [-0.1, 0.062, 0.068], [-0.28, 0.056, 0.062], [-0.46, 0.07, 0.08]],
  cone: [[0.01, 0.004, 0.004], [-0.05, 0.03, 0.03], [-0.17, 0.075, 0.075], [-0.3, 0.125, 0.125], [-0.37, 0.165, 0.165]],
};

function finger(figure: Figure, length: number): void {
  const line = spline([vec(0, -0.04), vec(0, length * 0.35, -0.012), vec(0, length * 0.7), vec(0, length, 0.02)]);
  tube(figure, line, SKIN, { radius: [0.018, 0.012, 0.019, 0.011, 0.015, 0.009, 0], segments: 6, sides: 4 });
}

/** The solver knows it as a weapon. Its +x is the palm's side. */
function freeHand(figure: Figure): void {
  const { rig } = figure;
  rig.add('offWeapon', 'handL', vec(0, -0.1));
  rig.add('offWeaponTip', 'offWeapon', vec(0, -HAND));
  figure.on('offWeapon', () => rock(figure, vec(0, 0.02), SKIN, { size: vec(0.042, 0.085, 0.028) }));
  FINGERS.forEach((length, i) => {
    const position = vec((i - 2) * 0.017, -0.03, i % 2 ? 0.015 : -0.015);
    const knuckle = { name: 'fingerL', parent: 'offWeapon', position, bearing: -Math.PI / 2, lean: Math.PI };
    figure.detail(() => frond(figure, { ...knuckle, length, links: 2 }, () => finger(figure, length)));
  });
}

/** Fingers so long that they go twice round the pole. */
function fist(figure: Figure): void {
  for (let i = 0; i < 4; i++) {
    const coil = (t: number) =>
      vec(Math.cos(t * TAU * 1.5) * 0.032, 0.06 - i * 0.04 - t * 0.06, Math.sin(t * TAU * 1.5) * 0.032);
    tube(figure, coil, SKIN, { radius: [0.018, 0.014, 0.006], segments: 8, sides: 3 });
  }
}

function pole(figure: Figure): void {
  const { tip, butt } = POLE;
  const neck = spline([vec(0, 0.34 - tip), vec(-0.07, 0.18 - tip), vec(-0.07, 0.03 - tip), vec(0.04, -tip)]);
  rod(figure, vec(0, butt), neck(0), BRASS, { radius: 0.023, sides: 5, segments: 4 });
  tube(figure, neck, BRASS, { radius: [0.023, 0.016], segments: 7 });
  figure.detail(() => {
    for (const y of [butt, 0.2, -0.55, 0.36 - tip])
      rod(figure, vec(0, y + 0.045), vec(0, y - 0.045), BRASS, { radius: [0.01, 0.04, 0.01], segments: 4, sides: 6 });
    fist(figure);
  });
}

/** It is black with soot inside, and wax has set on its lip. */
function cone(figure: Figure): void {
  const brass = loft(figure, RINGS.cone, BRASS, { columns: 10, rows: 6, shade: (_, v) => mix(1.2, 0.7, v) });
  figure.detail(() => {
    tube(figure, (t) => brass(t, 1), BRASS, { radius: 0.014, segments: 10, sides: 3, wear: 0.8 });
    rod(figure, vec(0, -0.1), vec(0, -0.36), SOOT, { radius: [0, 0.14], sides: 8 });
    for (const u of [0.05, 0.22, 0.3, 0.55, 0.72, 0.8]) {
      const end = vec(0, -figure.random.range(0.05, 0.13)).add(brass(u, 1));
      rod(figure, brass(u, 0.96), end, WAX, { radius: [0.018, 0.008, 0.011, 0], segments: 3, sides: 3 });
    }
  });
}

function candleSnuffer(figure: Figure): void {
  const { rig } = figure;
  rig.addWeapon(vec(-0.1, -0.1, 0.3), POLE.tip);
  rig.add('cone', 'weapon', vec(0.04, -POLE.tip), Math.PI / 2);
  figure.on('weapon', () => pole(figure));
  figure.on('cone', () => cone(figure));
}

export function arms(figure: Figure): void {
  for (const { side } of SIDES) {
    figure.on(`upperArm${side}`, () => rag(figure, RINGS.sleeve, { torn: 0.08, columns: 12, rows: 4 }));
    figure.on(`forearm${side}`, () =>
      rod(figure, vec(0, 0.03), vec(0, -ARM.forearm - 0.05), SKIN, {
        radius: [0.036, 0.036, 0.024, 0.02, 0.028],
        segments: 4,
        sides: 5,
      }),
    );
  }
  // The free arm has none, since it would hang over the flame.
  const position = vec(0, -0.04);
  ribbon(figure, GAUZE, { name: 'tatter', from: 'forearmR', position, length: 0.72, widths: [0.12, 0.19, 0.15, 0.08] });
  freeHand(figure);
  candleSnuffer(figure);
}
