import { LEVELS_IN_ACT } from '../../src/ascent/level/level.ts';
import { ashfall, mapText } from '../support/maps.ts';
import { arriveWith, BANNER, finish, LEVELS, saveAfter } from './climber.ts';
import { starter } from './designer.ts';
import { BY_THE_SMITH, CADWYN, carryOnAt, LAST_AREA, REST, VILLAGE, walkTo } from './wayfarer.ts';

/** Where to start, and what to play, to reach a level's results in a few ticks. */
const NEAR_THE_GOAL = {
  ascent: ['01', '4340,600', '40,right'],
  ashfall: [
    LAST_AREA.id.split('/')[1],
    `${(LAST_AREA.goals[0].left - 2) * 64},${-LAST_AREA.goals[0].bottom * 64}`,
    '60,right',
  ],
};

/** Embers and a trinket in the dark, in reach of the spawn, then a Wayshrine and stakes; and the other way, words. */
const FIND = mapText(
  [
    ashfall.spawn(0, 0, { mood: 'workings' }),
    ashfall.solid(-20, 20, -2, 0),
    ashfall.point('pickup', 0.5, 0, { item: 'feather' }),
    ashfall.point('pickup', 1, 0, { item: 'embers', amount: 1250 }),
    ashfall.point('wayshrine', 1.5, 0),
    ashfall.box('spikes', 4, 6, 0, 0.5),
    ashfall.box('district', -20, -4, 0, 5, { name: 'Chapel Hill' }),
    ashfall.box('secret', -5, -4, 0, 3),
    ashfall.point('inscription', -6, 0, { text: 'furnace' }),
    ashfall.point('person', -11, 0, { facing: 'right' }),
  ],
  { game: 'ashfall' },
);

/** Walks through a game, and pauses at each screen. */
export async function* tour(player, words) {
  const { page, game } = player;
  const choose = (...keys) => player.choose(...keys.map((key) => words[key] ?? key));
  const back = async (times = 1) => {
    for (let i = 0; i < times; i++)
      await page.getByRole('button', { name: new RegExp(`^(${words['menu.back']}|${words['menu.cancel']})$`) }).click();
  };
  async function* visit(name, key, backs = 1) {
    await choose(key);
    yield name;
    await back(backs);
  }
  await player.visit();
  yield 'title';
  yield* visit('levels', 'menu.levels');
  yield* visit('credits', 'menu.credits');
  yield* visit('settings', 'menu.settings', 0);
  yield* visit('reset', 'settings.reset');
  yield* visit('assists', 'menu.assists');
  yield* visit('picture', 'settings.picture');
  yield* visit('sound', 'settings.sound');
  yield* visit('input', 'menu.controls', 0);
  yield* visit('pad', 'settings.pad');
  yield* visit('touch-editor', 'settings.touch');
  yield* visit('keys', 'settings.keys', 0);
  yield* visit('listening', new RegExp(`^${words['control.jump']} 1`), 4);

  await choose('menu.play');
  await player.untilPlaying();
  await player.wait(2);
  yield 'playing';
  await player.play('20,right / 1');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  yield 'pause';
  yield* visit('controls', 'menu.controls');
  yield* visit('progress', 'menu.progress', 0);
  yield* visit('erase', 'slot.erase', 2);
  await page.evaluate((key) => {
    localStorage.setItem(key, 'another tab');
    dispatchEvent(new Event('storage'));
  }, `ashfall-ascent/${game}/writer`);
  yield 'elsewhere';
  await choose('menu.quit');
  yield* visit('saves', 'menu.saves', 0);
  yield* visit('slot', /1/, 0);

  yield* workshopTour(player, choose, back);
  yield* (game === 'ascent' ? campaignTour : journeyTour)(player, choose, back, words);
  yield* (game === 'ascent' ? coachTour : fightTour)(player, words);

  const [level, at, script] = NEAR_THE_GOAL[game];
  await player.visit(level, `tier=low&at=${at}`);
  await player.play(`${script} / 30`);
  if (await page.evaluate(() => navigator.maxTouchPoints)) await page.touchscreen.tap(300, 200);
  yield 'banner';
  await player.wait(200);
  if (game === 'ashfall') {
    yield 'epilogue';
    while (await page.locator('.epilogue').count()) await choose('menu.continue');
    yield 'roll';
    await choose('menu.continue');
  }
  yield 'results';
  await page.goto(`${player.site}${game}/?level=nowhere`);
  await page.getByRole('alert').waitFor();
  yield 'failure';
}

