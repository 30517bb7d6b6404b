import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cornersOf } from '../../../tests/support/ascent-scene.ts';
import { ascent, library, mapText, range } from '../../../tests/support/maps.ts';
import { Dice, mutated } from '../../../tests/support/mutations.ts';
import { playToEnd, replay } from '../../core/replay.ts';
import { parseScript } from '../../core/script.ts';
import { readLink, writeLink } from '../../shell/links/link.ts';
import { createCourse } from '../sim/course.ts';
import { Pen } from '../view/paint/pen.ts';
import { Apparition } from './apparition.ts';
import { LONGEST_TRACK, obstacleTo, readGhost } from './ghost.ts';
import { parseProof } from './proofs.ts';
import { Puppet } from './puppet.ts';
import { Race } from './race.ts';

const GOAL = ascent.box('goal', 400, 450, 0, 200);
const FLAT = [ascent.spawn(), ascent.solid(-100, 900, -50, 0), GOAL];
const FERRY = [ascent.spawn(), ascent.box('mover', -50, 50, -20, 0, { dx: 500, period: 6 }), GOAL];
const PROOF = readFileSync('content/ascent/proofs/01.txt', 'utf8');

const open = (pieces) => library.openMap(mapText(pieces));

function racing(campaign) {
  const kept = [];
  const race = new Race(campaign, (ghost) => kept.push(ghost));
  race.rival.value = 'best';
  const play = (script) =>
    Array.from(replay(parseScript(script.replaceAll('/', '\n'), campaign.vocabulary), campaign), () => {
      race.observe();
      return { ...campaign.sim.runner, clock: campaign.sim.clock };
    });
  return { race, kept, play };
}

function ghostOf(campaign, script) {
  const { race, play } = racing(campaign);
  const path = play(script);
  return { ghost: race.finish, path };
}

const puppetOf = (ghost, { course }) => new Puppet(ghost, createCourse(course.level, course.rules));

describe('the ghost of a whole level', () => {
  const campaign = library.open('ascent/01');
  const { ghost, path } = ghostOf(campaign, `30 / ${PROOF.replace(/#.*/g, '')}`);

  test('is where the runner was, doing what it did, at each time on the clock, whatever the map has become', () => {
    const puppet = puppetOf(ghost, open(FLAT));
    for (const { clock, x, y, facing, dashing, wallSlide } of path.filter(({ clock }) => clock > 0)) {
      puppet.seek(clock);
      const { runner } = puppet.run;
      expect(Math.hypot(runner.x - x, runner.y - y)).toBeLessThan(0.36);
      expect([runner.facing, runner.dashing > 0, runner.wallSlide]).toEqual([facing, dashing > 0, wallSlide]);
    }
  });

  test('goes through a link that a chat message can hold', () => {
    const link = writeLink({ game: 'ascent', level: 'ascent/01', ghost });
    expect(link.length).toBeLessThan(2000);
    expect(readGhost(readLink(link).ghost)).toEqual(ghost);
  });

  test('says why it cannot be played again', () => {
    const { identity } = campaign;
    const obstacles = [{}, { map: 'a' }, { rules: 'b' }].map((other) => obstacleTo(ghost, { ...identity, ...other }));
    expect(obstacles).toEqual([undefined, 'map', 'rules']);
  });
});

test.each([
  ['the wait for a mover', FERRY, '40 / 5,jump / 400'],
  ['a restart key that is still held', FLAT, '20,right / 70,restart / 5,restart,right / 200,right'],
])('its inputs play the run again, with %s', (_, pieces, script) => {
  const { ghost } = ghostOf(open(pieces), script);
  const again = open(pieces);
  expect(playToEnd(parseScript(ghost.inputs, again.vocabulary), again).outcome).toBe('goal');
  expect(again.sim.clock).toBe(ghost.ticks);
});

test('inputs that need an assist to play true are left out', () => {
  const campaign = open([...FLAT, ascent.box('spikes', 100, 200, 0, 20)]);
  const { ghost } = ghostOf(campaign, '> invincible on / 200,right');
  expect(obstacleTo(ghost, campaign.identity)).toBe('inputs');
});

test.each(['speed 50', 'practice'])('the ghost of a run with %s says so, even through a link', (command) => {
  const marks = [`1,right / > ${command}`, '1,right'].map((start) => {
    const { ghost } = ghostOf(open(FLAT), `${start} / 200,right`);
    return readGhost(readLink(writeLink({ game: 'ascent', level: 'ascent/01', ghost })).ghost).assisted;
  });
  expect(marks).toEqual([true, undefined]);
});

test('only a best time without assists is kept, and each finish is measured against the ghost', () => {
  const { race, kept, play } = racing(open(FLAT));
  const leads = ['20,jump', '30,jump', '5,jump', '1,jump / > practice'].map((start) => {
    play(`> restart / 1 / ${start} / 200,right`);
    return race.lead.value;
  });
  expect(leads.map(Math.sign)).toEqual([Number.NaN, -1, 1, 1]);
  expect(kept.map(({ ticks }) => kept[0].ticks - ticks)).toEqual([0, leads[2]]);
});

test('of a very long run the end is kept, and it appears when the clock gets there', () => {
  const campaign = open(FLAT);
  const { ghost } = ghostOf(campaign, `1,jump / ${LONGEST_TRACK} / 200,right`);
  const puppet = puppetOf(readGhost(ghost), campaign);
  puppet.seek(1);
  expect(puppet.present).toBe(false);
  puppet.seek(ghost.ticks);
  expect(puppet.run.runner.x).toBeCloseTo(campaign.sim.runner.x, 0);
});

test('a ghost that respawns is not seen on the way', () => {
  const campaign = open(FLAT);
  const puppet = puppetOf(ghostOf(campaign, '30,right / 1,restart / 200,right').ghost, campaign);
  const cuts = range(60).filter((i) => {
    puppet.seek(i + 1);
    return puppet.cut;
  });
  expect(cuts).toEqual([0, 30]);
});

test('a proof makes a ghost only if it reaches the goal', () => {
  const { race } = racing(open(FLAT));
  race.enterProof(parseProof('20,right'));
  expect(race.ghosts.value.proof).toBeUndefined();
  race.enterProof(parseProof('200,right'));
  expect(race.ghosts.value.proof.ticks).toBeLessThan(200);
});

test.each(['<html>', '1000000,right'])('%j is no proof', (text) => {
  expect(parseProof(text)).toBeUndefined();
});

test('a later version is named as such', () => {
  expect(readGhost({ version: 2 })).toBe('newer');
});

test('a damaged ghost is refused, or else can be drawn', () => {
  const campaign = open(FLAT);
  const json = JSON.stringify(ghostOf(campaign, '10,right,jump / 1,dash / 200,right').ghost);
  const parsed = (text) => {
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  };
  const ghosts = range(Number(process.env.FUZZ_CASES ?? 400)).map((i) =>
    readGhost(parsed(mutated(json, new Dice(i + 1)))),
  );
  const sound = ghosts.filter((ghost) => typeof ghost === 'object');
  expect(ghosts).toContain('damaged');
  expect(sound).not.toEqual([]);
  const pen = new Pen();
  for (const ghost of sound) {
    const apparition = new Apparition(ghost, campaign.course);
    for (const left of range(ghost.poses.length).reverse()) apparition.follow(ghost.ticks - left);
    apparition.paint(pen.clear(), { blend: 0.5, feet: { x: 0, y: 0 } });
    expect(cornersOf(pen).every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
  }
});
