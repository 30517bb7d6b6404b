// Assists reach the game as commands, such as `> dashes 1`, so that a replay names them and plays out alike.

export interface Assists {
  /** Percent. The page slows its ticks; the game only takes note. */
  speed: number;
  /** Beyond the first. */
  dashes: number;
  invincible: boolean;
}

export const NO_ASSISTS: Readonly<Assists> = { speed: 100, dashes: 0, invincible: false };

const VALUES: { [Name in keyof Assists]: Assists[Name][] } = {
  speed: [50, 60, 70, 80, 90, 100],
  dashes: [0, 1, 2],
  invincible: [false, true],
};

const NAMES = Object.keys(VALUES) as (keyof Assists)[];

function commandFor(name: keyof Assists, value: number | boolean): string {
  if (typeof value === 'number') return `${name} ${value}`;
  return `${name} ${value ? 'on' : 'off'}`;
}

/** What each command changes. */
export const ASSIST_COMMANDS: Readonly<Record<string, Partial<Assists>>> = Object.fromEntries(
  NAMES.flatMap((name) => VALUES[name].map((value) => [commandFor(name, value), { [name]: value }])),
);

/** A command that brings the assists in force nearer to those wanted. Undefined once they are the same. */
export function commandToward(wanted: Assists, present: Assists): string | undefined {
  for (const name of NAMES) if (wanted[name] !== present[name]) return commandFor(name, wanted[name]);
  return undefined;
}

export const anyAssist = ({ speed, dashes, invincible }: Assists): boolean =>
  speed < NO_ASSISTS.speed || dashes > 0 || invincible;
