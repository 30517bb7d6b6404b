import { slotsOf } from '../../level/character.ts';
import { isWorn, itemEntry, keepsakeEntries } from '../ledger/items.tsx';
import type { Entry } from '../ledger/ledger.tsx';
import { useWords } from '../words.ts';
import { Counter } from './counter.tsx';
import type { Dealing } from './dealer.ts';

export function GearMenu({ dealer }: Dealing) {
  const words = useWords();
  const { text } = words;
  const { character, rules } = dealer;
  const bearer = { character, rules, words };
  const entryOf = (item: string): Entry => {
    const equip = `equip ${item}`;
    if (!isWorn(item, character))
      return {
        ...itemEntry(item, bearer, dealer.after(equip)),
        verb: text('ashfall.gear.equip'),
        act: () => dealer.command(equip),
      };
    const worn = {
      ...itemEntry(item, bearer),
      note: <span class="worn" role="img" aria-label={text('ashfall.gear.worn')} />,
    };
    if (!character.trinkets.includes(item)) return worn;
    return { ...worn, verb: text('ashfall.gear.remove'), act: () => dealer.command(`remove ${item}`) };
  };
  const owned = Object.keys(slotsOf(rules)).filter((item) => character.owned.includes(item));
  return (
    <Counter
      dealer={dealer}
      title={text('ashfall.gear.title')}
      entries={[...owned.map(entryOf), ...keepsakeEntries(bearer)]}
    />
  );
}
