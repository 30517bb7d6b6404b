import { type ReadonlySignal, useComputed, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { contains } from '../../core/geometry.ts';
import type { Figures } from '../../shell/game.ts';
import { titleAt } from '../../shell/shell.ts';
import { formatTime } from '../../shell/time.ts';
import { useClock, useLive, useShell } from '../../shell/ui/context.ts';
import { ControlsPanel } from '../../shell/ui/controls.tsx';
import { Hint } from '../../shell/ui/prompt.tsx';
import { Results } from '../../shell/ui/screens/results.tsx';
import type { Campaign } from '../campaign/campaign.ts';
import { StarBadge } from './campaign/badges.tsx';
import { Banner, bestLabel, Target, Winnings } from './campaign/banner.tsx';
import { Passage } from './campaign/passage.tsx';
import { GameTimer } from './campaign/splits.tsx';
import { Victory } from './campaign/victory.tsx';
import { Countdown } from './countdown.tsx';
import '@fontsource-variable/outfit/wght.css';
import './ascent.css';

/** Where the controls panel would hide the way ahead. */
const CRAMPED = '(max-width: 1100px)';

export function Hud({ campaign }: { campaign: Campaign }) {
  const shell = useShell();
  const { text } = shell;
  const { state, course } = campaign;
  const { run } = state;
  const { number, hints, collectible } = course.level;
  const name = titleAt(shell, shell.session.visit.value);
  const saved = shell.session.visit.value?.kind === 'saved';
  const collected = useLive(() => run.collected).value;
  const time = useClock<HTMLParagraphElement>(() => run.clock, formatTime);
  const attempts = useLive(() => run.attempts);
  const attempt = useComputed(() => text('ascent.attempt', { count: attempts.value }));
  const hint = useLive(() => hints.find((zone) => contains(zone, run.runner))?.hint).value;
  const stage = useLive(() => {
    if (!run.finished) return run.clock === 0 ? 'waiting' : 'running';
    return state.banner > 0 ? 'banner' : 'results';
  }).value;
  return (
    <>
      {saved && <div class="daybreak" />}
      <header class="status" data-stage={stage}>
        <p class="clock" role="timer" ref={time} />
        <p class="attempts">
          {attempt}
          {collectible && <StarBadge found={collected} />}
        </p>
        {saved && shell.settings.options.value.gameTimer === 'on' && <GameTimer campaign={campaign} />}
      </header>
      <hgroup class="level-card" data-shown={stage === 'waiting'}>
        <p>{number > 0 ? text('ascent.level', { number }) : text('ascent.practice')}</p>
        <h1>{name}</h1>
        <Target campaign={campaign} />
      </hgroup>
      <Countdown run={run} course={course} />
      <Controls campaign={campaign} />
      <Hint line={hint && !run.finished ? text(`ascent.hint.${hint}`) : undefined} />
      {stage === 'banner' && <Banner campaign={campaign} />}
      {stage === 'results' && <Aftermath campaign={campaign} saved={saved} name={name} />}
    </>
  );
}

/** Asking a query whether it matches has the browser check the layout, which is too dear for every tick. */
function useMatch(query: string): ReadonlySignal<boolean> {
  const list = useMemo(() => matchMedia(query), [query]);
  const matches = useSignal(list.matches);
  useLayoutEffect(() => {
    const update = () => {
      matches.value = list.matches;
    };
    list.addEventListener('change', update);
    return () => list.removeEventListener('change', update);
  }, [list]);
  return matches;
}

/** It opens by itself only where a player may be new: in an unfinished level 1, or a level outside the campaign. */
function Controls({ campaign: { state, course } }: { campaign: Campaign }) {
  const { run, record } = state;
  const cramped = useMatch(CRAMPED);
  const givesWayTo = useLive(() => {
    if (run.finished) return 'finish';
    if (run.pursuit.phase > 0) return 'chase';
    return run.clock > 0 && cramped.value ? 'run' : undefined;
  }).value;
  return <ControlsPanel atStart={course.level.number <= 1 && record.completions === 0} givesWayTo={givesWayTo} />;
}

/** The campaign goes on by itself. Anything else ends in a menu. */
function Aftermath({ campaign, saved, name }: { campaign: Campaign; saved: boolean; name: string }) {
  const { text } = useShell();
  const { sim, next, order, id } = campaign;
  if (saved && next) return <Passage campaign={campaign} next={next} />;
  if (saved && order.includes(id)) return <Victory campaign={campaign} />;
  const figures: Figures = [
    [text('ascent.time'), formatTime(sim.clock)],
    [text(bestLabel(campaign)), formatTime(campaign.best)],
    [text('ascent.attempts'), sim.attempts],
  ];
  return (
    <Results title={name} figures={figures}>
      <Winnings campaign={campaign} />
    </Results>
  );
}
