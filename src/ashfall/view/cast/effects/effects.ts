import type { Camera } from 'three';
import type { Comfort } from '../../../../shell/view.ts';
import type { Course } from '../../../sim/course.ts';
import type { World } from '../../../sim/state.ts';
import type { Drawing } from '../../stage/gpu/drawing.ts';
import type { Lighting } from '../../stage/lighting.ts';
import type { Air } from './air.ts';
import type { Seen } from './body/subject.ts';
import { drawHitboxes } from './hitboxes.ts';
import { Quads } from './paint/quads.ts';
import { Spectacle } from './spectacle.ts';

/** Less light than this is put out, which spares the shaders. */
const FAINTEST = 0.02;

/** Everything of a fight that is not a body, in one draw. */
export class Effects {
  /** Whether to lay the rules' boxes over the picture. */
  hitboxes = false;
  private readonly quads: Quads;
  private spectacle: Spectacle | undefined;

  constructor(
    private readonly lighting: Lighting,
    private readonly comfort: Comfort,
  ) {
    this.quads = new Quads(comfort);
  }

  get drawing(): Drawing {
    return this.quads.drawing;
  }

  /** The present level's. */
  get air(): Air | undefined {
    return this.spectacle?.air;
  }

  /** How far the camera should shake, in metres. */
  get shake(): number {
    return this.air?.shake ?? 0;
  }

  /** Begins a level. Here and in `observe`, the actors are by fighter id, and are already posed. */
  show(course: Course, world: World, actors: readonly (Seen | undefined)[]): void {
    this.spectacle = new Spectacle(course, world);
    this.spectacle.follow(actors);
  }

  observe(world: World, actors: readonly (Seen | undefined)[]): void {
    this.spectacle?.observe(world, actors);
  }

  /** Call once the bodies are drawn and the camera is aimed. */
  draw(blend: number, camera: Camera): void {
    const { quads, spectacle, comfort } = this;
    if (!spectacle) return;
    spectacle.draw(quads, blend, camera);
    if (this.hitboxes) drawHitboxes(quads, spectacle.world, spectacle.course);
    if (comfort.damageNumbers) spectacle.numbers.draw(quads, blend);
    quads.flush();
    const { place, color, power } = spectacle.air.light;
    this.lighting.flarePlace.copy(place);
    this.lighting.flareColor.copy(color).multiplyScalar(power < FAINTEST ? 0 : power * comfort.flashes);
  }
}
