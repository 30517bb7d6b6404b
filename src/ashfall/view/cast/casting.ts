import { hash } from '../../art/kit/noise.ts';
import type { Gear } from '../../level/character.ts';
import { originalOf } from '../../level/rules/variants.ts';
import type { Course } from '../../sim/course.ts';
import { wholeOf } from '../../sim/enemy/parts.ts';
import { isEnemy } from '../../sim/fighter.ts';
import type { Fighter } from '../../sim/state.ts';
import type { Sight } from '../stage/sight.ts';
import { Actor, type Role } from './actor.ts';
import type { Crowd } from './bodies/crowd.ts';
import type { Model } from './bodies/model.ts';
import { assemble, dye } from './bodies/outfit.ts';
import { bodiesOf } from './bodies/wardrobe.ts';
import { CREATURES, type Creature } from './creatures.ts';
import type { Quirks } from './motion/animator.ts';

export interface Theatre {
  course: Course;
  models: Readonly<Record<string, Model>>;
  crowd: Crowd;
}

/** All who play one kind of fighter. */
interface Company extends Role {
  /** Actors who are free to take the next fighter that comes into view. */
  resting: Actor[];
  /** What the knight wears in it. */
  gear: Gear;
}

/** Enemies who come into view one after another stand at different z. */
const LANES = [0.07, -0.21, 0.21, -0.07];

/** The bodies of one boss crowd the knight and each other, so the broader stand further back, and hide no one. */
const rankOf = ({ halfWidth }: Fighter): number => Math.min(-halfWidth, 0.55 - halfWidth * 2.5);

const sameGear = (one: Gear, other: Gear): boolean =>
  one.weapon === other.weapon && one.shield === other.shield && one.armour === other.armour;

/** Gives an actor to each fighter in view. A level makes no more of a kind than are ever in view at once. */
export class Casting {
  /** By fighter id. */
  readonly actors: (Actor | undefined)[] = [];
  readonly course: Course;
  /** By kind. */
  private readonly companies = new Map<string, Company>();
  private hired = 0;

  constructor(private readonly theatre: Theatre) {
    this.course = theatre.course;
  }

  /** Undefined while the fighter's body has yet to arrive. */
  cast(fighter: Fighter, gear: Gear): Actor | undefined {
    const company = this.companyOf(fighter, gear);
    if (this.actors[fighter.id]?.role !== company) {
      this.dismiss(fighter.id);
      if (company)
        this.actors[fighter.id] = company.resting.pop() ?? new Actor(fighter, company, this.quirksOf(fighter));
    }
    return this.actors[fighter.id];
  }

  /** Whoever has this id next appears at once, with no blend from before. */
  dismiss(id: number): void {
    const actor = this.actors[id];
    if (!actor) return;
    actor.sleep();
    this.companies.get(actor.role.kind)?.resting.push(actor);
    this.actors[id] = undefined;
  }

  dismissFrom(firstId: number): void {
    for (let id = firstId; id < this.actors.length; id++) this.dismiss(id);
  }

  /** Draws the actors, as last posed, who could show in the picture. */
  draw(sight: Sight): void {
    for (const actor of this.actors)
      if (actor && !actor.dozing && actor.skin.isIn(sight)) this.theatre.crowd.add(actor.skin);
  }

  dispose(): void {
    for (const { model } of this.companies.values()) this.theatre.crowd.forget(model);
  }

  private quirksOf(fighter: Fighter): Quirks {
    if (!isEnemy(fighter)) return { lane: 0, idlePhase: 0 };
    const lane = wholeOf(fighter, this.course) ? rankOf(fighter) : LANES[this.hired % LANES.length];
    return { lane, idlePhase: hash(++this.hired) * 600 };
  }

  private bodyOf(fighter: Fighter): string {
    return isEnemy(fighter) ? originalOf(fighter.kind, this.course.rules) : fighter.kind;
  }

  private companyOf(fighter: Fighter, gear: Gear): Company | undefined {
    const { kind } = fighter;
    const creature = CREATURES[originalOf(isEnemy(fighter) ? kind : gear.weapon, this.course.rules)];
    const present = this.companies.get(kind);
    if (present && present.creature === creature && (isEnemy(fighter) || sameGear(present.gear, gear))) return present;
    const arrived = bodiesOf(this.bodyOf(fighter), gear).every((name) => name in this.theatre.models);
    if (arrived) return this.form(fighter, creature, gear);
    // Until all of his next gear has arrived, the knight makes its moves in his last.
    return !present || present.creature === creature ? present : this.form(fighter, creature, present.gear);
  }

  /** Replaces the company of the fighter's kind, if there is one. */
  private form(fighter: Fighter, creature: Creature, gear: Gear): Company {
    const { id, kind } = fighter;
    const { course, models, crowd } = this.theatre;
    this.dismiss(id);
    const last = this.companies.get(kind);
    if (last) crowd.forget(last.model);
    const parts = bodiesOf(this.bodyOf(fighter), gear).map((name) => models[name]);
    const whole = parts.length > 1 ? assemble(parts) : parts[0];
    const tint = isEnemy(fighter) && course.rules.enemies[kind].tint;
    const model = tint ? dye(whole, tint) : whole;
    const company = { kind, model, creature, course, takes: new Map(), resting: [], gear: { ...gear } };
    this.companies.set(kind, company);
    return company;
  }
}
