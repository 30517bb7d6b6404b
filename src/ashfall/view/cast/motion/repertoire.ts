import type { Terrain } from '../../../../core/collision/terrain.ts';
import type { Course } from '../../../sim/course.ts';
import type { Creature } from '../creatures.ts';
import { Take } from './take.ts';

/** By moveset, and then by clip. All the actors of a kind share one, so that each clip is fitted once. */
export type Takes = Map<string, Map<string, Take>>;

/** A creature's clips, each fitted to its move when it is first played. */
export class Repertoire {
  readonly terrain: Terrain;
  private takes: Map<string, Take>;

  /** `moveset` is a key of the course's. */
  constructor(
    readonly creature: Creature,
    readonly course: Course,
    private readonly shared: Takes,
    private moveset: string,
  ) {
    this.terrain = course.terrain;
    this.takes = this.takesOf(moveset);
  }

  /** Fits the clips to other timings, as of a boss's next phase. */
  follow(moveset: string): void {
    if (moveset !== this.moveset) this.takes = this.takesOf(moveset);
    this.moveset = moveset;
  }

  take(name: string): Take {
    return this.takes.get(name) ?? this.fit(name);
  }

  private takesOf(moveset: string): Map<string, Take> {
    const takes = this.shared.get(moveset) ?? new Map<string, Take>();
    this.shared.set(moveset, takes);
    return takes;
  }

  private fit(name: string): Take {
    const clip = this.creature.clips[name];
    if (!clip) throw new Error(`${this.moveset} has no clip named ${name}`);
    const take = new Take(clip, this.course.movesets[this.moveset][name]);
    this.takes.set(name, take);
    return take;
  }
}
