import { TAU, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import { edge } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { ICE, SILVER, SPARK, TARNISH } from './materials.ts';

/** The height of each point, from the brow round by the left. */
const POINTS = [0.66, 0.27, 0.5, 0.24, 0.56, 0.22, 0.44, 0.22, 0.56, 0.24, 0.5, 0.27];
/** Metres outwards for each metre up. */
const FLARE = 0.16;
const BAND: Ring[] = [
  [-0.02, 0.135, 0.155],
  [0.055, 0.138, 0.158],
];
const SPARKS = { count: 4, kinks: 5, step: 0.1 };

const round = (angle: number, y: number) =>
  vec(Math.sin(angle) * (0.132 + y * FLARE), y, Math.cos(angle) * (0.152 + y * FLARE));

function circlet(figure: Figure): void {
  const band = loft(figure, BAND, TARNISH, { columns: 12 });
  for (const v of [0, 1]) edge(figure, (t) => band(t, v), { segments: 12, material: SILVER, radius: 0.012 });
  POINTS.forEach((height, i) => {
    const angle = (i / POINTS.length) * TAU;
    const radius = [0.022, 0.034, 0.02, 0.015, 0.001];
    rod(figure, round(angle, 0), round(angle, height), i % 2 ? SILVER : { ...ICE, glow: 1.1 }, { radius, segments: 4 });
  });
  rock(figure, round(0, 0.02), { ...ICE, glow: 2 }, { size: vec(0.028, 0.046, 0.026), round: 1.4, columns: 4 });
}

/** A crooked thread of lightning that runs up its bone. */
function spark(figure: Figure): void {
  let from = vec();
  for (let i = 1; i <= SPARKS.kinks; i++) {
    const to = vec((i % 2 ? 1 : -1) * 0.04, i * SPARKS.step).add(figure.random.offset(0.04));
    rod(figure, from, to, SPARK, { radius: 0.013 - i * 0.0018, sides: 3 });
    from = to;
  }
}

export function crown(figure: Figure): void {
  figure.rig.add('crown', 'head', vec(0, 0.33));
  figure.on('crown', () => circlet(figure));
  for (let i = 0; i < SPARKS.count; i++) {
    figure.rig.add(`spark${i}`, 'crown', round((i / SPARKS.count) * TAU, 0.36));
    figure.on(`spark${i}`, () => figure.detail(() => spark(figure)));
  }
}
