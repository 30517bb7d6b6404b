import { Matrix4 } from 'three';
import { mix, smooth } from '../../art/kit/curves.ts';
import type { Course } from '../../sim/course.ts';
import type { World } from '../../sim/state.ts';
import { createPhantomMaterial } from '../stage/phantom-material.ts';
import type { Actor } from './actor.ts';
import { Crowd } from './bodies/crowd.ts';
import type { Model } from './bodies/model.ts';
import { Casting } from './casting.ts';

/** Metres behind the plane of play, so that every fighter is drawn over him. */
const LANE = -0.75;
/** He thins to `share` as he comes from `from` to `to` metres of the knight, so that there is never a doubt who is who. */
const GIVES_WAY = { from: 1.6, to: 0.4, share: 0.3 };

/** Enough for any outfit. */
const ROOM = { vertices: 14_000, indices: 40_000 };

/** The knight of the last attempt: a body alone, with no shadow, trail, spark or sound. */
export class PhantomView {
  private readonly presence = { type: 'float' as const, value: 0 };
  readonly crowd = new Crowd({ layer: 'phantom', lit: createPhantomMaterial(this.presence) }, ROOM);
  private casting: Casting | undefined;
  private actor: Actor | undefined;

  constructor(private readonly models: Readonly<Record<string, Model>>) {
    new Matrix4().makeTranslation(0, 0, LANE).toArray(this.crowd.staging);
  }

  show(course: Course): void {
    this.casting?.dispose();
    this.casting = new Casting({ course, models: this.models, crowd: this.crowd });
    this.actor = undefined;
  }

  /** Call after every tick. */
  observe({ phantom, knight, cycle }: World, wanted: boolean): void {
    this.actor = phantom && wanted ? this.casting?.cast(phantom.knight, phantom.gear) : undefined;
    if (!phantom || !this.actor) {
      this.casting?.dismiss(knight.id);
      return;
    }
    this.actor.observe(phantom.knight, false, cycle);
    const apart = smooth(GIVES_WAY.to, GIVES_WAY.from, Math.abs(phantom.knight.x - knight.x));
    this.presence.value = phantom.presence * mix(GIVES_WAY.share, 1, apart);
  }

  draw(blend: number): void {
    const { actor, crowd } = this;
    actor?.draw(blend, 0);
    if (actor) crowd.add(actor.skin);
    crowd.flush();
  }
}
