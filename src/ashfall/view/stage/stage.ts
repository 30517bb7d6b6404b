import {
  Frustum,
  HalfFloatType,
  LinearFilter,
  LinearMipmapLinearFilter,
  Matrix4,
  PerspectiveCamera,
  RGBFormat,
  Scene,
  UnsignedInt101111Type,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Tier } from '../../../shell/quality.ts';
import { createAsh } from './ash.ts';
import { Grade } from './grade.ts';
import { Lighting } from './lighting.ts';
import { SunShadows } from './shadows.ts';
import { createSky } from './sky.ts';
import { loadSurfaceTexture } from './surface-texture.ts';

/** How far above the street the camera rides, in metres. */
const EYE_HEIGHT = 2.4;

/** High dynamic range in four bytes a pixel, or in eight on a device that cannot draw to the packed format. */
function createPicture(renderer: WebGLRenderer, { samples, bloom }: Tier): WebGLRenderTarget {
  const packed = renderer.extensions.has('EXT_color_buffer_float');
  return new WebGLRenderTarget(1, 1, {
    ...(packed ? { format: RGBFormat, type: UnsignedInt101111Type } : { type: HalfFloatType }),
    samples,
    resolveDepthBuffer: false,
    generateMipmaps: bloom,
    minFilter: bloom ? LinearMipmapLinearFilter : LinearFilter,
  });
}

/** Draws a scene in three passes: the sun's shadows, the picture in high dynamic range, and the grade. */
export class Stage {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(42, 16 / 9, 1, 160);
  /** What the camera sees, as of the last `aim`. */
  readonly frustum = new Frustum();
  readonly lighting = new Lighting();
  readonly shadows: SunShadows;
  private readonly renderer: WebGLRenderer;
  private readonly picture: WebGLRenderTarget;
  private readonly grade: Grade;
  private readonly toScreen = new Matrix4();

  constructor(canvas: HTMLCanvasElement, tier: Tier, palette: ArrayLike<number>) {
    this.renderer = new WebGLRenderer({ canvas, depth: false, powerPreference: 'high-performance' });
    this.shadows = new SunShadows(this.lighting, tier.shadowSize);
    this.picture = createPicture(this.renderer, tier);
    this.grade = new Grade(this.lighting, this.picture.texture, { bloom: tier.bloom, palette });
    this.scene.add(createSky(this.lighting), createAsh(this.lighting));
    this.scene.matrixWorldAutoUpdate = false;
  }

  async loadTextures(): Promise<void> {
    const { surfaces } = this.lighting;
    surfaces.value ??= await loadSurfaceTexture();
    this.renderer.initTexture(surfaces.value);
  }

  /** Compiles the programs of everything in the scene, seen or not, off the main thread where the browser can. */
  async compile(): Promise<void> {
    const { renderer, camera } = this;
    // A program depends on what it draws to.
    renderer.setRenderTarget(this.picture);
    const scene = renderer.compileAsync(this.scene, camera);
    renderer.setRenderTarget(null);
    await Promise.all([scene, renderer.compileAsync(this.grade.mesh, camera)]);
  }

  resize(width: number, height: number): void {
    this.renderer.setSize(width, height, false);
    this.picture.setSize(width, height);
    this.camera.aspect = width / height;
    this.camera.updateProjectionMatrix();
  }

  /** Call once the camera is placed, with the time in seconds. */
  aim(time: number): void {
    const { camera, lighting } = this;
    camera.updateMatrixWorld();
    this.toScreen.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.frustum.setFromProjectionMatrix(this.toScreen);
    lighting.time.value = time;
    lighting.mistFloor.value = camera.position.y - EYE_HEIGHT;
    this.shadows.follow(camera.position);
    this.grade.follow(camera);
  }

  render(): void {
    const { renderer, scene, camera } = this;
    // Once for both passes.
    scene.updateMatrixWorld();
    this.shadows.render(renderer, scene);
    renderer.setRenderTarget(this.picture);
    renderer.render(scene, camera);
    renderer.setRenderTarget(null);
    renderer.render(this.grade.mesh, camera);
  }
}
