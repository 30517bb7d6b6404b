import {
  type Camera,
  DepthTexture,
  DoubleSide,
  Frustum,
  LessEqualCompare,
  LinearFilter,
  type Mesh,
  OrthographicCamera,
  type Quaternion,
  RedFormat,
  type Scene,
  ShaderMaterial,
  UnsignedShortType,
  Vector3,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { SKIN_VERTEX } from './glsl/skinning.ts';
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

/** Puts a mesh in the sun's pass, which draws only its first `casterCount` indices. */
export function castShadow(mesh: Mesh, casterCount = Number.POSITIVE_INFINITY): void {
  mesh.layers.enable(CASTERS.moving);
  mesh.onBeforeRender = (_renderer, _scene, camera, geometry) =>
    geometry.setDrawRange(0, isSun(camera) ? casterCount : Number.POSITIVE_INFINITY);
}

export function stopShadow(mesh: Mesh): void {
  mesh.layers.disable(CASTERS.moving);
}

const vertexShader = /* glsl */ `
#include <skinning_pars_vertex>

void main() {
  ${SKIN_VERTEX}
  gl_Position = projectionMatrix * modelViewMatrix * vec4(transformed, 1.0);
}`;

const fragmentShader = 'void main() { gl_FragColor = vec4(1.0); }';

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
  private readonly material = new ShaderMaterial({ vertexShader, fragmentShader, side: DoubleSide, colorWrite: false });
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
  private readonly toSunSpace: Quaternion;

  /** `fullSize` is the map's width in texels, or 0 to leave out everything that moves. */
  constructor(
    private readonly lighting: Lighting,
    fullSize: number,
  ) {
    const size = fullSize || SCENERY_ONLY_SIZE;
    this.texel = WIDTH / size;
    this.map = createMap(size);
    this.sun.lookAt(lighting.mood.sunDirection.clone().negate());
    this.toSunSpace = this.sun.quaternion.clone().invert();
    this.sun.layers.set(CASTERS.still);
    if (fullSize > 0) this.sun.layers.enable(CASTERS.moving);
    lighting.shadowMap.value = this.map.depthTexture;
    lighting.shadowTexel.set(1 / size, 2 / size);
  }

  follow(eye: Vector3): void {
    const { sun, texel } = this;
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
