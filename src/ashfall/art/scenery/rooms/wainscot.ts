// The back wall and ceiling of a timber-framed room.
import type { MeshBuilder } from '../../kit/builder.ts';
import { mix, vec } from '../../kit/curves.ts';
import type { Material } from '../../kit/material.ts';
import { noise } from '../../kit/noise.ts';
import { grid } from '../../kit/surfaces.ts';
import { rod } from '../../kit/tubes.ts';
import { TIMBER } from '../materials.ts';
import { neighbours, plank, rag, SIDES, spaced, spread, timber } from '../parts/joinery.ts';
import { multiples } from '../terrain/profile.ts';
import { WAY } from '../terrain/terrain.ts';
import type { Bay } from './room.ts';

export type Opening = 'none' | 'window' | 'breach';

const WINDOW = { half: 0.85, sill: 1.05, head: 2.6 };
const STOREY = 3.4;
const WAINSCOT = 0.4;

/** A real hole, so that the sun falls through its bars. */
function windowFrame(builder: MeshBuilder): void {
  const { half, sill, head } = WINDOW;
  for (const y of [sill, head]) timber(builder, vec(-half - 0.15, y), vec(half + 0.15, y), [0.12, 0.34]);
  for (const x of [-half, 0, half]) timber(builder, vec(x, sill), vec(x, head), x ? 0.13 : 0.07);
  for (const x of [-half / 2, half / 2]) rod(builder, vec(x, sill), vec(x, head), TIMBER, { radius: 0.016, sides: 3 });
  for (const y of spread(sill, head, 5).slice(1, -1))
    rod(builder, vec(-half, y), vec(half, y), TIMBER, { radius: 0.02, sides: 3 });
  builder.detail(() => rag(builder, vec(builder.random.pick(SIDES) * (half + 0.1), head + 0.1, 0.2), 0.45, 1.4));
}

function panel(builder: MeshBuilder, plaster: Material, [left, right]: number[], [low, high]: number[]): void {
  grid(builder, (u, v) => vec(mix(left, right, u), mix(low, high, v)), plaster, { columns: 4, rows: 4 });
}

function windowed(builder: MeshBuilder, plaster: Material, half: number, top: number): void {
  const reveal = [-WINDOW.half, WINDOW.half];
  panel(builder, plaster, [-half, -WINDOW.half], [0, top]);
  panel(builder, plaster, [WINDOW.half, half], [0, top]);
  panel(builder, plaster, reveal, [0, WINDOW.sill]);
  panel(builder, plaster, reveal, [WINDOW.head, top]);
  windowFrame(builder);
}

/** The plaster has fallen from the studs and laths, and the day shows through. */
function breached(builder: MeshBuilder, plaster: Material, half: number, top: number): void {
  const { random } = builder;
  const seed = random.below(99);
  const ring = (u: number, v: number) => {
    const outward = vec(Math.sin(u * Math.PI * 2), Math.cos(u * Math.PI * 2));
    const frame = outward.clone().divideScalar(Math.max(Math.abs(outward.x), Math.abs(outward.y)));
    const edge = outward.multiplyScalar(0.55 + noise(u * 16, 0, seed, 16) * 0.4).lerp(frame, v);
    return vec(edge.x * half, ((edge.y + 1) / 2) * top);
  };
  const rims = spread(0, 1, 33).map((u) =>
    [0, 1].map((v) => {
      const point = ring(u, v);
      return builder.vertex(point, vec(0, 0, 1), plaster, { u: point.x, v: point.y });
    }),
  );
  for (const [[inner, outer], [nextInner, nextOuter]] of neighbours(rims))
    builder.quad(inner, nextInner, nextOuter, outer);
  for (const x of [-half / 3, half / 3]) timber(builder, vec(x), vec(x + random.jitter(0.25), top), 0.11);
  for (const y of spaced(WAINSCOT + 0.3, top - 0.3, 0.24)) {
    const x = random.pick(SIDES) * half;
    plank(builder, vec(x, y, -0.04), vec(x * random.range(0.1, 0.7), y + random.jitter(0.12), -0.04), [0.05, 0.02]);
  }
}

export function backWall(builder: MeshBuilder, { width, height }: Bay, opening: Opening, plaster: Material): void {
  const half = width / 2;
  for (const [floor, ceiling] of neighbours(spaced(0, height, STOREY))) {
    const top = ceiling - floor;
    const fits = top > WINDOW.head + 0.1 && half > WINDOW.half + 0.2;
    builder.at({ position: vec(0, floor) }, () => {
      if (opening === 'breach') breached(builder, plaster, half, top);
      else if (opening === 'window' && fits) windowed(builder, plaster, half, top);
      else panel(builder, plaster, [-half, half], [0, top]);
      timber(builder, vec(-half, top - 0.14, 0.08), vec(half, top - 0.14, 0.08), 0.26);
      for (const side of SIDES)
        timber(builder, vec(side * half, top - 0.8, 0.05), vec(side * (half - 0.6), top - 0.2, 0.05), 0.13);
    });
  }
  timber(builder, vec(-half, 0, 0.08), vec(-half, height, 0.08), 0.26);
  builder.detail(() => {
    for (const [from, to] of neighbours(spaced(-half, half, 0.3))) {
      plank(builder, vec((from + to) / 2, 0, 0.03), vec((from + to) / 2, WAINSCOT, 0.03), [to - from - 0.02, 0.04]);
    }
    timber(builder, vec(-half, WAINSCOT, 0.05), vec(half, WAINSCOT, 0.05), 0.09);
  });
}

export function joists(builder: MeshBuilder, { width, height, depth }: Bay): void {
  for (const x of multiples(-width / 2, width / 2, 0.9)) {
    timber(builder, vec(x, height - 0.1), vec(x, height - 0.1, depth + WAY.front), [0.14, 0.18]);
  }
}
