import type { Point } from '../../../core/geometry.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { isFlagged } from '../../sim/world/flags.ts';
import { Emblem } from '../emblems.tsx';
import type { Entry } from '../ledger/ledger.tsx';
import { Lore } from '../ledger/parts.tsx';
import { useWords } from '../words.ts';
import { Counter } from './counter.tsx';
import type { Dealing } from './dealer.ts';

/** With their places in the level's list. */
const litIn = ({ sim, course }: Campaign) =>
  [...course.level.wayshrines.entries()].filter(([, shrine]) => isFlagged(sim, shrine));

export function TravelMenu({ dealer }: Dealing) {
  const { text, wayshrineName } = useWords();
  const { campaign } = dealer;
  const entries = litIn(campaign).map(([index, shrine]): Entry => {
    const here = index === campaign.sim.wayshrine;
    return {
      emblem: 'wayshrine',
      name: wayshrineName(shrine),
      detail: (
        <>
          <Chart campaign={campaign} marked={index} />
          <Lore line={text('ashfall.travel.detail')} />
        </>
      ),
      verb: text(here ? 'ashfall.travel.here' : 'ashfall.travel.verb'),
      act: here ? undefined : () => dealer.command(`travel ${index + 1}`),
    };
  });
  return <Counter dealer={dealer} title={text('ashfall.travel.title')} entries={entries} />;
}

/** Metres that a chart shows above and below all that is in the level. */
const MARGIN = 5;

/** The lie of the land, squeezed to fit, with the lit Wayshrines and any Embers that were left behind. */
export function Chart({ campaign, marked }: { campaign: Campaign; marked: number }) {
  const { solids, frame } = campaign.course.level;
  const { bloodstain } = campaign.sim;
  const across = ({ x }: Point) => (100 * (x - frame.left)) / (frame.right - frame.left);
  const down = ({ y }: Point) => (100 * (frame.top + MARGIN - y)) / (frame.top - frame.bottom + 2 * MARGIN);
  const at = (place: Point) => ({ left: `${across(place)}%`, top: `${down(place)}%` });
  const land = solids.map((outline) => `M${outline.map((corner) => `${across(corner)} ${down(corner)}`).join(' ')}z`);
  return (
    <div class="chart" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={land.join('')} />
      </svg>
      {bloodstain && <i style={at(bloodstain)} />}
      {litIn(campaign).map(([index, shrine]) => (
        <span key={index} data-marked={index === marked} style={at(shrine)}>
          <Emblem of="wayshrine" />
        </span>
      ))}
    </div>
  );
}
