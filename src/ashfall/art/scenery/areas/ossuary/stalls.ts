// The Quire's stalls.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { rod } from '../../../kit/tubes.ts';
import { lengthsOf, SIDES, spaced } from '../../parts/joinery.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import type { Glow } from '../../shading/glows.ts';
import { fanVault, skullColumn, taper } from './bonework.ts';
import { BOG_OAK, GILT, SHROUD } from './materials.ts';
import { oak } from './organ.ts';
import { monk } from './skeletons.ts';

export const STALLS_WIDTH = 4.2;
const TIERS = 4;

function stallRow(builder: MeshBuilder, hasCanopy: boolean): void {
  const { random } = builder;
  const half = STALLS_WIDTH / 2;
  oak(builder, vec(-half, -0.2, 0.42), vec(half, -0.2, 0.42), [1.4, 0.1]);
  lengthsOf(GILT)(builder, vec(-half, 0.52, 0.44), vec(half, 0.52, 0.44), [0.04, 0.16]);
  if (hasCanopy) oak(builder, vec(-half, 1, -0.3), vec(half, 1, -0.3), [2, 0.1]);
  for (const x of spaced(0.35 - half, half - 0.35, 0.7)) {
    if (random.chance(0.9))
      builder.at({ position: vec(x, 0.3) }, () => monk(builder, random.range(0.72, 0.86), SHROUD));
    const post = vec(x - 0.35, -0.5, 0.48);
    rod(builder, post, vec(0, 1.5).add(post), BOG_OAK, { radius: [0.05, 0.05, 0.06, 0.005], segments: 3 });
    if (random.chance(0.4)) taper(builder, vec(x + 0.2, 0.54, 0.46), 0.18, random.chance(0.5));
    if (hasCanopy) rod(builder, vec(x, 1.7), vec(x, 3.4), BOG_OAK, { radius: [0.4, 0.1, 0.005], segments: 2 });
  }
}

/** Tiers of the seated dead, each higher and further back, before a column that carries the roof. */
export const stalls: PieceMaker = () => ({
  width: STALLS_WIDTH,
  aloft: true,
  glows: SIDES.flatMap((side): Glow[] => [
    { kind: 'day', place: vec(side * 1.1, 2.6, 0.6), power: 1.1 },
    { kind: 'day', place: vec(side * 1.1, 4.4, -1.4), power: 1.5 },
  ]),
  model(builder) {
    builder.detail(() => {
      for (let tier = 0; tier < TIERS; tier++)
        builder.at({ position: vec(0, tier * 0.8, -tier * 0.95) }, () => stallRow(builder, tier === TIERS - 1));
      const foot = vec(0, 3.5, -TIERS * 0.95);
      skullColumn(builder, foot, 4.2, 1.7);
      builder.at({ position: foot.setY(7.6), scale: 1.9 }, () => fanVault(builder, vec(), 2.4));
    });
  },
});
