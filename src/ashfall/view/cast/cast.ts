import type { Comfort } from '../../../shell/view.ts';
import { originalOf } from '../../level/rules/variants.ts';
import type { Course } from '../../sim/course.ts';
import type { World } from '../../sim/state.ts';
import type { Lighting } from '../stage/lighting.ts';
import { readModel } from './bodies/model.ts';
import { bodiesFor, bodiesIn } from './bodies/wardrobe.ts';
import { inSight } from './effects/world/feature.ts';
import { folkIn } from './folk/routine.ts';
import type { Gaze } from './gaze.ts';
import { Troupe } from './troupe.ts';

const BAKED = import.meta.glob<string>('../../../../.baked/*.glb', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** By the body's name. */
const ADDRESSES = new Map(Object.entries(BAKED).map(([path, address]) => [path.replace(/^.*\/|\.glb$/g, ''), address]));

/** Milliseconds. */
const RETRY_AFTER = 3000;

/** A troupe that downloads its bodies. */
export class Cast extends Troupe {
  /** The bodies that the level can show. No others are kept. */
  private wanted = new Set<string>();
  private course: Course | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(lighting: Lighting, comfort: Comfort) {
    super({}, lighting, comfort);
  }

  /** Downloads what a level cannot start without. */
  async load(course: Course, world: World): Promise<void> {
    this.course = course;
    this.wanted = new Set(bodiesFor(course, [...ADDRESSES.keys()]));
    for (const name of Object.keys(this.models)) if (!this.wanted.has(name)) delete this.models[name];
    const names = course.level.enemies.length > 0 ? bodiesIn(course, world) : [...this.wanted];
    for (const post of folkIn(course.level)) if (inSight(post, world)) names.push(post.who);
    await Promise.all(names.map((name) => this.download(name)));
  }

  /** Downloads whatever else the level can show. It keeps trying, or an enemy might go unseen. */
  async loadTheRest(): Promise<void> {
    const results = await Promise.allSettled([...this.wanted].map((name) => this.download(name)));
    clearTimeout(this.retry);
    if (results.some(({ status }) => status === 'rejected'))
      this.retry = setTimeout(() => this.loadTheRest(), RETRY_AFTER);
  }

  override observe(world: World, gaze: Gaze): void {
    if (this.course) this.sendForSummoned(world, this.course);
    super.observe(world, gaze);
  }

  /** In practice, a kind can be summoned that the level does not have. The summoned come last in the world's list. */
  private sendForSummoned({ enemies }: World, { level, rules }: Course): void {
    for (let i = level.enemies.length; i < enemies.length; i++) {
      const name = originalOf(enemies[i].kind, rules);
      if (this.wanted.has(name)) continue;
      this.wanted.add(name);
      void this.loadTheRest();
    }
  }

  private async download(name: string): Promise<void> {
    if (name in this.models) return;
    const address = ADDRESSES.get(name);
    if (!address) throw new Error(`No body named ${name} has been baked`);
    const response = await fetch(address);
    if (!response.ok) throw new Error(`Could not load ${address}: ${response.status}`);
    this.models[name] = await readModel(await response.arrayBuffer());
  }
}
