import { AudioBuffer } from 'node-web-audio-api';
import { describe, expect, test } from 'vitest';
import { levelOf, offlineMixer } from '../../../tests/support/sound.ts';
import { SAMPLE_RATE } from './catalogue.ts';

/** Seconds by which the limiter delays everything. */
const DELAY = 0.008;

/** A file named `HZ AMPLITUDE` is ten seconds of that tone. */
function tone(file) {
  const [hertz, amplitude] = file.split(' ').map(Number);
  const buffer = new AudioBuffer({ length: SAMPLE_RATE * 10, sampleRate: SAMPLE_RATE });
  const wave = (_, i) => amplitude * Math.sin((2 * Math.PI * hertz * i) / SAMPLE_RATE);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, wave), 0);
  return buffer;
}

const bank = (more = {}) => ({
  ...{ file: '1000 0.005', takes: [[0, 5]], bus: 'effects', priority: 'action', gain: 0, vary: 0, duck: 0 },
  ...more,
});

const loop = (file) => ({ seconds: 8, loops: true, stems: { main: { file, channels: 1, pan: 0 } } });

const REPERTOIRE = {
  earshot: 20,
  banks: {
    swing: bank(),
    step: bank({ priority: 'step' }),
    hiss: bank({ file: '6000 0.005' }),
    bell: bank({ file: '6000 0.005', priority: 'signal' }),
    mute: bank({ file: '0 0', priority: 'blow' }),
    hit: bank({ file: '0 0', duck: 6 }),
    parry: bank({ file: '0 0', duck: 12 }),
    blast: bank({ file: '1000 1' }),
    click: bank({ bus: 'interface', file: '6000 0.005' }),
    // Told apart by their lengths.
    varied: bank({ takes: [0.1, 0.2, 0.3].map((length) => [0, length]) }),
  },
  music: { calm: loop('1000 0.1'), tense: loop('1000 0.01') },
  ambience: { wind: loop('1000 0.1') },
};

const open = (seconds) => offlineMixer(REPERTOIRE, tone, seconds);

const SILENT = -100;

async function heard(act) {
  const { mixer, render } = await open(1);
  act(mixer);
  return (await render()).map((channel) => levelOf(channel, 0.5, 1));
}

describe('a sound with a place', () => {
  test('is on its side of the listener, fainter further off, and gone beyond earshot', async () => {
    const from = (x) =>
      heard((mixer) => {
        mixer.listener.x = 100;
        mixer.play('swing', { at: { x, y: 0 } });
      });
    const [[nearLeft, nearRight], [farLeft], [beyond]] = await Promise.all([93, 85, 79].map(from));
    expect(nearLeft - nearRight).toBeGreaterThan(10);
    expect(nearLeft - farLeft).toBeGreaterThan(10);
    expect(beyond).toBeLessThan(SILENT);
  });

  test('loses its treble behind a wall, unless it is a signal, which also carries any distance', async () => {
    const right = async (name, cue) => (await heard((mixer) => mixer.play(name, cue)))[1];
    expect((await right('hiss')) - (await right('hiss', { walled: true }))).toBeGreaterThan(20);
    const near = await right('bell', { at: { x: 3, y: 0 } });
    expect(await right('bell', { at: { x: 300, y: 0 }, walled: true })).toBeCloseTo(near, 1);
  });
});

describe('the 24 voices', () => {
  test('keep nothing of the level, the side or the cutting off of a sound that has ended', async () => {
    const { mixer, advanceTo, render } = await open(1.5);
    mixer.play('swing', { at: { x: -7, y: 0 }, gain: -20 });
    await advanceTo(0.1);
    mixer.silence();
    await advanceTo(0.5);
    mixer.play('swing');
    const [second, alone] = [await render(), await heard((fresh) => fresh.play('swing'))];
    for (const side of [0, 1]) expect(levelOf(second[side], 1, 1.5)).toBeCloseTo(alone[side], 1);
  });

  test('are never more, however many sounds are asked for', async () => {
    const [one] = await heard((mixer) => mixer.play('swing'));
    const [many] = await heard((mixer) => Array.from({ length: 60 }, () => mixer.play('swing')));
    expect(10 ** ((many - one) / 20)).toBeCloseTo(24, 0);
  });

  test('give up the oldest of the lowest priority, and never one that outranks the newcomer', async () => {
    const [left, right] = await heard((mixer) => {
      for (let i = 0; i < 22; i++) mixer.play('mute');
      mixer.play('swing', { at: { x: -7, y: 0 } });
      mixer.play('swing', { at: { x: 7, y: 0 } });
      expect(mixer.play('step')).toBe(false);
      expect(mixer.play('mute')).toBe(true);
    });
    expect(right - left).toBeGreaterThan(10);
  });

  test('are all let go by silence', async () => {
    const [level] = await heard((mixer) => {
      for (let i = 0; i < 24; i++) mixer.play('bell');
      mixer.silence();
      expect(Array.from({ length: 24 }, () => mixer.play('mute'))).not.toContain(false);
    });
    expect(level).toBeLessThan(SILENT);
  });
});

