// `x` is 1 on the left and -1 on the right.
import { vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { arcAbout, hand, onFoot, onShoulder, outwards } from '../../armour/joints.ts';
import { IRON, LEATHER, MAIL } from '../../armour/materials.ts';
import { edge, keel, plate, rivet } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { SIDES } from '../../rig.ts';
import { scars } from '../wear.ts';
import { BLACKENED, BURNISHED, boilerplate } from './boilerplate.ts';

// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  crucible: [[0.145, 0.002, 0.002], [0.125, 0.08, 0.09], [0.06, 0.135, 0.152], [-0.035, 0.152, 0.17]],
  lame: [[0, 0.118, 0.135], [-0.085, 0.13, 0.146]],
  sleeve: [[0.03, 0.06, 0.065], [-0.14, 0.066, 0.07], [-0.33, 0.052, 0.054]],
  rerebrace: [[-0.13, 0.076, 0.08], [-0.27, 0.068, 0.07]],
  cop: [[1.05, 0.02, 0.02], [0.75, 0.66, 0.7], [0, 1, 1.08]],
  vambrace: [[-0.28, 0.046, 0.048], [-0.19, 0.058, 0.06], [-0.07, 0.078, 0.08]],
  mitten: [[0.01, 0.046, 0.052], [-0.05, 0.054, 0.06], [-0.105, 0.05, 0.06]],
  cuisse: [[0, 0.09, 0.095], [-0.2, 0.094, 0.1], [-0.42, 0.072, 0.078]],
  tasset: [[0.07, 0.125, 0.12], [-0.05, 0.148, 0.138]],
  greave: [[-0.02, 0.066, 0.07], [-0.15, 0.082, 0.092, -0.012], [-0.32, 0.06, 0.066], [-0.43, 0.074, 0.088]],
  kneeLame: [[-0.04, 0.08, 0.094], [-0.12, 0.092, 0.112]],
  hinge: [[0.022, 0.002, 0.002], [0.016, 0.045, 0.045], [0, 0.06, 0.06]],
  // From the ankle to the toe.
  instep: [[0.02, 0.066, 0.125], [0.095, 0.072, 0.1]],
  vamp: [[0.08, 0.066, 0.092], [0.15, 0.076, 0.075]],
  toecap: [[0.135, 0.07, 0.066], [0.205, 0.074, 0.052], [0.232, 0.058, 0.03], [0.236, 0.002, 0.002]],
};

/** An upturned crucible with a ridge of studs, over two lames. */
function pauldron(figure: Figure, x: number): void {
  const outer = outwards(x);
  for (let i = 0; i < 2; i++) {
    figure.at({ position: vec(0, -0.035 - i * 0.06), scale: vec(1.14 - i * 0.18, 1, 1.12 - i * 0.16) }, () =>
      figure.detail(() => boilerplate(figure, RINGS.lame, { arc: arcAbout(outer, 1.9), columns: 8, hem: 0.25 })),
    );
  }
  figure.at({ position: vec(x * 0.055, 0.01), rotation: [0, 0, -x * 0.1], scale: 1.12 }, () => {
    const dome = boilerplate(figure, RINGS.crucible, {
      columns: 14,
      rows: 5,
      hem: 0.13,
      rivets: 14,
      swell: (angle, v) => keel(angle - outer, 0.8) * 0.08 * v,
    });
    const ridge = 0.5 + x / 4;
    scars(figure, dome, { count: 5, length: 0.09, material: BURNISHED });
    edge(figure, (t) => dome(ridge, t), { segments: 5, material: BURNISHED, radius: 0.014 });
    for (const v of [0.05, 0.35, 0.62]) {
      const root = dome(ridge, v);
      figure.detail(() => rod(figure, root, root.clone().multiplyScalar(1.32), BURNISHED, { radius: [0.026, 0.004] }));
    }
  });
}

