// Enemies and gear to order, in any level that is no part of a save.

import { useSignal } from '@preact/signals';
import { levelName } from '../../../shell/shell.ts';
import { Coached } from '../../../shell/ui/coached.tsx';
import { useShell } from '../../../shell/ui/context.ts';
import { Choice, Menu } from '../../../shell/ui/menu/menu.tsx';
import { Stepper } from '../../../shell/ui/menu/stepper.tsx';
import { foesByArea, type Listing } from '../../campaign/areas.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { hindranceTo, MOST_SUMMONED } from '../../campaign/summons.ts';
import type { Gear } from '../../level/character.ts';

const COUNTS = [1, 2, 3, 4, 5, 6];

export function TrainingMenu({ campaign }: { campaign: Campaign }) {
  const { session, notice, text } = useShell();
  const { weapons, shields, armours } = campaign.course.rules;
  const gear = useSignal({ ...campaign.sim.character.gear });
  const command = (name: string) => session.visit.value?.recorder.command(name);
  const reset = () => {
    command('reset');
    session.resume();
  };
  const summon = (kind: string, count: number) => {
    const excuses = {
      noRoom: text('ashfall.gym.noRoom', { enemy: text(`ashfall.enemy.${kind}`) }),
      tooMany: text('ashfall.gym.tooMany', { most: MOST_SUMMONED }),
    };
    for (let i = 0; i < count; i++) {
      const hindrance = hindranceTo(kind, campaign.sim, campaign.course);
      if (hindrance) notice.value = { line: excuses[hindrance] };
      else command(`summon ${kind}`);
    }
    session.resume();
  };
  const slot = (name: keyof Gear, items: object) => (
    <Stepper
      label={text(`ashfall.slot.${name}`)}
      values={Object.keys(items)}
      value={gear.value[name]}
      show={(item) => text(`ashfall.item.${item}`)}
      onChange={(item) => {
        command(`equip ${item}`);
        gear.value = { ...campaign.sim.character.gear };
      }}
    />
  );
  return (
    <Menu title={text('ashfall.gym.title')} kind="form gym">
      <Summoning campaign={campaign} onSummon={summon} />
      <Choice label={text('ashfall.gym.reset')} onChoose={reset} />
      {slot('weapon', weapons)}
      {slot('shield', shields)}
      {slot('armour', armours)}
      <Coached part="Aids" />
    </Menu>
  );
}

function Summoning({ campaign, onSummon }: { campaign: Campaign; onSummon(kind: string, count: number): void }) {
  const shell = useShell();
  const { text, content } = shell;
  const foes = foesByArea(content.value.catalogue as Record<string, Listing>, campaign.course.rules);
  const areas = Object.keys(foes);
  const order = useSignal({ area: areas[0], kind: foes[areas[0]][0], count: 1 });
  const { area, kind, count } = order.value;
  const change = (changes: Partial<typeof order.value>) => {
    order.value = { ...order.value, ...changes };
  };
  return (
    <>
      <Stepper
        label={text('ashfall.area')}
        values={areas}
        value={area}
        show={(id) => levelName(shell, id)}
        onChange={(id) => id === area || change({ area: id, kind: foes[id][0] })}
      />
      <Stepper
        label={text('ashfall.gym.enemy')}
        values={foes[area]}
        value={kind}
        show={(name) => text(`ashfall.enemy.${name}`)}
        onChange={(name) => change({ kind: name })}
      />
      <Stepper
        label={text('ashfall.gym.count')}
        values={COUNTS}
        value={count}
        show={String}
        onChange={(many) => change({ count: many })}
      />
      <Choice label={text('ashfall.gym.summon')} onChoose={() => onSummon(kind, count)} />
    </>
  );
}
