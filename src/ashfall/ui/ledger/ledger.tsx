import { useSignal } from '@preact/signals';
import { type ComponentChildren, Fragment, type VNode } from 'preact';
import { MENU_BINDINGS } from '../../../shell/input/bindings.ts';
import { useShell } from '../../../shell/ui/context.ts';
import { Choice, Menu } from '../../../shell/ui/menu/menu.tsx';
import { ScrollingList } from '../../../shell/ui/menu/scrolling.tsx';
import { Caps } from '../../../shell/ui/prompt.tsx';
import { Emblem } from '../emblems.tsx';
import './ledger.css';
import './pane.css';

export interface Entry {
  emblem: string;
  name: string;
  /** Stands over the first of a run of entries that have the same. */
  heading?: string;
  /** At the end of its row. */
  note?: ComponentChildren;
  /** In the pane, under its name. */
  detail: ComponentChildren;
  /** In the pane, always in sight. */
  summary?: ComponentChildren;
  /** What it does, for the pane's button. With a verb, a touch on the row only shows it. */
  verb?: ComponentChildren;
  /** Absent where it cannot be done. */
  act?: () => void;
  /** In the place of the row's button. */
  control?: VNode;
}

interface LedgerProps {
  title: string;
  /** Under the title. */
  holdings: ComponentChildren;
  entries: Entry[];
  /** At the bottom of a stack. */
  onLeave?: () => void;
  /** Higher up, in the place of closing it. */
  onBack?: () => void;
}

/** A menu beside a pane that tells of the entry in focus. It keeps to the right, and the knight shows on the left. */
export function Ledger({ title, holdings, entries, onLeave, onBack = onLeave }: LedgerProps) {
  const { text } = useShell();
  const selected = useSignal(0);
  const footer = (
    <>
      {holdings}
      <Pane key={selected.value} entry={entries[selected.value]} />
      {onLeave && <Choice label={text('ashfall.leave')} onChoose={onLeave} />}
    </>
  );
  return (
    <Menu title={title} kind="ledger" onBack={onBack} footer={footer}>
      {entries.map((entry, i) => (
        <Fragment key={i}>
          {entry.heading !== entries[i - 1]?.heading && <h2>{entry.heading}</h2>}
          <Row
            entry={entry}
            selected={i === selected.value}
            onSelect={() => {
              selected.value = i;
            }}
          />
        </Fragment>
      ))}
    </Menu>
  );
}

function Row({ entry, selected, onSelect }: { entry: Entry; selected: boolean; onSelect: () => void }) {
  const { devices } = useShell();
  const { emblem, name, note, verb, act, control } = entry;
  const choose = () => (verb && devices.inHand.value === 'touch') || act?.();
  return (
    <div
      class="entry"
      data-selected={selected}
      data-closed={Boolean(verb) && !act}
      onFocusIn={onSelect}
      onClickCapture={onSelect}
    >
      <Emblem of={emblem} />
      {control ?? (
        <Choice onChoose={choose}>
          <span>{name}</span> <span class="note">{note}</span>
        </Choice>
      )}
    </div>
  );
}

function Pane({ entry: { emblem, name, detail, summary, verb, act } }: { entry: Entry }) {
  const device = useShell().devices.inHand.value;
  return (
    <section class="pane" aria-label={name}>
      <Emblem of={emblem} />
      <ScrollingList>
        <div aria-live="polite">
          <h2>
            <Emblem of={emblem} />
            {name}
          </h2>
          {detail}
        </div>
      </ScrollingList>
      {summary}
      {verb && (
        // The row keeps the focus: keys and a pad do this by choosing it.
        <button
          type="button"
          class="verb"
          tabIndex={-1}
          aria-disabled={!act}
          onMouseDown={(event) => event.preventDefault()}
          onClick={act}
        >
          {act && device !== 'touch' && <Caps sources={MENU_BINDINGS.confirm[device].slice(0, 1)} />}
          {verb}
        </button>
      )}
    </section>
  );
}
