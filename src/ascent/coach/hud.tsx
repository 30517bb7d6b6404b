// What the coach shows over the game.

import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import { formatTime } from '../../shell/time.ts';
import { useLive, usePresses, useShell } from '../../shell/ui/context.ts';
import { Prompt } from '../../shell/ui/prompt.tsx';
import { ACTION } from '../sim/actions.ts';
import type { Demonstration } from './demonstration.ts';
import { type Desk, qualified, RIVAL_NAMES } from './desk.ts';
import { MEMORY } from './history.ts';
import type { Lesson } from './lesson.ts';
import type { Pace } from './practice.ts';
import './coach.css';

const PACES: Record<Pace, [name: string, advice: string]> = {
  playing: ['ascent.drill.title', 'ascent.drill.keys'],
  rewinding: ['ascent.drill.rewinding', 'ascent.drill.keys'],
  waiting: ['ascent.drill.waiting', 'ascent.drill.playOn'],
  stepping: ['ascent.drill.stepping', 'ascent.drill.steps'],
};

/** Stands between the phrases of a prompt, which is where it may wrap. */
const PARTING = '   ';

export function CoachHud({ lesson, aids }: Desk) {
  const demonstration = lesson.demonstration.value;
  if (demonstration) return <ShowBar lesson={lesson} demonstration={demonstration} />;
  return (
    <>
      <Lineup lesson={lesson} />
      {aids.practice.value && <PracticeBar lesson={lesson} />}
    </>
  );
}

/** Names the ghost until the clock starts. */
function Lineup({ lesson: { race, visit } }: { lesson: Lesson }) {
  const { text } = useShell();
  const waiting = useLive(() => visit.campaign.sim.clock === 0).value;
  const ghost = race.ghosts.value[race.rival.value];
  if (!ghost) return null;
  return (
    <p class="lineup" data-shown={waiting}>
      {text('ascent.ghost.title')} · {qualified(text(RIVAL_NAMES[race.rival.value]), ghost, text)}{' '}
      <strong>{formatTime(ghost.ticks)}</strong>
    </p>
  );
}

function PracticeBar({ lesson }: { lesson: Lesson }) {
  const { text } = useShell();
  const pace = useLive(() => lesson.practice?.pace ?? 'playing').value;
  const stored = useLive(() => Math.ceil(((lesson.practice?.history.length ?? 0) / MEMORY) * 100));
  const finished = useLive(() => lesson.visit.campaign.sim.finished).value;
  const [name, advice] = PACES[pace];
  return finished ? null : (
    <>
      <div class="coach-tint" data-shown={pace !== 'playing'} />
      <p class="coach-bar">
        <strong>{text(name)}</strong>
        <span class="advice">
          {text(advice)
            .split(PARTING)
            .map((phrase) => (
              <span key={phrase}>
                <Prompt line={phrase} />
              </span>
            ))}
        </span>
        <progress max={100} value={stored} aria-label={text('ascent.drill.stored')} />
      </p>
    </>
  );
}

function ShowBar({ lesson, demonstration }: { lesson: Lesson; demonstration: Demonstration }) {
  const { devices, text } = useShell();
  usePresses((source, { repeated }) => {
    if (repeated) return true;
    lesson.handBack();
    // Left and right go on to the game, since a pad would not send them again.
    return !devices.steers(source);
  });
  return (
    <>
      <div class="coach-cover" onPointerDown={() => lesson.handBack()} />
      <p class="coach-bar" role="status">
        <strong>{text(demonstration.elsewhere ? 'ascent.show.elsewhere' : 'ascent.show.showing')}</strong>
        <Presses demonstration={demonstration} />
        <span>{text(devices.inHand.value === 'touch' ? 'ascent.show.touch' : 'ascent.show.press')}</span>
      </p>
    </>
  );
}

/** The player's own keys or buttons, lit as the demonstration holds them. */
function Presses({ demonstration: { run, uses } }: { demonstration: Demonstration }) {
  const bindings = useShell().settings.bindings.value;
  const held = useLive(() => (run.finished ? 0 : run.held)).value;
  return (
    <span class="presses" aria-hidden="true">
      {Object.entries(ACTION)
        .filter(([control, bit]) => uses & bit && control in bindings)
        .map(([control, bit]) => (
          <span key={control} data-lit={(held & bit) !== 0}>
            <Prompt line={`[${control}]`} />
          </span>
        ))}
    </span>
  );
}

/** How a finished run did against the ghost. */
export function Verdict({ lesson }: Desk) {
  const { text } = useShell();
  const lead = lesson.race.lead.value;
  if (lead === undefined) return null;
  const seconds = (Math.abs(lead) / TICKS_PER_SECOND).toFixed(2);
  const line = ['ascent.ghost.behind', 'ascent.ghost.level', 'ascent.ghost.ahead'][Math.sign(lead) + 1];
  const verdict = text(line, { seconds });
  return (
    <div class="race-verdict" data-won={lead > 0}>
      {qualified(verdict, lesson.race.apparition?.ghost, text)}
    </div>
  );
}
