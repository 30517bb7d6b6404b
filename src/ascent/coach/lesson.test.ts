import { signal } from '@preact/signals';
import { describe, expect, test } from 'vitest';
import { cornersOf, watch } from '../../../tests/support/ascent-scene.ts';
import { ascent, library, mapText } from '../../../tests/support/maps.ts';
import { playToEnd } from '../../core/replay.ts';
import { parseScript } from '../../core/script.ts';
import { COACH_ACTIONS } from '../../shell/coach.ts';
import { isRecorded, visitOf } from '../../shell/visit.ts';
import { parseProof } from '../ghosts/proofs.ts';
import { Race } from '../ghosts/race.ts';
import { ACTION } from '../sim/actions.ts';
import { copyRun } from '../sim/copy.ts';
import { Pen } from '../view/paint/pen.ts';
import { MEMORY } from './history.ts';
import { Hitboxes } from './hitboxes.ts';
import { Lesson } from './lesson.ts';

const GROUND = [ascent.spawn(), ascent.solid(-900, 1500, -50, 0), ascent.box('goal', 1200, 1250, 0, 80)];
const SPIKED = [...GROUND, ascent.box('spikes', 300, 340, 0, 24)];
const CONTROLS = { actions: { ...ACTION, ...COACH_ACTIONS }, commands: [] };

const open = (pieces) => library.openMap(mapText(pieces));

/** Plays as the session does. */
function coached(pieces, practice = true, watched = undefined) {
  const campaign = open(pieces);
  const script = watched && parseScript(watched, campaign.vocabulary);
  const visit = visitOf(campaign, { id: 'test', script }, 'trial');
  while (visit.playback?.tick());
  const picture = watch(campaign);
  const aids = { practice: signal(practice), hitboxes: signal(false) };
  let toggled = 0;
  const toggle = (action) => {
    toggled = ACTION[action] ?? 0;
  };
  const lesson = new Lesson(visit, new Race(campaign, () => {}), picture.scene, aids, () => toggle());
  const play = (script) => {
    for (const { ticks, frame } of parseScript(script.replaceAll('/', '\n'), CONTROLS).steps) {
      for (let i = 0; i < ticks; i++) {
        const input = lesson.steer(frame | toggled);
        if (input === undefined) continue;
        visit.recorder.step(input);
        lesson.observe();
        picture.scene.observe(campaign.sim);
      }
    }
    return copyRun(campaign.sim);
  };
  const show = (proof) => lesson.demonstrate(parseProof(proof), campaign.course.level);
  return { campaign, visit, picture, lesson, play, show, toggle };
}

describe('in practice', () => {
  test('a death is rewound exactly, and the run goes on as if it had never been', () => {
    const pieces = [
      ascent.spawn(),
      ascent.box('crumbling', -50, 150, -20, 0),
      ascent.box('mover', 150, 600, -20, 0, { dy: -10 }),
      ascent.box('spikes', 300, 340, 0, 24),
    ];
    const { play } = coached(pieces);
    const before = play('20,right');
    expect(play('70,right').deaths).toBe(1);
    expect(play('70,rewind')).toEqual(before);
    const leap = '22,right / 40,right,jump';
    expect(play(leap)).toEqual(coached(pieces).play(`20,right / ${leap}`));
  });

  test('time stands still after a rewind, until something is pressed', () => {
    const { play } = coached(GROUND);
    expect(play('30,right / 10,rewind / 100').clock).toBe(20);
    expect(play('1,left / 4').clock).toBe(25);
  });

  test('it goes back no further than its memory', () => {
    expect(coached(GROUND).play(`1,jump / ${MEMORY + 99} / ${MEMORY},rewind`).clock).toBe(100);
  });

  test('a tap is one tick either way, a press between taps counts, and holding plays on', () => {
    const { play } = coached(GROUND);
    expect(play('10,right / 3,step / 30,right').clock).toBe(10);
    const stepped = play('1,jump / 5 / 3,step / 30');
    expect([stepped.clock, stepped.runner.y > 0]).toEqual([11, true]);
    expect(play('5,rewind / 1 / 5,rewind / 30').clock).toBe(9);
    expect(play('30,step / 30').clock).toBeGreaterThan(40);
  });

  test('a restart from the menu does not wait for a step', () => {
    const { campaign, play } = coached(GROUND);
    play('10,right / 1,step');
    campaign.command('restart');
    expect(play('1').clock).toBe(0);
  });

  test('the time is kept apart, and a finish cannot be rewound', () => {
    const { campaign, play } = coached(GROUND);
    expect(play('300,right / 20,rewind').finished).toBe(true);
    expect(campaign.state.record).toMatchObject({ best: 0, assistedBest: campaign.sim.clock });
  });

  test('an assist that was turned off is not wound back on', () => {
    const { campaign, play } = coached(GROUND);
    campaign.command('invincible on');
    play('10,right');
    campaign.command('invincible off');
    expect(play('5,rewind').invincible).toBe(false);
  });

  test('a replay is offered until the first rewind', () => {
    const { visit, play } = coached(GROUND);
    play('10,right / 1,step / 1 / 1,step');
    expect(isRecorded(visit)).toBe(true);
    play('1,rewind');
    expect(isRecorded(visit)).toBe(false);
  });

  test('the picture leaves no burst or trail behind, and does not glide back through a respawn', () => {
    const { play, picture } = coached(SPIKED);
    // The goal comes into view as the runner goes.
    const shortOfGoal = () => picture.actors().filter(({ x }) => x < 1000).length;
    const atRest = shortOfGoal();
    play('45,right / 1,right,dash');
    while (play('1,right').cycle > 0);
    const { runner } = play('1,rewind');
    expect(picture.scene.timeline.at(0).feet.x).toBe(runner.x);
    play('15,rewind');
    expect(shortOfGoal()).toBe(atRest);
  });
});

