import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { enemy, floor } from '../../../tests/support/fights.ts';
import { ashfall, library } from '../../../tests/support/maps.ts';
import { begin, perish, reload, use } from '../../../tests/support/pilgrim.ts';
import { followRoute } from '../../../tests/support/proofs.ts';
import { decodeSave } from '../../shell/saves/format.ts';
import { AREAS, foesByArea, travelCommand } from './areas.ts';
import { Campaign } from './campaign.ts';
import { NEW_GAME, SAVE_FORMAT } from './save.ts';

const { spawn, box, point } = ashfall;
const [FIRST, SECOND] = AREAS;
const ROAD = [spawn(0, 0, { embers: 500 }), floor, point('wayshrine', 4, 0), box('goal', 8, 9, 0, 3)];

const throughTheGoal = (player) => player.until('right', () => player.campaign.finished);

/** He has rested in the first area, and walked into the second, for which the same map stands. */
function arrived() {
  const player = begin(ROAD);
  use(player, 4);
  player.campaign.sim.knight.hp = 1;
  throughTheGoal(player);
  return reload(player, player.campaign.save);
}

test('the goal stores the game at once, in the next area, and completes nothing', () => {
  const player = begin(ROAD);
  throughTheGoal(player);
  expect(player.campaign.milestone).toBe(true);
  expect(player.campaign.save).toMatchObject({ area: SECOND, completions: 0 });
});

test('he comes to its spawn whole, with his Embers, and with nothing of it done', () => {
  const player = arrived();
  expect(player.play('1')[0]).toMatchObject({ x: 0, hp: 240, embers: 500 });
  expect(player.campaign.sim.flags).toEqual([]);
});

test("the last area's goal completes the journey, and leads nowhere", () => {
  const player = begin(ROAD, { ...NEW_GAME, area: AREAS.at(-1) });
  throughTheGoal(player);
  expect(player.campaign.save).toMatchObject({ area: AREAS.at(-1), completions: 1 });
});

test('a Wayshrine takes him to the one where he last rested in another area, and back', () => {
  const player = arrived();
  for (const area of [FIRST, SECOND]) {
    use(player, 4);
    player.campaign.command(travelCommand(area));
    player.campaign.step(0);
    expect(player.campaign.milestone).toBe(true);
    expect(reload(player, player.campaign.save).play('1')[0].x).toBe(4);
    expect(player.campaign.save).toMatchObject({ area, completions: 0 });
  }
});

test('he cannot travel away from a Wayshrine, or to where he has not been', () => {
  const [away, early] = [arrived(), begin(ROAD)];
  use(early, 4);
  away.play(`> ${travelCommand(FIRST)} / 1`);
  early.play(`> ${travelCommand(SECOND)} / 1`);
  expect([away, early].map(({ campaign }) => [campaign.finished, campaign.save.area])).toEqual([
    [false, SECOND],
    [false, FIRST],
  ]);
});

test('a bloodstain waits in the area where he fell', () => {
  const player = begin(ROAD);
  player.campaign.sim.knight.x = -5;
  player.play('1');
  perish(player);
  player.until('', ({ state }) => state === 'idle');
  throughTheGoal(player);
  expect(reload(player, player.campaign.save).campaign.sim.bloodstain).toBeUndefined();
  use(player, 4);
  player.play(`> ${travelCommand(FIRST)} / 1`);
  expect(reload(player, player.campaign.save).campaign.sim.bloodstain).toEqual({ x: -5, y: 0, embers: 500 });
});

test("an area's bounty multiplies what its enemies pay", () => {
  const player = begin([spawn(0, 0, { bounty: 2.4 }), floor, enemy('husk', 1.2)]);
  player.campaign.sim.enemies[0].hp = 1;
  expect(player.play('1,light / 40').at(-1).embers).toBe(288);
});

test('a save that finished the Village, when that was all there was, walks on into Thornwood', () => {
  const { data } = decodeSave(SAVE_FORMAT, readFileSync('tests/samples/ashfall-2.save', 'utf8'));
  const open = (save) => {
    const { level, rules } = library.open(save.area).course;
    return new Campaign(level, rules, { id: save.area, save });
  };
  const village = open(data);
  followRoute(village, 'goal');
  const { course, sim } = open(village.save);
  expect([course.level.name, sim.character, sim.embers]).toEqual(['Thornwood', data.character, data.embers]);
});

test('Training lists each enemy once, under the area where it is first met, and bosses last', () => {
  const rules = library.ashfallRules();
  const catalogue = {
    'ashfall/village': { foes: ['husk', 'cadwyn', 'warden'] },
    'ashfall/thornwood': { foes: ['husk', 'huntsman', 'tusker'] },
    'ashfall/bastion': { foes: [] },
  };
  const foes = foesByArea(catalogue, rules);
  expect(foes).toMatchObject({
    'ashfall/village': ['husk', 'warden', 'cadwyn'],
    'ashfall/thornwood': ['tusker', 'huntsman'],
  });
  expect(Object.values(foes).flat().sort()).toEqual(Object.keys(rules.enemies).sort());
});
