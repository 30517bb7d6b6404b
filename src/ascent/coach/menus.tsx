// What the coach's rows of the pause menu lead to.

import { Share } from '../../shell/links/sharing.tsx';
import type { Shell } from '../../shell/shell.ts';
import { formatTime } from '../../shell/time.ts';
import { useShell } from '../../shell/ui/context.ts';
import { Choice, Menu } from '../../shell/ui/menu/menu.tsx';
import { Stepper } from '../../shell/ui/menu/stepper.tsx';
import { Prompt } from '../../shell/ui/prompt.tsx';
import { type Ghost, obstacleTo } from '../ghosts/ghost.ts';
import { type Proof, type Proofs, parseProof } from '../ghosts/proofs.ts';
import type { Level } from '../level/level.ts';
import { type Desk, qualified, RIVAL_NAMES } from './desk.ts';
import type { Lesson } from './lesson.ts';

const OBSTACLES = { rules: 'ascent.ghost.otherRules', map: 'ascent.ghost.otherMap', inputs: 'ascent.ghost.noInputs' };

/** Leaves the menu for a demonstration, or says `apology` if there can be none. */
function demonstrate(
  { session, notice, text }: Shell,
  { lesson, proof, level, apology }: { lesson: Lesson; proof: Proof | undefined; level: Level; apology: string },
): void {
  if (proof && lesson.demonstrate(proof, level)) session.resume();
  else notice.value = { line: text(apology) };
}

export async function showMe(shell: Shell, lesson: Lesson, proofs: Proofs): Promise<void> {
  const { session, content } = shell;
  const { visit } = lesson;
  const proof = await proofs.of(visit.id);
  // On a slow line the player may have moved on.
  if (session.visit.value !== visit || !session.paused.value) return;
  demonstrate(shell, { lesson, proof, level: content.value.levels[visit.id] as Level, apology: 'ascent.show.missing' });
}

export function PracticeMenu({ aids: { practice, hitboxes } }: Desk) {
  const { session, text } = useShell();
  const onOrOff = { values: [false, true], show: (on: boolean) => text(on ? 'value.on' : 'value.off') };
  const turn = (on: boolean) => {
    practice.value = on;
    hitboxes.value &&= on;
  };
  const showHitboxes = (on: boolean) => {
    hitboxes.value = on;
    practice.value ||= on;
  };
  return (
    <Menu title={text('ascent.drill.title')} kind="form coach-menu">
      <p>
        <Prompt line={text('ascent.drill.detail')} />
      </p>
      <Stepper label={text('ascent.drill.title')} {...onOrOff} value={practice.value} onChange={turn} />
      <Stepper label={text('ascent.drill.hitboxes')} {...onOrOff} value={hitboxes.value} onChange={showHitboxes} />
      <Choice label={text('menu.resume')} onChoose={() => session.resume()} />
    </Menu>
  );
}

export function GhostMenu({ lesson, rivals, choose }: Desk) {
  const { text } = useShell();
  const { rival, ghosts } = lesson.race;
  const { visit } = lesson;
  const ghost = ghosts.value[rival.value];
  const { best } = ghosts.value;
  return (
    <Menu title={text('ascent.ghost.title')} kind="form coach-menu">
      <Stepper
        label={text('ascent.ghost.race')}
        values={rivals}
        value={rival.value}
        show={(value) => text(RIVAL_NAMES[value])}
        onChange={choose}
      />
      {ghost && <Particulars lesson={lesson} ghost={ghost} />}
      {!ghost && rival.value === 'best' && <p>{text('ascent.ghost.noBest')}</p>}
      {best && (
        <Share
          label={text('ascent.ghost.send')}
          what={() => ({ level: visit.map?.files ?? visit.id, at: visit.at, ghost: best })}
        />
      )}
    </Menu>
  );
}

function Particulars({ lesson, ghost }: { lesson: Lesson; ghost: Ghost }) {
  const shell = useShell();
  const { text } = shell;
  const { identity, course } = lesson.visit.campaign;
  const obstacle = obstacleTo(ghost, identity);
  const watch = () =>
    demonstrate(shell, {
      lesson,
      proof: parseProof(ghost.inputs ?? ''),
      level: course.level,
      apology: OBSTACLES.inputs,
    });
  return (
    <>
      <p>
        <strong>{qualified(formatTime(ghost.ticks), ghost, text)}</strong>
        {obstacle && text(OBSTACLES[obstacle])}
      </p>
      {!obstacle && <Choice label={text('ascent.ghost.watch')} onChoose={watch} />}
    </>
  );
}
