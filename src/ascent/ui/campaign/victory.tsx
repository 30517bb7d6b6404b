import type { Figures } from '../../../shell/game.ts';
import { formatTimePlayed } from '../../../shell/time.ts';
import { useShell } from '../../../shell/ui/context.ts';
import { FigureList } from '../../../shell/ui/menu/figures.tsx';
import { Menu } from '../../../shell/ui/menu/menu.tsx';
import { MenuStack } from '../../../shell/ui/menu/stack.tsx';
import { Levels, QuitToTitle } from '../../../shell/ui/screens/choices.tsx';
import { OpenCredits } from '../../../shell/ui/screens/title.tsx';
import type { Campaign } from '../../campaign/campaign.ts';
import { totalsOf } from '../../campaign/catalogue.ts';
import { Tally } from './badges.tsx';
import { formatGameTime, OpenSplits } from './splits.tsx';
import './victory.css';

/** What follows the last level. */
export function Victory({ campaign }: { campaign: Campaign }) {
  const { text } = useShell();
  const { catalogue, save, id } = campaign;
  const totals = totalsOf(catalogue, save.records);
  const { latest } = save.timer;
  const figures: Figures = [
    [text('progress.played'), formatTimePlayed(save.ticksPlayed)],
    [text('menu.levels'), `${totals.finished} / ${totals.levels}`],
    [text('progress.deaths'), save.deaths],
  ];
  if (latest && id in latest.splits)
    figures.unshift([text(latest.assisted ? 'ascent.assistedRun' : 'ascent.thisRun'), formatGameTime(latest.ticks)]);
  return (
    <MenuStack>
      <Menu title={text('ascent.victory')} kind="compact victory">
        <p>{text('ascent.victoryDetail')}</p>
        <FigureList kind="row" figures={figures} />
        <Tally totals={totals} />
        <Levels />
        <OpenSplits campaign={campaign} save={save} />
        <OpenCredits />
        <QuitToTitle />
      </Menu>
    </MenuStack>
  );
}
