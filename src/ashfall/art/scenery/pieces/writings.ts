// What an inscription is written on, and the grave that the sexton digs.
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { rock, stone } from '../../kit/hewn.ts';
import { type Material, material } from '../../kit/material.ts';
import { polygon } from '../../kit/surfaces.ts';
import { rod } from '../../kit/tubes.ts';
import { DARKNESS, EARTH, IRON, SCREE, STONE, WAX } from '../materials.ts';
import { around, onDial, plank, rectangle, SIDES, spread, timber } from '../parts/joinery.ts';
import { WRITING } from '../props.ts';
import type { PieceMaker } from './piece.ts';

const PAPER = material(0xcdbb92, { roughness: 0.9, layer: 'plaster', tile: 0.8, glow: 0.2 });
const GILDING = material(0xffd890, { roughness: 0.5, layer: 'plaster', tile: 1, glow: 0.45 });
const TURNED_EARTH = material(0x4a3a2a, { roughness: 1, layer: 'dirt', tile: 1 });

/** Lines of words too small to read, about the origin and facing +z. */
function script(builder: MeshBuilder, ink: Material, { width, height }: { width: number; height: number }): void {
  const { random } = builder;
  for (const y of spread(height / 2, -height / 2, Math.round(height / 0.075) + 1)) {
    const end = (width / 2) * random.range(0.7, 1);
    for (let x = -end; x < end - 0.03; ) {
      const word = Math.min(end - x, random.range(0.05, 0.15));
      builder.detail(() => polygon(builder, rectangle(vec(x + word / 2, y, 0.012), word, 0.026), ink));
      x += word + 0.028;
    }
  }
}

function page(builder: MeshBuilder, width: number, height: number): void {
  polygon(builder, rectangle(vec(), width, height), PAPER);
  script(builder, DARKNESS, { width: width - 0.08, height: height - 0.14 });
}

/** Its face is at z = 0. */
function roundStone(builder: MeshBuilder, width: number, height: number): void {
  const arch = spread(Math.PI / 2, -Math.PI / 2, 7).map((angle) =>
    onDial(angle, width / 2).add(vec(0, height - width / 2)),
  );
  const outline = [vec(-width / 2, -0.2), vec(width / 2, -0.2), ...arch];
  const depth = 0.2;
  builder.at({ position: vec(0, 0, -depth) }, () => stone(builder, outline, STONE, { depth, bevel: 0.035, lean: 0 }));
}

export const stele: PieceMaker = () => ({
  width: 0.9,
  model(builder) {
    builder.at({ rotation: [-0.06, 0, 0.04] }, () => {
      roundStone(builder, 0.76, 1.4);
      builder.at({ position: vec(0, WRITING.y - 0.1) }, () => script(builder, GILDING, { width: 0.52, height: 0.45 }));
    });
    for (const x of [-0.4, 0.1, 0.42]) rock(builder, vec(x, 0.03, 0.06), SCREE, { size: vec(0.17, 0.11, 0.14) });
  },
});

export const noticeboard: PieceMaker = () => ({
  width: 1,
  model(builder) {
    builder.at({ rotation: [0, 0, -0.05] }, () => {
      timber(builder, vec(0, -0.2, -0.08), vec(0, 1.62, -0.08), 0.1);
      for (const y of spread(0.82, 1.38, 4))
        plank(builder, vec(-0.42, y), vec(0.42, y + builder.random.jitter(0.02)), [0.18, 0.04]);
      for (const side of SIDES) plank(builder, vec(0, 1.66, 0.02), vec(side * 0.52, 1.48, 0.02), [0.04, 0.26]);
      builder.at({ position: vec(0, 1.08, 0.04), rotation: [0, 0, 0.08] }, () => {
        page(builder, 0.48, 0.6);
        rod(builder, vec(0, 0.26), vec(0, 0.26, 0.05), IRON, { radius: 0.016 });
      });
    });
  },
});

const CANDLE = vec(0.44, 1.08, 0);

export const lectern: PieceMaker = () => ({
  width: 1,
  model(builder) {
    timber(builder, vec(0, -0.1), vec(0, 0.9), 0.11);
    for (const side of SIDES) timber(builder, vec(0, 0.3), vec(side * 0.3, -0.02), 0.07);
    builder.at({ position: vec(0, WRITING.y, 0.08), rotation: [-0.6] }, () => {
      plank(builder, vec(-0.39, 0, -0.05), vec(0.39, 0, -0.05), [0.52, 0.05]);
      for (const side of SIDES)
        builder.at({ position: vec(side * 0.16, 0, 0.02), rotation: [0, -side * 0.16] }, () =>
          page(builder, 0.31, 0.42),
        );
    });
    rod(builder, vec(0, 0.7), CANDLE.clone().setY(0.92), IRON, { radius: 0.014 });
    rod(builder, CANDLE.clone().setY(0.9), CANDLE, WAX, { radius: 0.03, sides: 6 });
  },
  light: (mount) => mount.sprite('flame', vec(0, 0.07).add(CANDLE), 0.08, 0.18),
});

/** The road cannot be cut, so the hole is a darkness inside a rim of spoil. */
export const openGrave: PieceMaker = () => ({
  width: 1.9,
  model(builder) {
    const { random } = builder;
    builder.at({ position: vec(0, 0.07), rotation: [-Math.PI / 2] }, () =>
      polygon(builder, rectangle(vec(), 1.5, 0.6), DARKNESS),
    );
    for (const angle of around(16)) {
      const place = vec(Math.sin(angle) * 0.86, 0.02, Math.cos(angle) * 0.4);
      const size = vec(0.22, random.range(0.07, 0.12), 0.13);
      rock(builder, place, random.pick([TURNED_EARTH, EARTH]), { size, columns: 5, rows: 3 });
    }
    rock(builder, vec(0.25, 0, -0.75), TURNED_EARTH, { size: vec(0.85, 0.55, 0.36), round: 1, columns: 10, rows: 6 });
    builder.at({ position: vec(-0.6, 0, -0.55), rotation: [-0.1, 0, 0.1] }, () => roundStone(builder, 0.42, 0.68));
  },
});
