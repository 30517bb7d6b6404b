import { chooseFiles, download } from '../../browser/files.ts';
import { LONGEST_SAVE, type Unreadable } from '../../saves/format.ts';
import type { Slot, SlotState } from '../../saves/slot.ts';
import { levelName, type Shell } from '../../shell.ts';
import { useShell } from '../context.ts';
import { FigureList } from '../menu/figures.tsx';
import { Choice, Confirm, Menu, Opens } from '../menu/menu.tsx';
import { useStack } from '../menu/stack.tsx';
import { begin } from './choices.tsx';

export const WARNINGS: Partial<Record<SlotState, string>> = {
  recovered: 'slot.recoveredDetail',
  damaged: 'slot.damagedDetail',
  newer: 'slot.newerDetail',
};

const LABELS = { empty: 'slot.empty', damaged: 'slot.damaged', newer: 'slot.newer' };

const REFUSALS: Record<Unreadable, string> = {
  damaged: 'import.damaged',
  newer: 'import.newer',
  foreign: 'import.foreign',
};

/** Only a Safari tab on iOS defines this, and sets it false. There, storage is wiped after a week without a visit. */
const inIosTab = (): boolean => (navigator as { standalone?: boolean }).standalone === false;

const figuresOf = (shell: Shell, { data }: Slot<unknown>) =>
  data === undefined ? [] : shell.game.describe(data, shell.text, (id) => levelName(shell, id));

const nameOf = ({ saves, text }: Shell, slot: Slot<unknown>) =>
  text('slot.name', { number: saves.slots.indexOf(slot) + 1 });

export function SlotList() {
  const shell = useShell();
  const { saves, text } = shell;
  const { open } = useStack();
  saves.changes.value;
  const summary = (slot: Slot<unknown>) =>
    slot.data === undefined
      ? text(LABELS[slot.state as keyof typeof LABELS])
      : figuresOf(shell, slot)
          .slice(0, 2)
          .map(([, value]) => value)
          .join(' · ');
  return (
    <Menu title={text('menu.saves')}>
      {saves.slots.map((slot, i) => (
        <Choice key={i} onChoose={() => open(<SlotMenu slot={slot} />)}>
          {nameOf(shell, slot)} <small>{summary(slot)}</small>
        </Choice>
      ))}
      {inIosTab() && <p>{text('slot.ios')}</p>}
    </Menu>
  );
}

/** What a slot holds, and all that can be done with it. While it is being played in, it is the progress screen. */
export function SlotMenu({ slot }: { slot: Slot<unknown> }) {
  const shell = useShell();
  const { saves, session, game, text } = shell;
  saves.changes.value;
  const warning = WARNINGS[slot.state];
  const writable = slot.state !== 'newer';
  const exported = slot.export();
  const campaign = session.visit.value?.campaign;
  const play = () => {
    saves.current = slot;
    begin(shell);
  };
  const erase = (
    <Confirm
      question={text('erase.question')}
      detail={text('erase.detail')}
      answer={text('slot.erase')}
      onConfirm={() => replace(shell, slot, undefined)}
    />
  );
  return (
    <Menu title={session.playing ? text('menu.progress') : nameOf(shell, slot)} kind="compact">
      {warning && <p role="alert">{text(warning)}</p>}
      {slot.data !== undefined && <FigureList kind="list" figures={figuresOf(shell, slot)} />}
      {writable && !session.playing && (
        <Choice label={text(slot.data === undefined ? 'menu.play' : 'menu.continue')} onChoose={play} />
      )}
      {game.menus?.Progress && campaign && slot.data !== undefined && (
        <game.menus.Progress campaign={campaign} save={slot.data} />
      )}
      {exported !== undefined && (
        <Choice
          label={text('slot.export')}
          onChoose={() => download(`${game.saves.game}-save-${saves.slots.indexOf(slot) + 1}.txt`, exported)}
        />
      )}
      {writable && !session.playing && <Import slot={slot} />}
      {writable && exported !== undefined && <Opens label={text('slot.erase')} menu={erase} />}
      {session.playing && inIosTab() && <p>{text('slot.ios')}</p>}
    </Menu>
  );
}

function replace({ saves, session, notice, text }: Shell, slot: Slot<unknown>, data: unknown): void {
  // Leaving comes first, because leaving saves.
  if (session.playing) session.showTitle();
  const done = saves.replace(slot, data);
  if (done && data !== undefined) saves.current = slot;
  notice.value = { line: text(done ? (data === undefined ? 'erase.done' : 'import.done') : 'notice.storageRefused') };
}

function Import({ slot }: { slot: Slot<unknown> }) {
  const shell = useShell();
  const { saves, notice, text } = shell;
  const { open } = useStack();
  const take = async ([file]: File[]) => {
    const start = file.slice(0, LONGEST_SAVE + 4);
    // A file can be gone, or out of reach, by the time that it is read.
    const save = saves.read(await start.text().catch(() => ''));
    if ('fault' in save) notice.value = { line: text(REFUSALS[save.fault]) };
    else if (slot.data === undefined) replace(shell, slot, save.data);
    else {
      open(
        <Confirm
          question={text('import.question')}
          detail={text('import.detail')}
          answer={text('import.answer')}
          onConfirm={() => replace(shell, slot, save.data)}
        />,
      );
    }
  };
  return <Choice label={text('slot.import')} onChoose={() => chooseFiles(take)} />;
}
