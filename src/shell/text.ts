export type Strings = Record<string, string>;

/** Looks up a line of `content/strings.csv` and fills in its `{name}` slots. */
export type Text = (key: string, values?: Record<string, string | number>) => string;

export const textFrom =
  (strings: Strings): Text =>
  (key, values = {}) =>
    strings[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** A fault that has words for the player. */
export class Failure extends Error {
  constructor(
    readonly key: string,
    readonly values: Record<string, string> = {},
  ) {
    super(key);
  }
}
