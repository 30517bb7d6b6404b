// Feeds the readers damaged and random files. Each must be refused with a place and a cause, or play with sound numbers.

import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { parseRoute } from '../../src/ashfall/bot/routes/route.ts';
import { Library } from '../../src/cli/content/library.ts';
import { Recorder, replay } from '../../src/core/replay.ts';
import { parseScript, ScriptError } from '../../src/core/script.ts';
import { MapError } from '../../src/tiled/map.ts';
import { range, library as shipped } from './maps.ts';
import { Dice, mutated, NUMBERS } from './mutations.ts';
import { savedForms } from './saved-forms.ts';
import { base64Cells, listed, mapOf, objectLayer, savedAll, tilesetOf } from './tiled-files.ts';
import { PACKED_SAMPLES } from './zstd-samples.ts';

const TICKS = 90;

/** Milliseconds for one case, which usually takes about one. */
const HANG = 20_000;

/** It shares its rules, since copying them would take longer than the maps. */
const library = new Library(shipped.folder);

const textOf = ({ path }) => readFileSync(path, 'utf8');
const single = (text) => ({ path: 'map', files: { map: text } });
const zstdMap = ({ length, base64 }) =>
  mapOf([
    {
      type: 'tilelayer',
      name: 'solid',
      width: length / 4,
      height: 1,
      compression: 'zstd',
      data: base64.replace(/\s/g, ''),
    },
    objectLayer([{ type: 'spawn' }]),
  ]);

const MAPS = [
  ...savedForms('ascent'),
  ...savedForms('ashfall'),
  ...range(8).flatMap(() => library.levels().map(textOf).map(single)),
  ...range(3).flatMap(() => PACKED_SAMPLES.map((sample) => single(JSON.stringify(zstdMap(sample))))),
];

function checkSound(data) {
  JSON.stringify(data, (key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
    return value;
  });
}

function playMap({ path, files }, dice) {
  const play = library.openMap(files[path], (name) => (Object.hasOwn(files, name) ? files[name] : undefined));
  checkSound(play.course.level);
  for (const _ of range(TICKS / 10)) {
    const frame = dice.below(512);
    for (const _ of range(10)) play.step(frame);
    checkSound(play.trace());
  }
}

function damagedMap(dice) {
  const { path, files } = dice.pick(MAPS);
  const victim = dice.pick([path, dice.pick(Object.keys(files))]);
  playMap({ path, files: { ...files, [victim]: mutated(files[victim], dice) } }, dice);
}

/** Well formed, so that most reach the simulation, but with pieces of any size piled anywhere. */
function randomMap(dice) {
  const game = dice.pick(['ascent', 'ashfall']);
  const place = () => (dice.below(40) === 0 ? dice.pick(NUMBERS) : dice.below(600) - 300);
  const size = () => Math.abs(place());
  const rotation = () => (dice.below(9) === 0 ? place() : dice.below(4) * 90);
  const boxes = ['solid', 'one_way', 'spikes', 'goal', game === 'ascent' ? 'crumbling' : 'ladder'];
  const box = (type) => ({ type, x: place(), y: place(), width: size(), height: size() });
  const pieces = [
    () => box(dice.pick(boxes)),
    () => ({ ...box(''), gid: 1 + dice.below(boxes.length), rotation: rotation() }),
    () => ({ template: 'piece.tx', x: place(), y: place() }),
    () => ({ ...box('mover'), properties: listed({ dx: place(), dy: place(), period: dice.pick([0.1, 0.5, 3]) }) }),
    () => ({ type: game === 'ascent' ? 'checkpoint' : 'enemy', x: place(), y: place() }),
    () => ({ ...box('solid'), ...(game === 'ashfall' && { rotation: place() }) }),
    () =>
      game === 'ascent'
        ? box('solid')
        : { type: 'solid', polygon: [0, 0, 0, ...dice.some(2, place)].map(() => ({ x: place(), y: place() })) },
  ];
  const chunk = () => {
    const data = base64Cells(
      range(9).map(() => dice.below(dice.below(boxes.length + 2))),
      'zlib',
    );
    return { x: dice.below(20) - 10, y: dice.below(20), width: 3, height: 3, data };
  };
  const layers = [
    () => objectLayer(dice.some(5, () => dice.pick(pieces)())),
    () => ({ type: 'tilelayer', name: 'paint', encoding: 'base64', compression: 'zlib', chunks: dice.some(3, chunk) }),
    () => ({ type: 'group', offsetx: place(), offsety: place(), layers: dice.some(2, layer) }),
  ];
  const layer = () => dice.pick(layers)();
  const map = mapOf([objectLayer([{ type: 'spawn', x: place(), y: place() }]), layers[0](), ...dice.some(3, layer)], {
    infinite: true,
    properties: listed({ game }),
    tilesets: [{ firstgid: 1, source: 'tiles.tsj' }],
  });
  const path = dice.pick(['map.tmx', 'map.tmj']);
  const tileset = tilesetOf(
    boxes.map((type) => ({ type })),
    { tileoffset: { x: place(), y: 0 } },
  );
  playMap(
    {
      path,
      files: savedAll({ [path]: map, 'tiles.tsj': tileset, 'piece.tx': { type: 'template', object: box('solid') } }),
    },
    dice,
  );
}

