import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { tryOut } from '../../../shell/imports/importing.ts';
import { KeptLevels } from '../../../shell/imports/screens.tsx';
import { levelName } from '../../../shell/shell.ts';
import { formatTime } from '../../../shell/time.ts';
import { useShell } from '../../../shell/ui/context.ts';
import { Icon } from '../../../shell/ui/icon.tsx';
import { Choice, Menu } from '../../../shell/ui/menu/menu.tsx';
import { begin } from '../../../shell/ui/screens/choices.tsx';
import type { Campaign } from '../../campaign/campaign.ts';
import { actOf, type Listing, totalsOf, unlocked } from '../../campaign/catalogue.ts';
import { MEDALS, medalFor } from '../../campaign/medals.ts';
import { type LevelRecord, NEW_GAME, NO_RECORD, type Save } from '../../campaign/save.ts';
import { actName, actNumber, Postcard } from './acts.tsx';
import { MedalBadge, MedalTime, StarBadge, Tally } from './badges.tsx';
import './level-select.css';

const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

interface Entry {
  id: string;
  listing: Listing;
  record: LevelRecord;
  open: boolean;
}

/** A column for each act, then the practice rooms and the player's own levels. It opens on the save's level. */
export function LevelSelect({ campaign: { catalogue, order }, save = NEW_GAME }: { campaign: Campaign; save?: Save }) {
  const shell = useShell();
  const { text } = shell;
  const open = unlocked(order, save.records);
  const entries = order.map(
    (id): Entry => ({ id, listing: catalogue[id], record: save.records[id] ?? NO_RECORD, open: open.includes(id) }),
  );
  const acts = [...new Set(entries.map(({ listing }) => actOf(listing)))];
  const rooms = Object.keys(catalogue).filter((id) => !order.includes(id));
  const pointedAt = useSignal(save.level);
  const shown = entries.find(({ id }) => id === pointedAt.value);
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => grid.current?.querySelector<HTMLElement>('[aria-current="true"] > .choice')?.focus(), []);

  const column = (act: number) => {
    const levels = entries.filter(({ listing }) => actOf(listing) === act);
    return (
      <section class="act" key={act} data-act={act} data-open={levels[0].open}>
        <header>
          <Postcard act={act} />
          <h2>
            <small>{actNumber(act, text)}</small> {actName(act, text)}
          </h2>
        </header>
        <ol>
          {levels.map((entry) => (
            <li
              key={entry.id}
              aria-current={entry.id === save.level}
              onFocusIn={() => {
                pointedAt.value = entry.id;
              }}
            >
              <Tile {...entry} />
            </li>
          ))}
        </ol>
      </section>
    );
  };
  const footer = (
    <>
      <Tally totals={totalsOf(catalogue, save.records)} />
      <p class="particulars">{shown && <Particulars {...shown} />}</p>
    </>
  );
  return (
    <Menu title={text('menu.levels')} kind="level-select" footer={footer}>
      <div class="acts" ref={grid}>
        {acts.map(column)}
      </div>
      <h2>{text('ascent.practice')}</h2>
      {rooms.map((id) => (
        <Choice key={id} label={levelName(shell, id)} onChoose={() => tryOut(shell, { id })} />
      ))}
      <KeptLevels />
    </Menu>
  );
}

function Tile({ id, listing, record, open }: Entry) {
  const shell = useShell();
  const medal = medalFor(record.best, listing.medals);
  if (!open) {
    return (
      <Choice label={`${listing.number} ${shell.text('ascent.locked')}`}>
        <b>{listing.number}</b>
        <Icon path={LOCK} />
      </Choice>
    );
  }
  return (
    <Choice onChoose={() => begin(shell, id)}>
      <b>{listing.number}</b> <span class="name">{levelName(shell, id)}</span>{' '}
      <span class="winnings">
        <Standing record={record} />
        {medal && <MedalBadge medal={medal} />}
        {listing.hasCollectible && <StarBadge found={record.collected} />}
      </span>
    </Choice>
  );
}

function Standing({ record: { best, assistedBest, skipped } }: { record: LevelRecord }) {
  const { text } = useShell();
  if (best > 0) return <span>{formatTime(best)}</span>;
  if (assistedBest > 0) return <span>{text('ascent.assisted')}</span>;
  return <span>{skipped ? text('ascent.skipped') : '–'}</span>;
}

/** What there is no room for on a tile. */
function Particulars({ listing: { medals }, record, open }: Entry) {
  const { text } = useShell();
  if (!open) return text('ascent.lockedDetail');
  return (
    <>
      {medals && MEDALS.map((medal) => <MedalTime key={medal} medal={medal} ticks={medals[medal]} />)}
      {record.assistedBest > 0 && <span>{`${text('ascent.assistedBest')}: ${formatTime(record.assistedBest)}`}</span>}
    </>
  );
}