test('outside practice, its keys do nothing, not even start the clock', () => {
  expect(coached(GROUND, false).play('5,rewind / 5,step')).toMatchObject({ tick: 10, clock: 0 });
});

describe('a run that is toggled on', () => {
  const running = (practice) => {
    const coaching = coached(GROUND, practice);
    coaching.toggle('right');
    coaching.play('30');
    return coaching;
  };

  test('is stopped by a rewind, so that time stands still', () => {
    expect(running(true).play('1,rewind / 100').clock).toBe(29);
  });

  test('is kept through a step back', () => {
    const { play } = running(true);
    expect(play('1,step / 1 / 1,rewind / 1 / 1,step').held).toBe(ACTION.right);
  });

  test('is stopped by a restart of the level, but not by a retry', () => {
    const { play } = running(false);
    expect(play('5,restart / 5').held).toBe(ACTION.right);
    expect(play('70,restart / 30')).toMatchObject({ clock: 0, runner: { x: 0 } });
  });

  test('is stopped by the end of a demonstration', () => {
    const { lesson, play, show } = running(false);
    show('300,right');
    lesson.handBack();
    expect(play('30').runner.x).toBe(0);
  });
});

describe('a run that is taken over', () => {
  test("is not the player's own best", () => {
    const { campaign, lesson, play } = coached(GROUND, false, '200,right');
    expect(play('100,right').finished).toBe(true);
    expect([campaign.state.record.best, lesson.race.ghosts.value.best]).toEqual([0, undefined]);
  });

  test('is their own again once they start the level over', () => {
    const { campaign, play } = coached(GROUND, false, '200,right');
    play('5,right / 70,restart / 300,right');
    expect(campaign.state.record.best).toBeGreaterThan(0);
  });
});

test('the hitbox of spikes begins just where they begin to hurt', () => {
  const campaign = open(SPIKED);
  const pen = new Pen();
  const moment = { cycle: 0, feet: { x: 0, y: 0 } };
  new Hitboxes(campaign.course, campaign.sim).paint(pen, campaign.course.level.frame, moment);
  const edge = Math.min(...cornersOf(pen).flatMap(({ x }) => (x > 100 ? [x] : [])));
  const diesAt = (x) => {
    const { runner } = campaign.sim;
    runner.x = x - runner.halfWidth;
    campaign.step(0);
    return campaign.deaths > 0;
  };
  expect([diesAt(edge - 0.5), diesAt(edge + 0.5)]).toEqual([false, true]);
});

describe('a demonstration', () => {
  const pieces = [...GROUND, ascent.point('checkpoint', 500, 0), ascent.point('checkpoint', -500, 0)];

  test('starts at the checkpoint, changes nothing by reaching the goal, and ends back at the checkpoint', () => {
    const { campaign, visit, lesson, play, show } = coached(pieces, false);
    const { clock } = play('130,right');
    show('300,right');
    const { run } = lesson.demonstration.value;
    expect(Math.abs(run.runner.x - 500)).toBeLessThan(80);
    while (lesson.demonstration.value) play('1,left');
    expect(run.finished).toBe(true);
    expect(play('1')).toMatchObject({ clock: clock + 1, finished: false, runner: { x: 500 } });
    expect(campaign.save.records).toEqual({});

    const again = open(pieces);
    playToEnd(parseScript(visit.recorder.toText(), again.vocabulary), again);
    expect(again.sim).toEqual(campaign.sim);
  });

  test('from a checkpoint that the proof does not pass, starts where it comes nearest', () => {
    const { lesson, play, show } = coached(pieces, false);
    play('100,left');
    show('30,left\n400,right');
    const { run, elsewhere } = lesson.demonstration.value;
    expect([run.runner.x < -140, elsewhere]).toEqual([true, true]);
  });

  test('drops a press that was waiting for a step', () => {
    const { lesson, play, show } = coached(pieces);
    play('10,right / 1,step / 1,jump / 1');
    show('300,right');
    lesson.handBack();
    expect(play('5').runner.y).toBe(0);
  });

  test("ends in a retry that is told from the player's own, even when rewound to", () => {
    const { lesson, play, show } = coached(pieces);
    play('130,right');
    show('300,right');
    lesson.handBack();
    const after = (script) => play(script) && lesson.justReturned;
    expect(['1', '5', '10,rewind', '1,left / 1,restart'].map(after)).toEqual([true, false, true, false]);
  });

  test('is refused if the proof no longer reaches the goal', () => {
    expect(coached(SPIKED, false).show('300,right')).toBe(false);
  });
});
