import type { ReadonlySignal } from '@preact/signals';
import type { Options } from './settings/options.ts';

/** By language, then by key. */
export type Strings = Record<string, Record<string, string>>;

/** Looks up a line of `content/strings.csv` in the player's language, and fills in its `{name}` slots. */
export type Text = (key: string, values?: Record<string, string | number>) => string;

export const textFrom =
  (content: ReadonlySignal<{ strings: Strings }>, options: ReadonlySignal<Pick<Options, 'language'>>): Text =>
  (key, values = {}) =>
    content.value.strings[options.value.language][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** A fault that has words for the player. */
export class Failure extends Error {
  constructor(
    readonly key: string,
    readonly values: Record<string, string> = {},
  ) {
    super(key);
  }
}
