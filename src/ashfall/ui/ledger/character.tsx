import type { Campaign } from '../../campaign/campaign.ts';
import { useWords } from '../words.ts';
import { figuresOf } from './figures.ts';
import { itemEntry, keepsakeEntries } from './items.tsx';
import { type Entry, Ledger } from './ledger.tsx';
import { Figures, Holdings, Lore, StatList } from './parts.tsx';
import { skillsOf } from './skills.ts';

/** The knight as he stands: to read, not to change. */
export function CharacterMenu({ campaign: { sim, course } }: { campaign: Campaign }) {
  const words = useWords();
  const { text } = words;
  const { character, embers } = sim;
  const { rules } = course;
  const bearer = { character, rules, words };
  const stats: Entry = {
    emblem: 'vigor',
    name: text('ashfall.character.stats'),
    detail: (
      <>
        <StatList stats={character.stats} />
        <Figures figures={figuresOf(character, rules, ['body', 'load'])} />
      </>
    ),
  };
  const skills: Entry = {
    emblem: 'level',
    name: text('ashfall.character.skills'),
    detail: skillsOf(rules).map(({ name, level }) => (
      <div key={name}>
        <h3>{text(`ashfall.skill.${name}`)}</h3>
        <Lore
          line={level > character.stats.level ? text('ashfall.skill.at', { level }) : text(`ashfall.skillUse.${name}`)}
        />
      </div>
    )),
  };
  const worn = [...Object.values(character.gear), ...character.trinkets].map((item) => itemEntry(item, bearer));
  return (
    <Ledger
      title={text('ashfall.character.title')}
      holdings={<Holdings character={character} embers={embers} />}
      entries={[stats, skills, ...worn, ...keepsakeEntries(bearer)]}
    />
  );
}
