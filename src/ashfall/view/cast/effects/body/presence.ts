import { isElite, isEnemy, kindOf } from '../../../../sim/fighter.ts';
import type { Enemy, Knight, World } from '../../../../sim/state.ts';
import type { Quads } from '../paint/quads.ts';
import { Ailments } from './ailments.ts';
import { Blessing } from './blessing.ts';
import { Burning } from './burning.ts';
import { Burrowing } from './burrowing.ts';
import { Charge } from './charge.ts';
import { Crackle } from './crackle.ts';
import { Fury } from './fury.ts';
import { HealthBar } from './health-bar.ts';
import { Hovering } from './hovering.ts';
import { Intent } from './intent.ts';
import { KindledBlade } from './kindled-blade.ts';
import { Lights } from './lights.ts';
import { Listening } from './listening.ts';
import { Opening } from './opening.ts';
import { Quakes } from './quakes.ts';
import { Scuffs } from './scuffs.ts';
import { Siphon } from './siphon.ts';
import { Smoulder } from './smoulder.ts';
import type { BodyEffect, Subject } from './subject.ts';
import { TEMPERS } from './tempers.ts';
import { Thinning } from './thinning.ts';
import { Trail } from './trail.ts';
import { Voice } from './voice.ts';
import { Warding } from './warding.ts';
import { Zeal } from './zeal.ts';

/** In the order in which they are drawn. */
function effectsOf(subject: Subject): BodyEffect[] {
  const { fighter, course, puppet } = subject;
  const trails = puppet.weapons.map((weapon) => new Trail(subject, weapon));
  const common: BodyEffect[] = [
    new Scuffs(subject),
    new Quakes(subject),
    new Ailments(subject),
    new Lights(subject),
    ...trails,
    new Opening(subject),
  ];
  if (!isEnemy(fighter))
    return [...common, new Burning(subject), new Blessing(subject), new Charge(subject), new Smoulder(subject)];
  const { boss } = kindOf(fighter, course);
  const standing = isElite(fighter, course)
    ? []
    : [boss ? new Fury(subject, TEMPERS[boss.look]) : new HealthBar(subject)];
  if (boss && TEMPERS[boss.look].sings) common.push(new Voice(subject));
  if (boss && TEMPERS[boss.look].blade) common.push(new Smoulder(subject), new KindledBlade(subject));
  if (kindOf(fighter, course).unlit) common.push(new Thinning(subject));
  if (kindOf(fighter, course).counter) common.push(new Warding(subject));
  if (Object.values(kindOf(fighter, course).moves).some(({ charges }) => charges)) common.push(new Crackle(subject));
  if (puppet.find('breath')) common.push(new Siphon(subject));
  if (Object.values(kindOf(fighter, course).moves).some(({ flight }) => flight)) common.unshift(new Hovering(subject));
  const burning = new Burning(subject, boss && TEMPERS[boss.look].remains);
  return [
    ...common,
    burning,
    new Burrowing(subject),
    ...standing,
    new Zeal(subject),
    new Listening(subject),
    new Intent(subject),
  ];
}

/** All that one body shows between waking and sleeping. */
export class Presence {
  private readonly observers: BodyEffect[];
  private readonly painters: BodyEffect[];

  constructor(readonly subject: Subject) {
    const effects = effectsOf(subject);
    this.observers = effects.filter(({ observe }) => observe);
    this.painters = effects.filter(({ draw }) => draw);
    subject.actor.flash.putOut();
  }

  observe(fighter: Enemy | Knight, world: World): void {
    this.subject.follow(fighter);
    this.subject.actor.flash.tick();
    for (const effect of this.observers) effect.observe?.(world);
  }

  draw(quads: Quads, blend: number): void {
    // A frozen body stays on its last tick.
    const played = this.subject.actor.animator.frozen ? 1 : blend;
    for (const effect of this.painters) effect.draw?.(quads, played);
  }
}
