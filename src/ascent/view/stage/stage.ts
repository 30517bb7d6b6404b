import { createBlock, lookIn, SHARED } from './block.ts';
import { Multisampling } from './multisampling.ts';
import { NOISE_SIZE, paintNoise } from './noise.ts';
import { PRESSING, Press } from './press.ts';
import { Program } from './program.ts';
import { SLIDING, VIEW_HEIGHT } from './shaders.ts';
import { Sheet } from './sheet.ts';
import { StillSheet } from './still-sheet.ts';

type SheetKind<S> = new (...parts: ConstructorParameters<typeof Sheet>) => S;

/**
 * A stack of sheets, drawn in the order they were added. There is no depth buffer and no pass over the screen. That is
 * so little of WebGL that a 3D library would be most of the page's download, and do almost nothing.
 */
export class Stage {
  /** In world pixels. */
  viewWidth = (VIEW_HEIGHT * 16) / 9;
  private readonly gl: WebGL2RenderingContext;
  private readonly sheets: Sheet[] = [];
  private readonly still: StillSheet[] = [];
  private readonly moving: Sheet[] = [];
  private readonly programs: Program[] = [];
  private readonly block = createBlock();
  private readonly press = new Press();
  private readonly multisampling: Multisampling;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private antialias: boolean,
    private readonly palette: ArrayLike<number>,
  ) {
    // The picture is opaque, but a canvas without alpha has a format that varies by driver, and a resolve must match it.
    const gl = canvas.getContext('webgl2', { antialias: false, alpha: true, depth: false });
    if (!gl) throw new Error('There is no WebGL 2.');
    this.gl = gl;
    this.multisampling = new Multisampling(gl);
    // Without this, the browser would never give the context back.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', () => this.compile());
  }

  addStillSheet(fragment: string, vertex = SLIDING): StillSheet {
    return this.add(StillSheet, this.still, vertex, fragment);
  }

  /** It shows what has been painted on it since the last frame. */
  addMovingSheet(fragment: string): Sheet {
    return this.add(Sheet, this.moving, PRESSING, fragment);
  }

  /** Sets a new context up, once every sheet is added. The driver compiles while an act is being fetched and painted. */
  compile(): void {
    const { gl } = this;
    for (const program of this.programs) program.compile(gl);
    gl.flush();
    for (const sheet of this.still) sheet.connect(gl);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    gl.bufferData(gl.UNIFORM_BUFFER, this.block, gl.DYNAMIC_DRAW);
    gl.enable(gl.BLEND);
    // Alpha only adds, so no rounding can take it below the sky's 1.
    gl.blendFuncSeparate(gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    // Clouds are lit by the slope of the noise, which eight bits would show as bands.
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R16F, NOISE_SIZE, NOISE_SIZE, 0, gl.RED, gl.FLOAT, paintNoise());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    this.press.connect(gl);
    this.multisampling.forget();
    this.fitViewport();
  }

  resize(width: number, height: number): void {
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.viewWidth = (VIEW_HEIGHT * width) / height;
    this.fitViewport();
  }

  setAntialias(antialias: boolean): void {
    this.antialias = antialias;
    this.fitViewport();
  }

  /** Measured as a sheet's origin is. */
  placeSun(x: number, y: number): void {
    this.block[SHARED.sun] = x;
    this.block[SHARED.sun + 1] = y;
  }

  render(seconds: number, flash: number): void {
    const { gl, block, press, still, moving, sheets } = this;
    block.set(this.palette, SHARED.palette);
    block[SHARED.seconds] = seconds;
    block[SHARED.flash] = flash;
    gl.bufferSubData(gl.UNIFORM_BUFFER, 0, block);
    for (let i = 0; i < still.length; i++) if (still[i].changed) still[i].send(gl);
    for (let i = 0; i < moving.length; i++) moving[i].printWith(press);
    press.send(gl);
    this.multisampling.begin();
    let used: Program | undefined;
    for (let i = 0; i < sheets.length; i++) {
      const { program, array, first, count, copies } = sheets[i];
      if (count === 0) continue;
      if (program !== used) program.use(gl);
      used = program;
      // A moving sheet reads no attributes, so whichever array is bound will do.
      if (array) gl.bindVertexArray(array);
      gl.drawArraysInstanced(gl.TRIANGLES, first, count, copies);
    }
    this.multisampling.resolve();
  }

  private add<S extends Sheet>(Kind: SheetKind<S>, kin: S[], vertex: string, fragment: string): S {
    const known = this.programs.find((program) => program.vertex === vertex && program.fragment === fragment);
    const number = this.sheets.length;
    const sheet = new Kind(known ?? new Program(vertex, fragment), number, lookIn(this.block, number));
    if (!known) this.programs.push(sheet.program);
    this.sheets.push(sheet);
    kin.push(sheet);
    return sheet;
  }

  private fitViewport(): void {
    const { gl } = this;
    this.block[SHARED.viewWidth] = this.viewWidth;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    this.multisampling.fit(this.antialias);
  }
}
