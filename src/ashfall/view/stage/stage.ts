import { PerspectiveCamera } from 'three';
import type { Tier } from '../../../shell/quality.ts';
import type { Drawing } from './gpu/drawing.ts';
import type { Target } from './gpu/framebuffer.ts';
import { Renderer } from './gpu/renderer.ts';
import { Texture } from './gpu/texture.ts';
import { Grade } from './grade.ts';
import { Lighting } from './lighting.ts';
import { SunShadows } from './shadows.ts';
import { Sight } from './sight.ts';
import { createSky } from './sky.ts';
import { loadSurfaces } from './surface-texture.ts';
import { createWeather } from './weather.ts';

/** How far above the street the camera rides, in metres. */
const EYE_HEIGHT = 2.4;

/** What every shader is told of the tier. */
const switchesOf = ({ shadowSize, smoothing, bloom, aberration, refraction }: Tier) => ({
  PLAIN: shadowSize === 0,
  SMOOTHING: smoothing,
  BLOOM: bloom,
  ABERRATION: aberration,
  REFRACTION: refraction,
});

/** High dynamic range in four bytes a pixel, or in eight on a device that cannot draw to the packed format. */
function enableRange(gl: WebGL2RenderingContext): 'R11F_G11F_B10F' | 'RGBA16F' {
  if (gl.getExtension('EXT_color_buffer_float')) return 'R11F_G11F_B10F';
  if (gl.getExtension('EXT_color_buffer_half_float')) return 'RGBA16F';
  // The shell answers with a message. Without this the picture would only be black.
  throw new Error('This device cannot draw in high dynamic range.');
}

/** Draws a frame in three passes: the sun's shadows, the picture in high dynamic range, and the grade. */
export class Stage {
  /** Add to these before `compile`. */
  readonly drawings: Drawing[];
  readonly camera = new PerspectiveCamera(42, 16 / 9, 1, 160);
  /** The camera's, as of the last `aim`. */
  readonly sight = new Sight();
  readonly lighting = new Lighting();
  readonly shadows: SunShadows;
  private readonly gl: WebGL2RenderingContext;
  private readonly picture: Required<Target> = {
    color: new Texture({}),
    depth: new Texture({ format: 'DEPTH_COMPONENT24', filter: 'nearest' }),
    samples: 0,
  };
  private readonly grade: Grade;
  private renderer: Renderer;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private tier: Tier,
    palette: ArrayLike<number>,
  ) {
    const gl = canvas.getContext('webgl2', { depth: false, antialias: false, powerPreference: 'high-performance' });
    if (!gl) throw new Error('This browser has no WebGL 2.');
    this.gl = gl;
    this.shadows = new SunShadows(this.lighting, tier.shadowSize);
    this.grade = new Grade(this.lighting, this.picture, palette);
    this.drawings = [createSky(), createWeather(), this.grade.drawing];
    this.renderer = this.createRenderer();
    this.retier(tier);
    canvas.addEventListener('webglcontextlost', (event) => {
      // Otherwise it is never given back.
      event.preventDefault();
      this.renderer.abandon();
    });
    canvas.addEventListener('webglcontextrestored', () => {
      this.renderer = this.createRenderer();
      this.retier(this.tier);
    });
  }

  /** Compiles whatever programs the tier needs and has not had before. */
  retier(tier: Tier): void {
    const { picture } = this;
    this.tier = tier;
    this.shadows.resize(tier.shadowSize);
    picture.samples = tier.samples;
    picture.color.reshape({ filter: tier.bloom ? 'mipmaps' : 'linear' });
    picture.depth.reshape({});
    this.prepare();
  }

  async loadTextures(): Promise<void> {
    const { surfaces } = this.lighting.textures;
    if (!surfaces.texels) await loadSurfaces(surfaces);
    this.renderer.upload(surfaces);
  }

  /** Compiles the programs of all the drawings, seen or not, off the main thread where the browser can. */
  compile(): Promise<void> {
    this.prepare();
    return this.renderer.whenCompiled();
  }

  resize(width: number, height: number): void {
    const { canvas, picture, camera } = this;
    canvas.width = width;
    canvas.height = height;
    if (picture.depth.shape.width !== canvas.width || picture.depth.shape.height !== canvas.height)
      for (const texture of [picture.color, picture.depth])
        texture.reshape({ width: canvas.width, height: canvas.height });
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
  }

  /** Call once the camera is placed, with the time in seconds. */
  aim(time: number): void {
    const { camera, lighting } = this;
    camera.updateMatrixWorld();
    lighting.cameraPosition.copy(camera.position);
    lighting.viewMatrix.copy(camera.matrixWorldInverse);
    lighting.projectionMatrix.copy(camera.projectionMatrix);
    this.sight.aim(lighting.toScreen.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
    // One moment is drawn again only if its picture was lost or is out of date.
    if (time === lighting.time.value) this.shadows.expire();
    lighting.time.value = time;
    lighting.mistFloor.value = camera.position.y - EYE_HEIGHT;
    this.shadows.follow(camera.position);
  }

  render(): void {
    const { renderer, lighting } = this;
    if (this.gl.isContextLost()) return;
    this.grade.follow();
    if (lighting.moodChanged) renderer.send(lighting.moodBlock);
    lighting.moodChanged = false;
    renderer.send(lighting.momentBlock);
    if (this.shadows.takeTurn()) renderer.drawShadows();
    renderer.drawPicture(lighting.waterCount.value > 0);
    renderer.drawScreen();
  }

  private createRenderer(): Renderer {
    const { gl, picture } = this;
    const { moodBlock, momentBlock, textures } = this.lighting;
    picture.color.reshape({ format: enableRange(gl) });
    return new Renderer(gl, { shadows: this.shadows.map, picture, blocks: [moodBlock, momentBlock], textures });
  }

  private prepare(): void {
    const wanted = this.drawings.filter(({ layer }) => layer !== 'movingShadows' || !this.shadows.baked);
    if (!this.gl.isContextLost()) this.renderer.prepare(wanted, switchesOf(this.tier));
  }
}
