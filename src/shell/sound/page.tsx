// Sound in a page: its context, and what the shell's state does to it.

import { effect, untracked } from '@preact/signals';
import type { Campaign } from '../game.ts';
import type { Shell } from '../shell.ts';
import { VOLUMES } from './buses.ts';
import { CaptionList, Captions } from './captions.tsx';
import { SAMPLE_RATE } from './catalogue.ts';
import { Mixer } from './mixer.ts';
import type { GameSound, Sound } from './soundtrack.ts';
import type { Studio } from './studio.ts';

/** The events by which a browser lets a page make sound. A finger counts when it lifts, and a swipe may not count at all. */
const GESTURES = ['keydown', 'mousedown', 'pointerup', 'touchend'];

/** Seconds. */
const PAUSE_FADE = 0.25;

function openStudio({ addressOf }: GameSound<Campaign>): Studio {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  // Suspending stops the context's clock, so the stems come back in step, where they were.
  const followPage = () => {
    const wanted = document.hidden ? 'suspended' : 'running';
    if (context.state !== wanted) void context[document.hidden ? 'suspend' : 'resume']();
  };
  for (const gesture of GESTURES) addEventListener(gesture, followPage, { capture: true });
  document.addEventListener('visibilitychange', followPage);
  followPage();
  return {
    context,
    now: () => context.currentTime,
    isOpen: () => context.state === 'running',
    decode: (file) =>
      fetch(addressOf(file))
        .then((response) => response.arrayBuffer())
        .then((bytes) => context.decodeAudioData(bytes))
        .catch(() => undefined),
  };
}

export function createSound(shell: Shell, gameSound: GameSound<Campaign>): Sound {
  const { session, settings } = shell;
  const mixer = new Mixer(openStudio(gameSound), gameSound);
  const soundtracks = gameSound.createSoundtracks(mixer);
  const captions = new Captions(shell);
  mixer.onCue = (name, side) => captions.add(name, side);

  effect(() => {
    for (const bus of VOLUMES) mixer.setVolume(bus, settings.options.value[`${bus}Volume`]);
  });
  effect(() => mixer.setMuffled(session.paused.value, PAUSE_FADE));
  effect(() => {
    const visit = session.visit.value;
    untracked(() => {
      mixer.silence();
      captions.clear();
      if (!visit) return;
      mixer.retry();
      for (const soundtrack of soundtracks) soundtrack.show(visit.campaign, session.playing, visit.at !== undefined);
    });
  });

  return {
    observe() {
      const visit = session.visit.value;
      if (!visit || !session.playing) return;
      for (let i = 0; i < soundtracks.length; i++) soundtracks[i].observe(visit.campaign);
      captions.age();
    },
    recall(sim) {
      for (const soundtrack of soundtracks) soundtrack.recall?.(sim);
      captions.age();
    },
    chime: (name) => void mixer.play(`menu.${name}`),
    Captions: () => <CaptionList captions={captions} />,
  };
}
