import { Keep, ThisLevel } from '../../imports/level-menu.tsx';
import { Coached } from '../coached.tsx';
import { useShell } from '../context.ts';
import { ControlsTable } from '../controls.tsx';
import { Choice, Confirm, Menu, Opens } from '../menu/menu.tsx';
import { Levels, QuitToTitle, SaveReplay } from './choices.tsx';
import { SettingsMenu } from './settings.tsx';
import { SlotMenu } from './slots.tsx';

export function PauseMenu() {
  const { session, saves, game, text } = useShell();
  const restart = () => session.restart();
  const campaign = session.visit.value?.campaign;
  const warning = campaign && game.restartWarning?.(campaign);
  const confirmRestart = warning && (
    <Confirm
      question={text('restart.question')}
      detail={text(warning)}
      answer={text('menu.restart')}
      onConfirm={restart}
    />
  );
  return (
    <Menu title={text('menu.paused')} kind="compact" onBack={() => session.resume()}>
      <Choice label={text('menu.resume')} onChoose={() => session.resume()} />
      {!confirmRestart && <Choice label={text('menu.restart')} onChoose={restart} />}
      {game.menus?.Pause && campaign && <game.menus.Pause campaign={campaign} />}
      <Coached part="Choices" />
      {confirmRestart && <Opens label={text('menu.restart')} menu={confirmRestart} />}
      <Levels />
      <ThisLevel />
      <Keep />
      <Opens label={text('menu.controls')} menu={<ControlsMenu />} />
      <Opens label={text('menu.settings')} menu={<SettingsMenu />} />
      {session.visit.value?.kind === 'saved' && (
        <Opens label={text('menu.progress')} menu={<SlotMenu slot={saves.current} />} />
      )}
      <SaveReplay />
      <QuitToTitle />
    </Menu>
  );
}

function ControlsMenu() {
  return (
    <Menu title={useShell().text('menu.controls')} kind="prose">
      <ControlsTable />
    </Menu>
  );
}
