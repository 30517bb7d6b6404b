import type { Rules } from '../../level/rules/rules.ts';

/** In the order in which they are learnt. */
export const skillsOf = ({ skills, cancels }: Rules): { name: string; level: number }[] =>
  [
    ...Object.entries(skills).map(([name, level]) => ({ name, level })),
    ...Object.entries(cancels).map(([name, { level }]) => ({ name, level })),
  ].sort((one, other) => one.level - other.level);
