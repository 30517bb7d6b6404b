import { Box3, MathUtils, Matrix4, PerspectiveCamera, Vector3 } from 'three';
import type { MoodRules } from '../../src/ashfall/level/rules/moods.ts';
import type { Rules } from '../../src/ashfall/level/rules/rules.ts';
import type { Fighter } from '../../src/ashfall/sim/state.ts';
import type { Model } from '../../src/ashfall/view/cast/bodies/model.ts';
import { Troupe } from '../../src/ashfall/view/cast/troupe.ts';
import { readMood } from '../../src/ashfall/view/stage/mood.ts';
import { coverScreen } from '../../src/ashfall/view/stage/screen.ts';
import { Stage } from '../../src/ashfall/view/stage/stage.ts';
import type { Box, Point } from '../../src/core/geometry.ts';
import { TIERS } from '../../src/shell/quality.ts';
import type { Comfort } from '../../src/shell/view.ts';
import { posedVertices } from './posed.ts';

const TRUE_COLOURS = [1, 0, 0, 0, 1, 0, 0, 0, 1];
const COMFORT: Comfort = {
  shake: 0,
  flashes: 1,
  damageNumbers: false,
  phantom: false,
  theme: 'glacier',
  colour: TRUE_COLOURS,
};
/** What is made for a whole screen would swamp a tile. */
const PLAIN: Partial<MoodRules> = { vignette: 0, grain: 0, sunRays: 0, glowDirection: [-0.6, 0.15, -1] };
/** So blue that the grade burns it to white, which nothing on a body does. */
const BACKLIGHT = {
  name: 'backlight',
  vertexShader: 'void main() { gl_Position = vec4(position.xy, 1.0, 1.0); }',
  fragmentShader: 'void main() { gl_FragColor = vec4(0.0, 0.0, 900.0, 1.0); }',
};
const BURNT_OUT = 254;

/** Rows of small pictures, silhouettes, or large views from all round. */
export type Style = 'clips' | 'black' | 'portrait';

/** The game's stage and troupe with no scenery, photographed a small piece at a time. */
export class Studio {
  readonly troupe: Troupe;
  private readonly canvas = document.createElement('canvas');
  private readonly stage: Stage;
  private readonly lens: Rules['camera'];
  private readonly turntable = new Matrix4();
  private readonly wholeScreen = new PerspectiveCamera(90, 2, 1, 160);

  constructor(
    models: Record<string, Model>,
    { camera, moods }: Rules,
    private readonly style: Style,
  ) {
    const tier = style === 'black' ? TIERS.low : { ...TIERS.high, shadowSize: 1024, bloom: false };
    this.stage = new Stage(this.canvas, tier, TRUE_COLOURS);
    this.lens = camera;
    readMood({ ...moods.village, ...PLAIN }, this.stage.lighting.mood);
    this.troupe = new Troupe(models, this.stage.lighting, COMFORT);
    const { drawings } = this.stage;
    if (style === 'black') {
      for (const drawing of drawings) drawing.visible = drawing.layer === 'grade';
      drawings.push(coverScreen('sky', BACKLIGHT));
    }
    // Effects would not turn with a portrait's body.
    drawings.push(...(style === 'clips' ? this.troupe : this.troupe.crowd).drawings);
  }

  async load(): Promise<void> {
    await Promise.all([this.stage.loadTextures(), this.stage.compile()]);
  }

  /** Pixels to the metre of the play plane, on a screen so many pixels high. */
  scaleOn(height: number, fieldOfView: number): number {
    return height / (2 * this.lens.distance * Math.tan(MathUtils.degToRad(fieldOfView / 2)));
  }

  /** Turns the bodies as if on a turntable under a point, while the light stays. */
  turnAbout({ x }: Point, degrees: number): void {
    const { turntable } = this;
    turntable.makeRotationY(MathUtils.degToRad(degrees));
    turntable.setPosition(new Vector3(-x, 0, 0).applyMatrix4(turntable).add(new Vector3(x, 0, 0)));
    turntable.toArray(this.troupe.crowd.staging);
  }

  /** The part of the play plane that a fighter's body hides from the camera. */
  outlineOf({ id, x, y }: Fighter): Box | undefined {
    const actor = this.troupe.actors[id];
    if (!actor) return undefined;
    const eye = this.eyeOver({ x, y });
    const { min, max } = new Box3().setFromPoints(
      posedVertices(actor).map((vertex) => {
        const ray = vertex.applyMatrix4(this.turntable).sub(eye);
        return ray.multiplyScalar(-eye.z / ray.z).add(eye);
      }),
    );
    return { left: min.x, right: max.x, bottom: min.y, top: max.y };
  }

  /** Photographs a box of the play plane from where the game's camera would be, with `scale` pixels to the metre. */
  photograph(feet: Point, box: Box, scale: number): HTMLCanvasElement {
    const { stage, troupe, style } = this;
    const black = style === 'black';
    const picture = document.createElement('canvas');
    picture.width = Math.round((box.right - box.left) * scale);
    picture.height = Math.round((box.top - box.bottom) * scale);
    // Silhouettes are cut out at twice the size, and get their soft edges from being halved.
    const fineness = black ? 2 : 1;
    stage.resize(picture.width * fineness, picture.height * fineness);
    this.frame(feet, box);
    stage.aim(0);
    // Effects mark what is off the screen, so they are shown a whole one.
    this.wholeScreen.position.copy(stage.camera.position);
    troupe.draw(1, this.wholeScreen);
    stage.render();
    picture.getContext('2d')?.drawImage(black ? cutOut(this.canvas) : this.canvas, 0, 0, picture.width, picture.height);
    return picture;
  }

  private eyeOver({ x, y }: Point): Vector3 {
    return new Vector3(x, y + this.lens.height, this.lens.distance);
  }

  /** The lens is shifted rather than tilted, so that the play plane keeps one scale all over the picture. */
  private frame(feet: Point, { left, right, bottom, top }: Box): void {
    const { camera } = this.stage;
    const { x, y, z } = camera.position.copy(this.eyeOver(feet));
    const toNear = camera.near / z;
    const edges = [left - x, right - x, top - y, bottom - y].map((metres) => metres * toNear);
    camera.projectionMatrix.makePerspective(edges[0], edges[1], edges[2], edges[3], camera.near, camera.far);
  }
}

function cutOut(backlit: HTMLCanvasElement): OffscreenCanvas {
  const { width, height } = backlit;
  const mask = new OffscreenCanvas(width, height);
  const context = mask.getContext('2d');
  if (!context) return mask;
  context.drawImage(backlit, 0, 0);
  const image = context.getImageData(0, 0, width, height);
  const { data } = image;
  for (let i = 0; i < data.length; i += 4) data.fill(data[i + 2] >= BURNT_OUT ? 255 : 0, i, i + 3);
  context.putImageData(image, 0, 0);
  return mask;
}
