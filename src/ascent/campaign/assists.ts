import { assistCommands } from '../../core/assists.ts';

export interface Assists {
  /** Percent. The page slows its ticks; the game only takes note. */
  speed: number;
  /** Beyond the first. */
  dashes: number;
  invincible: boolean;
}

export const NO_ASSISTS: Readonly<Assists> = { speed: 100, dashes: 0, invincible: false };

export const ASSIST_COMMANDS = assistCommands<Assists>({
  speed: [50, 60, 70, 80, 90, 100],
  dashes: [0, 1, 2],
  invincible: [false, true],
});

export const anyAssist = ({ speed, dashes, invincible }: Assists): boolean =>
  speed < NO_ASSISTS.speed || dashes > 0 || invincible;
