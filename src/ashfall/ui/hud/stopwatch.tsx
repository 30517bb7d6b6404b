import { formatTime } from '../../../shell/time.ts';
import { useClock, useShell } from '../../../shell/ui/context.ts';
import type { Rematch } from '../../campaign/rematch.ts';

/** A rematch pays nothing, so its time stands where the Embers would. */
export function Stopwatch({ rematch }: { rematch: Rematch }) {
  const face = useClock<HTMLParagraphElement>(() => rematch.bout.ticks, formatTime);
  return <p class="stopwatch" role="timer" aria-label={useShell().text('ashfall.rematch.time')} ref={face} />;
}