test('a bank never plays one take twice running, and uses them all', async () => {
  const { mixer, advanceTo, render } = await open(15);
  const starts = Array.from({ length: 30 }, (_, i) => i / 2);
  for (const start of starts) await advanceTo(start).then(() => mixer.play('varied'));
  const [left] = await render();
  const takes = starts.map(
    (start) => [0.15, 0.25].filter((at) => levelOf(left, start + at, start + at + 0.02) > -70).length,
  );
  expect(new Set(takes).size).toBe(3);
  expect(takes.filter((take, i) => take === takes[i - 1])).toEqual([]);
});

describe('ducking', () => {
  async function ducked(blows) {
    const { mixer, advanceTo, render } = await open(4);
    mixer.music.play('calm', { main: 1 }, { seconds: 0.1 });
    await advanceTo(0);
    for (const [time, name] of blows) await advanceTo(1 + time).then(() => mixer.play(name));
    const [left] = await render();
    const at = (time) => levelOf(left, 1 + DELAY + time - 0.002, 1 + DELAY + time + 0.002);
    return (time) => 10 ** ((at(time) - at(-0.2)) / 20);
  }

  test('attacks in 0.08 s, holds for 0.35 and lets go in 1.2', async () => {
    const gainAt = await ducked([[0, 'hit']]);
    const curve = [
      [0.04, 0.75],
      [0.085, 0.5],
      [0.425, 0.5],
      [0.55, 0.55],
      [1.03, 0.75],
      [1.51, 0.95],
      [1.64, 1],
    ];
    for (const [time, gain] of curve) expect(Math.abs(gainAt(time) - gain), `${time} s`).toBeLessThan(0.01);
  });

  test('goes deeper for a parry, which a lighter blow does not undo', async () => {
    const gainAt = await ducked([
      [0, 'hit'],
      [0.04, 'parry'],
      [0.2, 'hit'],
    ]);
    expect(gainAt(0.03)).toBeCloseTo(0.81, 1);
    expect(gainAt(0.4)).toBeCloseTo(0.25, 1);
  });
});

test('the limiter holds 24 sounds at full scale under -1 dB', async () => {
  const { mixer, render } = await open(1);
  for (let i = 0; i < 24; i++) mixer.play('blast');
  mixer.music.play('calm', { main: 10 }, { seconds: 0.01 });
  const peak = (await render())[0].reduce((most, sample) => Math.max(most, Math.abs(sample)));
  expect(20 * Math.log10(peak)).toBeLessThan(-1);
  expect(peak).toBeGreaterThan(0.5);
});

const SOURCES = {
  music: (mixer) => mixer.music.play('calm', { main: 1 }, { seconds: 0.1 }),
  ambience: (mixer) => mixer.ambience.play('wind', { main: 1 }, { seconds: 0.1 }),
  effects: (mixer) => mixer.play('swing'),
  interface: (mixer) => mixer.play('click'),
};

test.each(Object.keys(SOURCES))('%s answers to its own volume and the master, and to no other', async (bus) => {
  const [full] = await heard(SOURCES[bus]);
  for (const turned of ['master', ...Object.keys(SOURCES)]) {
    const [level] = await heard((mixer) => [mixer.setVolume(turned, 0.5), SOURCES[bus](mixer)]);
    expect(full - level, turned).toBeCloseTo([bus, 'master'].includes(turned) ? 12 : 0, 0);
  }
});

