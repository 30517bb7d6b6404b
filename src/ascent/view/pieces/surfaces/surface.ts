import { type Box, grow } from '../../../../core/geometry.ts';
import type { Surface } from '../../../level/level.ts';
import type { BoxIndex } from '../../boxes.ts';
import type { Moment } from '../../moment.ts';
import type { Drawing } from '../../paint/drawing.ts';
import { type Pen, sketch } from '../../paint/pen.ts';
import { fillBox } from '../../paint/shapes.ts';
import { edgeOf, HAIRLINE, type Side, uncovered } from '../../terrain/outline.ts';
import { OUTLINE, paintStrip } from '../../terrain/trim.ts';
import { INK, type Theme } from '../../theme.ts';
import { Mural } from '../cells.ts';
import type { Piece } from '../piece.ts';
import { CONVEYOR } from './conveyor.ts';
import { GLASSY_ICE } from './ice.ts';
import type { Face, Material, Slab } from './material.ts';
import { RUN_WALL } from './run-wall.ts';
import { SLIME } from './sticky.ts';

const MATERIALS: Record<Surface['kind'], Material> = {
  conveyor: CONVEYOR,
  ice: GLASSY_ICE,
  sticky: SLIME,
  run_wall: RUN_WALL,
};

const OUTWARD: [Side, number][] = [
  ['bottom', Math.PI],
  ['left', Math.PI / 2],
  ['right', -Math.PI / 2],
  ['top', 0],
];

const facesOf = (box: Box, covers: BoxIndex): Face[] =>
  OUTWARD.flatMap(([side, outward]) =>
    uncovered(box, side, covers.search(edgeOf(box, side, HAIRLINE))).map((edge) => ({ ...edge, side, outward })),
  );

interface Neighbours {
  /** All that may hide a side of a surface. */
  covers: BoxIndex;
  /** No outline is drawn between these. */
  surfaces: BoxIndex;
}

/** A solid of some material other than stone. */
export class SurfacePiece implements Piece {
  readonly bounds: Box;
  private readonly slab: Slab;
  private readonly material: Material;
  private readonly outline: Drawing;
  private readonly body: Mural;
  private readonly strips: Drawing;

  constructor(box: Surface, neighbours: Neighbours, theme: Theme) {
    const faces = facesOf(box, neighbours.covers);
    this.bounds = grow(box, 40);
    this.slab = { box, faces, theme };
    this.material = MATERIALS[box.kind];
    this.outline = sketch((pen) => {
      for (const edge of facesOf(box, neighbours.surfaces)) fillBox(pen, grow(edge, OUTLINE), INK);
    });
    this.body = new Mural(box, (pen, area) => this.material.paintBody(pen, this.slab, area));
    this.strips = sketch((pen) => {
      for (const face of faces) if (face.side === 'top') paintStrip(pen, theme, face);
    });
  }

  paint(pen: Pen, moment: Moment, sight: Box): void {
    pen.append(this.outline);
    this.body.paint(pen, sight);
    this.material.paintLife(pen, this.slab, moment, sight);
    pen.append(this.strips);
  }
}
