import { useSignal } from '@preact/signals';
import { Choice, Confirm, Menu } from '../../../shell/ui/menu/menu.tsx';
import { useStack } from '../../../shell/ui/menu/stack.tsx';
import { Stepper } from '../../../shell/ui/menu/stepper.tsx';
import { wordFor } from '../../campaign/deals.ts';
import { STATS, type Stat } from '../../level/character.ts';
import type { Entry } from '../ledger/ledger.tsx';
import { Lore } from '../ledger/parts.tsx';
import { useWords } from '../words.ts';
import { Changes, Counter } from './counter.tsx';
import type { Dealing } from './dealer.ts';

const raise = (stat: Stat): string => `raise ${wordFor(stat)}`;

/** Points are moved about on a copy of the knight. Nothing is spent until that is confirmed. */
export function PointsMenu({ dealer }: Dealing) {
  const { text } = useWords();
  const { open, close } = useStack();
  const { stats } = dealer.character;
  const plan = useSignal<Stat[]>([]);
  const planned = dealer.after(...plan.value.map(raise));
  const { mostStat } = dealer.rules.levels;

  const entryOf = (stat: Stat): Entry => {
    const name = text(`ashfall.stat.${stat}`);
    const most = Math.max(stats[stat], Math.min(mostStat, planned.stats[stat] + planned.points));
    const set = (value: number) => {
      plan.value = [...plan.value.filter((other) => other !== stat), ...Array<Stat>(value - stats[stat]).fill(stat)];
    };
    const values = Array.from({ length: most - stats[stat] + 1 }, (_, i) => stats[stat] + i);
    const untouched = plan.value.length === 0;
    return {
      emblem: stat,
      name,
      control: (
        <div data-raised={plan.value.includes(stat)}>
          <Stepper label={name} values={values} value={planned.stats[stat]} show={String} onChange={set} />
        </div>
      ),
      detail: (
        <>
          <Lore line={text(`ashfall.statDetail.${stat}`)} />
          <h3>{text(untouched ? 'ashfall.points.next' : 'ashfall.points.planned')}</h3>
          <Changes dealer={dealer} to={untouched ? dealer.after(raise(stat)) : planned} />
        </>
      ),
    };
  };

  const raised = STATS.filter((stat) => plan.value.includes(stat))
    .map((stat) => `${text(`ashfall.stat.${stat}`)} ${stats[stat]} › ${planned.stats[stat]}`)
    .join(', ');
  const assign = () => {
    const deals = plan.value.map(raise);
    plan.value = [];
    dealer.command(...deals);
    close?.();
  };
  const warning = text('ashfall.points.warning', { raised });
  const question = (
    <Confirm
      question={text('ashfall.points.question')}
      detail={warning}
      answer={text('ashfall.points.answer')}
      onConfirm={assign}
    />
  );
  // The raised figures look as good as spent, so going back must not drop them without a word.
  const parting = (
    <Menu title={text('ashfall.points.question')} kind="question" onBack={close} offersBack={false}>
      <p>{warning}</p>
      <Choice label={text('ashfall.points.answer')} onChoose={assign} />
      <Choice label={text('ashfall.points.keep')} onChoose={close} sound="back" />
    </Menu>
  );
  const confirm: Entry = {
    emblem: 'confirm',
    name: text('ashfall.points.confirm'),
    detail: raised ? <Changes dealer={dealer} to={planned} /> : <Lore line={text('ashfall.points.detail')} />,
    act: raised ? () => open(question) : undefined,
  };
  return (
    <Counter
      dealer={dealer}
      title={text('ashfall.points.title')}
      character={planned}
      entries={[...STATS.map(entryOf), confirm]}
      onBack={raised ? () => open(parting) : undefined}
    />
  );
}