/** The cup over an elbow or knee. `z` is the sign of the side that it faces. */
function cop(figure: Figure, radius: number, z: number): void {
  const rings = RINGS.cop.map(([y, x, depth]): Ring => [y * radius, x * radius, depth * radius]);
  figure.at({ position: vec(0, 0, z * radius * 0.15), rotation: [(z * Math.PI) / 2] }, () =>
    figure.detail(() => boilerplate(figure, rings, { columns: 10, rows: 3, hem: 0.2, rivets: 6 })),
  );
}

/** The toothed wheel on the outside of an elbow or knee, `out` metres from the bone. */
function hinge(figure: Figure, out: number, x: number): void {
  figure.at({ position: vec(x * out), rotation: [0, 0, (-x * Math.PI) / 2] }, () => {
    const swell = (angle: number, v: number) => Math.cos(angle * 8) * 0.12 * v * v;
    plate(figure, RINGS.hinge, { columns: 16, material: BLACKENED, swell });
    rivet(figure, vec(0, 0.018), vec(0, 1), 0.024);
  });
}

function thigh(figure: Figure, x: number): void {
  boilerplate(figure, RINGS.cuisse, { columns: 10, hem: 0.08 });
  for (let i = 0; i < 3; i++) {
    figure.at({ position: vec(0, -i * 0.085, -0.02) }, () =>
      figure.detail(() =>
        boilerplate(figure, RINGS.tasset, { arc: arcAbout(x * 1.85, 1), columns: 5, hem: 0.2, rivets: 3 }),
      ),
    );
  }
}

function shin(figure: Figure, x: number): void {
  cop(figure, 0.094, 1);
  const flutes = (angle: number, v: number) =>
    keel(angle, 0.7) * 0.2 + Math.cos(angle * 8) * 0.05 * Math.sin(v * Math.PI);
  const greave = boilerplate(figure, RINGS.greave, { columns: 16, rows: 5, hem: 0.08, rivets: 8, swell: flutes });
  scars(figure, greave, { count: 3, length: 0.12, material: BURNISHED });
  figure.detail(() => {
    const lift = (angle: number, v: number) => -keel(angle, 1.5) * 0.07 * v;
    boilerplate(figure, RINGS.kneeLame, { arc: arcAbout(0, 1.9), columns: 8, hem: 0.22, rivets: 4, lift });
    hinge(figure, 0.078, x);
  });
}

/** A blunt, splayed foot of overlapping lames, on a thick sole. */
function sabaton(figure: Figure): void {
  rock(figure, vec(0, -0.04, -0.005), BLACKENED, { size: vec(0.064, 0.052, 0.085), round: 0.4, columns: 8 });
  figure.at({ position: vec(0, -0.088), rotation: [Math.PI / 2] }, () => {
    const over = { arc: arcAbout(Math.PI, Math.PI / 2), columns: 6, material: BLACKENED };
    for (const rings of [RINGS.instep, RINGS.vamp]) plate(figure, rings, { ...over, trim: BURNISHED });
    plate(figure, RINGS.toecap, { ...over, swell: (angle) => Math.abs(Math.sin(angle * 2)) * 0.12 });
  });
}

export function limbs(figure: Figure): void {
  for (const limb of SIDES) {
    const { side, x } = limb;
    onShoulder(figure, limb, () => pauldron(figure, x));
    figure.on(`upperArm${side}`, () => {
      loft(figure, RINGS.sleeve, MAIL, { columns: 8 });
      figure.detail(() => boilerplate(figure, RINGS.rerebrace, { columns: 8, hem: 0.15 }));
    });
    figure.on(`forearm${side}`, () => {
      cop(figure, 0.072, -1);
      figure.detail(() => hinge(figure, 0.06, x));
      boilerplate(figure, RINGS.vambrace, { columns: 10, hem: 0.16, rivets: 6 });
    });
    const mitten = { arc: arcAbout(outwards(x), 1.6), columns: 5, material: BLACKENED, trim: BURNISHED };
    figure.on(`hand${side}`, () => figure.detail(() => plate(figure, RINGS.mitten, mitten)));
    hand(figure, limb, { palm: LEATHER, fingers: IRON });
    figure.on(`thigh${side}`, () => thigh(figure, x));
    figure.on(`shin${side}`, () => shin(figure, x));
    onFoot(figure, limb, () => sabaton(figure));
  }
}
