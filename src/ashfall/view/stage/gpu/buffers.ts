import {
  BufferAttribute,
  type BufferGeometry,
  type InterleavedBuffer,
  InterleavedBufferAttribute,
  type TypedArray,
} from 'three';

/** An attribute with room to spare. That room is not uploaded. */
export class RoomyAttribute extends BufferAttribute {
  /** Elements of its array, up to the last that has been written. */
  filled = 0;
}

type Source = BufferAttribute | InterleavedBuffer;

interface Copy {
  readonly source: Source;
  readonly target: number;
  readonly buffer: WebGLBuffer;
  version: number;
}

function typeOf(gl: WebGL2RenderingContext, array: TypedArray): number {
  if (array instanceof Float32Array) return gl.FLOAT;
  if (array instanceof Int8Array) return gl.BYTE;
  if (array instanceof Uint16Array) return gl.UNSIGNED_SHORT;
  return array instanceof Uint32Array ? gl.UNSIGNED_INT : gl.UNSIGNED_BYTE;
}

/** The GPU's copy of a geometry. After the first upload it takes only the attributes' update ranges. */
export class Buffers {
  readonly indexType: number;
  readonly indexCount: number;
  /** The geometry has been disposed of, and these with it. */
  deleted = false;
  private readonly copies: Copy[] = [];
  private readonly vertexArrays: WebGLVertexArrayObject[] = [];

  constructor(
    private readonly gl: WebGL2RenderingContext,
    readonly geometry: BufferGeometry,
  ) {
    const { index } = geometry;
    this.indexType = index ? typeOf(gl, index.array) : gl.UNSIGNED_SHORT;
    this.indexCount = index?.count ?? 0;
    geometry.addEventListener('dispose', this.delete);
  }

  /** Makes a vertex array that feeds a program, and leaves it bound. */
  feed(program: WebGLProgram): WebGLVertexArrayObject {
    const { gl, geometry } = this;
    const vertexArray = gl.createVertexArray();
    this.vertexArrays.push(vertexArray);
    gl.bindVertexArray(vertexArray);
    if (geometry.index) this.bind(geometry.index, gl.ELEMENT_ARRAY_BUFFER);
    for (const [name, attribute] of Object.entries(geometry.attributes)) {
      const location = gl.getAttribLocation(program, name);
      if (location < 0) continue;
      const { array, itemSize, normalized } = attribute;
      const shared = attribute instanceof InterleavedBufferAttribute;
      const [stride, offset] = shared ? [attribute.data.stride, attribute.offset] : [0, 0];
      const bytes = array.BYTES_PER_ELEMENT;
      this.bind(shared ? attribute.data : attribute, gl.ARRAY_BUFFER);
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, itemSize, typeOf(gl, array), normalized, stride * bytes, offset * bytes);
    }
    return vertexArray;
  }

  /** Call with one of its vertex arrays bound, since binding an index changes that. */
  refresh(): void {
    const { gl, copies } = this;
    for (let i = 0; i < copies.length; i++) {
      const { source, target, buffer, version } = copies[i];
      if (version === source.version) continue;
      copies[i].version = source.version;
      gl.bindBuffer(target, buffer);
      const { array, updateRanges } = source;
      for (const { start, count } of updateRanges)
        gl.bufferSubData(target, start * array.BYTES_PER_ELEMENT, array, start, count);
      source.clearUpdateRanges();
    }
  }

  private bind(source: Source, target: number): void {
    const { gl, copies } = this;
    const known = copies.find((copy) => copy.source === source);
    const buffer = known?.buffer ?? gl.createBuffer();
    gl.bindBuffer(target, buffer);
    if (known) return;
    this.upload(source, target);
    source.clearUpdateRanges();
    copies.push({ source, target, buffer, version: source.version });
  }

  private upload(source: Source, target: number): void {
    const { gl } = this;
    const { array, usage } = source;
    gl.bufferData(target, array.byteLength, usage);
    gl.bufferSubData(target, 0, source instanceof RoomyAttribute ? array.subarray(0, source.filled) : array);
  }

  /** Only forgets them, if their context has been lost. */
  readonly abandon = (): void => {
    this.deleted = true;
    this.geometry.removeEventListener('dispose', this.delete);
  };

  private readonly delete = (): void => {
    this.abandon();
    for (const { buffer } of this.copies) this.gl.deleteBuffer(buffer);
    for (const vertexArray of this.vertexArrays) this.gl.deleteVertexArray(vertexArray);
  };
}
