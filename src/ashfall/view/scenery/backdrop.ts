import type { PackedMesh } from '../../art/scenery/packed-mesh.ts';
import { GeometryPool } from '../stage/geometry-pool.ts';
import { PLACING } from '../stage/glsl/placing.ts';
import { LEAF_MATERIAL, SCENERY_MATERIAL } from '../stage/scenery-material.ts';
import { createShadowMaterial } from '../stage/shadows.ts';
import { Sight } from '../stage/sight.ts';
import type { Stage } from '../stage/stage.ts';
import { Plot } from './plot.ts';
import type { Prop } from './prop.ts';
import { SceneryBatch } from './scenery-batch.ts';

const FORMATS = {
  position: { type: Float32Array, size: 3 },
  uv: { type: Float32Array, size: 2 },
  normal: { type: Int8Array, size: 4, normalized: true },
  tint: { type: Uint16Array, size: 4, normalized: true },
  surface: { type: Uint8ClampedArray, size: 4, normalized: true },
  extra: { type: Uint8ClampedArray, size: 4, normalized: true },
};

/** Enough for any walk through the Village. */
const ROOM = { vertices: 1_300_000, indices: 4_000_000 };
/** Uploaded in one frame: about 200 KB, or the largest chunk in half a second. */
const VERTICES_A_FRAME = 4096;

/** Metres round the view in which still scenery is drawn too, so that it is chosen only once in several frames. */
const MARGIN = 0.4;

const shadowVertexShader = /* glsl */ `
${PLACING}

void main() {
  gl_Position = shadowMatrix * placing() * vec4(position, 1.0);
}`;

interface Placed {
  prop: Prop;
  plot: Plot;
}

/** Holds whatever scenery has been built, and draws it in three calls: what is solid, leaves, and their shadows. */
export class Backdrop {
  private readonly pool = new GeometryPool(FORMATS, ROOM);
  private readonly solid = new SceneryBatch('scenery', SCENERY_MATERIAL, this.pool.geometry);
  private readonly cutout = new SceneryBatch('leaves', LEAF_MATERIAL, this.pool.geometry);
  private readonly shadow = new SceneryBatch(
    'stillShadows',
    createShadowMaterial(shadowVertexShader),
    this.pool.geometry,
  );
  readonly drawings = [this.solid, this.cutout, this.shadow];
  /** From front to back, so that little is shaded and then covered. */
  private readonly still: Plot[] = [];
  private props: Placed[] = [];
  /** The sights for which the still scenery was last chosen. It is stale once there is more of it, or less. */
  private readonly chosen = { view: new Sight(), sun: new Sight(), stale: true };

  constructor(private readonly stage: Pick<Stage, 'sight' | 'shadows'>) {}

  /** Puts up a mesh that stands still. It is uploaded over the coming frames, unless it is seen first. */
  raise(packed: PackedMesh): Plot {
    const plot = new Plot(packed, this.pool.add(packed));
    this.still.push(plot);
    this.still.sort((one, other) => other.bounds.max.z - one.bounds.max.z);
    this.chosen.stale = true;
    this.stage.shadows.expire();
    return plot;
  }

  strike(plot: Plot): void {
    this.still.splice(this.still.indexOf(plot), 1);
    this.chosen.stale = true;
    this.pool.release(plot.lot);
  }

  /** Replaces all the props. */
  setProps(props: readonly Prop[]): void {
    const { pool } = this;
    for (const { plot } of this.props) pool.release(plot.lot);
    this.props = props.map((prop) => ({ prop, plot: new Plot(prop.packed, pool.add(prop.packed)) }));
    for (const { prop, plot } of this.props) {
      pool.fill(plot.lot);
      prop.place();
    }
  }

  /** Chooses what this frame draws, once the stage is aimed and the props are moved. */
  cull(): void {
    const { chosen, stage } = this;
    this.pool.pour(VERTICES_A_FRAME);
    if (chosen.stale || !chosen.view.surrounds(stage.sight) || !chosen.sun.surrounds(stage.shadows.sight))
      this.chooseStill();
    for (const batch of this.drawings) batch.dropProps();
    for (let i = 0; i < this.props.length; i++) this.addProp(this.props[i]);
  }

  private chooseStill(): void {
    const { chosen, stage } = this;
    chosen.view.surround(stage.sight, MARGIN);
    chosen.sun.surround(stage.shadows.sight, MARGIN);
    chosen.stale = false;
    for (const batch of this.drawings) batch.empty();
    for (const plot of this.still) this.addStill(plot);
  }

  private addStill({ lot, box, trees }: Plot): void {
    const { view, sun } = this.chosen;
    const seen = view.meetsBox(box);
    const casts = sun.meetsBox(box);
    if (lot.waiting > 0 && (seen || casts)) this.pool.fill(lot);
    if (casts) this.shadow.addStill(trees.shadow, sun);
    if (!seen) return;
    this.solid.addStill(trees.solid, view);
    this.cutout.addStill(trees.cutout, view);
  }

  private addProp({ prop, plot }: Placed): void {
    const { sight, shadows } = this.stage;
    if (!prop.visible) return;
    if (!shadows.baked && shadows.sight.meetsBox(prop.box)) this.shadow.addProp(plot.trees.shadow, prop.matrix);
    if (!sight.meetsBox(prop.box)) return;
    this.solid.addProp(plot.trees.solid, prop.matrix);
    this.cutout.addProp(plot.trees.cutout, prop.matrix);
  }
}
