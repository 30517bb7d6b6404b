import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Meter } from './debug/meter.ts';
import type { Campaign, Content, Game } from './game.ts';
import type { Devices } from './input/devices.ts';
import type { Layout } from './input/labels.ts';
import type { Tier } from './quality.ts';
import type { Saves } from './saves/saves.ts';
import type { Session } from './session.ts';
import type { Settings } from './settings/settings.ts';
import type { Text } from './text.ts';
import type { View } from './view.ts';

/** The parts of a running page. `launch` builds them and hands them over. */
export interface Shell {
  game: Game;
  content: Signal<Content<Campaign>>;
  text: Text;
  settings: Settings;
  saves: Saves<unknown>;
  devices: Devices;
  layout: ReadonlySignal<Layout>;
  canvas: HTMLCanvasElement;
  tier: Tier;
  view: View<Campaign['course'], unknown>;
  graphicsLost: Signal<boolean>;
  meter: Meter;
  debugging: Signal<boolean>;
  session: Session;
  /** A line for the player that goes by itself. */
  notice: Signal<{ line: string } | undefined>;
}

/** In the player's language if the strings table has it, else as its map names it, else its id. */
export function levelName({ content, settings }: Pick<Shell, 'content' | 'settings'>, id: string): string {
  const { strings, levels } = content.value;
  return strings[settings.options.value.language][`level.${id}`] ?? (levels[id]?.name || id);
}
