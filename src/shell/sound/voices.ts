export const MOST_VOICES = 24;

/** Seconds in which a voice that is cut off fades, so that it does not click. */
const CUT = 0.008;
/** Seconds by which a voice may sound after its time, since the clock that the page reads lags the speakers'. */
const LATEST = 0.25;

/** One take, as it is to be played. */
export interface Utterance {
  name: string;
  buffer: AudioBuffer;
  take: [start: number, length: number];
  /** An index of `PRIORITIES`. */
  rank: number;
  gain: number;
  /** Times the take's own speed and pitch. */
  rate: number;
  pan: number;
  output: AudioNode;
}

interface Voice {
  name: string;
  rank: number;
  ends: number;
  cut(now: number): void;
}

/** The level and the side of one voice at a time, on its way to an output. */
class Channel {
  /** When it may be given to another voice. */
  freeAt = 0;
  readonly level: GainNode;
  private readonly panner: StereoPannerNode;
  private pan = 0;

  constructor(readonly output: AudioNode) {
    this.level = output.context.createGain();
    this.panner = output.context.createStereoPanner();
    this.level.connect(this.panner).connect(output);
  }

  set({ gain, pan }: Utterance, when: number): void {
    this.level.gain.setValueAtTime(gain, when);
    if (pan !== this.pan) this.panner.pan.setValueAtTime(pan, when);
    this.pan = pan;
  }
}

export function utter(utterance: Utterance, when: number, channel = new Channel(utterance.output)): Voice {
  const { name, buffer, take, rank, gain, rate, output } = utterance;
  const source = output.context.createBufferSource();
  const ends = when + take[1] / rate;
  channel.set(utterance, when);
  channel.freeAt = ends + LATEST;
  source.buffer = buffer;
  source.playbackRate.value = rate;
  source.connect(channel.level);
  source.start(when, take[0], take[1]);
  const cut = (now: number) => {
    channel.level.gain.setValueAtTime(gain, now).linearRampToValueAtTime(0, now + CUT);
    channel.freeAt = Math.max(when, now + CUT) + LATEST;
    source.stop(now + CUT);
  };
  return { name, rank, ends, cut };
}

/** The sounds that have a place in the level. There are never more than `MOST_VOICES`. */
export class Voices {
  /** Oldest first. */
  private voices: Voice[] = [];
  /** Making nodes is most of what a sound costs the page, so these are used again. */
  private readonly channels: Channel[] = [];

  /** With none free, it takes the oldest voice of the lowest priority, unless that outranks it. Says whether it plays. */
  play(utterance: Utterance, now: number): boolean {
    const voices = this.voices.filter(({ ends }) => ends > now);
    const full = voices.length >= MOST_VOICES;
    this.voices = voices;
    if (full) {
      const least = voices.reduce((lowest, voice) => (voice.rank < lowest.rank ? voice : lowest));
      if (least.rank > utterance.rank) return false;
      this.cut(now, (voice) => voice === least);
    }
    this.voices.push(utter(utterance, full ? now + CUT : now, this.channelTo(utterance.output, now)));
    return true;
  }

  cut(now: number, which: (voice: Pick<Voice, 'name'>) => boolean): void {
    for (const voice of this.voices) if (voice.ends > now && which(voice)) voice.cut(now);
    this.voices = this.voices.filter((voice) => !which(voice));
  }

  private channelTo(output: AudioNode, now: number): Channel {
    const free = this.channels.find((channel) => channel.output === output && channel.freeAt <= now);
    const channel = free ?? new Channel(output);
    if (!free) this.channels.push(channel);
    return channel;
  }
}