const LEVELS = library.proofs().map((proof) => {
  const play = library.open(proof.level);
  const recorder = new Recorder(play);
  for (const tick of range(TICKS)) recorder.step(tick >> 2);
  recorder.command(play.vocabulary.commands[0]);
  const open = () => new play.constructor(play.course.level, play.course.rules);
  return {
    open,
    unchanged: open(),
    game: proof.game,
    proof: textOf(proof),
    replay: recorder.toText(),
  };
});

/** `write` is given a shipped level's proof, a replay recorded on it, and its game's words. */
const scriptCase =
  (write, levels = LEVELS) =>
  (dice) => {
    const level = dice.pick(levels);
    const play = level.open();
    const ticks = replay(parseScript(write({ ...level, ...play.vocabulary }, dice), play.vocabulary), play);
    for (const _ of range(TICKS * 3)) ticks.next();
    checkSound(play.trace());
  };

function randomScript({ actions, commands }, dice) {
  const inputs = () =>
    [dice.below(30), ...dice.some(4, () => dice.pick(Object.keys(actions)))].join(dice.pick(', ;\t'));
  const lines = [inputs, inputs, () => `> ${dice.pick(commands)}`, () => `# ${inputs()}`];
  const text = dice.some(20, () => dice.pick(lines)()).join(dice.pick(['\n', '\r\n', '\r']));
  return dice.below(2) ? text : mutated(text, dice);
}

/** Only read: to play one takes seconds. */
function damagedRoute(dice) {
  const { proof, unchanged } = dice.pick(LEVELS.filter(({ game }) => game === 'ashfall'));
  parseRoute(mutated(proof, dice), unchanged);
}

export const FUZZERS = {
  'damaged maps': damagedMap,
  'random maps': randomMap,
  'damaged scripts': scriptCase(
    ({ proof }, dice) => mutated(proof, dice),
    LEVELS.filter(({ game }) => game === 'ascent'),
  ),
  'damaged routes': damagedRoute,
  'damaged replays': scriptCase((level, dice) => mutated(level.replay, dice)),
  'random scripts': scriptCase(randomScript),
};

/** A slip in the code must not pass for a fault in the file, and a message must fit on a screen. */
const isRefusal = (error) =>
  (error instanceof MapError || error instanceof ScriptError) &&
  !/Cannot read prop|is not a function|out of bounds|\[object Object/.test(error.message) &&
  error.message.length < 1500;

/** Runs the cases with seeds from 1 up, and gives the share that played. Throws at a crash or a hang, with its seed. */
export function fuzz(name, cases) {
  // Only a script's time limit can stop a loop that never yields.
  const caller = new Script('globalThis.fuzzCase()');
  let played = 0;
  for (let seed = 1; seed <= cases; seed++) {
    try {
      globalThis.fuzzCase = () => FUZZERS[name](new Dice(seed));
      caller.runInThisContext({ timeout: HANG, displayErrors: false });
      played++;
    } catch (error) {
      if (!isRefusal(error)) throw new Error(`${name}, seed ${seed}: ${error.message}`, { cause: error });
    }
  }
  return played / cases;
}
