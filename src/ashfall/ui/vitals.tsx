import { useSignalEffect } from '@preact/signals';
import { useEventCount, useLive, useShell } from '../../shell/ui/context.ts';
import type { Campaign } from '../campaign/campaign.ts';
import { FULL_METER } from '../sim/combat/statuses.ts';
import { moveOf } from '../sim/fighter.ts';
import type { Fighter } from '../sim/state.ts';
import { Bar } from './bar.tsx';

/** All that the HUD says of the knight. */
export function Vitals({ campaign }: { campaign: Campaign }) {
  const { text } = useShell();
  const { sim: world, course } = campaign;
  const useRefusals = (what: string) =>
    useEventCount(() => world.events.some((event) => event.type === 'refused' && event.lacking === what)).value;
  const tired = useRefusals('stamina');
  const dry = useRefusals('flask');
  const embers = useLive(() => world.embers).value;
  const flasks = useLive(() => world.knight.flasks).value;
  const { charges } = course.rules.flask;
  useChargeRing(campaign);
  return (
    <header class="vitals">
      <Bar kind="health" label={text('ashfall.health')} most={world.knight.maxHp} read={() => world.knight.hp} />
      <Bar
        kind="stamina"
        label={text('ashfall.stamina')}
        most={world.knight.maxStamina}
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
        <p class="embers" key={embers} title={text('ashfall.embers')}>
          {embers}
        </p>
      </div>
      <Meters statuses={course.rules.statuses} fighter={() => world.knight} />
    </header>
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
