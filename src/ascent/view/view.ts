import type { Box } from '../../core/geometry.ts';
import type { Sighted } from '../../shell/overview/routes.ts';
import type { Tier } from '../../shell/quality.ts';
import type { Comfort, View } from '../../shell/view.ts';
import type { Course } from '../sim/course.ts';
import type { Run } from '../sim/state.ts';
import { Backdrop } from './backdrop/backdrop.ts';
import { Scene } from './scene.ts';
import { VIEW_HEIGHT } from './stage/shaders.ts';
import { Stage } from './stage/stage.ts';
import { DAWN } from './theme.ts';

export function createView(canvas: HTMLCanvasElement, tier: Tier, comfort: Comfort): View<Course, Run> & Sighted {
  const theme = DAWN;
  const antialias = tier.samples > 0;
  const stage = new Stage(canvas, antialias, comfort.colour);
  const backdrop = new Backdrop(stage, theme);
  const behind = stage.addSheet();
  const terrain = stage.addSheet({ grain: 0.32 });
  const actors = stage.addSheet();
  const foreground = stage.addSheet();
  stage.compile();
  backdrop.paint();
  let scene: Scene | undefined;
  let watcher: ((sight: Box) => void) | undefined;

  /** Without multisampling, thin joints would shimmer as they slid across the pixels. */
  const steady = (offset: number): number => {
    const pixel = VIEW_HEIGHT / canvas.height;
    return antialias ? offset : Math.round(offset / pixel) * pixel;
  };

  return {
    async show(course, run) {
      scene = new Scene(course, run, { theme, comfort, viewWidth: stage.viewWidth });
    },

    observe(run) {
      scene?.observe(run);
    },

    resize(width, height) {
      stage.resize(width, height);
      scene?.camera.resize(stage.viewWidth);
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
      const shake = comfort.shake * scene.effects.shakeAt(seconds);
      const x = shake * Math.sin(seconds * 83) - (sight.left + sight.right) / 2;
      const y = shake * Math.cos(seconds * 101) - sight.bottom;

      backdrop.place(sight, scene.frame, seconds);
      scene.paintBehind(behind.pen.clear(), sight, moment);
      behind.upload();
      behind.moveTo(x, y);
      if (scene.terrain.gather(terrain.pen, sight)) terrain.upload();
      terrain.moveTo(steady(x), steady(y));
      scene.paintActors(actors.pen.clear(), sight, moment);
      actors.upload();
      actors.moveTo(x, y);
      scene.foreground.paint(foreground.pen.clear(), sight, seconds);
      foreground.upload();
      stage.render(seconds);
      watcher?.(sight);
    },
  };
}
