import { effect, signal } from '@preact/signals';
import { type ComponentType, render } from 'preact';
import type { TraceLine } from '../core/play.ts';
import { readAddress } from './browser/address.ts';
import { watchInterruptions } from './browser/interruptions.ts';
import { Meter } from './debug/meter.ts';
import type { Campaign, Content, Game, LevelOf } from './game.ts';
import { bufferSize } from './graphics/canvas.ts';
import { Graphics } from './graphics/graphics.ts';
import { Shelf } from './imports/shelf.ts';
import { Devices } from './input/devices.ts';
import { watchLayout } from './input/labels.ts';
import { watchLinks } from './links/opening.ts';
import { startLoop } from './loop.ts';
import { Routes } from './overview/routes.ts';
import type { Tier } from './quality.ts';
import { TIERS } from './quality.ts';
import { Saves } from './saves/saves.ts';
import { Session } from './session.ts';
import { applyOptions, watchPreferences } from './settings/apply.ts';
import { Settings } from './settings/settings.ts';
import type { Shell } from './shell.ts';
import { Host } from './shipping/host.ts';
import { Store } from './storage/store.ts';
import { Failure, textFrom } from './text.ts';
import { ShellContext } from './ui/context.ts';
import { Page } from './ui/page.tsx';
import { FailureNotice } from './ui/screens/notices.tsx';
import './ui/shell.css';

declare global {
  interface Window {
    /** For tests and tools. A command is recorded as if it had been chosen in a menu. */
    game: {
      state(): TraceLine | undefined;
      command(name: string): void;
      /** Draws with any mix of the tiers' effects, at the size that it has. */
      retier(tier: Tier): void;
      /** Practises a changed copy of a shipped level. Resolves when it can be drawn. */
      practise<Level>(id: string, change: (level: Level) => Level): Promise<void>;
    };
  }
}

/** Runs a game in this page, or says why it cannot. Returns the function that hands it edited content. */
export function launch<C extends Campaign>(
  game: Game<C>,
  firstContent: Content<C>,
  Hud: ComponentType<{ campaign: C }>,
): (edited: Content<C>) => void {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const root = document.body.appendChild(document.createElement('main'));
  const content = signal<Content<Campaign>>(firstContent);
  const store = new Store(game.saves.game, () => localStorage);
  const settings = new Settings(store, { ...game, preferences: watchPreferences() });
  const text = textFrom(content, settings.options);
  try {
    const { level, at, tier } = readAddress(location.search);
    const graphics = new Graphics(settings, tier, matchMedia('(pointer: coarse)').matches ? 'mid' : 'high');
    const shell = assemble({ game, content, settings, text, canvas, graphics }, store);
    const { session } = shell;
    window.game = {
      state: () => session.visit.value?.campaign.trace(),
      command: (name) => session.visit.value?.recorder.command(name),
      retier: (tier) => shell.view.retier?.(tier),
      async practise(id, change) {
        const shipped = firstContent.levels[id] ?? (await firstContent.downloads?.[id]())?.level;
        const levels = { ...content.value.levels, [id]: change(shipped as never) as LevelOf<C> };
        content.value = { ...content.value, levels };
        session.practise(id);
        return session.loaded();
      },
    };
    if (!watchLinks(shell)) {
      if (level || at) session.practise(level ?? game.firstLevel, at);
      else session.showTitle();
    }
    watchInterruptions(shell);
    startLoop(shell);
    const page = <Page Hud={Hud as ComponentType<{ campaign: Campaign }>} />;
    render(<ShellContext.Provider value={shell}>{page}</ShellContext.Provider>, root);
    return (edited) => {
      content.value = edited;
      session.reload();
    };
  } catch (error) {
    // All that a view does before it is shown a level is ask for a WebGL 2 context.
    if (!(error instanceof Failure)) console.error(error);
    render(
      <FailureNotice failure={error instanceof Failure ? error : new Failure('failure.graphics')} text={text} />,
      root,
    );
    return () => location.reload();
  } finally {
    document.getElementById('curtain')?.remove();
  }
}

type Given = Pick<Shell, 'game' | 'content' | 'settings' | 'text' | 'canvas' | 'graphics'>;

function assemble(given: Given, store: Store): Shell {
  const { game, content, settings, text, canvas, graphics } = given;
  // Once it has a context, a new size waits for the driver, which by then is busy with the shaders.
  Object.assign(canvas, bufferSize(graphics.scale.value));
  const meter = new Meter(canvas);
  const view = game.createView(canvas, TIERS[graphics.tier.value], applyOptions(settings.options));
  const devices = new Devices(settings, game);
  const saves = new Saves(store, game.saves);
  const session = new Session({ game, content, view, devices, saves });
  const { searchRoute } = game;
  const routes: Shell['routes'] =
    searchRoute && new Routes((level) => searchRoute(level, content.value.rules, text), content);
  // Behind the title there is nobody to show a route to.
  effect(() => {
    if (!session.playing) routes?.cancel();
  });
  return {
    ...given,
    host: new Host(),
    meter,
    drill: signal(undefined),
    view,
    devices,
    saves,
    layout: watchLayout(),
    session,
    shelf: new Shelf(game.saves.game),
    routes,
    refusal: signal(undefined),
    graphicsLost: signal(false),
    debugging: signal(false),
    notice: signal(settings.rejected > 0 ? { line: text('notice.settingsRejected') } : undefined),
  };
}
