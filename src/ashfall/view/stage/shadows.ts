import { OrthographicCamera, Quaternion, Vector3 } from 'three';
import type { Material } from './gpu/drawing.ts';
import type { Target } from './gpu/framebuffer.ts';
import type { Lighting } from './lighting.ts';
import { Sight } from './sight.ts';

/** The box that the sun sees, in metres. */
const WIDTH = 34;
const HEIGHT = WIDTH / 2;
const DEPTH = 70;
/** From the camera to the middle of that box. */
const AHEAD = new Vector3(0, 0, -13);

/** Where the tier has no moving shadows, the scenery's are kept in a small map until the camera has gone so many texels. */
const BAKED = { size: 512, stride: 8, contactSpread: 1.7 };

/** Draws depth alone. Its vertex shader projects by `shadowMatrix`. */
export const createShadowMaterial = (vertexShader: string): Material => ({
  name: 'shadows',
  vertexShader,
  fragmentShader: 'void main() { gl_FragColor = vec4(1.0); }',
});

const place = new Vector3();

/** The sun's shadow map. It follows the camera in whole texels, so that the edges of shadows never crawl. */
export class SunShadows {
  readonly sight = new Sight();
  readonly map: Target;
  /** Nothing that moves casts a shadow. */
  baked = false;
  private readonly sun = new OrthographicCamera(
    -WIDTH / 2,
    WIDTH / 2,
    HEIGHT / 2,
    -HEIGHT / 2,
    -DEPTH * 0.65,
    DEPTH * 0.35,
  );
  /** Metres by which the box moves at a time. */
  private step = 1;
  private readonly toSunSpace = new Quaternion();
  /** The direction and the place, in steps, for which the sun was last set. */
  private readonly direction = new Vector3();
  private readonly steps = new Vector3();
  private expired = true;

  constructor(
    private readonly lighting: Lighting,
    fullSize: number,
  ) {
    this.map = { depth: lighting.textures.shadowMap, samples: 0 };
    this.resize(fullSize);
  }

  /** `fullSize` is the map's width in texels, or 0 to leave out everything that moves. */
  resize(fullSize: number): void {
    const { lighting } = this;
    const size = fullSize || BAKED.size;
    this.baked = fullSize === 0;
    this.step = (WIDTH / size) * (this.baked ? BAKED.stride : 1);
    this.map.depth.reshape({ width: size, height: size / 2 });
    this.direction.setScalar(0);
    lighting.shadowTexel.set(1 / size, 2 / size);
    lighting.contactSpread.value = this.baked ? BAKED.contactSpread : 1;
    this.expire();
  }

  /** Call when the map has been lost, or what stands still has changed. */
  expire(): void {
    this.expired = true;
  }

  follow(eye: Vector3): void {
    const { sun, step, direction, steps } = this;
    const { mood, shadowMatrix } = this.lighting;
    const turned = !direction.equals(mood.sunDirection);
    if (turned) {
      sun.position.copy(direction.copy(mood.sunDirection));
      sun.lookAt(0, 0, 0);
      this.toSunSpace.copy(sun.quaternion).invert();
    }
    place.addVectors(eye, AHEAD).applyQuaternion(this.toSunSpace).divideScalar(step).round();
    if (!turned && steps.equals(place)) return;
    sun.position.copy(steps.copy(place)).multiplyScalar(step).applyQuaternion(sun.quaternion);
    sun.updateMatrixWorld();
    this.sight.aim(shadowMatrix.multiplyMatrices(sun.projectionMatrix, sun.matrixWorldInverse));
    this.expire();
  }

  /** Whether the map has to be drawn on this frame. Asking counts as drawing it. */
  takeTurn(): boolean {
    const due = this.expired || !this.baked;
    this.expired = false;
    return due;
  }
}
