import { useLive } from '../../../shell/ui/context.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { bossName } from '../../level/rules/enemy.ts';
import { isChangingPhase } from '../../sim/enemy/boss.ts';
import { faltering, partsOf } from '../../sim/enemy/parts.ts';
import { isAlive, isBoss, isElite, kindOf } from '../../sim/fighter.ts';
import type { Enemy } from '../../sim/state.ts';
import { useWords } from '../words.ts';
import { Bar } from './bar.tsx';
import { Meters } from './vitals.tsx';

/** Ticks for which the empty bar stays. */
const LINGERS = 90;

/** For the first boss or elite who is in the fight. A notch marks each change of phase. */
export function BossBar({ campaign }: { campaign: Campaign }) {
  const { sim, course } = campaign;
  const boss = useLive(() => {
    const foe = sim.enemies.find(
      (enemy) =>
        enemy.state !== 'idle' &&
        (isAlive(enemy) || enemy.actionTick < LINGERS) &&
        (isBoss(enemy, course) || isElite(enemy, course)),
    );
    return foe && partsOf(foe, sim, course)[0];
  }).value;
  return boss ? <BarOf key={boss} boss={boss} campaign={campaign} /> : null;
}

function BarOf({ boss, campaign: { sim, course } }: { boss: Enemy; campaign: Campaign }) {
  const { text, optional } = useWords();
  const parts = partsOf(boss, sim, course);
  const changing = useLive(() => parts.some((part) => isAlive(part) && isChangingPhase(part, course))).value;
  // The cry is for the part that has just been lost. A boss may have one for each change of phase.
  const [mourned = boss] = parts.filter((part) => !isAlive(part)).sort((a, b) => a.actionTick - b.actionTick);
  const cry = optional(`ashfall.cry.${mourned.kind}.${boss.phase}`) ?? optional(`ashfall.cry.${mourned.kind}`);
  const name = text(`ashfall.enemy.${bossName(boss.kind, course.rules)}`);
  return (
    <section class="boss">
      {changing && <p class="cry">{cry}</p>}
      <h2>{name}</h2>
      <Meters statuses={course.rules.statuses} fighter={() => faltering(parts)} />
      <Bar
        kind="health"
        label={name}
        most={boss.maxHp}
        read={() => faltering(parts).hp}
        notches={kindOf(boss, course).boss?.phases.map(({ below }) => below)}
      />
      {parts.length > 1 && (
        <ul class="parts">
          {parts.map((part) => (
            <Part key={part.id} part={part} parts={parts} />
          ))}
        </ul>
      )}
    </section>
  );
}

function standingOf(part: Enemy, parts: Enemy[]): string {
  if (!isAlive(part)) return 'silenced';
  return part.taken > 0 && faltering(parts) === part ? 'faltering' : 'sound';
}

/** Its name is marked if it is the next to be silenced, and struck out once it has been. */
function Part({ part, parts }: { part: Enemy; parts: Enemy[] }) {
  const { text } = useWords();
  const standing = useLive(() => standingOf(part, parts)).value;
  return <li data-standing={standing}>{text(`ashfall.enemy.${part.kind}`)}</li>;
}