/** Ascent's ghosts, demonstrations and practice. */
async function* coachTour(player, words) {
  const { page } = player;
  const pauseAnd = async (key) => {
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await player.choose(words[key]);
  };
  const takeInHand = async () => {
    if (await page.evaluate(() => navigator.maxTouchPoints)) await page.touchscreen.tap(330, 200);
  };
  await player.visit('01');
  await pauseAnd('ascent.ghost.title');
  await player.choose(`${words['ascent.ghost.race']}: ${words['ascent.ghost.best']}`);
  await page.locator('.coach-menu strong').waitFor();
  yield 'ghost';
  await player.choose(words['menu.back'], words['menu.resume']);
  await takeInHand();
  yield 'lineup';
  await pauseAnd('ascent.show.title');
  await page.locator('.coach-bar').waitFor();
  await player.wait(110);
  yield 'show-me';
  await pauseAnd('ascent.drill.title');
  await player.choose(`${words['ascent.drill.hitboxes']}: ${words['value.off']}`);
  yield 'practice';
  await player.choose(words['menu.resume']);
  await player.play('2 / 10,right / 40');
  await page.keyboard.press('KeyF');
  await player.wait(2);
  await takeInHand();
  yield 'stepping';
}

/** Ashfall's gym, and a fight with its boss to the death. */
async function* fightTour(player, words) {
  const { page } = player;
  const takeInHand = async () => {
    if (await page.evaluate(() => navigator.maxTouchPoints)) await page.touchscreen.tap(330, 200);
  };
  await player.visit('cadwyn');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await player.choose(words['ashfall.gym.title'], `${words['ashfall.gym.hitboxes']}: ${words['value.off']}`);
  yield 'gym';
  await player.choose(words['menu.back'], words['menu.resume']);
  await player.play('240,right');
  await takeInHand();
  yield 'entrance';
  await player.play('100 / > summon cultist');
  await player.repeat('10', ({ statuses }) => statuses.rot > 0);
  await takeInHand();
  yield 'boss';
  await player.repeat('20', ({ state }) => state === 'dead');
  await player.wait(60);
  await takeInHand();
  yield 'epitaph';
  await player.play('1,interact / 540');
  yield 'lesson';
}

