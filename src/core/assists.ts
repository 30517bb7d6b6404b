// Assists reach a game as commands, such as `> dashes 1`, so that a replay names them and plays out alike.

type Setting = number | boolean;

function commandFor(name: string, value: Setting): string {
  if (typeof value === 'number') return `${name} ${value}`;
  return `${name} ${value ? 'on' : 'off'}`;
}

/** What each command changes, given the values that each assist may take. */
export const assistCommands = <Assists>(
  values: {
    [Name in keyof Assists]: (Assists[Name] & Setting)[];
  },
): Readonly<Record<string, Partial<Assists>>> =>
  Object.fromEntries(
    Object.entries<Setting[]>(values).flatMap(([name, options]) =>
      options.map((value) => [commandFor(name, value), { [name]: value } as Partial<Assists>]),
    ),
  );

/** A command that brings the assists in force nearer to those wanted. Undefined once they are the same. */
export function commandToward<Name extends string>(
  wanted: Record<Name, Setting>,
  present: Record<Name, Setting>,
): string | undefined {
  for (const name in wanted) if (wanted[name] !== present[name]) return commandFor(name, wanted[name]);
  return undefined;
}
