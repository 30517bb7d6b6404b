// What the court was doing in each bay of a hall when it froze.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { grid } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { lengthsOf, SIDES, spread } from '../../parts/joinery.ts';
import { courtier } from './courtiers.ts';
import { icicles } from './frost.ts';
import { king } from './garrison.ts';
import { ASHLAR, FROST, GILT, RIMED_STONE } from './materials.ts';

const QUARTER = Math.PI / 2;
const TABLECLOTH = { ...FROST, layer: 'cloth' } as const;

/** All bow toward the throne, which lies to the right. */
function obeisance(builder: MeshBuilder): void {
  for (const x of [-1.1, 0.5]) courtier(builder, vec(x, 0, 1.6), QUARTER, x < 0 ? 'bowing' : 'curtsying');
  for (const x of [-0.5, 1.1]) courtier(builder, vec(x, 0, 0.7), QUARTER, x < 0 ? 'curtsying' : 'bowing');
}

function feast(builder: MeshBuilder): void {
  const [half, y, z] = [1.5, 0.85, 1.7];
  lengthsOf(FROST)(builder, vec(-half, y, z - 0.4), vec(half, y, z - 0.4), [0.08, 0.85]);
  const hem = (u: number, v: number) =>
    vec((u * 2 - 1) * half, y - (1 - v) * 0.6, z + Math.sin(u * 40) * 0.04 * (1 - v));
  grid(builder, hem, TABLECLOTH, { columns: 26, rows: 1 });
  icicles(builder, vec(-half, y, z + 0.08), vec(half, y, z + 0.08), 0.8);
  for (const x of spread(-1.05, 1.05, 3)) {
    courtier(builder, vec(x, 0, 0.55), -x * 0.4, 'toasting');
    rock(builder, vec(x, y + 0.1, z - 0.3), GILT, { size: vec(0.24, 0.09, 0.18), round: 1 });
    rod(builder, vec(x + 0.4, y, z - 0.3), vec(x + 0.4, y + 0.5, z - 0.3), GILT, {
      radius: [0.08, 0.015, 0.05],
      segments: 2,
    });
  }
}

function dance(builder: MeshBuilder): void {
  for (const side of SIDES) courtier(builder, vec(side * 0.55, 0, 1.3), -side * QUARTER, 'dancing');
}

function homage(builder: MeshBuilder): void {
  lengthsOf(RIMED_STONE)(builder, vec(0, 0, 0.6), vec(0, 0.8, 0.6), 1.3);
  builder.at({ position: vec(0, 0.8, 0.55), scale: 1.45 }, () => king(builder, ASHLAR));
  for (const side of SIDES) courtier(builder, vec(side * 1.2, 0, 1.5), -side * 2, 'kneeling');
}

/** In turn along a hall. Every other one stands against a window. */
export const SCENES = [obeisance, feast, dance, homage, obeisance, feast, obeisance];