/** Ashfall's Wayshrine and smith, at the largest text as well. */
async function* journeyTour(player, choose, back, words) {
  const { page } = player;
  const row = (key) => page.locator('.entry:visible', { hasText: words[key] }).getByRole('button').first();
  const show = (key) => row(key).focus();
  const open = async (key) => {
    await show(key);
    await page.keyboard.press('Enter');
  };
  const takeInHand = async () => {
    if (await page.evaluate(() => navigator.maxTouchPoints)) await page.touchscreen.tap(4, 200);
  };
  const setTextSize = (size) =>
    page.evaluate((size) => {
      document.documentElement.style.setProperty('--text-size', size);
      return window.rig.settle();
    }, size);
  async function* sizes(name) {
    await takeInHand();
    yield name;
    await setTextSize('1.5');
    yield `${name}-large`;
    await setTextSize('1');
  }
  await carryOnAt(player, BY_THE_SMITH, { done: [CADWYN, ...VILLAGE.secrets.slice(0, 2)] });
  await player.play(REST);
  yield* sizes('wayshrine');
  await open('ashfall.levelUp.title');
  yield* sizes('skill');
  await choose('menu.continue');
  await open('ashfall.points.title');
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowDown', 'ArrowRight'])
    await page.keyboard.press(key);
  yield* sizes('points');
  await page.keyboard.press('Escape');
  yield* sizes('parting');
  await choose('ashfall.points.keep');
  await open('ashfall.points.title');
  await page.keyboard.press('ArrowRight');
  await open('ashfall.points.confirm');
  await choose('ashfall.points.answer');
  await open('ashfall.gear.title');
  await show('ashfall.item.tower');
  yield* sizes('gear');
  await back();
  await open('ashfall.travel.title');
  yield* sizes('travel');
  await back();
  await choose('ashfall.leave');
  await walkTo(player, VILLAGE.smiths[0]);
  await player.play('1,interact / 90');
  yield* sizes('smith');
  await open('ashfall.ask.title');
  yield* sizes('conversation');
  await page.keyboard.press('Escape');
  await open('ashfall.wares.title');
  yield* sizes('wares');
  await back();
  await open('ashfall.forge.title');
  yield* sizes('forge');
  await back();
  await choose('ashfall.leave');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await choose('ashfall.character.title');
  yield* sizes('knight');
  await back();
  await choose('control.map');
  yield* sizes('map');
  await back();
  await choose('menu.levels');
  yield 'rematches';
  await player.drop({ 'find.tmj': FIND });
  for (const state of ['visible', 'hidden']) await player.notice.waitFor({ state });
  await player.play('220 / 1,interact / 45 / 1,interact / 45');
  yield* sizes('found');
  await player.play('400 / 90,left');
  yield* sizes('district');
  await player.play('20,left / 1,interact / 1');
  yield* sizes('inscription');
  await player.play('75,left / 1,interact / 1 / 1,interact / 1 / 1,interact / 30');
  yield* sizes('sexton');
  await player.play('170,right');
  await player.repeat('20,right', ({ state }) => state === 'dead');
  await player.play('60');
  yield* sizes('toll');
}

/** Ascent's own screens, with saves that have something to show in them. */
async function* campaignTour(player, choose, back) {
  const { page } = player;
  const carryOn = async (finished) => {
    await arriveWith(player, saveAfter(finished));
    await player.opening(() => choose('menu.continue'));
  };
  await page.evaluate(() => localStorage.setItem('ashfall-ascent/ascent/settings', '{"gameTimer":"on"}'));
  await carryOn(LEVELS_IN_ACT - 1);
  yield 'timer';
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await choose('menu.settings', 'menu.assists', 'ascent.skip');
  yield 'skip';
  await back(3);
  await choose('menu.resume');
  await finish(player, LEVELS[LEVELS_IN_ACT - 1]);
  yield 'medal';
  await player.wait(BANNER);
  await player.wait(60);
  yield 'act-card';
  await carryOn(LEVELS.length - 1);
  await finish(player, LEVELS.at(-1));
  await player.wait(BANNER);
  yield 'victory';
  await choose('ascent.splits');
  yield 'splits';
  await back();
  await choose('menu.levels');
  yield 'levels-won';
}

/** The screens for a designer's own map, which has as long a name as any can. */
async function* workshopTour(player, choose, back) {
  const { page, game } = player;
  const pause = () => page.evaluate(() => dispatchEvent(new Event('blur')));
  const map = starter(game).replace('My Level', 'The Long Way Round the Mountain by Moonlight, Twice');
  await player.drag({ 'my-level.tmx': map }, 'dragover');
  yield 'drop';
  await player.drag({ 'my-level.tmx': map.replace('"goal"', '"gaol"') });
  await page.locator('.report').waitFor();
  yield 'bad-map';
  await player.drop({ 'my-level.tmx': map });
  await player.notice.waitFor();
  await player.play('30,right / 1');
  await pause();
  await choose('menu.levels');
  await player.kept.waitFor();
  yield 'kept-levels';
  await choose(/my-level/);
  yield 'kept-level';
  await choose('imports.remove');
  yield 'remove';
  await back(3);
  await choose('imports.thisLevel');
  yield 'this-level';
  await choose('imports.anywhere');
  if (game === 'ascent') {
    await choose('route.find');
    await page.locator('.tag').first().waitFor();
  }
  yield 'overview';
  await back();
  await choose('link.shareRun');
  const link = await player.link();
  yield 'link';
  await player.opening(() => player.paste(link));
  await player.wait(20);
  yield 'watching';
  await player.wait(20);
  yield 'watched';
}
