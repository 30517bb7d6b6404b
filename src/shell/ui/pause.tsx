import { useState } from 'preact/hooks';
import { Leave, OtherLevels, SaveReplay } from './choices.tsx';
import { useShell } from './context.ts';
import { ControlsTable } from './controls.tsx';
import { Choice, Menu } from './menu.tsx';

export function PauseMenu() {
  const { session, text } = useShell();
  const [page, setPage] = useState<'controls' | 'levels' | undefined>(undefined);
  const resume = () => {
    session.paused.value = false;
  };
  const back = () => setPage(undefined);
  if (page) {
    return (
      <Menu title={text(`menu.${page}`)} onBack={back}>
        {page === 'controls' ? <ControlsTable /> : <OtherLevels />}
        <Choice label={text('menu.back')} onChoose={back} />
      </Menu>
    );
  }
  return (
    <Menu title={text('menu.paused')} onBack={resume}>
      <Choice label={text('menu.resume')} onChoose={resume} />
      <Choice label={text('menu.restart')} onChoose={() => session.restart()} />
      <Choice label={text('menu.controls')} onChoose={() => setPage('controls')} />
      <Choice label={text('menu.levels')} onChoose={() => setPage('levels')} />
      <SaveReplay />
      <Leave />
    </Menu>
  );
}
