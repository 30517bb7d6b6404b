import type { Box } from '../../core/geometry.ts';
import { DT } from '../../core/ticks.ts';
import { FlashLimiter } from '../../shell/graphics/flashes.ts';
import type { Comfort } from '../../shell/view.ts';
import type { Course } from '../sim/course.ts';
import { EVENT, type Run } from '../sim/state.ts';
import type { Act } from './acts/act.ts';
import { Lightning } from './backdrop/lightning.ts';
import { Camera } from './camera/camera.ts';
import { withThumbRoom } from './camera/thumb-room.ts';
import type { Pursuer } from './chase/pursuer.ts';
import { Effects } from './effects/effects.ts';
import { Fringe } from './fringe.ts';
import { type Moment, Timeline } from './moment.ts';
import type { Pen } from './paint/pen.ts';
import { createPieces } from './pieces/pieces.ts';
import { Troupe } from './pieces/troupe.ts';
import { Avatar } from './runner/avatar.ts';
import { OUTFITS } from './runner/outfits.ts';
import { Chunks } from './terrain/chunks.ts';
import { surveyLevel } from './terrain/survey.ts';
import { Terrain } from './terrain/terrain.ts';

export interface Setting {
  act: Act;
  chase?: Pursuer;
  comfort: Pick<Comfort, 'flashes' | 'theme'>;
  viewWidth: number;
  /** Whether thumbs lie over the picture. */
  thumbed?: boolean;
}

/** What is drawn about a run without being part of it: under the runner, and over everything. */
export interface Annotation {
  paintUnder(pen: Pen, moment: Moment): void;
  paintOver(pen: Pen, sight: Box, moment: Moment): void;
}

/** All that the view holds for one level. It paints with pens, and knows nothing of the GPU or the page. */
export class Scene {
  readonly timeline: Timeline;
  readonly camera: Camera;
  readonly chunks: Chunks;
  readonly terrain: Terrain;
  /** The back walls of rooms. */
  readonly walls: Terrain;
  readonly fringe: Fringe;
  readonly lightning: Lightning;
  readonly effects: Effects;
  readonly chase?: Pursuer;
  annotation?: Annotation;
  private readonly pieces: Troupe;
  private readonly avatar: Avatar;
  private readonly comfort: Setting['comfort'];
  private readonly flashes = new FlashLimiter();
  /** How bright the latest flash may be, from 0 to 1. */
  private brightness = 0;

  constructor(course: Course, run: Run, { act, chase, comfort, viewWidth, thumbed }: Setting) {
    const { theme } = act;
    this.comfort = comfort;
    this.chase = chase;
    const survey = surveyLevel(course.level, course.rules.body.height);
    this.timeline = new Timeline(run);
    this.camera = new Camera(course, survey.floors, viewWidth, run, thumbed ? withThumbRoom(course.level) : undefined);
    this.chunks = new Chunks({ survey, act });
    this.terrain = new Terrain(this.chunks, 'terrain');
    this.walls = new Terrain(this.chunks, 'walls');
    this.lightning = new Lightning(act);
    this.fringe = new Fringe(act, course.level.frame, survey.important);
    this.avatar = new Avatar(course, run);
    this.effects = new Effects(course, this.avatar.animator);
    this.pieces = new Troupe(createPieces(course, theme));
    this.pieces.recall(run);
    chase?.observe(run, this.timeline.now, this.flash);
  }

  /** It goes by the ticks that have been shown, since a rewind takes the run's own back. */
  private mayFlash(): boolean {
    return this.flashes.allow(Math.round(this.timeline.now / DT));
  }

  /** How bright a flash on this tick may be. */
  private readonly flash = (): number => (this.mayFlash() ? this.comfort.flashes : 0);

  observe(run: Run): void {
    this.timeline.observe(run);
    const { now } = this.timeline;
    this.camera.observe(run);
    if (this.lightning.isDue(run.tick) && this.mayFlash()) this.lightning.strike(run, now, this.comfort.flashes);
    if (this.effects.flashes(run)) this.brightness = this.flash();
    this.chase?.observe(run, now, this.flash);
    this.avatar.observe(run, now, this.brightness);
    this.effects.observe(run, now, this.brightness);
    this.pieces.observe(run, now);
  }

  /** Shows a state that does not follow from the last, with no flourish. With `cut`, the view jumps there. */
  recall(run: Run, cut: boolean): void {
    const quiet = { ...run, events: cut ? EVENT.respawn : 0 };
    this.timeline.observe(quiet);
    const { now } = this.timeline;
    this.camera.observe(quiet);
    this.chase?.observe(quiet, now, () => 0);
    this.avatar.observe(quiet, now, 0);
    this.avatar.trail.clear();
    this.effects.clear();
    this.pieces.recall(quiet);
  }

  /** What moves between the back walls and the terrain, in world pixels. */
  paintBehind(pen: Pen, sight: Box, moment: Moment): void {
    this.pieces.paintBehind(pen, sight, moment);
    this.chase?.paintBehind(pen, sight, moment);
  }

  /** What moves in front of it. */
  paintActors(pen: Pen, sight: Box, moment: Moment): void {
    this.pieces.paint(pen, sight, moment);
    this.chase?.paint(pen, sight, moment);
    this.effects.paint(pen, moment.seconds);
    this.annotation?.paintUnder(pen, moment);
    this.avatar.paint(pen, moment, OUTFITS[this.comfort.theme]);
    this.annotation?.paintOver(pen, sight, moment);
  }
}
