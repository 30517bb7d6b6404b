import { signal } from '@preact/signals';
import { type ComponentType, render } from 'preact';
import type { TraceLine } from '../core/play.ts';
import { readAddress } from './address.ts';
import type { Campaign, Content, Game } from './game.ts';
import type { Layout } from './input/labels.ts';
import { TIERS } from './quality.ts';
import { Session } from './session.ts';
import { Failure, textFrom } from './text.ts';
import { type Shell, ShellContext, useControl, useShell } from './ui/context.ts';
import { FailureNotice, Loading } from './ui/notices.tsx';
import { PauseMenu } from './ui/pause.tsx';
import './ui/shell.css';

declare global {
  interface Window {
    game: { state(): TraceLine | undefined };
  }
}

type Hud<C> = ComponentType<{ campaign: C }>;

/** Runs a game in this page. Undefined if it cannot start, in which case the page says why. */
export function launch<C extends Campaign>(game: Game<C>, content: Content<C>, Hud: Hud<C>): Session<C> | undefined {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const root = document.body.appendChild(document.createElement('main'));
  try {
    const address = readAddress(location.search);
    const tier = address.tier ?? (matchMedia('(pointer: coarse)').matches ? TIERS.mid : TIERS.high);
    const session = new Session(game, content, canvas, tier);
    window.game = { state: () => session.visit.value?.campaign.trace() };
    session.open(address.level ?? game.firstLevel, address.at);
    render(
      <ShellContext.Provider value={shellFor(session)}>
        <Screens session={session} Hud={Hud} />
      </ShellContext.Provider>,
      root,
    );
    return session;
  } catch (error) {
    // All that a view does before it is shown a level is ask for a WebGL 2 context.
    if (!(error instanceof Failure)) console.error(error);
    const failure = error instanceof Failure ? error : new Failure('failure.graphics');
    render(<FailureNotice failure={failure} text={textFrom(content.strings)} />, root);
    return undefined;
  } finally {
    document.getElementById('curtain')?.remove();
  }
}

function shellFor(session: Session): Shell {
  const layout = signal<Layout>(new Map());
  // A page inside a frame is refused the layout, and then labels keys by position.
  navigator.keyboard?.getLayoutMap().then(
    (map) => {
      layout.value = map;
    },
    () => {},
  );
  return { session, layout, text: (key, values) => textFrom(session.content.value.strings)(key, values) };
}

function Screens<C extends Campaign>({ session, Hud }: { session: Session<C>; Hud: Hud<C> }) {
  const { text } = useShell();
  useControl('pause', () => session.pause());
  const { failure, visit, paused } = session;
  if (failure.value) return <FailureNotice failure={failure.value} text={text} />;
  if (!visit.value) return <Loading text={text} />;
  return (
    <>
      <div class="hud" inert={paused.value}>
        <Hud key={visit.value} campaign={visit.value.campaign} />
      </div>
      {paused.value && <PauseMenu />}
    </>
  );
}
