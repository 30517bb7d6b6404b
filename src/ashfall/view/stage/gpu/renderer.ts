import { Device } from './device.ts';
import { DrawCall } from './draw-call.ts';
import { type Drawing, type Layer, PASSES, type Switches } from './drawing.ts';
import { Framebuffer, type Target } from './framebuffer.ts';
import { finishProgram, type Preamble, startProgram } from './program.ts';
import type { Texture } from './texture.ts';
import type { UniformBlock } from './uniform-block.ts';

/** Milliseconds between looks at programs that are compiling in the background. */
const POLL = 10;

/** What every frame draws into, and what any shader may read. */
export interface Fittings {
  readonly shadows: Target;
  readonly picture: Target;
  readonly blocks: readonly UniformBlock[];
  readonly textures: Readonly<Record<string, Texture>>;
}

interface Compiled {
  readonly drawing: Drawing;
  readonly program: WebGLProgram;
  call?: DrawCall;
}

type Calls = Record<keyof typeof PASSES, DrawCall[]>;

/** Issues a fixed list of draws, in three passes. It lasts until the context is lost. */
export class Renderer {
  private readonly device: Device;
  private readonly shadows: Framebuffer;
  private readonly picture: Framebuffer;
  private readonly blockBuffers = new Map<UniformBlock, WebGLBuffer>();
  /** For each set of switches that there has been, so that a return to a tier compiles nothing. */
  private readonly kept = new Map<string, Map<Drawing, Compiled>>();
  private preamble: Preamble;
  private compiled: Compiled[] = [];
  private calls: Calls | undefined;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly fittings: Fittings,
  ) {
    this.device = new Device(gl);
    this.shadows = new Framebuffer(gl, fittings.shadows, this.device.unitOf);
    this.picture = new Framebuffer(gl, fittings.picture, this.device.unitOf);
    this.preamble = { blocks: fittings.blocks, switches: {}, multiDraw: this.device.multiDraw !== null };
    for (const [point, block] of fittings.blocks.entries()) {
      const buffer = gl.createBuffer();
      gl.bindBufferBase(gl.UNIFORM_BUFFER, point, buffer);
      gl.bufferData(gl.UNIFORM_BUFFER, block.pack(), gl.DYNAMIC_DRAW);
      this.blockBuffers.set(block, buffer);
    }
  }

  /** Sets what is drawn from now on, and starts to compile whatever programs it has not had before. */
  prepare(drawings: readonly Drawing[], switches: Switches): void {
    const key = JSON.stringify(switches);
    const kept = this.kept.get(key) ?? new Map<Drawing, Compiled>();
    this.kept.set(key, kept);
    this.preamble = { ...this.preamble, switches };
    this.calls = undefined;
    this.compiled = drawings.map((drawing) => {
      const compiled = kept.get(drawing) ?? {
        drawing,
        program: startProgram(this.gl, drawing.material, this.preamble),
      };
      kept.set(drawing, compiled);
      return compiled;
    });
  }

  /** Resolves at once in a browser that cannot tell. There the first frame waits instead. */
  async whenCompiled(): Promise<void> {
    const { gl } = this;
    const parallel = gl.getExtension('KHR_parallel_shader_compile');
    if (!parallel) return;
    const isBusy = ({ program }: Compiled) => gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR) === false;
    while (this.compiled.some(isBusy)) await new Promise((resolve) => setTimeout(resolve, POLL));
  }

  /** Sooner than the first draw that reads it. */
  upload(texture: Texture): void {
    this.device.unitOf(texture).refresh();
  }

  send(block: UniformBlock): void {
    const { gl } = this;
    gl.bindBuffer(gl.UNIFORM_BUFFER, this.blockBuffers.get(block) ?? null);
    gl.bufferSubData(gl.UNIFORM_BUFFER, 0, block.pack());
  }

  drawShadows(): void {
    this.shadows.begin();
    this.issue('shadows');
  }

  drawPicture(withDepth: boolean): void {
    this.picture.begin();
    this.issue('picture');
    this.picture.finish(withDepth);
  }

  /** The canvas is the size of the picture, so the viewport stays. */
  drawScreen(): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.clear(gl.COLOR_BUFFER_BIT);
    this.issue('screen');
  }

  abandon(): void {
    this.device.abandon();
  }

  private issue(pass: keyof Calls): void {
    this.calls ??= {
      shadows: this.link(PASSES.shadows),
      picture: this.link(PASSES.picture),
      screen: this.link(PASSES.screen),
    };
    const calls = this.calls[pass];
    for (let i = 0; i < calls.length; i++) calls[i].issue();
    this.device.setState();
  }

  private link(layers: readonly Layer[]): DrawCall[] {
    const inOrder = layers.flatMap((layer) => this.compiled.filter(({ drawing }) => drawing.layer === layer));
    return inOrder.flatMap((compiled) => {
      const { drawing, program } = compiled;
      if (!compiled.call && finishProgram(this.gl, program, drawing.material.name, this.preamble))
        compiled.call = new DrawCall(this.device, drawing, program, this.fittings.textures);
      return compiled.call ?? [];
    });
  }
}
