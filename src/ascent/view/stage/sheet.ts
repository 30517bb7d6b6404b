import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  Mesh,
  type ShaderMaterial,
  type Vector2,
} from 'three';
import { Pen } from '../paint/pen.ts';
import { PERIOD } from './shaders.ts';

/** How far a shape may stick out past the ends of a repeating sheet. */
const OVERHANG = 320;

/** One draw call: what a pen has painted, slid across the view as a whole. */
export class Sheet {
  readonly pen = new Pen();
  readonly mesh: Mesh<InstancedBufferGeometry>;
  private attributes: BufferAttribute[] = [];

  constructor(
    private readonly material: ShaderMaterial,
    private readonly offset: Vector2,
  ) {
    this.mesh = new Mesh(new InstancedBufferGeometry(), material);
    this.mesh.geometry.instanceCount = 1;
    this.mesh.frustumCulled = false;
    this.mesh.matrixAutoUpdate = false;
    this.upload();
  }

  /** Shows what the pen now holds. */
  upload(): void {
    if (this.attributes[0]?.array !== this.pen.positions) this.adoptBuffers();
    this.mesh.geometry.setDrawRange(0, this.pen.count);
    if (this.pen.count === 0) return;
    for (const attribute of this.attributes) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, this.pen.count * attribute.itemSize);
      attribute.needsUpdate = true;
    }
  }

  /** Gives values to its shader's uniforms. Each must have had one before the sheet is first drawn. */
  set(values: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(values)) this.material.uniforms[name] = { value };
  }

  /** Puts the sheet's origin at a place, measured from the middle of the view's bottom edge. */
  moveTo(x: number, y: number): void {
    this.offset.set(x, y);
  }

  /** The same, with as many copies side by side as it takes to cross the view. */
  repeatFrom(x: number, y: number, viewWidth: number): void {
    const reach = viewWidth / 2 + OVERHANG;
    const first = Math.floor((-reach - x) / PERIOD);
    this.mesh.geometry.instanceCount = Math.floor((reach - x) / PERIOD) - first + 1;
    this.moveTo(x + first * PERIOD, y);
  }

  /** A pen that grows has new arrays, and a buffer on the GPU cannot change its size. */
  private adoptBuffers(): void {
    const position = new BufferAttribute(this.pen.positions, 2).setUsage(DynamicDrawUsage);
    const colour = new BufferAttribute(new Uint8Array(this.pen.colours.buffer), 4, true).setUsage(DynamicDrawUsage);
    this.mesh.geometry.dispose();
    this.mesh.geometry.setAttribute('position', position).setAttribute('colour', colour);
    this.attributes = [position, colour];
  }
}
