import { useRef } from 'preact/hooks';
import { useLive, useShell } from '../../shell/ui/context.ts';
import type { Campaign } from '../campaign/campaign.ts';
import type { Move } from '../level/rules/movesets.ts';
import { isEnemy, moveOf } from '../sim/fighter.ts';
import type { Fighter } from '../sim/state.ts';

/** The last attack or roll of the knight's, and the last of any enemy's, as a line of ticks. */
export function FrameData({ campaign }: { campaign: Campaign }) {
  const { sim } = campaign;
  return (
    <aside class="frame-data">
      <Timeline campaign={campaign} fighters={() => [sim.knight]} />
      <Timeline campaign={campaign} fighters={() => sim.enemies} />
    </aside>
  );
}

/** Before, during and after the ticks that matter. */
const spansOf = ({ untouchable, phases, length }: Move): number[] =>
  untouchable ? [untouchable[0], untouchable[1] - untouchable[0], length - untouchable[1]] : phases;

function Timeline({ campaign: { course }, fighters }: { campaign: Campaign; fighters: () => Fighter[] }) {
  const { text } = useShell();
  const last = useRef<{ name: string; move: Move; tick: number }>(undefined);
  const shown = useLive(() => {
    const acting = fighters().flatMap((fighter) => {
      const move = moveOf(fighter, course);
      const owner = isEnemy(fighter) ? 'move' : 'action';
      return move?.attack || move?.untouchable
        ? { name: `ashfall.${owner}.${fighter.action}`, move, tick: fighter.actionTick }
        : [];
    });
    last.current = acting.sort((one, other) => one.tick - other.tick).at(0) ?? last.current;
    return last.current;
  }).value;
  if (!shown) return null;
  const { name, move, tick } = shown;
  return (
    <div class="timeline" data-untouchable={move.untouchable !== undefined} style={{ '--played': tick / move.length }}>
      <span>{text(name)}</span>
      <ol>
        {spansOf(move).map((ticks, i) => (
          <li key={i} style={{ flexGrow: ticks }}>
            {ticks}
          </li>
        ))}
      </ol>
    </div>
  );
}
