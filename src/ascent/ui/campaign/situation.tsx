import { titleAt } from '../../../shell/shell.ts';
import { formatTime } from '../../../shell/time.ts';
import { useShell } from '../../../shell/ui/context.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { StarBadge } from './badges.tsx';
import { bestLabel, Target } from './banner.tsx';

/** Over the pause menu's choices: the level, and how the run stands in it. */
export function Situation({ campaign }: { campaign: Campaign }) {
  const shell = useShell();
  const { text } = shell;
  const { sim, course, best, assisted } = campaign;
  const { number, collectible } = course.level;
  const name = titleAt(shell, shell.session.visit.value);
  return (
    <>
      <div class="situation">
        <h2>
          {number > 0 && <small>{text('ascent.level', { number })}</small>} {name}
        </h2>
        <p class="tally">
          <span class="badged">
            {formatTime(sim.clock)}
            {collectible && <StarBadge found={sim.collected} />}
          </span>
          {best > 0 && <span>{`${text(bestLabel(campaign))} ${formatTime(best)}`}</span>}
          {!assisted && <Target campaign={campaign} />}
        </p>
      </div>
      <hr />
    </>
  );
}
