import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { COPING, DARKNESS, IRON } from '../../materials.ts';
import { lengthsOf, onDial, plank, rag, rectangle, SIDES, spread, timber } from '../../parts/joinery.ts';
import { block, levelAt, masonry, stoneBox } from '../../parts/masonry.ts';
import { creeper } from '../../parts/plants.ts';
import { roof } from '../../parts/roof.ts';
import { brazier, kindleBrazier } from '../../pieces/brazier.ts';
import type { PieceMaker } from '../../pieces/piece.ts';

const ARCH = { radius: 1.55, spring: 2.2 };
const WALL_HEIGHT = 4.7;
const TOWER = { width: 2, depth: 2.2, height: 5.2, course: 0.36 };
const TOWER_X = ARCH.radius + 0.35 + TOWER.width / 2;
const BRAZIERS = SIDES.map((side) => vec(side * 2.3, 0, 1.25));

const voussoir = lengthsOf(COPING);

function archway(builder: MeshBuilder): void {
  const { radius, spring } = ARCH;
  const soffit = (x: number) => spring + Math.sqrt(Math.max(0, radius * radius - x * x));
  const half = radius + 0.4;
  for (const left of spread(-half, half / 2, 4)) {
    masonry(builder, {
      left,
      right: left + half / 2,
      bottom: (x) => soffit(x) + 0.2,
      top: levelAt(WALL_HEIGHT),
      course: 0.33,
    });
  }
  builder.at({ position: vec(0, spring, -0.3) }, () => {
    for (const angle of spread(-1.48, 1.48, 15)) {
      voussoir(
        builder,
        onDial(angle, radius),
        onDial(angle, radius + (Math.abs(angle) < 0.1 ? 0.7 : 0.48)),
        [0.36, 0.9],
      );
    }
  });
  for (const side of SIDES) {
    for (const y of spread(0, spring - 0.44, 5)) {
      voussoir(builder, vec(side * (radius + 0.22), y, -0.3), vec(side * (radius + 0.22), y + 0.42, -0.3), [0.44, 0.9]);
    }
  }
  for (const x of spread(-1.4, 1.4, 4))
    block(builder, vec(x, WALL_HEIGHT - 0.1, -0.15), vec(x, WALL_HEIGHT + 0.55, -0.15), [0.55, 0.45]);
}

/** Raised, with its teeth showing. */
function portcullis(builder: MeshBuilder): void {
  for (const x of spread(-1.35, 1.35, 9)) {
    rod(builder, vec(x, 4, -0.5), vec(x, 2.75, -0.5), IRON, { radius: 0.04 });
    rod(builder, vec(x, 2.75, -0.5), vec(x, 2.45, -0.5), IRON, { radius: [0.055, 0.004] });
  }
  for (const y of [2.9, 3.25, 3.6]) rod(builder, vec(-1.6, y, -0.5), vec(1.6, y, -0.5), IRON, { radius: 0.035 });
}

function tower(builder: MeshBuilder): void {
  const face = TOWER.depth / 2;
  stoneBox(builder, TOWER);
  polygon(builder, rectangle(vec(0, 4.3, face + 0.1), 0.16, 0.8), DARKNESS);
  roof(
    builder,
    { span: TOWER.width + 0.3, length: TOWER.depth - 0.4, eave: TOWER.height, rise: 1.7, decay: 0.2 },
    false,
  );
  timber(builder, vec(-0.6, 3.7, face + 0.2), vec(0.6, 3.7, face + 0.2), 0.08);
  rag(builder, vec(0, 3.7, face + 0.2), 0.85, 1.9);
  builder.detail(() => creeper(builder, vec(0.8, 0, face + 0.1), 3.5, () => 0));
}

/** The village's gatehouse. It faces the street, so that neither of its towers stands in front of a fight. */
export const gate: PieceMaker = () => ({
  width: 11,
  covers: [-1.7, 0],
  model(builder, { ground }) {
    archway(builder);
    portcullis(builder);
    for (const side of SIDES) {
      builder.at({ position: vec(side * TOWER_X, 0, 0.5 - TOWER.depth / 2) }, () => tower(builder));
      for (const x of spread(TOWER_X + 1.1, 5.5, 7)) {
        const height = 3.3 - (x - TOWER_X) * 0.2 + builder.random.jitter(0.3);
        plank(
          builder,
          vec(side * x, Math.min(0, ground(side * x, -0.6)) - 0.2, -0.6),
          vec(side * x + builder.random.jitter(0.1), height, -0.6),
          [0.25, 0.15],
        );
      }
      timber(builder, vec(side * TOWER_X, 1.9, -0.48), vec(side * 5.6, 1.7, -0.48), 0.14);
    }
    for (const position of BRAZIERS) builder.at({ position, scale: 0.8 }, () => brazier(builder));
  },
  light(mount) {
    for (const foot of BRAZIERS) kindleBrazier(mount, foot, 0.8);
  },
});
