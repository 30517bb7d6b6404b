import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { clamp } from '../../../core/maths.ts';
import { toTicks } from '../../../core/ticks.ts';
import { levelName } from '../../../shell/shell.ts';
import { useLive, usePresses, useShell } from '../../../shell/ui/context.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { actOf } from '../../campaign/catalogue.ts';
import { actName, actNumber, Postcard } from './acts.tsx';
import './passage.css';

const FADE = toTicks(0.3);

/** How long the card is read, fades aside. */
const HOLD = { level: toTicks(0.8), act: toTicks(2) };

/** From a finished level to the next: a fade, then a card that any press cuts short. Its only clock is the ticks. */
export function Passage({ campaign: { catalogue, id }, next }: { campaign: Campaign; next: string }) {
  const shell = useShell();
  const { session, text } = shell;
  const act = actOf(catalogue[next]);
  const newAct = act !== actOf(catalogue[id]);
  const began = useMemo(() => session.ticks, []);
  const end = useSignal(3 * FADE + (newAct ? HOLD.act : HOLD.level));
  const elapsed = useLive(() => session.ticks - began).value;
  const hurry = () => {
    end.value = Math.min(end.value, Math.max(elapsed, FADE) + FADE);
  };
  usePresses((_, { repeated }) => {
    if (!repeated) hurry();
    return false;
  });
  // If this fails, so will the loading of the level, which tells the player.
  useLayoutEffect(() => void session.download(next).catch(() => {}), []);
  const over = elapsed >= end.value;
  useLayoutEffect(() => {
    if (over) session.play(next);
  }, [over]);

  const share = (ticks: number) => clamp(ticks / FADE, 0, 1);
  return (
    <div class="curtain passage" style={{ opacity: share(elapsed) }} onPointerDown={hurry}>
      <div role="status" data-act={act} style={{ opacity: share(Math.min(elapsed - FADE, end.value - elapsed)) }}>
        <Postcard act={act} />
        {newAct && (
          <hgroup class="new-act">
            <p>{actNumber(act, text)}</p>
            <h1>{actName(act, text)}</h1>
          </hgroup>
        )}
        <hgroup>
          <p>{text('ascent.level', { number: catalogue[next].number })}</p>
          <h1>{levelName(shell, next)}</h1>
        </hgroup>
      </div>
    </div>
  );
}
