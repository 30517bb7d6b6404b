import { DT } from '../../core/ticks.ts';
import type { Tier } from '../../shell/quality.ts';
import { type Comfort, countingTo, type OnProgress, type View } from '../../shell/view.ts';
import type { Course } from '../sim/course.ts';
import type { World } from '../sim/state.ts';
import { FollowCamera, spreadOf } from './camera.ts';
import { Cast } from './cast/cast.ts';
import type { Gaze } from './cast/gaze.ts';
import { LanternLight } from './cast/lantern-light.ts';
import { Backdrop } from './scenery/backdrop.ts';
import type { Outlook } from './scenery/chunk-stream.ts';
import { Props } from './scenery/props.ts';
import { Reveal } from './scenery/reveal.ts';
import { Scenery } from './scenery/scenery.ts';
import { Gale } from './stage/gale.ts';
import { showGlooms } from './stage/glooms.ts';
import { Kindling } from './stage/kindling.ts';
import { Lamps } from './stage/lamps.ts';
import { Lightning } from './stage/lightning.ts';
import { MoodBlend } from './stage/mood-blend.ts';
import { Pulse } from './stage/pulse.ts';
import { Sprites } from './stage/sprites.ts';
import { Stage } from './stage/stage.ts';
import { Veils } from './stage/veils.ts';
import { showWaters } from './stage/waters.ts';

/** Radians a second. The two differ, so that a shake never settles into a line. */
const SHAKE_RATE = { across: 71, up: 93 };
/** The camera also lunges at a blow, by this many times its shake. */
const PUNCH = 2;

/** What belongs to the level being shown. */
interface Showing {
  course: Course;
  follower: FollowCamera;
  scenery: Scenery;
  reveal: Reveal;
  props: Props;
  cast: Cast;
  mood: MoodBlend;
  lantern: LanternLight;
  lightning: Lightning;
  pulse: Pulse;
  gale: Gale;
}

class AshfallView implements View<Course, World> {
  private readonly stage;
  private readonly backdrop;
  private readonly veils;
  private readonly sprites;
  private readonly lamps;
  private readonly kindling = new Kindling();

  private readonly outlook: Outlook = { x: 0, distance: 0, spread: 0, homeX: 0 };
  private readonly gaze: Gaze = { x: 0, y: 0, across: 0, up: 0 };
  private readonly cast;
  private scenery: Scenery | undefined;
  private showing: Showing | undefined;
  private tick = 0;
  private cycle = 0;

  constructor(
    canvas: HTMLCanvasElement,
    tier: Tier,
    private readonly comfort: Comfort,
  ) {
    this.stage = new Stage(canvas, tier, comfort.colour);
    const { lighting, drawings } = this.stage;
    this.backdrop = new Backdrop(this.stage);
    this.veils = new Veils(tier.fogCards);
    this.sprites = new Sprites(this.kindling);
    this.lamps = new Lamps(lighting, this.kindling);
    this.cast = new Cast(lighting, comfort);
    drawings.push(...this.backdrop.drawings, ...this.cast.drawings, this.veils.drawing, this.sprites.drawing);
  }

  async show(course: Course, world: World, onProgress?: OnProgress): Promise<void> {
    const { stage, cast } = this;
    const step = countingTo(6, onProgress);
    this.showing = undefined;
    const follower = new FollowCamera(course, world);
    const scenery = this.sceneryFor(course, this.look(follower, course, world));
    // Dressing takes longest, so nothing else is downloaded until the code for it is.
    const downloads = step(scenery.started).then(() =>
      Promise.all([step(cast.load(course, world)), step(stage.loadTextures())]),
    );
    const [overview] = await Promise.all([step(scenery.overview), downloads, step(stage.compile())]);
    cast.show(course, world);
    this.veils.show(overview.veils);
    this.sprites.show(overview.sprites);
    this.lamps.show(overview.lamps);
    this.kindling.show(course.level, world);
    const props = new Props(overview, course, world);
    scenery.furnish(overview, props.meshes);
    // The canvas may have been given its shape since.
    scenery.follow(this.look(follower, course, world));
    await step(scenery.whenInView());
    this.tick = world.tick;
    this.cycle = world.cycle;
    const mood = new MoodBlend(stage.lighting, course.rules.moods, world);
    const lantern = new LanternLight({ lighting: stage.lighting, troupe: cast, comfort: this.comfort }, course, world);
    const lightning = new Lightning(stage.lighting, this.comfort);
    const pulse = new Pulse(stage.lighting, this.comfort);
    const reveal = new Reveal(() => scenery.isInViewBuilt());
    const gale = new Gale(stage.lighting, course.level.winds);
    this.showing = { mood, gale, lantern, lightning, pulse, course, follower, scenery, reveal, props, cast };
    void cast.loadTheRest();
  }

