import type { ComponentChildren } from 'preact';
import type { Figures } from '../../game.ts';
import { Keep, ThisLevel } from '../../imports/level-menu.tsx';
import { ShareRun } from '../../links/sharing.tsx';
import { WatchAgain } from '../../links/watching.tsx';
import { Coached } from '../coached.tsx';
import { useShell } from '../context.ts';
import { ControlsTable } from '../controls.tsx';
import { FigureList } from '../menu/figures.tsx';
import { Choice, Confirm, Menu, Opens } from '../menu/menu.tsx';
import { MenuStack } from '../menu/stack.tsx';
import { Levels, QuitToTitle, SaveReplay } from './choices.tsx';
import { SettingsMenu } from './settings.tsx';
import { SlotMenu } from './slots.tsx';

export function PauseMenu() {
  const { session, saves, game, text } = useShell();
  const restart = () => session.restart();
  const confirmRestart = (
    <Confirm
      question={text('restart.question')}
      detail={text('restart.detail')}
      answer={text('menu.restart')}
      onConfirm={restart}
    />
  );
  return (
    <Menu title={text('menu.paused')} kind="compact" onBack={() => session.resume()}>
      <Choice label={text('menu.resume')} onChoose={() => session.resume()} />
      {game.confirmsRestart ? (
        <Opens label={text('menu.restart')} menu={confirmRestart} />
      ) : (
        <Choice label={text('menu.restart')} onChoose={restart} />
      )}
      <Coached part="Choices" />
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

interface ResultsProps {
  title: string;
  figures: Figures;
  /** Shown under the figures. */
  children?: ComponentChildren;
}

/** What follows a finished level: its figures, and where to go next. */
export function Results({ title, figures, children }: ResultsProps) {
  const { session, text } = useShell();
  const watched = session.visit.value?.playback?.inControl;
  return (
    <MenuStack>
      <Menu title={title} kind="compact named">
        <FigureList kind="row" figures={figures} />
        {children}
        <Coached part="Verdict" />
        <Choice label={text(watched ? 'watch.try' : 'menu.again')} onChoose={() => session.restart()} />
        <WatchAgain />
        <ShareRun />
        <Levels />
        <ThisLevel />
        <Keep />
        <SaveReplay />
        <QuitToTitle />
      </Menu>
    </MenuStack>
  );
}
