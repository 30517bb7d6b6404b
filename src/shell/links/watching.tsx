// What is on the screen while a run is played back.

import { Keep } from '../imports/level-menu.tsx';
import { formatTime } from '../time.ts';
import { useControl, useLive, useShell } from '../ui/context.ts';
import { Choice, Menu } from '../ui/menu/menu.tsx';
import { Prompt } from '../ui/prompt.tsx';
import { QuitToTitle } from '../ui/screens/choices.tsx';
import type { Visit } from '../visit.ts';
import type { Playback } from './playback.ts';
import './watching.css';

/** In the place of the touch controls. */
export function WatchBar({ visit, playback }: { visit: Visit; playback: Playback }) {
  const finished = useLive(() => visit.campaign.finished).value;
  return finished ? null : <Bar playback={playback} />;
}

function Bar({ playback }: { playback: Playback }) {
  const { session, devices, text } = useShell();
  const time = useLive(() => `${formatTime(playback.played)} / ${formatTime(playback.length)}`);
  useControl('jump', () => session.takeOver());
  const button = (control: string, label: string, act: () => void) => (
    <Choice label={label} onChoose={act}>
      {devices.inHand.value !== 'touch' && <Prompt line={`[${control}] `} />}
      {label}
    </Choice>
  );
  return (
    <div class="watch-bar toolbar">
      <p>
        {text('watch.watching')} <small role="timer">{time}</small>
      </p>
      {button('jump', text('watch.takeOver'), () => session.takeOver())}
      {button('pause', text('control.pause'), () => session.pause())}
    </div>
  );
}

/** In the place of the pause menu. */
export function WatchMenu({ playback }: { playback: Playback }) {
  const { session, text } = useShell();
  const resume = playback.stage.value === 'playing' ? () => session.resume() : undefined;
  return (
    <Menu title={text(resume ? 'menu.paused' : 'watch.stopped')} kind="compact" onBack={resume}>
      {resume && <Choice label={text('watch.resume')} onChoose={resume} />}
      <Choice label={text('watch.takeOver')} onChoose={() => session.takeOver()} />
      <Choice label={text('watch.try')} onChoose={() => session.restart()} />
      <WatchAgain />
      <Keep />
      <QuitToTitle />
    </Menu>
  );
}

export function WatchAgain() {
  const { session, text } = useShell();
  const visit = session.visit.value;
  return visit?.script ? <Choice label={text('watch.again')} onChoose={() => session.tryOut(visit)} /> : null;
}