  observe(world: World): void {
    if (!this.showing) return;
    const { mood, gale, lantern, lightning, pulse, course, follower, scenery, reveal, props, cast } = this.showing;
    this.tick = world.tick;
    this.cycle = world.cycle;
    follower.observe(world);
    scenery.follow(this.look(follower, course, world));
    cast.observe(world, this.gaze);
    props.observe(world);
    mood.observe(world);
    gale.observe(world);
    lantern.observe(world);
    lightning.observe(world.tick, course.rules.moods[world.mood].lightning, cast.effects.air);
    pulse.observe(world);
    this.kindling.observe(world, this.comfort.flashes);
    reveal.observe(world);
  }

  draw(blend: number): void {
    if (!this.showing) return;
    const { mood, gale, lantern, lightning, pulse, course, follower, scenery, reveal, props, cast } = this.showing;
    const { stage } = this;
    const { position } = stage.camera;
    const time = (this.tick + blend - 1) * DT;
    mood.draw(blend);
    gale.draw(blend);
    lightning.draw();
    pulse.draw();
    follower.place(stage.camera, blend, stage.lighting.mood.fieldOfView);
    cast.draw(blend, stage.camera);
    lantern.draw(blend);
    const shake = cast.effects.shake * this.comfort.shake;
    position.x += Math.sin(time * SHAKE_RATE.across) * shake;
    position.y += Math.sin(time * SHAKE_RATE.up) * shake * 0.7;
    position.z -= shake * PUNCH;
    stage.aim(time);
    this.lamps.follow(position);
    showWaters(stage.lighting, course.level.scenery.waters, position);
    showGlooms(stage.lighting, course, this.kindling, position);
    scenery.arrange(position, Math.max(0, this.cycle + blend - 1));
    props.arrange(blend);
    stage.lighting.revealed.value = reveal.light;
    this.backdrop.cull();
    stage.render();
  }

  resize(width: number, height: number): void {
    this.stage.resize(width, height);
  }

  retier(tier: Tier): void {
    this.stage.retier(tier);
    this.veils.retier(tier);
  }

  showHitboxes(shown: boolean): void {
    this.cast.effects.hitboxes = shown;
  }

  /** What has been built is kept if it can be, as it is from the title into the game. */
  private sceneryFor({ level }: Course, outlook: Outlook): Scenery {
    if (!this.scenery?.suits(level)) {
      const spare = this.scenery?.close();
      this.scenery = new Scenery(this.backdrop, level, outlook, spare);
    }
    this.scenery.follow(outlook);
    return this.scenery;
  }

  /** Works out what the camera sees as of the last tick: for the scenery, and for the cast in `gaze`. */
  private look(follower: FollowCamera, { level, rules }: Course, world: World): Outlook {
    const { outlook, gaze } = this;
    const { camera } = this.stage;
    follower.place(camera, 1, rules.moods[world.mood].fieldOfView);
    outlook.x = camera.position.x;
    outlook.distance = camera.position.z;
    outlook.spread = spreadOf(camera.fov) * camera.aspect;
    outlook.homeX = (level.wayshrines[world.wayshrine] ?? level.spawn).x;
    gaze.x = camera.position.x;
    gaze.y = camera.position.y;
    gaze.across = outlook.distance * outlook.spread;
    gaze.up = gaze.across / camera.aspect;
    return outlook;
  }
}

export const createView = (canvas: HTMLCanvasElement, tier: Tier, comfort: Comfort): View<Course, World> =>
  new AshfallView(canvas, tier, comfort);
