import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { contains } from '../../core/geometry.ts';
import type { Figures } from '../../shell/game.ts';
import { titleAt } from '../../shell/shell.ts';
import { formatTime } from '../../shell/time.ts';
import { useClock, useEveryTick, useLive, useShell } from '../../shell/ui/context.ts';
import { ControlsPanel } from '../../shell/ui/controls.tsx';
import { Hint } from '../../shell/ui/prompt.tsx';
import { Results } from '../../shell/ui/screens/results.tsx';
import type { Campaign } from '../campaign/campaign.ts';
import type { Tutor } from '../coach/desk.ts';
import { Again } from './campaign/again.tsx';
import { StarBadge } from './campaign/badges.tsx';
import { Banner, bestLabel, Target, Winnings } from './campaign/banner.tsx';
import { Passage } from './campaign/passage.tsx';
import { GameTimer } from './campaign/splits.tsx';
import { Victory } from './campaign/victory.tsx';
import { Countdown } from './countdown.tsx';
import { Tips } from './tips.ts';
import '@fontsource-variable/outfit/wght.css';
import './ascent.css';

/** Where the controls panel would hide the way ahead. */
const CRAMPED = '(max-width: 1100px)';

type Stage = 'waiting' | 'running' | 'banner' | 'results';

function stageOf({ state: { run, banner } }: Campaign): Stage {
  if (!run.finished) return run.clock === 0 ? 'waiting' : 'running';
  return banner > 0 ? 'banner' : 'results';
}

export function Hud({ campaign }: { campaign: Campaign }) {
  const shell = useShell();
  const { text } = shell;
  const { sim, course, next } = campaign;
  const { number } = course.level;
  const visit = shell.session.visit.value;
  const name = titleAt(shell, visit);
  const saved = visit?.kind === 'saved';
  const watched = visit?.playback?.inControl ?? false;
  const stage = useLive(() => stageOf(campaign)).value;
  const leaving = stage === 'banner' || (stage === 'results' && saved && next !== undefined);
  return (
    <>
      {saved && <div class="daybreak" />}
      <Status campaign={campaign} stage={stage}>
        {saved && shell.settings.options.value.gameTimer === 'on' && <GameTimer campaign={campaign} />}
      </Status>
      <hgroup class="level-card" data-shown={stage === 'waiting'}>
        <p>{number > 0 ? text('ascent.level', { number }) : text('ascent.practice')}</p>
        <h1>{name}</h1>
        <Target campaign={campaign} />
      </hgroup>
      <Countdown run={sim} course={course} />
      <Controls campaign={campaign} />
      <Teaching campaign={campaign} watched={watched} />
      {stage === 'banner' && <Banner campaign={campaign} />}
      {stage === 'results' && <Aftermath campaign={campaign} saved={saved} name={name} />}
      {leaving && !watched && <Again />}
    </>
  );
}

function Status({ campaign, stage, children }: { campaign: Campaign; stage: Stage; children: ComponentChildren }) {
  const { text } = useShell();
  const { sim, course } = campaign;
  const time = useClock<HTMLParagraphElement>(() => sim.clock, formatTime);
  const assisted = useLive(() => campaign.assisted).value;
  const collected = useLive(() => sim.collected).value;
  const count = useLive(() => sim.attempts).value;
  return (
    <header class="status" data-stage={stage}>
      <p class="clock" role="timer" ref={time} />
      <p class="attempts">
        {text('ascent.attempt', { count })}
        {course.level.collectible && <StarBadge found={collected} />}
      </p>
      {assisted && <p class="assisted">{text('ascent.assisted')}</p>}
      {children}
    </header>
  );
}

/** A tip, or else the hint of the map's zone that the runner is in. Tips are only for what the player did. */
function Teaching({ campaign, watched }: { campaign: Campaign; watched: boolean }) {
  const { session, text } = useShell();
  const { sim, course } = campaign;
  const tips = useMemo(() => new Tips(campaign), [campaign]);
  useEveryTick(() => {
    const coach = session.coach.peek() as Tutor | undefined;
    if (!watched && !coach?.justReturned) tips.observe();
  });
  const tip = useLive(() => tips.current).value;
  const zone = useLive(() => !sim.finished && course.level.hints.find((area) => contains(area, sim.runner))).value;
  if (tip) return <Hint line={text(tip)} />;
  return <Hint line={zone ? text(`ascent.hint.${zone.hint}`) : undefined} />;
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
