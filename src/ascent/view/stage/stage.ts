import { Pen, WORDS } from '../paint/pen.ts';
import { createBlock, lookIn, MOST_SHEETS, SHARED } from './block.ts';
import { NOISE_SIZE, paintNoise } from './noise.ts';
import { Program } from './program.ts';
import { type Shader, VIEW_HEIGHT } from './shaders.ts';
import { type Ink, Sheet } from './sheet.ts';
import { Supply } from './supply.ts';

/**
 * A stack of sheets, drawn in the order they were added. There is no depth buffer and no pass over the screen. That is
 * so little of WebGL that a 3D library would be most of the page's download, and do almost nothing.
 */
export class Stage {
  /** In world pixels. */
  viewWidth = (VIEW_HEIGHT * 16) / 9;
  private readonly gl: WebGL2RenderingContext;
  private readonly sheets: Sheet[] = [];
  private readonly programs = new Map<Shader, Program>();
  private readonly block = createBlock();
  private readonly numbers = new Supply();
  /** The sheets that are painted afresh for each frame share it, so that one call sends them all. */
  private readonly moving: Ink = { pen: new Pen(), corners: new Supply() };
  private readonly supplies = [this.numbers, this.moving.corners];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    antialias: boolean,
    private readonly palette: ArrayLike<number>,
  ) {
    const gl = canvas.getContext('webgl2', { antialias, alpha: false, depth: false });
    if (!gl) throw new Error('There is no WebGL 2.');
    this.gl = gl;
    const numbers = Float32Array.from({ length: MOST_SHEETS * WORDS }, (_, word) => Math.floor(word / WORDS));
    this.numbers.offer(numbers, numbers.length);
    // Without this, the browser would never give the context back.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', () => this.compile());
  }

  /** Its picture stays on the GPU until it is painted again. */
  addStillSheet(shader: Shader, motes?: Supply): Sheet {
    const corners = new Supply();
    this.supplies.push(corners);
    if (motes) this.supplies.push(motes);
    return this.add(shader, { pen: new Pen(), corners, motes });
  }

  /** Its pen is shared with the other moving sheets, and is cleared after each frame. */
  addMovingSheet(shader: Shader): Sheet {
    return this.add(shader, this.moving);
  }

  /** Sets a new context up, once every sheet is added. The driver compiles while an act is being fetched and painted. */
  compile(): void {
    const { gl } = this;
    for (const program of this.programs.values()) program.compile(gl);
    gl.flush();
    for (const supply of this.supplies) supply.forget();
    for (const [number, sheet] of this.sheets.entries()) sheet.connect(gl, this.numbers, number);
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    gl.bufferData(gl.UNIFORM_BUFFER, this.block, gl.DYNAMIC_DRAW);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    // Clouds are lit by the slope of the noise, which eight bits would show as bands.
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R16F, NOISE_SIZE, NOISE_SIZE, 0, gl.RED, gl.FLOAT, paintNoise());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    this.fitViewport();
  }

  resize(width: number, height: number): void {
    Object.assign(this.canvas, { width, height });
    this.viewWidth = (VIEW_HEIGHT * width) / height;
    this.fitViewport();
  }

  /** Measured as a sheet's origin is. */
  placeSun(x: number, y: number): void {
    this.block[SHARED.sun] = x;
    this.block[SHARED.sun + 1] = y;
  }

  render(seconds: number, flash: number): void {
    const { gl, block, supplies, sheets } = this;
    block.set(this.palette, SHARED.palette);
    block[SHARED.seconds] = seconds;
    block[SHARED.flash] = flash;
    gl.bufferSubData(gl.UNIFORM_BUFFER, 0, block);
    for (let i = 0; i < supplies.length; i++) supplies[i].send(gl);
    let used: Program | undefined;
    for (let i = 0; i < sheets.length; i++) {
      const sheet = sheets[i];
      if (sheet.count === 0) continue;
      if (sheet.program !== used) sheet.program.use(gl);
      used = sheet.program;
      sheet.draw(gl);
    }
    this.moving.pen.clear();
  }

  private add(shader: Shader, ink: Ink): Sheet {
    const program = this.programs.get(shader) ?? new Program(shader);
    const sheet = new Sheet(program, ink, lookIn(this.block, this.sheets.length));
    this.programs.set(shader, program);
    this.sheets.push(sheet);
    return sheet;
  }

  private fitViewport(): void {
    const { gl } = this;
    this.block[SHARED.viewWidth] = this.viewWidth;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
  }
}
