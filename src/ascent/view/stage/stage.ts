import {
  Camera,
  CustomBlending,
  DoubleSide,
  GLSL3,
  Matrix3,
  OneFactor,
  OneMinusSrcAlphaFactor,
  RawShaderMaterial,
  Scene,
  Vector2,
  WebGLRenderer,
} from 'three';
import { createNoiseTexture } from './noise.ts';
import { FRAGMENT_HEADER, PAINT_SHADER, VERTEX_SHADER, VIEW_HEIGHT } from './shaders.ts';
import { Sheet } from './sheet.ts';

/** A stack of sheets, drawn in the order they were added. There is no depth buffer and no pass over the screen. */
export class Stage {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  /** Three asks for one, but each sheet places itself. */
  private readonly camera = new Camera();
  private readonly shared = {
    noise: { value: createNoiseTexture() },
    palette: { value: new Matrix3() },
    seconds: { value: 0 },
    flash: { value: 0 },
    viewWidth: { value: (VIEW_HEIGHT * 16) / 9 },
  };

  constructor(canvas: HTMLCanvasElement, antialias: boolean, palette: Matrix3) {
    this.shared.palette.value = palette;
    this.renderer = new WebGLRenderer({ canvas, antialias, depth: false });
    this.renderer.sortObjects = false;
  }

  /** In world pixels. */
  get viewWidth(): number {
    return this.shared.viewWidth.value;
  }

  addSheet({ grain = 0, grainDrift = 0 } = {}): Sheet {
    const sheet = this.addShadedSheet(PAINT_SHADER);
    sheet.set({ grain, grainDrift });
    return sheet;
  }

  addShadedSheet(fragmentShader: string): Sheet {
    const offset = new Vector2();
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_HEADER + fragmentShader,
      uniforms: { ...this.shared, offset: { value: offset } },
      side: DoubleSide,
      depthTest: false,
      blending: CustomBlending,
      blendSrc: OneFactor,
      blendDst: OneMinusSrcAlphaFactor,
    });
    const sheet = new Sheet(material, offset);
    this.scene.add(sheet.mesh);
    return sheet;
  }

  /** Starts compiling the shaders, which the driver can do while an act is being fetched and painted. */
  compile(): void {
    this.renderer.compile(this.scene, this.camera);
    this.renderer.getContext().flush();
  }

  resize(width: number, height: number): void {
    this.renderer.setSize(width, height, false);
    this.shared.viewWidth.value = (VIEW_HEIGHT * width) / height;
  }

  render(seconds: number, flash: number): void {
    this.shared.flash.value = flash;
    this.shared.seconds.value = seconds;
    this.renderer.render(this.scene, this.camera);
  }
}
