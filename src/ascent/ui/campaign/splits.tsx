// The whole-game timer as the player sees it: in the HUD, and as a table.

import { TICKS_PER_SECOND } from '../../../core/ticks.ts';
import { download } from '../../../shell/browser/files.ts';
import { levelName } from '../../../shell/shell.ts';
import { formatTime, formatTimePlayed } from '../../../shell/time.ts';
import { useClock, useLive, useShell } from '../../../shell/ui/context.ts';
import { Choice, Menu, Opens } from '../../../shell/ui/menu/menu.tsx';
import type { Campaign } from '../../campaign/campaign.ts';
import type { Save } from '../../campaign/save.ts';
import { liveSplitFile } from './live-split.ts';
import './splits.css';

const HOUR = 3600 * TICKS_PER_SECOND;

/** As `formatTime`, with hours once there are any: `1:07:25.50`. */
export const formatGameTime = (ticks: number): string =>
  ticks < HOUR ? formatTime(ticks) : formatTimePlayed(ticks) + formatTime(ticks).slice(-'.00'.length);

/** Ahead and behind differ by their sign as well as their colour. */
function Lead({ split, best }: { split?: number; best?: number }) {
  if (split === undefined || best === undefined || split === best) return null;
  const gap = formatGameTime(Math.abs(split - best)).replace(/^0:0?/, '');
  return <span data-ahead={split < best}>{`${split < best ? '−' : '+'}${gap}`}</span>;
}

/** The time of the run, and its last split against the best run's. */
export function GameTimer({ campaign: { state, before, order, catalogue } }: { campaign: Campaign }) {
  const { text } = useShell();
  const { timer } = state;
  const time = useClock<HTMLElement>(() => timer.latest?.ticks ?? 0, formatGameTime);
  const assisted = useLive(() => timer.latest?.assisted).value;
  const last = useLive(() => order.findLast((id) => timer.latest?.splits[id] !== undefined)).value;
  const split = last && timer.latest?.splits[last];
  return (
    <dl class="game-timer">
      <dt>{text(assisted ? 'ascent.assistedRun' : 'ascent.wholeGame')}</dt>
      <dd ref={time} />
      {last && typeof split === 'number' && (
        <>
          <dt>{text('ascent.level', { number: catalogue[last].number })}</dt>
          <dd>
            {formatGameTime(split)} <Lead split={split} best={before.timer.best[last]} />
          </dd>
        </>
      )}
    </dl>
  );
}

interface Props {
  campaign: Campaign;
  save: Save;
}

export function OpenSplits(props: Props) {
  return <Opens label={useShell().text('ascent.splits')} menu={<Splits {...props} />} />;
}

function Splits({ campaign: { order, catalogue }, save: { timer } }: Props) {
  const shell = useShell();
  const { text } = shell;
  const { latest, best } = timer;
  const levels = order.map((id) => ({ id, name: levelName(shell, id) }));
  const time = (ticks: number | undefined) => (ticks === undefined ? '–' : formatGameTime(ticks));
  const exportFile = () => download('ascent-splits.lss', liveSplitFile(timer, levels));
  const footer = <Choice label={text('ascent.exportSplits')} onChoose={exportFile} />;
  return (
    <Menu title={text('ascent.splits')} kind="prose splits" footer={footer}>
      <p>{text('ascent.splitsDetail')}</p>
      <table aria-label={text('ascent.splits')}>
        <thead>
          <tr>
            <td />
            <th scope="col">{text(latest?.assisted ? 'ascent.assistedRun' : 'ascent.thisRun')}</th>
            <td />
            <th scope="col">{text('ascent.bestRun')}</th>
          </tr>
        </thead>
        <tbody>
          {levels.map(({ id, name }) => (
            <tr key={id}>
              <th scope="row">{`${catalogue[id].number}. ${name}`}</th>
              <td>{time(latest?.splits[id])}</td>
              <td>
                <Lead split={latest?.splits[id]} best={best[id]} />
              </td>
              <td>{time(best[id])}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Menu>
  );
}
