import { Choice, Menu } from '../../../shell/ui/menu/menu.tsx';
import { useStack } from '../../../shell/ui/menu/stack.tsx';
import { Prompt } from '../../../shell/ui/prompt.tsx';
import { Emblem } from '../emblems.tsx';
import { figuresOf } from '../ledger/figures.ts';
import type { Entry } from '../ledger/ledger.tsx';
import { Banked, Figures, LoadGauge, Lore, StatList } from '../ledger/parts.tsx';
import { skillsOf } from '../ledger/skills.ts';
import { useWords } from '../words.ts';
import { Changes, Counter, offer } from './counter.tsx';
import type { Dealer, Dealing } from './dealer.ts';
import { GearMenu } from './gear.tsx';
import { PointsMenu } from './points.tsx';
import { ShrineChart, TravelMenu } from './travel.tsx';

export function WayshrineMenu({ dealer }: Dealing) {
  const { text, wayshrineName } = useWords();
  const { open } = useStack();
  const { campaign, character, rules } = dealer;
  const here = campaign.sim.wayshrine;
  const entries: Entry[] = [
    useLevelling(dealer),
    {
      emblem: 'points',
      name: text('ashfall.points.title'),
      note: character.points > 0 && <Banked points={character.points} />,
      detail: (
        <>
          <Lore line={text('ashfall.points.detail')} />
          <StatList stats={character.stats} />
        </>
      ),
      act: () => open(<PointsMenu dealer={dealer} />),
    },
    {
      emblem: 'flask',
      name: text('ashfall.kindle.title'),
      detail: (
        <>
          <Lore line={text('ashfall.kindle.detail')} />
          {dealer.price('kindle') && <Changes dealer={dealer} to={dealer.after('kindle')} />}
        </>
      ),
      ...offer(dealer, 'kindle', { verb: text('ashfall.kindle.verb'), gone: text('ashfall.utmost') }),
    },
    {
      emblem: character.gear.armour,
      name: text('ashfall.gear.title'),
      detail: (
        <>
          <Lore line={text('ashfall.gear.detail')} />
          <Figures figures={figuresOf(character, rules, ['load'])} />
        </>
      ),
      summary: <LoadGauge character={character} rules={rules} />,
      act: () => open(<GearMenu dealer={dealer} />),
    },
    {
      emblem: 'wayshrine',
      name: text('ashfall.travel.title'),
      detail: (
        <>
          <ShrineChart campaign={campaign} marked={here} />
          <Lore line={text('ashfall.travel.detail')} />
        </>
      ),
      act: () => open(<TravelMenu dealer={dealer} />),
    },
  ];
  return (
    <Counter dealer={dealer} title={wayshrineName(campaign.course.level.wayshrines[here])} entries={entries} first />
  );
}

function useLevelling(dealer: Dealer): Entry {
  const { text } = useWords();
  const { open } = useStack();
  const { stats, points } = dealer.character;
  const next = dealer.after('level');
  const skill = skillsOf(dealer.rules).find(({ level }) => level > stats.level);
  const act = () => {
    dealer.command('level');
    if (skill?.level === next.stats.level) open(<SkillLearnt name={skill.name} />);
  };
  // With nothing left to offer, the same press leads on to what the levels were for.
  const onward = points > 0 && !dealer.affords('level');
  return {
    emblem: 'level',
    name: text('ashfall.levelUp.title'),
    detail: (
      <>
        <p class="next-level" key={stats.level}>
          {stats.level} <span>›</span> <strong>{next.stats.level}</strong>
        </p>
        <Lore line={text('ashfall.levelUp.detail')} />
        <dl class="figures">
          <div data-better data-rises>
            <dt>{text('ashfall.points.banked')}</dt>
            <dd>
              <span class="from">{points} › </span>
              {next.points}
            </dd>
          </div>
          {skill && (
            <div>
              <dt>{text('ashfall.skill.next', { level: skill.level })}</dt>
              <dd>{text(`ashfall.skill.${skill.name}`)}</dd>
            </div>
          )}
        </dl>
      </>
    ),
    ...offer(dealer, 'level', { verb: text('ashfall.levelUp.verb'), gone: text('ashfall.utmost'), act }),
    ...(onward && { verb: text('ashfall.points.title'), act: () => open(<PointsMenu dealer={dealer} />) }),
  };
}

function SkillLearnt({ name }: { name: string }) {
  const { text } = useWords();
  const { close } = useStack();
  return (
    <Menu title={text('ashfall.skill.learnt')} kind="question learnt" offersBack={false}>
      <p>
        <Emblem of="level" />
        <strong>{text(`ashfall.skill.${name}`)}</strong>
        <Prompt line={text(`ashfall.skillUse.${name}`)} />
      </p>
      <Choice label={text('menu.continue')} onChoose={close} />
    </Menu>
  );
}
