import type { PerspectiveCamera } from 'three';
import type { Course } from '../sim/course.ts';
import type { World } from '../sim/state.ts';
import { FollowCamera, spreadOf } from './camera.ts';
import type { Gaze } from './cast/gaze.ts';
import type { Outlook } from './scenery/chunk-stream.ts';

/** What the camera sees as of the last tick: its `outlook` for the scenery, and its `gaze` for the cast. */
export class Viewpoint {
  readonly follower: FollowCamera;
  readonly outlook: Outlook = { x: 0, distance: 0, spread: 0, homeX: 0 };
  readonly gaze: Gaze = { x: 0, y: 0, across: 0, up: 0 };

  constructor(
    private readonly camera: PerspectiveCamera,
    private readonly course: Course,
    world: World,
  ) {
    this.follower = new FollowCamera(course, world);
    this.look(world);
  }

  /** Call after every tick. */
  observe(world: World): void {
    this.follower.observe(world);
    this.look(world);
  }

  private look(world: World): void {
    const { camera, outlook, gaze } = this;
    const { level, rules } = this.course;
    this.follower.place(camera, 1, rules.moods[world.mood].fieldOfView);
    outlook.x = camera.position.x;
    outlook.distance = camera.position.z;
    outlook.spread = spreadOf(camera.fov) * camera.aspect;
    outlook.homeX = (level.wayshrines[world.wayshrine] ?? level.spawn).x;
    gaze.x = camera.position.x;
    gaze.y = camera.position.y;
    gaze.across = outlook.distance * outlook.spread;
    gaze.up = gaze.across / camera.aspect;
  }
}
