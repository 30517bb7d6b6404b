import { NOISE_SIZE, paintNoise } from './noise.ts';
import { Program } from './program.ts';
import { PAINT_SHADER, VIEW_HEIGHT } from './shaders.ts';
import { Sheet } from './sheet.ts';

/**
 * A stack of sheets, drawn in the order they were added. There is no depth buffer and no pass over the screen. That is
 * so little of WebGL that a 3D library would be most of the page's download, and do almost nothing.
 */
export class Stage {
  private readonly gl: WebGL2RenderingContext;
  private readonly sheets: Sheet[] = [];
  /** By the source of the fragment shader. */
  private readonly programs = new Map<string, Program>();
  private readonly shared;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    antialias: boolean,
    palette: ArrayLike<number>,
  ) {
    const gl = canvas.getContext('webgl2', { antialias, alpha: false, depth: false });
    if (!gl) throw new Error('There is no WebGL 2.');
    this.gl = gl;
    this.shared = { palette, seconds: 0, flash: 0, viewWidth: (VIEW_HEIGHT * 16) / 9 };
    // Without this, the browser would never give the context back.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', () => this.compile());
  }

  /** In world pixels. */
  get viewWidth(): number {
    return this.shared.viewWidth;
  }

  addSheet({ grain = 0, grainDrift = 0 } = {}): Sheet {
    const sheet = this.addShadedSheet(PAINT_SHADER);
    sheet.set({ grain, grainDrift });
    return sheet;
  }

  addShadedSheet(fragmentShader: string): Sheet {
    const sheet = new Sheet(fragmentShader);
    this.sheets.push(sheet);
    return sheet;
  }

  /** Sets a new context up, once every sheet is added. The driver compiles while an act is being fetched and painted. */
  compile(): void {
    const { gl } = this;
    for (const source of new Set(this.sheets.map((sheet) => sheet.fragmentShader)))
      this.programs.set(source, new Program(gl, source));
    for (const sheet of this.sheets) sheet.forgetBuffers();
    gl.flush();
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    // Clouds are lit by the slope of the noise, which eight bits would show as bands.
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R16F, NOISE_SIZE, NOISE_SIZE, 0, gl.RED, gl.FLOAT, paintNoise());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  }

  resize(width: number, height: number): void {
    Object.assign(this.canvas, { width, height });
    this.shared.viewWidth = (VIEW_HEIGHT * width) / height;
  }

  render(seconds: number, flash: number): void {
    const { gl, shared } = this;
    shared.flash = flash;
    shared.seconds = seconds;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    for (const sheet of this.sheets) {
      if (sheet.pen.count === 0) continue;
      this.programs.get(sheet.fragmentShader)?.use(sheet.uniforms, shared);
      sheet.draw(gl);
    }
  }
}
