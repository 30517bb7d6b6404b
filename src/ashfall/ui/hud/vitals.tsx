import { useSignalEffect } from '@preact/signals';
import { TICKS_PER_SECOND } from '../../../core/ticks.ts';
import { useEventCount, useLive, useShell } from '../../../shell/ui/context.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { Rematch } from '../../campaign/rematch.ts';
import { FULL_METER } from '../../sim/combat/statuses.ts';
import { moveOf } from '../../sim/fighter.ts';
import type { Fighter } from '../../sim/state.ts';
import { isInGloom, isLowOnFuel, isRefuelling, lanternBurns } from '../../sim/world/light.ts';
import { Emblem } from '../emblems.tsx';
import { Banked } from '../ledger/parts.tsx';
import { useWords } from '../words.ts';
import { Bar } from './bar.tsx';
import type { Chronicle } from './chronicle.ts';
import { Stopwatch } from './stopwatch.tsx';

/** All that the HUD says of the knight. */
export function Vitals({ campaign, chronicle }: { campaign: Campaign; chronicle: Chronicle }) {
  const { text } = useShell();
  const { sim: world, course } = campaign;
  const useRefusals = (what: string) =>
    useEventCount(() => world.events.some((event) => event.type === 'refused' && event.lacking === what)).value;
  const tired = useRefusals('stamina');
  const dry = useRefusals('flask');
  const maxHp = useLive(() => world.knight.maxHp).value;
  const maxStamina = useLive(() => world.knight.maxStamina).value;
  const points = useLive(() => world.character.points).value;
  const flasks = useLive(() => world.knight.flasks).value;
  const charges = useLive(() => world.knight.build.flasks).value;
  useChargeRing(campaign);
  return (
    <header class="vitals">
      <Bar kind="health" label={text('ashfall.health')} most={maxHp} read={() => world.knight.hp} />
      <Bar
        kind="stamina"
        label={text('ashfall.stamina')}
        most={maxStamina}
        read={() => world.knight.stamina}
        refusals={tired}
      />
      <div class="purse">
        <span
          class="flasks"
          key={dry}
          data-refused={dry > 0}
          role="img"
          aria-label={text('ashfall.flasks', { flasks, charges })}
        >
          {Array.from({ length: charges }, (_, i) => (
            <i key={i} data-full={i < flasks} />
          ))}
        </span>
        <Lantern campaign={campaign} />
        {points > 0 && <Banked points={points} />}
        {campaign instanceof Rematch ? <Stopwatch rematch={campaign} /> : <Embers chronicle={chronicle} />}
      </div>
      <Meters statuses={course.rules.statuses} fighter={() => world.knight} />
    </header>
  );
}

function Embers({ chronicle: { counted, gain } }: { chronicle: Chronicle }) {
  const { text, number } = useWords();
  return (
    <>
      <p class="embers" title={text('ashfall.embers')}>
        {number(counted.value)}
      </p>
      {gain.value > 0 && (
        <p class="gain" key={gain.value}>
          +{number(gain.value)}
        </p>
      )}
    </>
  );
}

type Flow = 'filling' | 'empty' | 'low' | 'draining' | 'steady';

const FLOW_WORDS: Partial<Record<Flow, string>> = {
  filling: 'ashfall.fuel.filling',
  empty: 'ashfall.fuel.empty',
  low: 'ashfall.fuel.low',
};

function flowOf({ sim: world, course }: Campaign): Flow {
  const { knight } = world;
  if (knight.fuel < knight.build.fuel && isRefuelling(world, course)) return 'filling';
  if (knight.fuel === 0) return 'empty';
  if (!isInGloom(world, course)) return 'steady';
  return isLowOnFuel(knight, course) ? 'low' : 'draining';
}

/** Shown while it burns, and until it has been filled again. It is longer in an area that has gloom. */
function Lantern({ campaign }: { campaign: Campaign }) {
  const { text } = useShell();
  const { sim: world, course } = campaign;
  const flow = useLive(() => flowOf(campaign)).value;
  const vital = course.level.glooms.length > 0;
  const word = vital && FLOW_WORDS[flow];
  const burns = useLive(() => lanternBurns(world, course)).value;
  const left = useLive(() => Math.ceil(world.knight.fuel / TICKS_PER_SECOND)).value;
  const most = useLive(() => Math.ceil(world.knight.build.fuel / TICKS_PER_SECOND)).value;
  if (!burns && left >= most) return null;
  return (
    <div class="lantern" data-burns={burns} data-vital={vital} data-flow={flow}>
      <Emblem of="lantern" />
      <Bar
        kind="fuel"
        label={text('ashfall.figure.fuel')}
        most={most}
        read={() => Math.ceil(world.knight.fuel / TICKS_PER_SECOND)}
        notches={vital ? [course.rules.gloom.low] : []}
      />
      <span class="flow" role="status">
        {word && text(word)}
      </span>
    </div>
  );
}

/** Only those that are not empty are shown. */
export function Meters({ statuses, fighter }: { statuses: object; fighter: () => Fighter }) {
  return (
    <div class="meters">
      {Object.keys(statuses).map((status) => (
        <Meter key={status} status={status} fighter={fighter} />
      ))}
    </div>
  );
}

function Meter({ status, fighter }: { status: string; fighter: () => Fighter }) {
  const label = useShell().text(`ashfall.hazard.${status}`);
  const affliction = () => fighter().afflictions.find((one) => one.status === status);
  const stage = useLive(() => affliction() && (affliction()?.lastsFor ? 'holding' : 'building')).value;
  if (!stage) return null;
  return (
    <div class="status" data-stage={stage}>
      <Bar kind={status} label={label} most={FULL_METER} read={() => affliction()?.meter ?? 0} />
      <span aria-hidden="true">{label}</span>
    </div>
  );
}

/** The style sheet draws `--charge` round the heavy attack's touch control. */
function useChargeRing({ sim: world, course }: Campaign): void {
  const charge = useLive(() => {
    const { knight } = world;
    return knight.action === 'charge' ? knight.actionTick / (moveOf(knight, course)?.length ?? 1) : 0;
  });
  useSignalEffect(() => {
    document.querySelector<HTMLElement>('.glass')?.style.setProperty('--charge', String(charge.value));
  });
}
