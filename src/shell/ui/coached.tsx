import type { Coach } from '../coach.ts';
import { useShell } from './context.ts';

/** A part of the coach's interface, if the game has a coach and it has arrived. */
export function Coached({ part }: { part: keyof Coach['parts'] }) {
  const Part = useShell().session.coach.value?.parts[part];
  return Part ? <Part /> : null;
}
