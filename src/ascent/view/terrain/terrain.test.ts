import { expect, test } from 'vitest';
import { cornersOf, watch } from '../../../../tests/support/ascent-scene.ts';
import { ascent, range } from '../../../../tests/support/maps.ts';
import { ACT } from '../acts/dawn/dawn.ts';
import { Pen } from '../paint/pen.ts';
import { DAWN } from '../theme.ts';
import { paintChunks } from './chunks.ts';
import { surveyLevel } from './survey.ts';

const { open, spawn, solid, box } = ascent;
const roomy = box('frame', -9000, 90_000, -9000, 9000);
const sightAt = (left) => ({ left, right: left + 1280, bottom: -300, top: 420 });
const terrainOf = (...pieces) => watch(open(spawn(0, 3000), roomy, ...pieces).campaign).scene.terrain;

function gathered(terrain, sight) {
  const pen = new Pen();
  terrain.gather(pen, sight);
  return pen;
}

/** The length of lit strip, from the area of its triangles. */
function stripLength(pen) {
  const corners = cornersOf(pen).filter(({ colour }) => colour === DAWN.strip);
  let area = 0;
  for (let i = 0; i < corners.length; i += 3) {
    const [from, second, third] = corners.slice(i, i + 3);
    area += Math.abs((second.x - from.x) * (third.y - from.y) - (third.x - from.x) * (second.y - from.y)) / 2;
  }
  return area / 3;
}

test('ledges and one-ways wear the strip exactly once, even along the borders of chunks', () => {
  const terrain = terrainOf(solid(0, 640, -100, 0), solid(700.5, 1000, 100, 133.3), box('one_way', 320, 960, 312, 320));
  expect(stripLength(gathered(terrain, sightAt(0)))).toBeCloseTo(640 + 299.5 + 640, 1);
});

test('only what is near the view is painted of a floor 50,000 long', () => {
  const terrain = terrainOf(
    solid(0, 50_000, -400, 0),
    box('one_way', 0, 50_000, 200, 208),
    box('spikes', 0, 50_000, 0, 20),
  );
  const corners = cornersOf(gathered(terrain, sightAt(30_000)));
  expect(corners.length).toBeGreaterThan(0);
  expect(corners.filter(({ x }) => x < 29_000 || x > 32_280)).toEqual([]);
});

test('a place looks the same on coming back to it, however far one has been', () => {
  const terrain = terrainOf(solid(0, 50_000, -400, 0));
  const first = gathered(terrain, sightAt(0)).finish();
  for (let left = 1000; left < 40_000; left += 1280) gathered(terrain, sightAt(left));
  const again = gathered(terrain, sightAt(0)).finish();
  expect(Buffer.from(again.floats.buffer).equals(Buffer.from(first.floats.buffer))).toBe(true);
});

test('nothing is gathered again while the same chunks are in sight', () => {
  const terrain = terrainOf(solid(0, 5000, -400, 0));
  expect([10, 12, 400].map((left) => terrain.gather(new Pen(), sightAt(left)))).toEqual([true, false, true]);
});

/** A scene that counts the chunks it has painted itself, and has its orders filled by another. */
function served() {
  const painted = { count: 0 };
  const paintOrnaments = (patch) => {
    painted.count++;
    ACT.ground.paintOrnaments(patch);
  };
  const { campaign } = open(spawn(), roomy, solid(-2000, 5000, -60, 0));
  const { scene } = watch(campaign, 1280, undefined, { ...ACT, ground: { ...ACT.ground, paintOrnaments } });
  const subject = { act: ACT, survey: surveyLevel(campaign.course.level, campaign.course.rules.body.height) };
  const orders = [];
  scene.chunks.order = (places) => orders.push(...places);
  const deliver = () => scene.chunks.receive(structuredClone(paintChunks(subject, orders.splice(0))));
  return { terrain: scene.terrain, painted, deliver };
}

test('a steady run paints nothing in its frames while its orders arrive within a third of a second', () => {
  const { terrain, painted, deliver } = served();
  const pen = new Pen();
  const perFrame = range(400).map((frame) => {
    painted.count = 0;
    terrain.gather(pen, sightAt(frame * 6));
    if (frame % 20 === 19) deliver();
    return painted.count;
  });
  expect(perFrame[0]).toBeGreaterThan(0);
  expect(Math.max(...perFrame.slice(1))).toBe(0);
});

test('the picture is the same whether or not an order has arrived', () => {
  const [early, late] = [true, false].map((arrives) => {
    const { terrain, deliver } = served();
    gathered(terrain, sightAt(0));
    if (arrives) deliver();
    return Buffer.from(gathered(terrain, sightAt(330)).finish().floats.buffer);
  });
  expect(early.equals(late)).toBe(true);
});
