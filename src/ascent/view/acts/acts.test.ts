import { describe, expect, test } from 'vitest';
import { cornersOf, watch } from '../../../../tests/support/ascent-scene.ts';
import { ascent, range } from '../../../../tests/support/maps.ts';
import { ACTS } from '../../level/level.ts';
import { createChance } from '../paint/chance.ts';
import { channels } from '../paint/colour.ts';
import { Pen } from '../paint/pen.ts';
import { paintWeather } from '../weather.ts';
import { loadAct } from './load.ts';

const { open, spawn, solid, box } = ascent;
const acts = await Promise.all(range(ACTS).map((i) => loadAct(i + 1)));
const roomy = box('frame', -4000, 4000, -4000, 4000);
const sight = { left: -640, right: 640, bottom: -500, top: 220 };

const isAmber = (colour) => {
  const [red, green, blue] = channels(colour);
  return red > blue + 0.2 && green > blue + 0.1;
};

test('no two acts share a sky, a landmark or a masonry', () => {
  for (const part of [(act) => act.theme.sky.join(), (act) => act.landmark, (act) => act.ground.masonry])
    expect(new Set(acts.map(part)).size).toBe(ACTS);
});

describe.each(acts.map((act, i) => ({ act, number: i + 1 })))('act $number', ({ act }) => {
  const sceneOf = (...pieces) => watch(open(spawn(0, 3000), roomy, ...pieces).campaign, 1280, undefined, act).scene;

  test('is painted at real places, without amber, and leaves the pen where it was', () => {
    const { theme, landmark, planes } = act;
    const scene = sceneOf(solid(-900, 900, -900, 0), solid(-100, 100, 180, 220));
    const pen = new Pen();
    scene.terrain.gather(pen, sight);
    scene.fringe.paint(pen, sight, 3.5);
    paintWeather(pen, act);
    landmark.paint(pen, theme);
    landmark.paintLife(pen, theme, 3.5);
    for (const plane of planes) plane.paint(pen, theme, createChance(1));
    const corners = cornersOf(pen.corner(1, 2, 0));
    expect(corners.at(-1)).toEqual({ x: 1, y: 2, colour: 0 });
    expect(corners.filter(({ x, y, colour }) => !Number.isFinite(x + y) || isAmber(colour))).toEqual([]);
  });

  test('has terrain whose darkest stone is lighter than the near planes', () => {
    const { stone, hills, forest } = act.theme;
    const lightness = (colour) => channels(colour).reduce((sum, value, i) => sum + value * [0.2, 0.7, 0.1][i], 0);
    for (const near of [forest.body, forest.mist]) expect(lightness(stone[0])).toBeGreaterThan(lightness(near) * 0.98);
    expect(lightness(stone[1])).toBeGreaterThan(lightness(hills.mist) * 1.2);
  });

  test('grows nothing on a floor of ice', () => {
    const pen = new Pen();
    sceneOf(solid(-900, 900, -300, -20), box('ice', -900, 900, -20, 0)).terrain.gather(pen, sight);
    expect(cornersOf(pen).filter(({ x, y }) => Math.abs(x) < 800 && y > 2)).toEqual([]);
  });
});
