import { contains } from '../../core/geometry.ts';
import { useLive, useShell } from '../../shell/ui/context.ts';
import { ControlsPanel } from '../../shell/ui/controls.tsx';
import { Hint } from '../../shell/ui/prompt.tsx';
import { Results } from '../../shell/ui/results.tsx';
import type { Campaign } from '../campaign/campaign.ts';
import { formatTime } from './time.ts';
import '@fontsource-variable/outfit/wght.css';
import './ascent.css';

export function Hud({ campaign }: { campaign: Campaign }) {
  const { text } = useShell();
  const { state, course } = campaign;
  const { run } = state;
  const { number, name, hints } = course.level;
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
      <ControlsPanel atStart />
      <Hint line={hint && !run.finished ? text(`ascent.hint.${hint}`) : undefined} />
      {stage === 'banner' && (
        <div class="banner" role="status">
          <h1>{text('ascent.complete')}</h1>
          <p>
            {time}
            {state.best === run.clock && <small>{text('ascent.newBest')}</small>}
          </p>
        </div>
      )}
      {stage === 'results' && (
        <Results
          title={name}
          figures={{
            'ascent.time': formatTime(run.clock),
            'ascent.best': formatTime(state.best),
            'ascent.attempts': run.attempts,
          }}
        />
      )}
    </>
  );
}
