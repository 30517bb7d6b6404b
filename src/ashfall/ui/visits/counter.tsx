// What the screens of a Wayshrine and of the smith share.

import type { Character } from '../../level/character.ts';
import { changesOf } from '../ledger/figures.ts';
import { type Entry, Ledger } from '../ledger/ledger.tsx';
import { Amount, Figures, Holdings } from '../ledger/parts.tsx';
import type { Dealer, Dealing } from './dealer.ts';

interface CounterProps extends Dealing {
  title: string;
  entries: Entry[];
  /** Whose holdings to show, if not the knight's as he is. */
  character?: Character;
  /** It is a visit's first screen, and closing it ends the visit. */
  first?: boolean;
  onBack?: () => void;
}

export function Counter({ dealer, title, entries, character = dealer.character, first, onBack }: CounterProps) {
  return (
    <Ledger
      title={title}
      entries={entries}
      holdings={<Holdings character={character} embers={dealer.campaign.sim.embers} />}
      onLeave={first ? () => dealer.command('leave') : undefined}
      onBack={onBack}
    />
  );
}

export function Changes({ dealer, from = dealer.character, to }: Dealing & { from?: Character; to: Character }) {
  return <Figures figures={changesOf(from, to, dealer.rules)} />;
}

interface Terms {
  verb: string;
  /** Said in the place of a price, where it is not to be had. */
  gone: string;
  /** In the place of striking the deal at once. */
  act?: () => void;
}

/** The parts of an entry that has a price. */
export function offer(dealer: Dealer, deal: string, { verb, gone, act }: Terms): Pick<Entry, 'note' | 'verb' | 'act'> {
  const price = dealer.price(deal);
  if (!price) return { verb: gone };
  const embers = <Amount of="embers" count={price.embers} short={price.embers > dealer.campaign.sim.embers} />;
  const ore = price.ore > 0 && <Amount of="ore" count={price.ore} short={price.ore > dealer.character.ore} />;
  return {
    note: embers,
    verb: (
      <>
        {verb} {embers} {ore}
      </>
    ),
    act: dealer.affords(deal) ? (act ?? (() => dealer.command(deal))) : undefined,
  };
}
