import { useSignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { toTicks } from '../../core/ticks.ts';
import { isIdle } from '../coach.ts';
import { useControl, useLive, useShell } from './context.ts';
import { Caps, Prompt } from './prompt.tsx';

const SHOWN_FOR = toTicks(8);

/** Every action of this level with its keys and buttons, from the bindings as they are now. */
export function ControlsTable() {
  const { settings, session, devices, game, text } = useShell();
  const campaign = session.visit.value?.campaign;
  const byTouch = devices.inHand.value === 'touch';
  const listed = Object.entries(settings.bindings.value).filter(
    ([control]) => !isIdle(control, session.coach.value) && (!campaign || game.grants?.(control, campaign) !== false),
  );
  return (
    <table class="controls" aria-label={text('menu.controls')}>
      <thead>
        <tr>
          <th scope="col">{text('controls.action')}</th>
          {byTouch && <th scope="col">{text('controls.touch')}</th>}
          <th scope="col">{text('controls.keys')}</th>
          <th scope="col">{text('controls.pad')}</th>
        </tr>
      </thead>
      <tbody>
        {listed.map(([control, { keys, pad }]) => (
          <tr key={control}>
            <th scope="row">{text(`control.${control}`)}</th>
            {byTouch && <td>{game.icons[control] && <Prompt line={`[${control}]`} />}</td>}
            <td>
              <Caps sources={keys} />
            </td>
            <td>{control === 'help' && pad.length === 0 ? text('controls.viaPause') : <Caps sources={pad} />}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface PanelProps {
  atStart: boolean;
  /** Names what needs the screen. The panel closes as each such thing begins, and the player may open it again. */
  givesWayTo?: string;
}

/** The table over the game. It goes by itself after the first seconds, unless the player has toggled it. */
export function ControlsPanel({ atStart, givesWayTo }: PanelProps) {
  const { session, devices, text } = useShell();
  const toggled = useSignal<boolean | undefined>(undefined);
  const shown = useLive(
    () => toggled.value ?? (atStart && devices.inHand.value !== 'touch' && session.ticks < SHOWN_FOR),
  );
  useLayoutEffect(() => {
    if (givesWayTo) toggled.value = false;
  }, [givesWayTo]);
  useControl('help', () => {
    toggled.value = !shown.value;
  });
  const reminds = !shown.value && devices.inHand.value === 'keys';
  return (
    <>
      <aside class="controls-panel" data-shown={shown.value} data-device={devices.inHand.value}>
        <ControlsTable />
      </aside>
      <p class="controls-reminder" data-shown={reminds}>
        {reminds && <Prompt line={text('controls.reminder')} />}
      </p>
    </>
  );
}
