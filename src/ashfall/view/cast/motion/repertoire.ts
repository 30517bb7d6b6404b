import type { Terrain } from '../../../../core/collision/terrain.ts';
import type { Moveset } from '../../../level/rules/movesets.ts';
import type { Course } from '../../../sim/course.ts';
import type { Creature } from '../creatures.ts';
import { Take } from './take.ts';

/** One kind of fighter's clips, fitted to a course's rules. All fighters of that kind share it. */
export class Repertoire {
  readonly terrain: Terrain;
  private readonly takes: Map<string, Take>;

  constructor(
    readonly creature: Creature,
    moves: Moveset,
    { terrain }: Course,
  ) {
    this.terrain = terrain;
    this.takes = new Map(Object.entries(creature.clips).map(([name, clip]) => [name, new Take(clip, moves[name])]));
  }

  take(name: string): Take {
    const take = this.takes.get(name);
    if (!take) throw new Error(`No clip is named ${name}`);
    return take;
  }
}
