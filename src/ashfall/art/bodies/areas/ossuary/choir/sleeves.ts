import { mix, smooth, vec } from '../../../../kit/curves.ts';
import type { Material } from '../../../../kit/material.ts';
import { grid, loft, type Ring } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES, type Skin } from '../../../rig.ts';
import { BONE, BRAID, CRIMSON, LINEN } from './materials.ts';
import { over } from './vestments.ts';

interface SleeveOptions {
  /** Metres: the radius at the elbow, and how far the cuff hangs below the wrist. */
  girth: number;
  hang: number;
  /** 1 is a man's. */
  handSize: number;
  /** The side whose hand is a fist. */
  grasping?: string;
}

const fold = (angle: number, v: number): number => Math.sin(angle * 4 + v * 5);

/** Bare bones. `x` is 1 on the left, and `curl` is the radians through which each finger bends. */
function hand(figure: Figure, x: number, curl: number): void {
  const palm: Ring[] = [
    [0.08, 0.014, 0.018],
    [0, 0.015, 0.022],
    [-0.075, 0.014, 0.042],
  ];
  loft(figure, palm, BONE, { columns: 6 });
  const radius = 0.15 / curl;
  for (let i = 0; i < 5; i++) {
    const thumb = i === 4;
    const finger = (t: number) =>
      vec(
        x * (Math.cos(t * curl) - 1) * radius,
        (thumb ? -0.01 : -0.07) - Math.sin(t * curl) * radius * (thumb ? 0.6 : 1),
        (i - 1.5) * mix(thumb ? 0.008 : 0.022, 0.022 + 0.022 / curl, t),
      );
    tube(figure, finger, BONE, { radius: [0.012, 0.009, 0.011, 0.003], segments: 3, sides: 3 });
  }
}

/** It widens from the elbow, and its lower side hangs from a bone that swings. */
function bellSleeve(figure: Figure, side: string, { girth, hang }: SleeveOptions): void {
  const { rig } = figure;
  const length = rig.bone(`hand${side}`).position.length();
  rig.add(`cuff${side}`, `forearm${side}`, vec(0, -length * 0.7, -girth));
  const rings: Ring[] = [
    [girth * 0.8, girth * 0.4, girth * 0.4],
    [-length * 0.1, girth * 1.05, girth * 1.15, -girth * 0.1],
    [-length * 0.52, girth * 1.15, girth + hang * 0.22, -hang * 0.2],
    [-length * 0.92, girth * 1.2, girth + hang / 2, -hang / 2],
  ];
  const skin: Skin = (point) => {
    const free = smooth(-girth * 0.8, -girth - hang * 0.6, point.z);
    return [
      [`forearm${side}`, 1 - free],
      [`cuff${side}`, free],
    ];
  };
  const model = () => {
    const sleeve = loft(figure, rings, LINEN, {
      columns: 16,
      rows: 5,
      swell: (angle, v) => fold(angle, v) * 0.09 * v,
      shade: (u, v) => 0.8 + fold(mix(-Math.PI, Math.PI, u), v) * 0.28,
    });
    figure.detail(() => {
      const band = (from: number, to: number, stuff: Material) =>
        grid(figure, (u, v) => over(sleeve)(u, mix(from, to, v)), stuff, { columns: 16, rows: 1, flip: true });
      band(0.8, 0.86, BRAID);
      band(0.86, 1, CRIMSON);
      const mouth = (u: number, v: number) => sleeve(u, 0.94).lerp(vec(0, -length * 0.6), mix(0.08, 1, v));
      grid(figure, mouth, CRIMSON, { columns: 16, rows: 1, shade: (_, v) => mix(0.4, 0, v) });
    });
  };
  figure.on(`forearm${side}`, model, skin);
}

export function sleeves(figure: Figure, options: SleeveOptions): void {
  const { girth, handSize, grasping } = options;
  for (const { side, x } of SIDES) {
    const length = figure.rig.bone(`forearm${side}`).position.length();
    const rings: Ring[] = [
      [girth * 0.6, girth * 0.3, girth * 0.3],
      [-length * 0.1, girth, girth],
      [-length * 0.6, girth * 0.92, girth * 0.98],
      [-length * 1.06, girth * 0.9, girth * 0.95],
    ];
    figure.on(`upperArm${side}`, () =>
      loft(figure, rings, LINEN, {
        swell: (angle, v) => fold(angle, v) * 0.1,
        shade: (u, v) => 0.75 + fold(mix(-Math.PI, Math.PI, u), v) * 0.25,
      }),
    );
    bellSleeve(figure, side, options);
    const curl = side === grasping ? 3.6 : 1;
    figure.on(`hand${side}`, () => figure.at({ scale: handSize }, () => figure.detail(() => hand(figure, x, curl))));
  }
}
