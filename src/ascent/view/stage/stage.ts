import type { Breakage } from '../paint/breakage.ts';
import { createBlock, lookIn, SHARED } from './block.ts';
import { CORNERS_IN_ROW } from './corners.ts';
import { Multisampling } from './multisampling.ts';
import { NOISE_SIZE, paintNoise } from './noise.ts';
import { Press } from './press.ts';
import { Program } from './program.ts';
import { PAINT_SHADER, SLIDING, VIEW_HEIGHT } from './shaders.ts';
import { Sheet } from './sheet.ts';
import { StillSheet } from './still-sheet.ts';
import { Table, UNITS } from './table.ts';

type SheetKind<S> = new (...parts: ConstructorParameters<typeof Sheet>) => S;

/**
 * A stack of sheets, drawn in the order they were added. Neighbours that share a program are one draw. There is no depth
 * buffer and no pass over the screen. That is so little of WebGL that a 3D library would be most of the page's download.
 */
export class Stage {
  /** In world pixels. */
  viewWidth = (VIEW_HEIGHT * 16) / 9;
  private readonly gl: WebGL2RenderingContext;
  private readonly sheets: Sheet[] = [];
  private readonly still: StillSheet[] = [];
  private readonly lasting: Sheet[] = [];
  private readonly moving: Sheet[] = [];
  /** `end` is the number of the sheet that follows its last. */
  private readonly draws: { program: Program; end: number }[] = [];
  private readonly scenery = new Table(CORNERS_IN_ROW, UNITS.scenery);
  private readonly block = createBlock();
  private readonly press = new Press();
  private readonly multisampling: Multisampling;
  private repainted = false;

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

  addStillSheet(fragment = PAINT_SHADER, vertex = SLIDING): StillSheet {
    return this.add(StillSheet, this.still, vertex, fragment);
  }

  /** It shows what its pen held at the last `reprint`, which the pen must keep. Only drawings that are new to it are sent. */
  addLastingSheet(): Sheet {
    return this.add(Sheet, this.lasting, SLIDING, PAINT_SHADER);
  }

  reprint(): void {
    this.repainted = true;
  }

  /** It shows what has been painted on it since the last frame. */
  addMovingSheet(): Sheet {
    return this.add(Sheet, this.moving, SLIDING, PAINT_SHADER);
  }

  /** Sets a new context up, once every sheet is added. The driver compiles while an act is being fetched and painted. */
  compile(): void {
    const { gl } = this;
    for (const { program } of this.draws) program.compile(gl);
    gl.flush();
    gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
    gl.bufferData(gl.UNIFORM_BUFFER, this.block, gl.DYNAMIC_DRAW);
    gl.enable(gl.BLEND);
    // Alpha only adds, so no rounding can take it below the sky's 1.
    gl.blendFuncSeparate(gl.ONE, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    // Clouds are lit by the slope of the noise, which eight bits would show as bands.
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R16F, NOISE_SIZE, NOISE_SIZE, 0, gl.RED, gl.FLOAT, paintNoise());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    for (const table of [this.scenery, this.press.stock, this.press.marks]) table.connect(gl);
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

  /** Measured as the broken marks are. */
  setBreakage({ x, y, flown, gilded }: Breakage): void {
    const { block } = this;
    block[SHARED.breakage] = x;
    block[SHARED.breakage + 1] = y;
    block[SHARED.breakage + 2] = flown;
    block[SHARED.breakage + 3] = gilded;
  }

  render(seconds: number, flash: number): void {
    const { gl, block, sheets, draws } = this;
    this.sendCorners();
    let corners = 0;
    for (let i = 0; i < sheets.length; i++) {
      block[SHARED.firsts + i] = corners;
      corners += sheets[i].count;
    }
    block.set(this.palette, SHARED.palette);
    block[SHARED.seconds] = seconds;
    block[SHARED.flash] = flash;
    gl.bufferSubData(gl.UNIFORM_BUFFER, 0, block);
    this.multisampling.begin();
    for (let i = 0, first = 0; i < draws.length; i++) {
      const { program, end } = draws[i];
      const next = end < sheets.length ? block[SHARED.firsts + end] : corners;
      program.use(gl);
      gl.drawArrays(gl.TRIANGLES, first, next - first);
      first = next;
    }
    this.multisampling.resolve();
  }

  private sendCorners(): void {
    const { gl, press, still, moving, scenery } = this;
    for (let i = 0; i < still.length; i++) if (still[i].changed) this.writeScenery();
    if (press.begin(this.repainted)) {
      for (const sheet of this.lasting) sheet.printWith(press);
      press.keep();
    }
    this.repainted = false;
    for (let i = 0; i < moving.length; i++) {
      moving[i].printWith(press);
      moving[i].pen.clear();
    }
    if (scenery.changed) this.sendAside(scenery);
    if (press.stock.changed) this.sendAside(press.stock);
    if (press.marks.changed) press.marks.send(gl);
  }

  /** All of it, since the still sheets change together, with the level. */
  private writeScenery(): void {
    this.scenery.clear();
    for (const sheet of this.still) sheet.writeTo(this.scenery);
  }

  /** The marks stay selected, since most frames send nothing else. */
  private sendAside(table: Table): void {
    table.select(this.gl);
    table.send(this.gl);
    this.press.marks.select(this.gl);
  }

  private add<S extends Sheet>(Kind: SheetKind<S>, kin: S[], vertex: string, fragment: string): S {
    const { draws, sheets } = this;
    const last = draws.at(-1)?.program;
    if (last?.vertex !== vertex || last.fragment !== fragment)
      draws.push({ program: new Program(vertex, fragment), end: 0 });
    const draw = draws[draws.length - 1];
    const sheet = new Kind(draw.program, lookIn(this.block, sheets.length));
    draw.end = sheets.push(sheet);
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
