// Every stored format, as the game once wrote it. A sample is never edited: a new version gets a new one beside it.

import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { signal } from '@preact/signals';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Campaign as Climb } from '../../src/ascent/campaign/campaign.ts';
import { SAVE_FORMAT as ASCENT } from '../../src/ascent/campaign/save.ts';
import { levelDue } from '../../src/ascent/campaign/timer.ts';
import { GHOST_VERSION, GRAIN, readGhost } from '../../src/ascent/ghosts/ghost.ts';
import { openMap as openAscent } from '../../src/ascent/level/open.ts';
import { RULES_VERSION as ASCENT_RULES } from '../../src/ascent/sim/course.ts';
import { BINDINGS as ASCENT_BINDINGS } from '../../src/ascent/ui/bindings.ts';
import { TOUCH_LAYOUT as ASCENT_TOUCH } from '../../src/ascent/ui/touch.ts';
import { AREAS } from '../../src/ashfall/campaign/areas.ts';
import { Campaign as Journey } from '../../src/ashfall/campaign/campaign.ts';
import { SAVE_FORMAT as ASHFALL } from '../../src/ashfall/campaign/save.ts';
import { readStrides } from '../../src/ashfall/campaign/strides.ts';
import { openMap as openAshfall } from '../../src/ashfall/level/open.ts';
import { ACTION } from '../../src/ashfall/sim/actions.ts';
import { RULES_VERSION as ASHFALL_RULES } from '../../src/ashfall/sim/course.ts';
import { BINDINGS as ASHFALL_BINDINGS } from '../../src/ashfall/ui/bindings.ts';
import { TOUCH_LAYOUT as ASHFALL_TOUCH } from '../../src/ashfall/ui/touch.ts';
import { playToEnd } from '../../src/core/replay.ts';
import { parseScript } from '../../src/core/script.ts';
import { parseManifest } from '../../src/launcher/manifest.ts';
import { Updater } from '../../src/launcher/update/updater.ts';
import { Workshop } from '../../src/launcher/update/workshop.ts';
import { entryOf, filesOf } from '../../src/shell/imports/entry.ts';
import { readLink, writeLink } from '../../src/shell/links/link.ts';
import { Saves } from '../../src/shell/saves/saves.ts';
import { Settings } from '../../src/shell/settings/settings.ts';
import { unpack } from '../../src/shell/storage/packing.ts';
import { library, range } from '../support/maps.ts';
import { MemoryStorage } from '../support/storage.ts';

const FOLDER = 'tests/samples';

const sample = (name) => readFileSync(join(FOLDER, name), 'utf8');

/** An IndexedDB store is written out as its keys and values, with bytes in base64. */
const recordsIn = (name) =>
  JSON.parse(sample(name), (_, value) => (value?.base64 ? new Uint8Array(Buffer.from(value.base64, 'base64')) : value));

function storeWith(game, key, name) {
  const store = new MemoryStorage().store(game);
  store.write(key, sample(name));
  return store;
}

/** A slot holds the text that an exported file does, so it is opened in both ways. */
function openSave(format, name) {
  const saves = new Saves(storeWith(format.game, 'slot1', name), format);
  expect([saves.current.state, saves.read(sample(name)).data]).toEqual(['good', saves.current.data]);
  return saves.current.data;
}

