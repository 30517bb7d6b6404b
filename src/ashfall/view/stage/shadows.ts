import {
  type Camera,
  DepthTexture,
  DoubleSide,
  Frustum,
  type IUniform,
  LessEqualCompare,
  LinearFilter,
  OrthographicCamera,
  Quaternion,
  RedFormat,
  type Scene,
  ShaderMaterial,
  UnsignedShortType,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Lighting } from './lighting.ts';

/** The three.js layers that the sun sees. */
export const CASTERS = { moving: 1, still: 2 } as const;

/** The box that the sun sees, in metres. */
const WIDTH = 34;
const HEIGHT = WIDTH / 2;
const DEPTH = 70;
/** From the camera to the middle of that box. */
const AHEAD = new Vector3(0, 0, -13);

/** Texels across the small map of the still scenery that is drawn when actors have only blobs. */
const SCENERY_ONLY_SIZE = 512;

export const isSun = (camera: Camera): boolean => camera instanceof OrthographicCamera;

const RIGID = 'void main() { gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0); }';

const fragmentShader = 'void main() { gl_FragColor = vec4(1.0); }';

/** Draws depth alone. The sun keeps to it for a mesh that has one, and takes every other mesh as rigid. */
export function createShadowMaterial(vertexShader: string, uniforms: Record<string, IUniform> = {}): ShaderMaterial {
  const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, side: DoubleSide, colorWrite: false });
  material.allowOverride = false;
  return material;
}

function createMap(size: number): WebGLRenderTarget {
  const depthTexture = new DepthTexture(size, size / 2, UnsignedShortType);
  depthTexture.compareFunction = LessEqualCompare;
  depthTexture.minFilter = LinearFilter;
  depthTexture.magFilter = LinearFilter;
  return new WebGLRenderTarget(size, size / 2, { format: RedFormat, depthTexture });
}

/** The sun's shadow map. It follows the camera in whole texels, so that the edges of shadows never crawl. */
export class SunShadows {
  readonly frustum = new Frustum();
  private readonly material = createShadowMaterial(RIGID);
  private readonly sun = new OrthographicCamera(
    -WIDTH / 2,
    WIDTH / 2,
    HEIGHT / 2,
    -HEIGHT / 2,
    -DEPTH * 0.65,
    DEPTH * 0.35,
  );
  private readonly map: WebGLRenderTarget;
  /** Metres. */
  private readonly texel: number;
  private readonly toSunSpace = new Quaternion();

  /** `fullSize` is the map's width in texels, or 0 to leave out everything that moves. */
  constructor(
    private readonly lighting: Lighting,
    fullSize: number,
  ) {
    const size = fullSize || SCENERY_ONLY_SIZE;
    this.texel = WIDTH / size;
    this.map = createMap(size);
    this.sun.layers.set(CASTERS.still);
    if (fullSize > 0) this.sun.layers.enable(CASTERS.moving);
    lighting.shadowMap.value = this.map.depthTexture;
    lighting.shadowTexel.set(1 / size, 2 / size);
  }

  follow(eye: Vector3): void {
    const { sun, texel } = this;
    sun.position.copy(this.lighting.mood.sunDirection);
    sun.lookAt(0, 0, 0);
    this.toSunSpace.copy(sun.quaternion).invert();
    sun.position.addVectors(eye, AHEAD).applyQuaternion(this.toSunSpace);
    sun.position.divideScalar(texel).round().multiplyScalar(texel).applyQuaternion(sun.quaternion);
    sun.updateMatrixWorld();
    this.lighting.shadowMatrix.multiplyMatrices(sun.projectionMatrix, sun.matrixWorldInverse);
    this.frustum.setFromProjectionMatrix(this.lighting.shadowMatrix);
  }

  render(renderer: WebGLRenderer, scene: Scene): void {
    scene.overrideMaterial = this.material;
    renderer.setRenderTarget(this.map);
    renderer.render(scene, this.sun);
    scene.overrideMaterial = null;
  }
}