test('the muffle spares the interface, and the reverb rings on after a sound', async () => {
  const loss = async (name) => {
    const [clear] = await heard((mixer) => mixer.play(name));
    return clear - (await heard((mixer) => [mixer.setMuffled(true, 0.1), mixer.play(name)]))[0];
  };
  expect(await loss('hiss')).toBeGreaterThan(30);
  expect(await loss('click')).toBeCloseTo(0);
  const tail = async (share) => (await heard((mixer) => [mixer.setReverb(share, 0.01), mixer.play('varied')]))[0];
  expect(await tail(0)).toBeLessThan(SILENT);
  expect(await tail(0.6)).toBeGreaterThan(SILENT);
});

test('sounds asked for while audio is locked are captioned, and never played', async () => {
  const { mixer, clock, render } = await open(1);
  const captioned = [];
  mixer.onCue = (name, side) => captioned.push([name, side]);
  clock.open = false;
  mixer.play('bell', { at: { x: -9, y: 0 } });
  clock.open = true;
  expect(levelOf((await render())[0], 0, 1)).toBeLessThan(SILENT);
  expect(captioned).toEqual([['bell', -1]]);
});

test('a piece gives way to the next, and asking again for one does not double it', async () => {
  const { mixer, advanceTo, render } = await open(3);
  for (const [time, name] of [
    [0, 'calm'],
    [0.5, 'calm'],
    [1.5, 'tense'],
  ]) {
    await advanceTo(time);
    mixer.music.play(name, { main: 1 }, { seconds: 0.2 });
    await advanceTo(time);
  }
  const [left] = await render();
  expect(levelOf(left, 1, 1.4)).toBeCloseTo(levelOf(left, 0.3, 0.5), 1);
  expect(levelOf(left, 1, 1.4) - levelOf(left, 2, 3)).toBeCloseTo(20, 1);
});

test('turning back to a piece that is still fading does not decode it again', async () => {
  const decoded = [];
  const { mixer, advanceTo } = await offlineMixer(
    { ...REPERTOIRE, banks: {} },
    (file) => decoded.push(file) && tone(file),
    3,
  );
  for (const [time, name] of ['calm', 'tense', 'calm'].entries()) {
    mixer.music.play(name, { main: 1 }, { seconds: 2 });
    await advanceTo(time + 1);
  }
  expect(decoded).toEqual(['1000 0.1', '1000 0.01']);
});

test('only the files that are wanted are kept, and one that failed is fetched again', async () => {
  const decoded = [];
  const [low, high] = [REPERTOIRE.banks.step.file, REPERTOIRE.banks.hiss.file];
  let online = true;
  const { mixer } = await offlineMixer(REPERTOIRE, (file) => decoded.push(file) && online && tone(file), 1);
  decoded.length = 0;
  await mixer.load([low]);
  expect([mixer.play('step'), mixer.play('hiss')]).toEqual([true, false]);
  online = false;
  await mixer.load([low, high]);
  online = true;
  await Promise.all([mixer.load([high]), mixer.load([high])]);
  expect([mixer.play('step'), mixer.play('hiss')]).toEqual([false, true]);
  expect(decoded).toEqual([high, high]);
});

test('a piece that is too large to overlap the last is decoded only once that has faded', async () => {
  const decoded = [];
  const long = (file) => ({ ...loop(file), seconds: 400, loops: false });
  const repertoire = { ...REPERTOIRE, banks: {}, music: { here: long('1000 0.1'), there: long('1000 0.01') } };
  const { mixer, advanceTo, render } = await offlineMixer(repertoire, (file) => decoded.push(file) && tone(file), 1);
  for (const name of ['here', 'there']) {
    mixer.music.play(name, { main: 1 }, { seconds: 0.2 });
    await advanceTo(0.1);
  }
  expect(decoded).toEqual(['1000 0.1']);
  await render();
  await expect.poll(() => decoded).toEqual(['1000 0.1', '1000 0.01']);
});

test('a piece that could not be downloaded is tried again at the next level', async () => {
  let online = false;
  const { mixer, advanceTo, render } = await offlineMixer(REPERTOIRE, (file) => (online ? tone(file) : undefined), 2);
  SOURCES.ambience(mixer);
  await advanceTo(1);
  online = true;
  mixer.retry();
  SOURCES.ambience(mixer);
  await advanceTo(1);
  const [left] = await render();
  expect([levelOf(left, 0, 1) < SILENT, levelOf(left, 1.5, 2) > -40]).toEqual([true, true]);
});
