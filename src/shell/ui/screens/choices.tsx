// Choices that more than one menu offers.

import { download } from '../../browser/files.ts';
import { enterFullscreen } from '../../browser/fullscreen.ts';
import { KeptLevels } from '../../imports/screens.tsx';
import { levelName, type Shell } from '../../shell.ts';
import { isRecorded } from '../../visit.ts';
import { useShell } from '../context.ts';
import { Choice, Menu, Opens } from '../menu/menu.tsx';

/** Begins to play in the current slot. It must be called in answer to a press, or fullscreen is refused. */
export function begin({ session, saves, devices, notice, text }: Shell, level?: string, challenge?: string): void {
  if (devices.inHand.value === 'touch') void enterFullscreen();
  if (level && !challenge) session.changeLevel(level);
  else session.play(level, challenge);
  if (saves.current.state === 'recovered') notice.value = { line: text('slot.recoveredDetail') };
}

function LevelList() {
  const shell = useShell();
  const { game, session, saves } = shell;
  saves.changes.value;
  const campaign = session.visit.value?.campaign;
  if (game.menus?.Levels && campaign) return <game.menus.Levels campaign={campaign} save={saves.current.data} />;
  const ids = new Set([game.firstLevel, ...Object.keys(shell.content.value.catalogue)]);
  return (
    <Menu title={shell.text('menu.levels')}>
      {[...ids].map((id) => (
        <Choice key={id} label={levelName(shell, id)} onChoose={() => begin(shell, id)} />
      ))}
      <KeptLevels />
    </Menu>
  );
}

export function Levels() {
  return <Opens label={useShell().text('menu.levels')} menu={<LevelList />} />;
}

/** Offered only where a script could play the visit from its start. */
export function SaveReplay() {
  const { session, text } = useShell();
  const visit = session.visit.value;
  if (!visit || !isRecorded(visit)) return null;
  const save = () => download(`${visit.id.replace('/', '-')}.txt`, `# ${visit.id}\n${visit.recorder.toText()}`);
  return <Choice label={text('menu.replay')} onChoose={save} />;
}

export function QuitToTitle() {
  const { session, text } = useShell();
  return <Choice label={text('menu.quit')} onChoose={() => session.showTitle()} />;
}
