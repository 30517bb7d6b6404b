import type { Box } from '../../core/geometry.ts';
import type { Sighted } from '../../shell/overview/routes.ts';
import type { Tier } from '../../shell/quality.ts';
import type { Comfort, View } from '../../shell/view.ts';
import type { Course } from '../sim/course.ts';
import type { Run } from '../sim/state.ts';
import { loadAct } from './acts/load.ts';
import { Backdrop } from './backdrop/backdrop.ts';
import { loadChase } from './chase/load.ts';
import { Scene, type Setting } from './scene.ts';
import { VIEW_HEIGHT } from './stage/shaders.ts';
import { Stage } from './stage/stage.ts';
import { StandIn } from './stand-in.ts';
import { Painter } from './terrain/painter.ts';
import { Weather } from './weather.ts';

export interface AscentView extends View<Course, Run>, Sighted {
  /** The coach draws into it, and winds it back. */
  readonly scene?: Scene;
  /** For the rehearsal. */
  standIn(course: Course, run: Run): Promise<StandIn>;
}

const isAntialiased = ({ samples, smoothing }: Tier): boolean => samples > 0 || smoothing;

export function createView(canvas: HTMLCanvasElement, tier: Tier, comfort: Comfort): AscentView {
  let antialias = isAntialiased(tier);
  const stage = new Stage(canvas, antialias, comfort.colour);
  const backdrop = new Backdrop(stage);
  const walls = stage.addLastingSheet();
  const behind = stage.addMovingSheet();
  const terrain = stage.addLastingSheet();
  const actors = stage.addMovingSheet();
  const weather = new Weather(stage);
  const painter = new Painter();
  terrain.set({ grain: 0.32 });
  stage.compile();
  let scene: Scene | undefined;
  /** In world pixels. */
  let pixel = 1;
  let watcher: ((sight: Box) => void) | undefined;

  /** Without multisampling, thin joints would shimmer as they slid across the pixels. */
  const steady = (offset: number): number => (antialias ? offset : Math.round(offset / pixel) * pixel);

  async function settingOf(course: Course): Promise<Setting> {
    const [act, chase] = await Promise.all([loadAct(course.level.act), loadChase(course)]);
    return { act, chase, comfort, viewWidth: stage.viewWidth, thumbed: matchMedia('(pointer: coarse)').matches };
  }

  return {
    get scene() {
      return scene;
    },

    async show(course, run) {
      const setting = await settingOf(course);
      backdrop.show(setting.act, course.level);
      weather.show(setting.act);
      scene = new Scene(course, run, setting);
      painter.serve(scene.chunks, course);
    },

    standIn: async (course, run) => new StandIn(course, run, await settingOf(course)),

    observe(run) {
      scene?.observe(run);
    },

    resize(width, height) {
      stage.resize(width, height);
      pixel = VIEW_HEIGHT / height;
      scene?.camera.resize(stage.viewWidth);
    },

    retier(next) {
      antialias = isAntialiased(next);
      stage.setAntialias(antialias);
    },

    watchSight(given) {
      watcher = given;
      if (scene) given(scene.camera.at(1));
      return () => {
        if (watcher === given) watcher = undefined;
      };
    },

    draw(blend) {
      if (!scene) return;
      const moment = scene.timeline.at(blend);
      const { seconds } = moment;
      const sight = scene.camera.at(blend);
      const shake = comfort.shake * Math.max(scene.effects.shakeAt(seconds), scene.chase?.shakeAt(seconds) ?? 0);
      const x = shake * Math.sin(seconds * 83) - (sight.left + sight.right) / 2;
      const y = shake * Math.cos(seconds * 101) - sight.bottom;

      backdrop.place(sight, seconds, scene.lightning);
      if (scene.walls.gather(walls.pen, sight)) stage.reprint();
      if (scene.terrain.gather(terrain.pen, sight)) stage.reprint();
      scene.paintBehind(behind.pen, sight, moment);
      scene.paintActors(actors.pen, sight, moment);
      // The fringe belongs to the view, not the world, but rides on this sheet, since the block has room for no more.
      scene.fringe.paint(actors.pen.push(-x, -y), sight, seconds);
      actors.pen.pop();

      if (scene.chase) stage.setBreakage(scene.chase.breakage);
      walls.moveTo(x, y);
      behind.moveTo(x, y);
      terrain.moveTo(steady(x), steady(y));
      actors.moveTo(x, y);
      weather.sheet.moveTo(-sight.left, -sight.bottom);
      stage.render(seconds, scene.lightning.flashAt(seconds));
      watcher?.(sight);
    },
  };
}
