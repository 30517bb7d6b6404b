import type { Post } from '../../level/level.ts';
import { bossName } from '../../level/rules/enemy.ts';
import { type Course, movesetName } from '../course.ts';
import { begin, close, isAlive, kindOf, type Scene } from '../fighter.ts';
import type { Enemy, World } from '../state.ts';
import { isFlagged } from '../world/flags.ts';
import { faltering, partsOf, silence } from './parts.ts';
import { summon } from './summon.ts';

type Stage = Pick<Course, 'level' | 'rules'>;

/** The posts of all the bodies of the boss that has one here. */
export const postsOfBoss = (post: Post, { level, rules }: Stage): Post[] =>
  rules.enemies[post.kind].boss?.partOf
    ? level.enemies.filter(({ kind }) => bossName(kind, rules) === bossName(post.kind, rules))
    : [post];

/** One post for each boss that is dead for good. */
export const slainIn = (world: Pick<World, 'flags'>, stage: Stage): Post[] =>
  stage.level.enemies.filter(
    (post) => stage.rules.enemies[post.kind].boss && isFlagged(world, post) && postsOfBoss(post, stage)[0] === post,
  );

export const isChangingPhase = (enemy: Enemy, course: Course): boolean =>
  enemy.action === kindOf(enemy, course).boss?.phases[enemy.phase - 1]?.move;

/** Takes a boss into its next phase on the tick that its HP falls far enough, whatever it was doing. It costs one of several bodies. */
export function changePhase(boss: Enemy, scene: Scene): void {
  const next = kindOf(boss, scene).boss?.phases[boss.phase];
  if (!next || !isAlive(boss) || boss.hp > boss.maxHp * next.below) return;
  const parts = partsOf(boss, scene.world, scene).filter(isAlive);
  if (parts.length > 1) silence(faltering(parts), scene);
  for (const part of parts) if (isAlive(part)) enterNextPhase(part, scene);
}

function enterNextPhase(boss: Enemy, scene: Scene): void {
  const next = kindOf(boss, scene).boss?.phases[boss.phase];
  if (!next) return;
  boss.phase++;
  boss.taken = 0;
  boss.moveset = movesetName(boss.kind, boss.phase);
  boss.state = 'alert';
  begin(boss, next.move);
  close(boss, scene);
  scene.world.events.push({ type: 'phase', fighter: boss.id });
  next.summons.forEach((kind, i) => {
    const minion = summon(kind, boss, (i % 2 === 0 ? -1 : 1) * scene.rules.encounter.summonedAt, scene);
    if (minion) Object.assign(minion, { master: boss.id, encounter: boss.encounter });
  });
}
