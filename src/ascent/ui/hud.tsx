import { contains } from '../../core/geometry.ts';
import { titleAt } from '../../shell/shell.ts';
import { formatTime } from '../../shell/time.ts';
import { useLive, useShell } from '../../shell/ui/context.ts';
import { ControlsPanel } from '../../shell/ui/controls.tsx';
import { Hint } from '../../shell/ui/prompt.tsx';
import { Results } from '../../shell/ui/screens/pause.tsx';
import type { Campaign } from '../campaign/campaign.ts';
import { Countdown } from './countdown.tsx';
import '@fontsource-variable/outfit/wght.css';
import './ascent.css';

export function Hud({ campaign }: { campaign: Campaign }) {
  const shell = useShell();
  const { text } = shell;
  const { state, course } = campaign;
  const { run } = state;
  const { number, hints } = course.level;
  const name = titleAt(shell, shell.session.visit.value);
  const time = useLive(() => formatTime(run.clock));
  const attempt = useLive(() => text('ascent.attempt', { count: run.attempts }));
  const hint = useLive(() => hints.find((zone) => contains(zone, run.runner))?.hint).value;
  const stage = useLive(() => {
    if (!run.finished) return run.clock === 0 ? 'waiting' : 'running';
    return state.banner > 0 ? 'banner' : 'results';
  }).value;
  return (
    <>
      <header class="status" data-stage={stage}>
        <p class="clock" role="timer">
          {time}
        </p>
        <p class="attempts">{attempt}</p>
      </header>
      <hgroup class="level-card" data-shown={stage === 'waiting'}>
        <p>{number > 0 ? text('ascent.level', { number }) : text('ascent.practice')}</p>
        <h1>{name}</h1>
      </hgroup>
      <Countdown run={run} course={course} />
      <ControlsPanel atStart />
      <Hint line={hint && !run.finished ? text(`ascent.hint.${hint}`) : undefined} />
      {stage === 'banner' && (
        <div class="banner" role="status">
          <h1>{text('ascent.complete')}</h1>
          <p>
            {time}
            {campaign.best === run.clock && <small>{text(state.slowed ? 'ascent.slowedBest' : 'ascent.best')}</small>}
          </p>
        </div>
      )}
      {stage === 'results' && (
        <Results
          title={name}
          figures={[
            [text('ascent.time'), formatTime(run.clock)],
            [text(state.slowed ? 'ascent.slowedBest' : 'ascent.best'), formatTime(campaign.best)],
            [text('ascent.attempts'), run.attempts],
          ]}
        />
      )}
    </>
  );
}
