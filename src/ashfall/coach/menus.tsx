// The coach's share of the pause menu, and of Training.

import { useShell } from '../../shell/ui/context.ts';
import { Choice } from '../../shell/ui/menu/menu.tsx';
import { Stepper } from '../../shell/ui/menu/stepper.tsx';
import type { Desk } from './desk.ts';

/** It has none until it has seen a death, so its arrival moves nothing in a menu that is open. */
export function CoachChoices({ memory, watch }: Desk) {
  const { session, text } = useShell();
  const resumeAndWatch = () => {
    watch();
    session.resume();
  };
  return memory.death ? <Choice label={text('ashfall.replay.title')} onChoose={resumeAndWatch} /> : null;
}

export function CoachAids({ hitboxes }: Desk) {
  const { text } = useShell();
  return (
    <Stepper
      label={text('ashfall.gym.hitboxes')}
      values={[false, true]}
      value={hitboxes.value}
      show={(on) => text(on ? 'value.on' : 'value.off')}
      onChange={(on) => {
        hitboxes.value = on;
      }}
    />
  );
}
