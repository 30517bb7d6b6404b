import type { MeshBuilder } from '../../kit/builder.ts';
import { spline, vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import { hash } from '../../kit/noise.ts';
import { loft, type Ring } from '../../kit/surfaces.ts';
import { rod, tube } from '../../kit/tubes.ts';
import { BARK, COALS, DARKNESS, IRON, RAG, STEEL, TIMBER } from '../materials.ts';
import { hoop, lengthsOf, SIDES, spread, timber } from '../parts/joinery.ts';
import { block, levelAt, masonry, stoneBox } from '../parts/masonry.ts';
import { ANVIL } from '../props.ts';
import type { PieceMaker } from './piece.ts';

const STUMP = 0.42;
const HEARTH = { width: 1.3, depth: 0.95, height: 0.72, course: 0.2 };
const HOOD = { bottom: 1.72, top: 2.35 };
const CHIMNEY = { width: 0.56, depth: 0.56, height: 1.3, course: 0.2 };

const steel = lengthsOf(STEEL);

/** On an iron-bound stump. */
export const anvil: PieceMaker = () => ({
  width: 1,
  model(builder) {
    const stump: Ring[] = [
      [-0.1, 0.42, 0.38],
      [0.1, 0.33, 0.3],
      [STUMP, 0.31, 0.28],
      [STUMP + 0.005, 0.01, 0.01],
    ];
    const waist: Ring[] = [
      [STUMP, 0.3, 0.18],
      [STUMP + 0.12, 0.13, 0.09],
      [ANVIL.y - 0.1, 0.24, 0.11],
    ];
    const horn = spline([vec(-0.2, ANVIL.y - 0.11), vec(-0.42, ANVIL.y - 0.08), vec(-0.62, ANVIL.y - 0.02)]);
    loft(builder, stump, TIMBER, { columns: 14, swell: (angle) => Math.sin(angle * 5) * 0.05 });
    tube(builder, hoop(STUMP - 0.1, 0.315), IRON, { radius: 0.022, segments: 12, sides: 3 });
    loft(builder, waist, STEEL, { columns: 8, rows: 4 });
    steel(builder, vec(-0.24, ANVIL.y - 0.09), vec(0.4, ANVIL.y - 0.09), [0.18, 0.28]);
    tube(builder, horn, STEEL, { radius: [0.105, 0.07, 0.005], segments: 4, sides: 6, wear: 0.6 });
  },
});

function hood(builder: MeshBuilder): void {
  const back = -HEARTH.depth / 2;
  const half = HEARTH.width / 2;
  const funnel: Ring[] = [
    [HOOD.bottom, 0.98, 0.74],
    [HOOD.top, 0.4, 0.4],
  ];
  builder.at({ position: vec(0, 0, back + 0.1) }, () =>
    masonry(builder, { left: -half, right: half, bottom: levelAt(HEARTH.height), top: levelAt(1.8), course: 0.2 }),
  );
  loft(builder, funnel, IRON, { columns: 4, arc: [-Math.PI * 0.75, Math.PI * 1.25] });
  timber(builder, vec(-half - 0.1, HOOD.bottom, -back), vec(half + 0.1, HOOD.bottom, -back), 0.14);
  for (const side of SIDES)
    timber(builder, vec(side * half, HEARTH.height, -back - 0.05), vec(side * half, HOOD.bottom, -back), 0.09);
  builder.at({ position: vec(0, HOOD.top) }, () => stoneBox(builder, CHIMNEY));
}

function coals(builder: MeshBuilder): void {
  const { random } = builder;
  for (let i = 0; i < 30; i++) {
    const place = vec(random.jitter(0.42), HEARTH.height + random.range(0.08, 0.16), random.jitter(0.3));
    rock(builder, place, i % 3 ? COALS : DARKNESS, { size: vec(0.09, 0.06, 0.09), columns: 4, rows: 3 });
  }
}

/** Blades lean on the hearth, and a bellows feeds it. */
function gear(builder: MeshBuilder): void {
  const pleats: Ring[] = spread(0, 1, 8).map((t, i) => [t * 0.26, i % 2 ? 0.3 : 0.38, i % 2 ? 0.2 : 0.26]);
  for (const x of [-0.42, -0.2]) {
    const [point, hilt] = [vec(x - 0.12, 0, 0.85), vec(x, 0.85, 0.56)];
    steel(builder, point, hilt, [0.07, 0.015]);
    steel(builder, vec(-0.12).add(hilt), vec(0.12).add(hilt), 0.03);
    rod(builder, hilt, point.clone().lerp(hilt, 1.22), BARK, { radius: 0.022 });
  }
  builder.at({ position: vec(0.95, 0.5, -0.2), rotation: [0, 0, 0.25] }, () => {
    loft(builder, pleats, RAG, { columns: 8 });
    timber(builder, vec(-0.35, 0.2), vec(0.6, 0.36), [0.04, 0.3]);
    timber(builder, vec(0, 0), vec(-0.1, -0.6), 0.1);
  });
}

/** A stone hearth under an iron hood. */
export const forge: PieceMaker = () => ({
  width: 1.6,
  covers: [-0.5, 0.5],
  model(builder) {
    const { width, depth, height } = HEARTH;
    stoneBox(builder, HEARTH);
    block(builder, vec(-width / 2 - 0.08, height + 0.03), vec(width / 2 + 0.08, height + 0.03), [0.1, depth + 0.16]);
    hood(builder);
    builder.detail(() => {
      coals(builder);
      gear(builder);
    });
  },
  light(mount) {
    const bed = HEARTH.height + 0.1;
    mount.lamp(vec(0, bed + 0.55, 1.2), 7, 0.0012);
    for (const x of [-0.22, 0, 0.22]) mount.sprite('flame', vec(x, bed + 0.36, 0.1 - x * x), 0.62, 0.85);
    for (let i = 0; i < 16; i++) mount.sprite('ember', vec(hash(i) * 0.7 - 0.35, bed, 0.55), 0.03, 0.07);
  },
});
