// What the Warden, the Pale Guard and the Castellan have in common under their plate.

import { vec } from '../../kit/curves.ts';
import type { LoftOptions } from '../../kit/surfaces.ts';
import type { Figure } from '../figure.ts';
import { SIDES } from '../rig.ts';
import { arcAbout, onShoulder } from './joints.ts';

/** Models one part in its bone's frame. `x` is 1 on the left and -1 on the right. */
type Part = (figure: Figure, x: number) => void;

const BONES = ['upperArm', 'forearm', 'hand', 'thigh', 'shin', 'foot'] as const;
/** Radians by which a pauldron is turned back from the outspread arm, towards level. */
const PAULDRON_TILT = 0.3;
/** Radians to each side of the instep that a sabaton's lames cover. */
const LAME = 1.7;

/** Dresses both arms and both legs. */
export function harness(figure: Figure, parts: Record<'pauldron' | (typeof BONES)[number], Part>): void {
  for (const limb of SIDES) {
    const { side, x } = limb;
    onShoulder(figure, limb, () =>
      figure.at({ rotation: [0, 0, -x * PAULDRON_TILT] }, () => parts.pauldron(figure, x)),
    );
    for (const bone of BONES) figure.on(bone + side, () => parts[bone](figure, x));
  }
}

/** Models lames over a foot whose sole is `drop` metres under the ankle. Their rings run from the heel to the toe. */
export function overInstep(
  figure: Figure,
  { drop, columns }: { drop: number; columns: number },
  model: (over: LoftOptions) => void,
): void {
  figure.at({ position: vec(0, -drop), rotation: [Math.PI / 2] }, () =>
    model({ arc: arcAbout(Math.PI, LAME), columns }),
  );
}
