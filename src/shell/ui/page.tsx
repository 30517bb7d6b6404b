import type { ComponentType } from 'preact';
import { DebugOverlay } from '../debug/overlay.tsx';
import type { Campaign } from '../game.ts';
import { DropZone, RefusalNotice } from '../imports/screens.tsx';
import { MENU_BINDINGS, RESERVED_KEYS } from '../input/bindings.ts';
import { WatchBar, WatchMenu } from '../links/watching.tsx';
import { RouteOverlay } from '../overview/route-marks.tsx';
import type { Failure } from '../text.ts';
import { Coached } from './coached.tsx';
import { useControl, usePresses, useShell } from './context.ts';
import { MenuStack } from './menu/stack.tsx';
import { FailureNotice, GraphicsLost, LandscapeHint, Loading, Notices, OpenElsewhere } from './screens/notices.tsx';
import { PauseMenu } from './screens/pause.tsx';
import { Title } from './screens/title.tsx';
import { TouchControls } from './touch/controls.tsx';

type Hud = ComponentType<{ campaign: Campaign }>;

/** Everything over the canvas. */
export function Page({ Hud }: { Hud: Hud }) {
  const { session, debugging } = useShell();
  useControl('pause', () => session.pause());
  usePresses((source, { repeated }) => {
    if (source === RESERVED_KEYS.debug && !repeated) debugging.value = !debugging.value;
    if (source === RESERVED_KEYS.pause && !repeated) session.pause();
    return Object.values<string>(RESERVED_KEYS).includes(source);
  });
  if (session.failure.value) return <Failed failure={session.failure.value} />;
  return (
    <>
      <Screen Hud={Hud} />
      <Notices />
      {debugging.value && <DebugOverlay />}
      <DropZone />
      <LandscapeHint />
    </>
  );
}

/** The notice knows nothing of the devices, so a pad's press is handed to its one button. */
function Failed({ failure }: { failure: Failure }) {
  usePresses((source) => {
    const confirms = MENU_BINDINGS.confirm.pad.some((button) => button === source);
    if (confirms) document.querySelector<HTMLElement>('.curtain .choice')?.click();
    return confirms;
  });
  return <FailureNotice failure={failure} text={useShell().text} />;
}

function Screen({ Hud }: { Hud: Hud }) {
  const { session, saves, graphicsLost, refusal } = useShell();
  const visit = session.visit.value;
  if (!visit) return <Loading />;
  const Captions = session.sound.value?.Captions;
  const playback = visit.playback?.inControl ? visit.playback : undefined;
  const Paused = session.pausedOn.value ?? PauseMenu;
  let menu = null;
  if (graphicsLost.value) menu = <GraphicsLost />;
  else if (refusal.value) menu = <RefusalNotice />;
  else if (saves.elsewhere.value) menu = <OpenElsewhere />;
  else if (!session.playing) menu = <Title />;
  else if (session.paused.value) menu = playback ? <WatchMenu playback={playback} /> : <Paused />;
  return (
    <>
      {session.playing && (
        <div class="hud" inert={menu !== null}>
          {!menu && <RouteOverlay visit={visit} />}
          {playback ? (
            <WatchBar key={playback} visit={visit} playback={playback} />
          ) : (
            <TouchControls campaign={visit.campaign} />
          )}
          {!playback && <Coached key={visit.recorder} part="Hud" />}
          <Hud key={visit} campaign={visit.campaign} />
          {Captions && <Captions />}
        </div>
      )}
      {menu && <MenuStack key={menu.type}>{menu}</MenuStack>}
    </>
  );
}
