import type banks from '../../../content/ascent/sound/effects.json';
import type { Cue, Mixer } from '../../shell/sound/mixer.ts';
import type { Course } from '../sim/course.ts';
import type { Run } from '../sim/state.ts';

export type Sound = keyof typeof banks;

/** Pixels: a little beyond the edge of the screen. */
export const EARSHOT = 800;

/** Semitones from D, in which the effects are baked, to the key of each act's music. */
const KEYS = [0, -5, 2, -3, 0];

/** A level that is being listened to. */
export class Stage {
  constructor(
    private readonly mixer: Pick<Mixer, 'play'>,
    readonly run: Run,
    readonly course: Course,
  ) {}

  play(sound: Sound, cue?: Cue): void {
    this.mixer.play(sound, cue);
  }

  /** For a sound that has notes in it. */
  playInKey(sound: Sound, cue?: Cue): void {
    this.mixer.play(sound, { ...cue, pitch: KEYS[this.course.level.act - 1] });
  }
}
