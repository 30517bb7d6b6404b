// A beaten boss fought again, by the save's knight. Of the save it changes only the best time.

import { assistCommands } from '../../core/assists.ts';
import { freePlace, groundBelow } from '../../core/collision/probe.ts';
import { grow } from '../../core/geometry.ts';
import type { InputFrame } from '../../core/input.ts';
import { clamp } from '../../core/maths.ts';
import { arenaAt, FLOOR_MARGIN } from '../level/arena.ts';
import type { Level, Post, Waking } from '../level/level.ts';
import { moodNear } from '../level/mood-near.ts';
import { bossName } from '../level/rules/enemy.ts';
import type { Rules } from '../level/rules/rules.ts';
import { sizeOf, terrainOf } from '../level/terrain.ts';
import { postsOfBoss, slainIn } from '../sim/enemy/boss.ts';
import { isAlive, isGone } from '../sim/fighter.ts';
import { flag, meeting } from '../sim/world/flags.ts';
import { Campaign } from './campaign.ts';
import { wearable } from './journey.ts';
import type { Save } from './save.ts';

/** Metres ahead of the boss at which the knight wakes, and how far over or under him the ground there may be. */
const CORNER = { across: 7, up: 3 };

/** A slower game plays out the same, so only a rematch, whose time it flatters, is told of it. */
const PACES = assistCommands<{ slow: boolean }>({ slow: [false, true] });

const NEW_BOUT = { ticks: 0, won: false, assisted: false, record: false };

/** The posts of the bosses in an area that can be fought again. On a new journey he has beaten them all before. */
export function rematchesIn(level: Level, rules: Rules, save: Save, area: string): Post[] {
  const flags = save.renewals ? level.enemies.map(({ key }) => key) : (save.flags[area] ?? []);
  return slainIn({ flags }, { level, rules }).filter((post) => arenaAt(post, level) >= 0);
}

/** Far enough inside the gates for them to seal at once. */
function cornerOf(post: Post, level: Level, rules: Rules): Waking {
  const { left, right } = grow(level.arenas[arenaAt(post, level)], -rules.encounter.gateClearance - FLOOR_MARGIN);
  const terrain = terrainOf(level, rules);
  const x = clamp(post.x + post.facing * CORNER.across, left, right);
  const y = groundBelow(terrain, x, post.y + CORNER.up, 2 * CORNER.up);
  const place = (y !== undefined && freePlace(terrain, { x, y }, sizeOf(rules.knight))) || post;
  return { x: place.x, y: place.y, mood: moodNear(level, post) };
}

export class Rematch extends Campaign {
  override readonly resumed = true;
  /** The name that it goes by. */
  readonly boss: string;
  readonly pace = { slow: false };
  /** Its ticks stop when either falls. An assist keeps them from being a record. */
  bout = { ...NEW_BOUT };
  best: number | undefined;

  constructor(
    level: Level,
    rules: Rules,
    save: Save,
    private readonly post: Post,
  ) {
    const character = wearable(save.character ?? level.character, { rules });
    const enemies = postsOfBoss(post, { level, rules });
    const ring = { ...level, spawn: cornerOf(post, level, rules), character, enemies };
    const unpaid = Object.fromEntries(
      Object.entries(rules.enemies).map(([name, kind]) => [name, { ...kind, embers: 0 }]),
    );
    super({ ...ring, embers: 0, pickups: [], goals: [], hints: [] }, { ...rules, enemies: unpaid }, { save });
    this.boss = bossName(post.kind, rules);
    this.best = save.rematches?.[this.boss];
    this.faceBoss();
  }

  override get milestone(): boolean {
    return this.bossFell;
  }

  override get save(): Save {
    const { before, best, boss } = this;
    return best === undefined ? before : { ...before, rematches: { ...before.rematches, [boss]: best } };
  }

  private get bossFell(): boolean {
    const bodies = this.course.level.enemies.length;
    return this.sim.events.some((event) => event.type === 'death' && event.fighter > 0 && event.fighter <= bodies);
  }

  override step(input: InputFrame): void {
    super.step(input);
    const { sim, course } = this;
    if (sim.cycle === 0) this.faceBoss();
    else if (!this.bout.won) this.keepTime();
    if (isAlive(sim.knight) && sim.enemies.every((enemy) => enemy.summoned || isGone(enemy, course)))
      sim.finished = true;
  }

  override command(name: string): void {
    Object.assign(this.pace, PACES[name]);
    super.command(name);
  }

  private keepTime(): void {
    const { bout, sim } = this;
    bout.won = this.bossFell;
    if (!bout.won && !isAlive(sim.knight)) return;
    bout.ticks = sim.cycle;
    bout.assisted ||= sim.assists.damage !== 100 || sim.assists.parry !== 100 || this.pace.slow;
    bout.record = bout.won && !bout.assisted && bout.ticks < (this.best ?? Number.POSITIVE_INFINITY);
    if (bout.record) this.best = bout.ticks;
  }

  /** At the start of each bout. They have met, so there is no entrance. */
  private faceBoss(): void {
    const { sim, post, course } = this;
    for (const body of course.level.enemies) flag(sim, meeting(body));
    sim.knight.facing = -post.facing;
    // After a win that he did not outlive, he wakes to its results.
    if (!sim.enemies.every((enemy) => isGone(enemy, course))) this.bout = { ...NEW_BOUT };
  }
}

/** `challenge` is the key of the boss to fight again. */
export function startCampaign(
  level: Level,
  rules: Rules,
  { id, save, challenge }: { id: string; save?: Save; challenge?: string },
): Campaign {
  const post = save && rematchesIn(level, rules, save, id).find(({ key }) => key === challenge);
  return save && post ? new Rematch(level, rules, save, post) : new Campaign(level, rules, { id, save });
}
