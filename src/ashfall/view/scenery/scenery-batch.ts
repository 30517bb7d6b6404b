import type { BufferGeometry, Matrix4 } from 'three';
import { MOST_PROPS } from '../stage/glsl/placing.ts';
import { Batch } from '../stage/gpu/batch.ts';
import type { Layer, Material } from '../stage/gpu/drawing.ts';
import type { Sight } from '../stage/sight.ts';
import { NODE } from './plot.ts';

const MATRIX_LENGTH = 16;

/** One pass's draw of scenery: what stands still, and then the props. `stage/glsl/placing.ts` reads its uniforms. */
export class SceneryBatch extends Batch {
  private readonly firstProp;
  private readonly placings;

  constructor(layer: Layer, material: Material, geometry: BufferGeometry) {
    const firstProp = { type: 'int' as const, value: 0 };
    const placings = { type: 'mat4' as const, value: new Float32Array(MOST_PROPS * MATRIX_LENGTH), length: 0 };
    super(layer, { ...material, uniforms: { firstProp, placings } }, geometry);
    this.firstProp = firstProp;
    this.placings = placings;
  }

  override empty(): void {
    super.empty();
    this.firstProp.value = 0;
    this.dropProps();
  }

  /** Keeps what stands still. */
  dropProps(): void {
    this.runs = this.firstProp.value;
    this.placings.length = 0;
  }

  /** Adds the cells of a plot's tree that are in sight. */
  addStill(tree: Float64Array, sight: Sight): void {
    for (let at = 0; at < tree.length; ) {
      const next = tree[at + NODE.next];
      const overlap = sight.overlap(tree, at);
      const divides = overlap === 'some' && next > at + NODE.length;
      if (overlap !== 'none' && !divides) this.joinRun(tree[at + NODE.start], tree[at + NODE.end]);
      at = divides ? at + NODE.length : next;
    }
    this.firstProp.value = this.runs;
  }

  /** A prop is drawn whole. */
  addProp(tree: Float64Array, matrix: Matrix4): void {
    const { placings } = this;
    if (tree.length === 0 || placings.length === placings.value.length) return;
    matrix.toArray(placings.value, placings.length);
    placings.length += MATRIX_LENGTH;
    this.addRun(tree[NODE.start], tree[NODE.end]);
  }
}
