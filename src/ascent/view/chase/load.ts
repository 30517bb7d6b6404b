import type { Chase } from '../../level/level.ts';
import { isChased } from '../../sim/chase.ts';
import type { Course } from '../../sim/course.ts';
import type { Boss } from './boss.ts';
import type { Pursuer } from './pursuer.ts';

const BOSSES: Record<Chase['boss'], () => Promise<{ BOSS: Boss }>> = {
  maw: () => import('./bosses/maw.ts'),
  ram: () => import('./bosses/ram.ts'),
  owl: () => import('./bosses/owl.ts'),
  roc: () => import('./bosses/roc.ts'),
  wyrm: () => import('./bosses/wyrm.ts'),
};

/** Only a level with a chase downloads the code that paints one, and only its own boss. */
export async function loadChase(course: Course): Promise<Pursuer | undefined> {
  if (!isChased(course)) return undefined;
  const [{ Pursuer }, { BOSS }] = await Promise.all([import('./pursuer.ts'), BOSSES[course.level.chase.boss]()]);
  return new Pursuer(course, BOSS);
}
