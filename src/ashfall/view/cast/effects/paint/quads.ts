import { BufferGeometry, DynamicDrawUsage, InterleavedBuffer, InterleavedBufferAttribute, type Vector3 } from 'three';
import type { Comfort } from '../../../../../shell/view.ts';
import { TAU } from '../../../../art/kit/curves.ts';
import { CARD_CORNERS, createCards } from '../../../stage/card-mesh.ts';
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

const CAPACITY = 2048;
const ATTRIBUTES = { position: 3, uv: 2, tint: 4, shape: 3 };
/** What lies on the ground is this share as deep as it is wide, so that it stays on the road. */
const FLAT_DEPTH = 0.7;
const HOOP_PIECES = 48;
const STRIDE = Object.values(ATTRIBUTES).reduce((sum, size) => sum + size);

/** Every effect of a frame, as quads in one draw. They are written afresh each time, and drawn in that order. */
export class Quads {
  readonly drawing = createCards('effects', { vertexShader, fragmentShader });
  private readonly buffer = new InterleavedBuffer(new Float32Array(CAPACITY * 4 * STRIDE), STRIDE);
  /** The tint and shape that each corner is given. */
  private readonly paint = new Float32Array(ATTRIBUTES.tint + ATTRIBUTES.shape);
  private corners = 0;

  constructor(private readonly comfort: Comfort) {
    const quads = Array.from({ length: CAPACITY }, (_, quad) => [0, 1, 2, 0, 2, 3].map((i) => quad * 4 + i));
    const geometry = new BufferGeometry().setIndex(quads.flat());
    let offset = 0;
    for (const [name, size] of Object.entries(ATTRIBUTES)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.buffer, size, offset));
      offset += size;
    }
    this.buffer.setUsage(DynamicDrawUsage);
    this.drawing.geometry = geometry;
  }

  /** Sets what the coming quads show. Each shape says what it makes of `progress` and `pattern`. */
  use({ shape, color, dimmest = 1 }: Ink, opacity: number, progress = 0, pattern = 0): void {
    const { paint } = this;
    paint[0] = color[0];
    paint[1] = color[1];
    paint[2] = color[2];
    paint[3] = opacity * Math.max(dimmest, this.comfort.flashes);
    paint[4] = shape;
    paint[5] = progress;
    paint[6] = pattern;
  }

  /** Four in a row make a quad. Those that do not fit are dropped. */
  corner(x: number, y: number, z: number, u: number, v: number): void {
    if (this.corners === CAPACITY * 4) return;
    const { paint } = this;
    const { array } = this.buffer;
    const start = this.corners++ * STRIDE;
    array[start] = x;
    array[start + 1] = y;
    array[start + 2] = z;
    array[start + 3] = u;
    array[start + 4] = v;
    for (let i = 0; i < paint.length; i++) array[start + 5 + i] = paint[i];
  }

  /** A quad that faces the camera, turned by `angle` radians. */
  sprite({ x, y, z }: Vector3, width: number, height: number, angle = 0): void {
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    for (let i = 0; i < CARD_CORNERS.length; i++) {
      const u = CARD_CORNERS[i][0];
      const v = CARD_CORNERS[i][1];
      const across = (u - 0.5) * width;
      const up = (v - 0.5) * height;
      this.corner(x + across * cos - up * sin, y + across * sin + up * cos, z, u, v);
    }
  }

  /** A quad that lies on ground which rises to the right by `slope` radians. */
  flat({ x, y, z }: Vector3, width: number, slope = 0): void {
    const rise = Math.tan(slope);
    for (const [u, v] of CARD_CORNERS) {
      const across = (u - 0.5) * width;
      this.corner(x + across, y + across * rise, z + (0.5 - v) * width * FLAT_DEPTH, u, v);
    }
  }

  /** A ring that faces the camera, in pieces, so that a wide one shades only its own pixels. */
  hoop({ x, y, z }: Vector3, radius: number, thickness: number): void {
    for (let piece = 0; piece < HOOP_PIECES; piece++) {
      for (const [u, v] of CARD_CORNERS) {
        const turn = (piece + u) / HOOP_PIECES;
        const out = Math.max(0, radius - (1 - v) * thickness);
        this.corner(x + Math.cos(turn * TAU) * out, y + Math.sin(turn * TAU) * out, z, turn, v);
      }
    }
  }

  /** Hands the frame's quads over for drawing, and starts the next. */
  flush(): void {
    const { buffer, corners } = this;
    this.corners = 0;
    this.drawing.geometry.setDrawRange(0, (corners / 4) * 6);
    if (corners === 0) return;
    buffer.clearUpdateRanges();
    buffer.addUpdateRange(0, corners * STRIDE);
    buffer.needsUpdate = true;
  }
}
