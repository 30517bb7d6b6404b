// `x` is 1 for the left arm and -1 for the right.
import { vec } from '../../../kit/curves.ts';
import { loft } from '../../../kit/surfaces.ts';
import { arcAbout, hand, onShoulder, outwards } from '../../armour/joints.ts';
import { BRASS, BRIGHT_STEEL, LEATHER, MAIL, STEEL } from '../../armour/materials.ts';
import { keel, plate } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { SIDES } from '../../rig.ts';
import { cop } from '../cop.ts';
import { scars } from '../wear.ts';

function pauldron(figure: Figure, x: number): void {
  const outer = outwards(x);
  figure.detail(() => {
    for (let i = 0; i < 3; i++) {
      const y = -0.03 - i * 0.042;
      plate(
        figure,
        [
          [y, 0.088 - i * 0.009, 0.092 - i * 0.009],
          [y - 0.065, 0.098 - i * 0.01, 0.1 - i * 0.01],
        ],
        {
          arc: arcAbout(outer, 1.9),
          columns: 8,
          lift: (angle) => -keel(angle - outer, 1) * 0.014,
          trim: STEEL,
        },
      );
    }
  });
  figure.at({ position: vec(x * 0.012), rotation: [0, 0, -x * 0.22] }, () => {
    const dome = plate(
      figure,
      [
        [0.092, 0.002, 0.002],
        [0.076, 0.06, 0.066],
        [0.025, 0.098, 0.108],
        [-0.042, 0.11, 0.12],
      ],
      {
        columns: 12,
        rows: 4,
        trim: BRASS,
        rivets: 10,
        swell: (angle, v) => keel(angle - outer, 0.8) * 0.1 * v,
        lift: (angle, v) => -keel(angle - outer, 1.3) * 0.028 * v,
      },
    );
    scars(figure, dome, { count: 4, length: 0.09 });
    // The upright guard beside the neck.
    plate(
      figure,
      [
        [0.05, 0.05, 0.085],
        [0.1, 0.04, 0.085],
        [0.135, 0.055, 0.1],
      ],
      {
        arc: arcAbout(-outer, 1.2),
        columns: 6,
        trim: BRASS,
        lift: (angle, v) => -((angle + outer) ** 2) * 0.04 * v,
      },
    );
  });
}

function upperArm(figure: Figure): void {
  loft(
    figure,
    [
      [0.03, 0.05, 0.055],
      [-0.12, 0.056, 0.06],
      [-0.33, 0.044, 0.046],
    ],
    MAIL,
    { columns: 8 },
  );
  figure.detail(() =>
    plate(
      figure,
      [
        [-0.11, 0.066, 0.07],
        [-0.18, 0.066, 0.07],
        [-0.26, 0.055, 0.057],
      ],
      { columns: 8, trim: BRASS },
    ),
  );
}

function forearm(figure: Figure, x: number): void {
  cop(figure, { radius: 0.058, x, z: -1 });
  plate(
    figure,
    [
      [-0.25, 0.036, 0.038],
      [-0.12, 0.05, 0.053],
      [-0.035, 0.052, 0.055],
    ],
    { columns: 8, material: BRIGHT_STEEL },
  );
  figure.detail(() => {
    loft(
      figure,
      [
        [-0.085, 0.055, 0.058],
        [-0.105, 0.054, 0.057],
      ],
      LEATHER,
      { columns: 8 },
    );
    plate(
      figure,
      [
        [-0.28, 0.04, 0.042],
        [-0.235, 0.044, 0.046],
        [-0.17, 0.064, 0.068],
      ],
      {
        columns: 8,
        trim: BRASS,
        lift: (angle, v) => x * Math.sin(angle) * 0.02 * v,
      },
    );
  });
}

/** The plates over the back of the hand. */
function gauntlet(figure: Figure, x: number): void {
  for (const y of [0, -0.042]) {
    plate(
      figure,
      [
        [y, 0.038, 0.045],
        [y - 0.052, 0.047, 0.053],
      ],
      { arc: arcAbout(outwards(x), 1.4), columns: 4 },
    );
  }
}

export function arms(figure: Figure): void {
  for (const limb of SIDES) {
    const { side, x } = limb;
    onShoulder(figure, limb, () => pauldron(figure, x));
    figure.on(`upperArm${side}`, () => upperArm(figure));
    figure.on(`forearm${side}`, () => forearm(figure, x));
    figure.on(`hand${side}`, () => figure.detail(() => gauntlet(figure, x)));
    hand(figure, limb, { palm: LEATHER, fingers: STEEL });
  }
}
