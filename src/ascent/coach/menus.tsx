// The coach's share of the pause menu.

import { Share } from '../../shell/links/sharing.tsx';
import { formatTime } from '../../shell/time.ts';
import { useShell } from '../../shell/ui/context.ts';
import { Choice, Menu, Opens } from '../../shell/ui/menu/menu.tsx';
import { Stepper } from '../../shell/ui/menu/stepper.tsx';
import { Prompt } from '../../shell/ui/prompt.tsx';
import { type Ghost, obstacleTo } from '../ghosts/ghost.ts';
import { hasProof, type Proof, parseProof } from '../ghosts/proofs.ts';
import type { Level } from '../level/level.ts';
import { type Desk, qualified, RIVAL_NAMES } from './desk.ts';
import type { Lesson } from './lesson.ts';

const OBSTACLES = { rules: 'ascent.ghost.otherRules', map: 'ascent.ghost.otherMap', inputs: 'ascent.ghost.noInputs' };

export function CoachChoices(desk: Desk) {
  const { text } = useShell();
  return (
    <>
      {hasProof(desk.lesson.visit.id) && <ShowMe {...desk} />}
      <Opens label={text('ascent.drill.title')} menu={<PracticeMenu {...desk} />} />
      <Opens label={text('ascent.ghost.title')} menu={<GhostMenu {...desk} />} />
      <hr />
    </>
  );
}

/** Gives the function that leaves the menu for a demonstration, or says `apology` if there can be none. */
function useDemonstration(lesson: Lesson, apology: string) {
  const { session, notice, text } = useShell();
  return (proof: Proof | undefined, level: Level) => {
    if (proof && lesson.demonstrate(proof, level)) session.resume();
    else notice.value = { line: text(apology) };
  };
}

function ShowMe({ lesson, proofs }: Desk) {
  const { session, content, text } = useShell();
  const demonstrate = useDemonstration(lesson, 'ascent.show.missing');
  const { visit } = lesson;
  const show = async () => {
    const proof = await proofs.of(visit.id);
    // On a slow line the player may have moved on.
    if (session.visit.value === visit && session.paused.value)
      demonstrate(proof, content.value.levels[visit.id] as Level);
  };
  return <Choice label={text('ascent.show.title')} onChoose={show} />;
}

function PracticeMenu({ aids: { practice, hitboxes } }: Desk) {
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

function GhostMenu({ lesson, rivals, choose }: Desk) {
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
  const { text } = useShell();
  const demonstrate = useDemonstration(lesson, OBSTACLES.inputs);
  const { identity, course } = lesson.visit.campaign;
  const obstacle = obstacleTo(ghost, identity);
  return (
    <>
      <p>
        <strong>{qualified(formatTime(ghost.ticks), ghost, text)}</strong>
        {obstacle && text(OBSTACLES[obstacle])}
      </p>
      {!obstacle && (
        <Choice
          label={text('ascent.ghost.watch')}
          onChoose={() => demonstrate(parseProof(ghost.inputs ?? ''), course.level)}
        />
      )}
    </>
  );
}
