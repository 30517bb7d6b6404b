import { useLive, useShell } from '../../shell/ui/context.ts';
import { Prompt } from '../../shell/ui/prompt.tsx';
import { isMourned } from '../ui/hud/proclamation.ts';
import { useWords } from '../ui/words.ts';
import { explain } from './answers.ts';
import type { Desk, Replay } from './desk.ts';
import { FrameData } from './frame-data.tsx';
import './coach.css';

export function CoachHud(desk: Desk) {
  const replay = desk.replay.value;
  if (replay) return <Lesson key={replay} {...desk} replay={replay} />;
  return (
    <>
      <Epitaph {...desk} />
      {desk.hitboxes.value && <FrameData campaign={desk.visit.campaign} />}
    </>
  );
}

function Epitaph({ visit: { campaign }, memory }: Desk) {
  const { text } = useShell();
  const death = useLive(() => (isMourned(campaign) ? memory.death : undefined)).value;
  if (!death) return null;
  return (
    <p class="epitaph" role="status">
      <strong>{explain(death.cause, campaign.course.rules, text).name}</strong>
      <span>
        <Prompt line={text('ashfall.replay.offer')} />
      </span>
    </p>
  );
}

/** The answer lights up for as long as a parry would be in time. */
function Lesson({ replay, visit, leave }: { replay: Replay } & Pick<Desk, 'visit' | 'leave'>) {
  const { text, devices } = useShell();
  const { advice } = useWords();
  const { rules } = visit.campaign.course;
  const { name, answer } = explain(replay.death.cause, rules, advice);
  const now = useLive(() => replay.left <= rules.guard.parryWindow).value;
  return (
    <section class="lesson" data-now={now} role="status" onPointerDown={leave}>
      <h2>{name}</h2>
      <footer>
        <p class="answer">
          <Prompt line={answer} />
        </p>
        <p>
          <Prompt line={text(devices.inHand.value === 'touch' ? 'ashfall.replay.tap' : 'ashfall.replay.leave')} />
        </p>
      </footer>
    </section>
  );
}
