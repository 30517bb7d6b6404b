import type { Course } from '../sim/course.ts';
import type { Run } from '../sim/state.ts';
import { Pen } from './paint/pen.ts';
import { Scene, type Setting } from './scene.ts';
import { Press } from './stage/press.ts';

/** Paints what moves as the view does, and shows none of it. */
export class StandIn {
  readonly scene: Scene;
  private readonly pen = new Pen();
  private readonly press = new Press();

  constructor(
    course: Course,
    run: Run,
    private readonly setting: Setting,
  ) {
    this.scene = new Scene(course, run, setting);
  }

  draw(blend: number): void {
    const { scene, pen, press } = this;
    const { landmark, theme } = this.setting.act;
    const moment = scene.timeline.at(blend);
    const sight = scene.camera.at(blend);
    scene.paintBehind(pen.clear(), sight, moment);
    scene.paintActors(pen, sight, moment);
    scene.fringe.paint(pen, sight, moment.seconds);
    landmark.paintLife(pen, theme, moment.seconds);
    press.begin();
    press.add(pen.marks);
  }
}
