import type { PerspectiveCamera } from 'three';
import { DT } from '../../core/ticks.ts';
import type { Comfort } from '../../shell/view.ts';
import type { Course } from '../sim/course.ts';
import type { World } from '../sim/state.ts';
import { LanternLight } from './cast/lantern/lantern-light.ts';
import type { Troupe } from './cast/troupe.ts';
import { Gale } from './stage/gale.ts';
import type { Lighting } from './stage/lighting.ts';
import { Lightning } from './stage/lightning.ts';
import { MoodBlend } from './stage/mood-blend.ts';
import { Pulse } from './stage/pulse.ts';
import { Viewpoint } from './viewpoint.ts';

/** Radians a second. The two differ, so that a shake never settles into a line. */
const SHAKE_RATE = { across: 71, up: 93 };
/** The camera also lunges at a blow, by this many times its shake. */
const PUNCH = 2;

/** What outlasts a level. A new drama takes all of it over from the last. */
export interface Playhouse {
  readonly camera: PerspectiveCamera;
  readonly lighting: Lighting;
  readonly troupe: Troupe;
  readonly comfort: Comfort;
}

/** All that is seen of a level but its scenery: the camera, the cast, the light and the weather. */
export class Drama {
  readonly viewpoint: Viewpoint;
  private readonly mood: MoodBlend;
  private readonly lantern: LanternLight;
  private readonly lightning: Lightning;
  private readonly pulse: Pulse;
  private readonly gale: Gale;
  private tick: number;

  constructor(
    private readonly playhouse: Playhouse,
    private readonly course: Course,
    world: World,
  ) {
    const { camera, lighting, troupe, comfort } = playhouse;
    troupe.show(course, world);
    this.viewpoint = new Viewpoint(camera, course, world);
    this.mood = new MoodBlend(lighting, course.rules.moods, world);
    this.lantern = new LanternLight({ lighting, troupe, comfort }, course, world);
    this.lightning = new Lightning(lighting, comfort);
    this.pulse = new Pulse(lighting, comfort);
    this.gale = new Gale(lighting, course.level.winds);
    this.tick = world.tick;
  }

  /** Call after every tick. */
  observe(world: World): void {
    const { troupe } = this.playhouse;
    this.tick = world.tick;
    this.viewpoint.observe(world);
    troupe.observe(world, this.viewpoint.gaze);
    this.mood.observe(world);
    this.gale.observe(world);
    this.lantern.observe(world);
    this.lightning.observe(world.tick, this.course.rules.moods[world.mood].lightning, troupe.effects.air);
    this.pulse.observe(world);
  }

  /**
   * Poses everything, places the camera, and returns the time in seconds. `blend` runs from 0, the tick before the last,
   * to 1, the last.
   */
  arrange(blend: number): number {
    const { camera, lighting, troupe, comfort } = this.playhouse;
    const { position } = camera;
    const time = (this.tick + blend - 1) * DT;
    this.mood.draw(blend);
    this.gale.draw(blend);
    this.lightning.draw();
    this.pulse.draw();
    this.viewpoint.follower.place(camera, blend, lighting.mood.fieldOfView);
    troupe.draw(blend, camera);
    this.lantern.draw(blend);
    const shake = troupe.effects.shake * comfort.shake;
    position.x += Math.sin(time * SHAKE_RATE.across) * shake;
    position.y += Math.sin(time * SHAKE_RATE.up) * shake * 0.7;
    position.z -= shake * PUNCH;
    return time;
  }
}
