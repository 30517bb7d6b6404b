import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import { useLive, useShell } from '../../shell/ui/context.ts';
import { bossOf, type Chased, countdownOf, isChased } from '../sim/chase.ts';
import type { Course } from '../sim/course.ts';
import type { Run } from '../sim/state.ts';
import './countdown.css';

const LAST_SECONDS = 5;

/** Shown from a boss's release until the goal. */
export function Countdown({ run, course }: { run: Run; course: Course }) {
  const pursued = useLive(() => run.pursuit.phase > 0 && !run.finished).value;
  return pursued && isChased(course) ? <Dial run={run} course={course} /> : null;
}

function Dial({ run, course }: { run: Run; course: Chased }) {
  const { text } = useShell();
  const { boss, countdown } = course.level.chase;
  const { phases } = bossOf(course);
  const seconds = useLive(() => Math.ceil(countdownOf(run.pursuit, course) / TICKS_PER_SECOND)).value;
  const phase = useLive(() => Math.min(run.pursuit.phase, phases.length)).value;
  const left = Math.min(1, (seconds * TICKS_PER_SECOND) / countdown);
  return (
    <section class="countdown" data-low={seconds <= LAST_SECONDS} data-out={seconds === 0}>
      <h2>{text(`ascent.boss.${boss}`)}</h2>
      <p role="timer">{seconds > 0 ? seconds : text('ascent.chase.overtime')}</p>
      <div class="countdown-fuse" style={{ '--fuse': left }} />
      {phases.length > 1 && (
        <div
          class="countdown-phases"
          role="img"
          aria-label={text('ascent.chase.phase', { phase, phases: phases.length })}
        >
          {phases.map((_, i) => (
            <i key={i} data-reached={i < phase} />
          ))}
        </div>
      )}
    </section>
  );
}