function carryOn(Campaign, id, save) {
  const { level, rules } = library.open(id).course;
  return new Campaign(level, rules, { id, save });
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

test('every version of every format has a sample', () => {
  const files = { map: { name: 'a.tmx', text: '' }, companions: [] };
  const upTo = (version, nameOf) => range(version).map((i) => nameOf(i + 1));
  const due = [
    ...[ASCENT, ASHFALL].flatMap(({ game, migrations }) => upTo(migrations.length + 1, (i) => `${game}-${i}.save`)),
    ...upTo(GHOST_VERSION, (i) => `ghosts-${i}.json`),
    ...upTo(entryOf({ files }, 0).version, (i) => `levels-${i}.ascent.json`),
    ...upTo(Number(/\d+/.exec(writeLink({ game: 'ascent', level: '' }))), (i) => `link-${i}.ascent-run.txt`),
    `replay-${ASCENT_RULES}.ascent.txt`,
    `replay-${ASHFALL_RULES}.ashfall.txt`,
  ];
  expect(due.filter((name) => !existsSync(join(FOLDER, name)))).toEqual([]);
  // A sample that is only copied under a later number is none.
  const texts = readdirSync(FOLDER).map(sample);
  expect(new Set(texts).size).toBe(texts.length);
});

describe('saves', () => {
  test("Ascent's has every record and the whole-game timer, and resumes at its checkpoint", () => {
    const save = openSave(ASCENT, 'ascent-1.save');
    const order = Object.keys(save.records);
    expect([order.length, save.records['ascent/25'].best, save.timer.best['ascent/25']]).toEqual([25, 2580, 74_791]);
    expect([sum(Object.values(save.timer.bestSegments)), levelDue(save.timer, order)]).toEqual([74_791, 'ascent/03']);
    const { sim, mapPosition } = carryOn(Climb, save.level, save);
    expect([mapPosition, sim.clock]).toEqual([{ x: 2400, y: 1180 }, save.run.clock]);
  });

  test.each([
    ['ashfall-1.early.save', { embers: 240, level: 1 }],
    ['ashfall-1.save', { embers: 215, level: 5 }],
    ['ashfall-2.save', { level: 12 }],
  ])('%s brings its knight into the Village', (name, expected) => {
    const save = openSave(ASHFALL, name);
    expect([save.area, carryOn(Journey, save.area, save).trace()]).toMatchObject([AREAS[0], expected]);
  });

  test.each(['ashfall-3.save', 'ashfall-4.save'])("%s stands at the King's door, and its phantom walks", (name) => {
    const save = openSave(ASHFALL, name);
    expect([Object.keys(save.flags), Object.keys(save.trails)]).toEqual([AREAS, AREAS]);
    const strides = readStrides(save.attempt);
    expect([strides.length, sum(strides.map(({ ticks }) => ticks))]).toEqual([944, 8911]);
    expect(strides[102]).toEqual({
      ...{ action: 'heavy', from: 30, frozen: false, facing: 1 },
      ...{ at: [-2637, 0], by: [41, 0], ticks: 7 },
    });
    const campaign = carryOn(Journey, save.area, save);
    expect(campaign.trace()).toMatchObject({ level: 33, hp: 524, embers: 0, bloodstain: { embers: 12_043 } });
    for (let tick = 0; tick < 900 && !campaign.sim.phantom; tick++) campaign.step(ACTION.right);
    expect(campaign.sim.phantom.gear).toEqual(save.character.gear);
  });
});

describe.each([
  {
    game: 'ascent',
    open: (text) => new Climb(openAscent(text, () => undefined, library.ascentRules()).level, library.ascentRules()),
    defaults: { bindings: ASCENT_BINDINGS, touchLayout: ASCENT_TOUCH },
    moved: { x: 168, y: 146, size: 92 },
    rules: ASCENT_RULES,
    end: { x: 160, y: 560 },
  },
  {
    game: 'ashfall',
    open: (text) =>
      new Journey(openAshfall(text, () => undefined, library.ashfallRules()).level, library.ashfallRules()),
    defaults: { bindings: ASHFALL_BINDINGS, touchLayout: ASHFALL_TOUCH },
    moved: { x: 328, y: 124, size: 64 },
    rules: ASHFALL_RULES,
    end: { x: expect.closeTo(13.54), stamina: expect.closeTo(152.77) },
  },
])('of $game,', ({ game, open, defaults, moved, rules, end }) => {
  const [{ value: entry }] = recordsIn(`levels-1.${game}.json`);

  /** The hashes are left out, so that a retune which leaves the run as it was needs no new sample. */
  function endOf(script, files) {
    const play = open(files.map.text);
    const { recordedWith, steps } = parseScript(script, play.vocabulary);
    expect(recordedWith.map(({ key }) => key)).toEqual(['map', 'rules']);
    playToEnd({ recordedWith: [], steps }, play);
    return play.trace();
  }

  test('settings keep a key, a button, a moved touch control and the language', () => {
    const preferences = signal({ languages: ['en'], reducedMotion: false });
    const settings = new Settings(storeWith(game, 'settings', `settings.${game}.json`), { ...defaults, preferences });
    expect([settings.rejected, settings.options.value.language]).toEqual([0, 'es']);
    expect(settings.bindings.value.jump).toEqual({ keys: expect.arrayContaining(['KeyP']), pad: ['Button11'] });
    expect(settings.touchLayout.value.jump).toEqual({ side: 'right', opacity: 0.6, ...moved });
  });

  test('a kept level and its link give the same map, which opens', () => {
    const files = filesOf(entry);
    expect(readLink(sample(`link-1.${game}-level.txt`))).toEqual({ game, level: files });
    expect([entry.file, open(files.map.text).course.level.name]).toEqual(['starter.tmx', entry.title]);
  });

  test('a replay and the link of a run play to where they ended', () => {
    const { run, level } = readLink(sample(`link-1.${game}-run.txt`));
    const replays = readdirSync(FOLDER).filter((name) => name.startsWith('replay-') && name.includes(game));
    expect(replays).toContain(`replay-${rules}.${game}.txt`);
    for (const name of replays) expect(endOf(sample(name), filesOf(entry))).toMatchObject(end);
    expect(endOf(run, level)).toMatchObject(end);
  });
});

test('a kept ghost and its link are one run, which ends at the goal', () => {
  const [{ key, value }] = recordsIn('ghosts-1.json');
  const ghost = readGhost(unpack(value, 1e6).data);
  const link = readLink(sample('link-1.ghost.txt'));
  expect([key, readGhost(link.ghost)]).toEqual([[0, link.level], ghost]);
  expect([ghost.ticks, sum(ghost.x) * GRAIN, sum(ghost.y) * GRAIN]).toEqual([1068, 4438, -600]);
});

test('the launcher keeps its policy and its wait, and knows a release', async () => {
  const home = mkdtempSync(join(tmpdir(), 'samples-'));
  onTestFinished(() => [rmSync(home, { recursive: true }), vi.restoreAllMocks()]);
  for (const name of ['policy.json', 'wait.json']) writeFileSync(join(home, name), sample(`launcher.${name}`));
  const { until } = JSON.parse(sample('launcher.wait.json'));
  vi.spyOn(Date, 'now').mockReturnValue(until - 1000);
  // While it waits it sends nothing, so there need be no server.
  const updater = new Updater(new Workshop(home), home, { api: 'nowhere', repository: 'makers/games' });
  await updater.check();
  expect([updater.policy, updater.progress]).toMatchObject(['automatic', { trouble: 'limited', until }]);
  const { version, files } = parseManifest(sample('launcher.release.json'));
  expect([version, files['ashfall/index.html']]).toEqual(['0.1.0', expect.stringMatching(/^[0-9a-f]{64}$/)]);
});
