import {
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Mesh,
  type Vector3,
} from 'three';
import type { Comfort } from '../../../../shell/view.ts';
import { CARD_CORNERS, cardMesh } from '../../stage/card-mesh.ts';
import type { Lighting } from '../../stage/lighting.ts';
import { fragmentShader, vertexShader } from './shapes.ts';

/** Linear light, which may be far brighter than 1. */
export type Rgb = readonly [red: number, green: number, blue: number];

/** A shape in a colour. */
export interface Ink {
  shape: number;
  color: Rgb;
  /** Marks a flash: the share of it that a player who has turned flashes off still sees. */
  dimmest?: number;
}

const CAPACITY = 768;
const RENDER_ORDER = 10;
const ATTRIBUTES = { position: 3, uv: 2, tint: 4, shape: 2 };
const STRIDE = Object.values(ATTRIBUTES).reduce((sum, size) => sum + size);

/** Every effect of a frame, as quads in one draw. They are written afresh each frame, and drawn in the order written. */
export class Quads {
  readonly mesh: Mesh;
  private readonly buffer = new InterleavedBuffer(new Float32Array(CAPACITY * 4 * STRIDE), STRIDE);
  /** The tint and shape that each corner is given. */
  private readonly paint = new Float32Array(ATTRIBUTES.tint + ATTRIBUTES.shape);
  private corners = 0;

  constructor(
    lighting: Lighting,
    private readonly comfort: Comfort,
  ) {
    const quads = Array.from({ length: CAPACITY }, (_, quad) => [0, 1, 2, 0, 2, 3].map((i) => quad * 4 + i));
    const geometry = new BufferGeometry().setIndex(quads.flat());
    let offset = 0;
    for (const [name, size] of Object.entries(ATTRIBUTES)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    this.buffer.setUsage(DynamicDrawUsage);
    this.mesh = cardMesh({ vertexShader, fragmentShader, uniforms: lighting.uniforms }, RENDER_ORDER);
    this.mesh.geometry = geometry;
  }

  /** Sets what the coming quads show. `detail` is the shape's own number. */
  use({ shape, color, dimmest = 1 }: Ink, opacity: number, detail = 0): void {
    const { paint } = this;
    paint.set(color);
    paint[3] = opacity * Math.max(dimmest, this.comfort.flashes);
    paint[4] = shape;
    paint[5] = detail;
  }

  /** Four in a row make a quad. Those that do not fit are dropped. */
  corner(x: number, y: number, z: number, u: number, v: number): void {
    if (this.corners === CAPACITY * 4) return;
    const { array } = this.buffer;
    const start = this.corners++ * STRIDE;
    array[start] = x;
    array[start + 1] = y;
    array[start + 2] = z;
    array[start + 3] = u;
    array[start + 4] = v;
    array.set(this.paint, start + 5);
  }

  /** A quad that faces the camera, turned by `angle` radians. */
  sprite({ x, y, z }: Vector3, width: number, height: number, angle = 0): void {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    for (const [u, v] of CARD_CORNERS) {
      const across = (u - 0.5) * width;
      const up = (v - 0.5) * height;
      this.corner(x + across * cos - up * sin, y + across * sin + up * cos, z, u, v);
    }
  }

  /** Hands the frame's quads over for drawing, and starts the next. */
  flush(): void {
    const { buffer, corners } = this;
    this.corners = 0;
    this.mesh.geometry.setDrawRange(0, (corners / 4) * 6);
    if (corners === 0) return;
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, corners * STRIDE);
    buffer.needsUpdate = true;
  }
}
