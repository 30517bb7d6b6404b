import type { Tier } from '../../shell/quality.ts';
import { playAside } from '../../shell/rehearsal.ts';
import { type Comfort, countingTo, type OnProgress, type View } from '../../shell/view.ts';
import type { Course } from '../sim/course.ts';
import type { World } from '../sim/state.ts';
import { Cast } from './cast/cast.ts';
import { Drama, type Playhouse } from './drama.ts';
import { rehearse, standInFor } from './rehearsal.ts';
import { Backdrop } from './scenery/backdrop.ts';
import type { Outlook } from './scenery/chunk-stream.ts';
import { Props } from './scenery/props.ts';
import { Reveal } from './scenery/reveal.ts';
import { Scenery } from './scenery/scenery.ts';
import { showGlooms } from './stage/glooms.ts';
import { Kindling } from './stage/kindling.ts';
import { Lamps } from './stage/lamps.ts';
import { Sprites } from './stage/sprites.ts';
import { Stage } from './stage/stage.ts';
import { Veils } from './stage/veils.ts';
import { showWaters } from './stage/waters.ts';
import { Viewpoint } from './viewpoint.ts';

/** What belongs to the level being shown. */
interface Showing {
  course: Course;
  drama: Drama;
  scenery: Scenery;
  reveal: Reveal;
  props: Props;
}

class AshfallView implements View<Course, World> {
  private readonly stage;
  private readonly backdrop;
  private readonly veils;
  private readonly sprites;
  private readonly lamps;
  private readonly kindling = new Kindling();
  private readonly cast;
  private readonly playhouse: Playhouse;
  /** Only the first level is rehearsed. */
  private rehearsed = false;
  private scenery: Scenery | undefined;
  private showing: Showing | undefined;
  private cycle = 0;

  constructor(
    canvas: HTMLCanvasElement,
    tier: Tier,
    private readonly comfort: Comfort,
  ) {
    this.stage = new Stage(canvas, tier, comfort.colour);
    const { camera, lighting, drawings } = this.stage;
    this.backdrop = new Backdrop(this.stage);
    this.veils = new Veils(tier.fogCards);
    this.sprites = new Sprites(this.kindling);
    this.lamps = new Lamps(lighting, this.kindling);
    this.cast = new Cast(lighting, comfort);
    this.playhouse = { camera, lighting, troupe: this.cast, comfort };
    drawings.push(...this.backdrop.drawings, ...this.cast.drawings, this.veils.drawing, this.sprites.drawing);
  }

  async show(course: Course, world: World, onProgress?: OnProgress): Promise<void> {
    const { stage, cast } = this;
    const step = countingTo(6, onProgress);
    this.showing = undefined;
    const scenery = this.sceneryFor(course, new Viewpoint(stage.camera, course, world).outlook);
    // Dressing takes longest, so nothing else is downloaded until the code for it is.
    const bodies = step(scenery.started).then(() => step(cast.load(course, world)));
    const textures = scenery.started.then(() => step(stage.loadTextures()));
    const [overview] = await Promise.all([step(scenery.overview), bodies, textures, step(stage.compile())]);
    this.veils.show(overview.veils);
    this.sprites.show(overview.sprites);
    this.lamps.show(overview.lamps);
    this.kindling.show(course.level, world);
    const props = new Props(overview, course, world);
    scenery.furnish(overview, props.meshes);
    const drama = new Drama(this.playhouse, course, world);
    // The canvas may have been given its shape since.
    scenery.follow(drama.viewpoint.outlook);
    await step(scenery.whenInView());
    this.cycle = world.cycle;
    const reveal = new Reveal(() => scenery.isInViewBuilt());
    const showing = { course, drama, scenery, reveal, props };
    this.showing = showing;
    requestAnimationFrame(() => {
      if (this.showing === showing) this.lookAhead(showing, world);
    });
  }

  observe(world: World): void {
    if (!this.showing) return;
    const { drama, scenery, reveal, props } = this.showing;
    this.cycle = world.cycle;
    drama.observe(world);
    scenery.follow(drama.viewpoint.outlook);
    props.observe(world);
    this.kindling.observe(world, this.comfort.flashes);
    reveal.observe(world);
  }

  draw(blend: number): void {
    if (!this.showing) return;
    const { course, drama, scenery, reveal, props } = this.showing;
    const { stage } = this;
    const { position } = stage.camera;
    stage.aim(drama.arrange(blend));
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

  /** Starts what would only have delayed a level's first frame. */
  private lookAhead({ course, scenery }: Showing, world: World): void {
    scenery.keepToView(false);
    void this.cast.loadTheRest();
    if (!this.rehearsed) void playAside(rehearse(standInFor(this.playhouse), course, world));
    this.rehearsed = true;
  }

  /** What has been built is kept if it can be, as it is from the title into the game. */
  private sceneryFor({ level }: Course, outlook: Outlook): Scenery {
    if (!this.scenery?.suits(level)) {
      const spare = this.scenery?.close();
      this.scenery = new Scenery(this.backdrop, level, outlook, spare);
    }
    this.scenery.keepToView(true);
    this.scenery.follow(outlook);
    return this.scenery;
  }
}

export const createView = (canvas: HTMLCanvasElement, tier: Tier, comfort: Comfort): View<Course, World> =>
  new AshfallView(canvas, tier, comfort);
