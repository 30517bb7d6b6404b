type Gl = WebGL2RenderingContext;

/** A full chain of mipmaps adds a third. */
const WITH_MIPMAPS = 4 / 3;

/**
 * Counts what is drawn on a canvas and what is allocated for it, by watching its WebGL calls. It therefore sees every
 * pass of either game, and no view has to report anything.
 */
export class GpuLedger {
  draws = 0;
  triangles = 0;
  private readonly sizes = new Map<unknown, number>();
  /** The context, until its draws are watched. */
  private uncounted: Gl | null = null;

  constructor(canvas: HTMLCanvasElement) {
    const getContext = canvas.getContext.bind(canvas);
    canvas.getContext = ((type: 'webgl2', attributes: WebGLContextAttributes) => {
      const gl = getContext(type, attributes);
      canvas.getContext = getContext;
      if (gl) this.watchStorage(gl);
      this.uncounted = gl;
      return gl;
    }) as typeof canvas.getContext;
    canvas.addEventListener('webglcontextlost', () => this.sizes.clear());
  }

  /** Textures and render targets, worked out from their formats. Drivers may use more. */
  get megabytes(): number {
    return [...this.sizes.values()].reduce((sum, bytes) => sum + bytes, 0) / 1e6;
  }

  /** Watching slows every draw, so it begins only when a count is first wanted. */
  countDraws(): void {
    if (this.uncounted) this.watchDraws(this.uncounted);
    this.uncounted = null;
  }

  beginFrame(): void {
    this.draws = 0;
    this.triangles = 0;
  }

  private watchDraws(gl: Gl): void {
    const draw = (vertices: number, copies = 1) => {
      this.draws++;
      this.triangles += (vertices / 3) * copies;
    };
    after(gl, 'drawArrays', (_mode, _first, count) => draw(count));
    after(gl, 'drawElements', (_mode, count) => draw(count));
    after(gl, 'drawArraysInstanced', (_mode, _first, count, copies) => draw(count, copies));
    after(gl, 'drawElementsInstanced', (_mode, count, _type, _offset, copies) => draw(count, copies));
    let watched: unknown;
    const watchBatches = () => {
      const extension = gl.getExtension('WEBGL_multi_draw');
      if (!extension || extension === watched) return;
      watched = extension;
      after(extension, 'multiDrawElementsWEBGL', (_mode, counts: unknown, from, _type, _starts, _first, runs) => {
        let vertices = 0;
        for (let run = from; run < from + runs; run++) vertices += (counts as Int32Array)[run];
        draw(vertices);
      });
    };
    watchBatches();
    gl.canvas.addEventListener('webglcontextrestored', watchBatches);
  }

  private watchStorage(gl: Gl): void {
    const allocate = (binding: number, bytes: number) => this.sizes.set(gl.getParameter(binding), bytes);
    const texture = (binding: number, levels: number, format: number, texels: number) =>
      allocate(binding, texels * bytesEach(gl, format) * (levels > 1 ? WITH_MIPMAPS : 1));
    const target = (samples: number, format: number, width: number, height: number) =>
      allocate(gl.RENDERBUFFER_BINDING, Math.max(1, samples) * width * height * bytesEach(gl, format));

    after(gl, 'texStorage2D', (_kind, levels, format, width, height) =>
      texture(gl.TEXTURE_BINDING_2D, levels, format, width * height),
    );
    after(gl, 'texStorage3D', (kind, levels, format, width, height, depth) =>
      texture(
        kind === gl.TEXTURE_3D ? gl.TEXTURE_BINDING_3D : gl.TEXTURE_BINDING_2D_ARRAY,
        levels,
        format,
        width * height * depth,
      ),
    );
    after(
      gl,
      'texImage2D',
      (_kind, level, format, width, height) => level === 0 && texture(gl.TEXTURE_BINDING_2D, 1, format, width * height),
    );
    after(gl, 'renderbufferStorage', (_kind, format, width, height) => target(1, format, width, height));
    after(gl, 'renderbufferStorageMultisample', (_kind, samples, format, width, height) =>
      target(samples, format, width, height),
    );
    for (const name of ['deleteTexture', 'deleteRenderbuffer'] as const) {
      after(gl, name, (object) => this.sizes.delete(object));
    }
  }
}

function after<Owner extends object>(
  owner: Owner,
  name: keyof Owner,
  note: (...parameters: number[]) => unknown,
): void {
  const real = owner[name] as (...parameters: number[]) => void;
  const watched = (...parameters: number[]) => {
    real.apply(owner, parameters);
    note(...parameters);
  };
  Object.assign(owner, { [name]: watched });
}

function bytesEach(gl: Gl, format: number): number {
  if (format === gl.R8) return 1;
  if (format === gl.R16F || format === gl.DEPTH_COMPONENT16) return 2;
  if (format === gl.RGBA16F) return 8;
  return format === gl.RGBA32F || format === gl.RGBA32I ? 16 : 4;
}
