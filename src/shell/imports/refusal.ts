import { Failure } from '../text.ts';

/** Why a map or a link was not opened. Nothing has been changed. */
export class Refusal extends Failure {
  /** The reader's own words: the file, the place and the cause. */
  report?: string;
  /** For what belongs to the other game: its name, and an address that opens it there. */
  elsewhere?: { game: string; address: string };

  /** Plays the level of a run that cannot be played back. */
  playInstead?: () => void;

  constructor(key: string, values?: Failure['values'], more?: Pick<Refusal, 'report' | 'elsewhere' | 'playInstead'>) {
    super(key, values);
    Object.assign(this, more);
  }
}
