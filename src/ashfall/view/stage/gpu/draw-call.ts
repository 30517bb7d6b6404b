import { Batch } from './batch.ts';
import type { Buffers } from './buffers.ts';
import type { Device } from './device.ts';
import type { Drawing, Material, Uniform } from './drawing.ts';
import type { TextureUnit } from './texture-unit.ts';

/** A uniform that the program reads, and the number that it was last given. */
interface Slot {
  readonly uniform: Uniform;
  readonly location: WebGLUniformLocation;
  sent: number;
}

function send(gl: WebGL2RenderingContext, slot: Slot): void {
  const { uniform, location } = slot;
  if (uniform.type === 'int' || uniform.type === 'float') {
    if (uniform.value === slot.sent) return;
    slot.sent = uniform.value;
    if (uniform.type === 'int') gl.uniform1i(location, uniform.value);
    else gl.uniform1f(location, uniform.value);
  } else if (uniform.type === 'floats') gl.uniform1fv(location, uniform.value);
  else if (uniform.type === 'mat3') gl.uniformMatrix3fv(location, false, uniform.value);
  else if (uniform.type === 'mat4' && uniform.length !== 0)
    gl.uniformMatrix4fv(location, false, uniform.value, 0, uniform.length ?? 0);
}

/** A drawing and its linked program, with everything looked up that can be, so that a frame only has to issue it. */
export class DrawCall {
  private readonly slots: Slot[] = [];
  private readonly units: TextureUnit[] = [];
  private readonly batch: Batch | undefined;
  private readonly runNumber: WebGLUniformLocation | null;
  private buffers: Buffers | undefined;
  private vertexArray: WebGLVertexArrayObject | null = null;

  /** `shared` are the textures that any shader may read. */
  constructor(
    private readonly device: Device,
    private readonly drawing: Drawing,
    private readonly program: WebGLProgram,
    shared: Material['textures'],
  ) {
    const { gl } = device;
    const { uniforms = {}, textures } = drawing.material;
    this.batch = drawing instanceof Batch ? drawing : undefined;
    this.runNumber = gl.getUniformLocation(program, 'runNumber');
    gl.useProgram(program);
    for (const [name, uniform] of Object.entries(uniforms)) {
      const location = gl.getUniformLocation(program, name);
      if (location) this.slots.push({ uniform, location, sent: Number.NaN });
    }
    for (const [name, texture] of Object.entries({ ...shared, ...textures })) {
      const location = gl.getUniformLocation(program, name);
      if (!location) continue;
      const unit = device.unitOf(texture);
      gl.uniform1i(location, unit.number);
      this.units.push(unit);
    }
  }

  issue(): void {
    const { device, drawing, batch, slots, units } = this;
    const { gl } = device;
    const { geometry, material } = drawing;
    if (!drawing.visible || batch?.runs === 0 || geometry.drawRange.count === 0) return;
    gl.useProgram(this.program);
    device.setState(material.alpha, material.frontOnly);
    for (let i = 0; i < slots.length; i++) send(gl, slots[i]);
    for (let i = 0; i < units.length; i++) units[i].refresh();
    const { indexCount, indexType } = this.bindBuffers();
    if (batch) this.drawRuns(batch, indexType);
    else if (indexCount > 0)
      gl.drawElements(gl.TRIANGLES, Math.min(indexCount, geometry.drawRange.count), indexType, 0);
  }

  private bindBuffers(): Buffers {
    if (!this.buffers || this.buffers.deleted) {
      this.buffers = this.device.buffersOf(this.drawing.geometry);
      this.vertexArray = this.buffers.feed(this.program);
    }
    this.device.gl.bindVertexArray(this.vertexArray);
    this.buffers.refresh();
    return this.buffers;
  }

  private drawRuns({ counts, starts, runs }: Batch, indexType: number): void {
    const { gl, multiDraw } = this.device;
    if (multiDraw) {
      multiDraw.multiDrawElementsWEBGL(gl.TRIANGLES, counts, 0, indexType, starts, 0, runs);
      return;
    }
    for (let run = 0; run < runs; run++) {
      gl.uniform1i(this.runNumber, run);
      gl.drawElements(gl.TRIANGLES, counts[run], indexType, starts[run]);
    }
  }
}
