// A gallows that sits on the nape. It is modelled as it stands when the bearer is stooped.
import type { Vector3 } from 'three';
import { chain, hoop } from '../../../../kit/chain.ts';
import { spline, vec } from '../../../../kit/curves.ts';
import { beam } from '../../../../kit/hewn.ts';
import { material } from '../../../../kit/material.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { tatter } from '../../../parts/cloth.ts';
import { SIDES } from '../../../rig.ts';
import { IRON, PARCHMENT, ROPE } from './materials.ts';
import { HEADSTOCK } from './measures.ts';

const TIMBER = material(0x685440, { roughness: 0.8, layer: 'wood', tile: 0.9 });

const SEAT = vec(0, 0.45, -0.3);
const JIB = { front: vec(0, 0.6, 0.08), back: vec(0, HEADSTOCK.up + 0.16, -HEADSTOCK.back - 0.42) };

const alongJib = (t: number): Vector3 => JIB.front.clone().lerp(JIB.back, t);

function timbers(figure: Figure): void {
  beam(figure, JIB.front, JIB.back, TIMBER, { width: 0.17, depth: 0.19, segments: 3 });
  beam(figure, vec(0, 0.02), alongJib(0.4), TIMBER, { width: 0.1, depth: 0.11 });
  for (const { x } of SIDES) {
    beam(figure, vec(0, 0.07), vec(x * 0.72, 0.02, 0.04), TIMBER, { width: 0.2, depth: 0.24 });
    beam(figure, vec(x * 0.42, 0.02, 0.04), alongJib(0.14).add(vec(x * 0.08, 0.24, -0.04)), TIMBER, {
      width: 0.12,
      depth: 0.15,
    });
  }
}

function ironwork(figure: Figure): void {
  chain(figure, spline([alongJib(0.02), vec(0, 0.3, 0.17), vec(0, 0.02, 0.17)]), IRON, 4);
  for (const t of [0.4, 0.66, 0.78, 0.95]) {
    beam(figure, alongJib(t - 0.022), alongJib(t + 0.022), IRON, { width: 0.205, depth: 0.225, segments: 1 });
  }
  for (const t of [0.11, 0.14, 0.17]) {
    hoop(figure, alongJib(t), ROPE, { spokes: [vec(0.19), vec(0, 0.125, 0.03)], radius: 0.022, segments: 6 });
  }
  for (const { x } of SIDES) {
    beam(figure, vec(x * 0.6, 0.03, 0.035), vec(x * 0.67, 0.024, 0.038), IRON, {
      width: 0.235,
      depth: 0.275,
      segments: 1,
    });
    rod(figure, vec(x * 0.7, 0.02, 0.04), vec(x * 0.82, 0.02, 0.04), IRON, { radius: [0.05, 0], wear: 0.6 });
  }
}

function streamers(figure: Figure): void {
  const { random } = figure;
  chain(figure, spline([vec(), vec(0, -0.42)]), IRON, 3);
  for (let i = 0; i < 3; i++) {
    const flow = vec(random.jitter(0.08), -random.range(0.6, 1), -0.06 - i * 0.09);
    tatter(figure, PARCHMENT, { root: vec(random.jitter(0.08), 0, -i * 0.03), flow, width: 0.075, rows: 4 });
  }
}

export function yoke(figure: Figure): void {
  figure.rig.add('yoke', 'chest', SEAT);
  figure.rig.add('streamers', 'yoke', alongJib(0.97).add(vec(0, -0.08)));
  figure.on('yoke', () => {
    timbers(figure);
    figure.detail(() => ironwork(figure));
  });
  figure.on('streamers', () => figure.detail(() => streamers(figure)));
}
