// What follows from a fighter's state and not from an event: the beats of its moves, and its steps.

import { AIR } from '../../core/collision/body.ts';
import { DT, toTicks } from '../../core/ticks.ts';
import { originalOf } from '../level/rules/variants.ts';
import { noiseOf } from '../sim/enemy/noise.ts';
import { isBoss, isLurking, moveOf } from '../sim/fighter.ts';
import type { Enemy, Fighter, Knight } from '../sim/state.ts';
import { type Beat, ticksOf } from './beats.ts';
import type { Creature } from './creatures/creature.ts';
import { creatureOf, enemyBeats } from './enemies.ts';
import { knightBeats, rustleOf } from './knight.ts';
import type { Stage } from './stage.ts';

/** Metres from one of the knight's footfalls to the next, in each stance that has any. */
const PACES: Record<string, number> = { walk: 1.15, sprint: 1.6, block: 0.6, ladder: 0.6, slide: 0.8 };
/** The share of a pace that is taken as walked on setting off, so that the first foot comes down soon. */
const SETTING_OFF = 0.65;
/** An enemy who has not seen the knight groans this often, which gives away an ambush. */
const MUTTER = { every: toTicks(7), apart: toTicks(1.7), cue: { pitch: -6, gain: -8 } };
/** Decibels for each metre, by which a noise in the gloom makes up for most of its distance. */
const CARRIES = 0.8;

/** A fighter as it was a tick ago. */
interface Trail {
  action: string;
  actionTick: number;
  y: number;
  /** Those of its action, each with its tick. */
  beats: [number, Beat][];
  /** The share of a pace. */
  walked: number;
}

export class Fighters {
  /** By id, since a replay's fighters are copies that are made anew as it goes. */
  private readonly trails = new Map<number, Trail>();

  constructor(private readonly stage: Stage) {}

  observe(): void {
    const { stage } = this;
    this.followKnight(stage.world.knight);
    for (const enemy of stage.world.enemies) if (stage.isInEarshot(enemy)) this.followEnemy(enemy);
  }

  private followKnight(knight: Knight): void {
    const { stage } = this;
    const { gear } = stage.world.character;
    const { action, y } = knight;
    const trail = this.trailOf(knight);
    this.keepTime(knight, trail, (attack) =>
      knightBeats(stage.world, originalOf(gear.weapon, stage.course.rules), attack),
    );
    const afoot = action !== 'ladder' && action !== 'slide';
    const metres = afoot ? walkedBy(knight) : Math.abs(y - trail.y);
    trail.y = y;
    if (!treads(trail, action in PACES ? metres / PACES[action] : 0)) return;
    const cue = { gain: action === 'sprint' ? 3 : 0 };
    if (afoot) stage.play(stage.groundUnder(knight), knight, cue);
    else stage.play(action === 'ladder' ? 'rung' : 'scuff');
    stage.play(rustleOf(gear), knight, cue);
  }

  private followEnemy(enemy: Enemy): void {
    const { stage } = this;
    const creature = creatureOf(enemy.kind, stage.course.rules);
    const trail = this.trailOf(enemy);
    this.keepTime(enemy, trail, (attack) => enemyBeats(creature, enemy.action, attack));
    if (treads(trail, enemy.action === 'walk' ? walkedBy(enemy) / creature.pace : 0)) {
      // The larger the body, the deeper and louder its tread.
      const larger = enemy.height - stage.world.knight.height;
      if (!creature.floats) stage.play(stage.groundUnder(enemy), enemy, { pitch: -5 * larger, gain: 6 * larger - 3 });
      stage.play(creature.gait, enemy);
    }
    const due = (stage.world.tick + enemy.id * MUTTER.apart) % MUTTER.every === 0;
    if (due && mutters(enemy, stage)) stage.play(creature.hurt, enemy, MUTTER.cue);
    this.hearUnseen(enemy, creature);
  }

  private hearUnseen(enemy: Enemy, { gait, hurt, unseen }: Creature): void {
    const { stage } = this;
    const { world, course } = stage;
    const noise = noiseOf(enemy, world, course);
    if (!noise) return;
    const metres = Math.hypot(enemy.x - world.knight.x, enemy.y - world.knight.y);
    stage.play((unseen ?? { step: gait, breath: hurt })[noise], enemy, { gain: CARRIES * metres });
  }

  private trailOf(fighter: Fighter): Trail {
    const known = this.trails.get(fighter.id);
    if (known) return known;
    const trail = { action: '', actionTick: 0, y: fighter.y, beats: [], walked: SETTING_OFF };
    this.trails.set(fighter.id, trail);
    return trail;
  }

  /** Plays the beats that the fighter's action has passed since the last tick. */
  private keepTime(fighter: Fighter, trail: Trail, beatsOf: (attack: boolean) => Beat[] | undefined): void {
    const { stage } = this;
    const { action, actionTick } = fighter;
    const move = moveOf(fighter, stage.course);
    const begun = action !== trail.action || actionTick < trail.actionTick;
    if (begun) {
      const beats = beatsOf(move?.attack ?? false) ?? [];
      trail.beats = beats.flatMap((beat) => ticksOf(beat, move).map((tick): [number, Beat] => [tick, beat]));
    }
    // An action is first seen on its tick 0 or 1. One that is first seen later was taken up in the middle.
    const passed = begun && actionTick <= 1 ? -1 : begun ? actionTick - 1 : trail.actionTick;
    trail.action = action;
    trail.actionTick = actionTick;
    for (const [tick, [, sound, cue]] of trail.beats) {
      if (tick > passed && tick <= actionTick)
        stage.play(sound === 'ground' ? stage.groundUnder(fighter) : sound, fighter, cue);
    }
  }
}

const mutters = (enemy: Enemy, { course }: Stage): boolean =>
  enemy.state === 'idle' && !isBoss(enemy, course) && !isLurking(enemy, course);

/** In the last tick. Its own speed leaves out that of a hoist under it. */
const walkedBy = ({ ground, hitStop, vx }: Fighter): number => (ground === AIR || hitStop > 0 ? 0 : Math.abs(vx) * DT);

/** Adds a share of a pace, and says whether a foot comes down. */
function treads(trail: Trail, share: number): boolean {
  trail.walked = share > 0 ? trail.walked + share : SETTING_OFF;
  if (trail.walked < 1) return false;
  trail.walked %= 1;
  return true;
}
