import type { Box } from '../../core/geometry.ts';
import { FlashLimiter } from '../../shell/flashes.ts';
import type { Comfort } from '../../shell/view.ts';
import type { Course } from '../sim/course.ts';
import { EVENT, type Run } from '../sim/state.ts';
import { meet } from './boxes.ts';
import { Camera } from './camera.ts';
import { Effects } from './effects/effects.ts';
import { Foreground } from './foreground.ts';
import { type Moment, Timeline } from './moment.ts';
import type { Pen } from './paint/pen.ts';
import type { Piece } from './pieces/piece.ts';
import { createPieces } from './pieces/pieces.ts';
import { Avatar } from './runner/avatar.ts';
import { surveyLevel } from './terrain/survey.ts';
import { Terrain } from './terrain/terrain.ts';
import type { Theme } from './theme.ts';

const FLASHING = EVENT.dash | EVENT.death | EVENT.respawn | EVENT.goal;

interface Setting {
  theme: Theme;
  comfort: Pick<Comfort, 'flashes'>;
  viewWidth: number;
}

/** All that the view holds for one level. It paints with pens, and knows nothing of the GPU or the page. */
export class Scene {
  readonly frame: Box;
  readonly timeline: Timeline;
  readonly camera: Camera;
  readonly terrain: Terrain;
  readonly foreground: Foreground;
  readonly effects: Effects;
  private readonly pieces: Piece[];
  private readonly avatar: Avatar;
  private readonly comfort: Setting['comfort'];
  private readonly flashes = new FlashLimiter();
  /** How bright the latest flash may be, from 0 to 1. */
  private brightness = 0;

  constructor(course: Course, run: Run, { theme, comfort, viewWidth }: Setting) {
    this.comfort = comfort;
    const survey = surveyLevel(course.level, course.rules.body.height);
    this.frame = course.level.frame;
    this.timeline = new Timeline(run);
    this.camera = new Camera({ frame: this.frame, floors: survey.floors }, viewWidth, run);
    this.terrain = new Terrain(survey, theme);
    this.foreground = new Foreground(theme, this.frame, survey.important);
    this.avatar = new Avatar(course, run);
    this.effects = new Effects(course, this.avatar.animator);
    this.pieces = createPieces(course, theme);
    // Whatever is already so when a level is shown happened long ago, and gets no flourish.
    for (const piece of this.pieces) piece.observe?.(run, -Infinity);
  }

  observe(run: Run): void {
    this.timeline.observe(run);
    const { now } = this.timeline;
    this.camera.observe(run);
    if (run.events & FLASHING) this.brightness = this.flashes.allow(run.tick) ? this.comfort.flashes : 0;
    this.avatar.observe(run, now, this.brightness);
    this.effects.observe(run, now, this.brightness);
    for (const piece of this.pieces) piece.observe?.(run, now);
  }

  /** What moves behind the terrain, in world pixels. */
  paintBehind(pen: Pen, sight: Box, moment: Moment): void {
    for (const piece of this.pieces) if (meet(piece.bounds, sight)) piece.paintBehind?.(pen, moment);
  }

  /** What moves in front of it. */
  paintActors(pen: Pen, sight: Box, moment: Moment): void {
    for (const piece of this.pieces) if (meet(piece.bounds, sight)) piece.paint(pen, moment);
    this.effects.paint(pen, moment.seconds);
    this.avatar.paint(pen, moment);
  }
}
