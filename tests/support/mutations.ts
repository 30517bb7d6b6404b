// Seeded damage to files: to their characters, to their values, and to their structure.

import { random } from '../../src/core/random.ts';
import { range } from './maps.ts';

export class Dice {
  constructor(public seed) {}

  below(limit) {
    return Math.floor(random(this) * limit);
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  /** Up to `most` results of `make`. */
  some(most, make) {
    return range(this.below(most + 1)).map(make);
  }
}

export const NUMBERS = [0, 1, -1, 2, 0.001, 1e-9, 5e-324, 0.1, 45, 90, 3999, 999_999, -1e6, 2 ** 31, 2 ** 32, 1e308];

const WORDS = [
  ...['', ' ', 'NaN', 'Infinity', '__proto__', 'constructor', 'toString', '\0', '\ud800', '😀', '<b>&', '../..', '1,5'],
  ...[
    'solid',
    'mover',
    'spawn',
    'enemy',
    'note',
    'group',
    'tilelayer',
    'list',
    'class',
    'zstd',
    'gzip',
    'csv',
    'ashfall',
  ],
];

const SCRAPS = [...'<>/"&{}[],:\\#@;\r\n-.09eA=', '<point/>', '<group>', '<!--', ']]>', '&#0;', 'null', '> restart\n'];

const anyValue = (dice) =>
  dice.pick([dice.pick(NUMBERS), dice.pick(NUMBERS), dice.pick(WORDS), null, true, [], {}, [null], { toString: 1 }]);

function replaceOne(text, pattern, dice, replace) {
  const match = dice.pick([...text.matchAll(pattern)]);
  return match ? text.slice(0, match.index) + replace(match[0]) + text.slice(match.index + match[0].length) : text;
}

function flipBits(base64, dice) {
  const bytes = Buffer.from(base64, 'base64');
  for (const _ of range(1 + dice.below(3))) bytes[dice.below(bytes.length)] ^= 1 << dice.below(8);
  return bytes.toString('base64');
}

/** Swaps a value, drops it, or copies one from elsewhere in the file over it. */
function restructure(text, dice) {
  const slotsIn = (node) =>
    Object.entries(node).flatMap(([key, value]) => [{ node, key }, ...(isBranch(value) ? slotsIn(value) : [])]);
  const isBranch = (value) => value && typeof value === 'object' && typeof value[99] !== 'number';
  try {
    const root = JSON.parse(text);
    const slots = slotsIn(root);
    const [to, from] = [dice.pick(slots), dice.pick(slots)];
    const copy = structuredClone(from.node[from.key]);
    to.node[dice.pick([to.key, from.key])] = dice.pick([anyValue(dice), undefined, copy]);
    return JSON.stringify(root);
  } catch {
    return replaceOne(text, / \w+="[^"]*"/g, dice, (found) =>
      dice.pick(['', ` rotation="${dice.pick(NUMBERS)}"${found}`]),
    );
  }
}

const NUMBER = /(?<![\w+/])-?\d+(\.\d+)?(?![\w+/])/g;

const MUTATIONS = [
  (text, dice) => replaceOne(text, NUMBER, dice, () => dice.pick(NUMBERS)),
  (text, dice) => replaceOne(text, NUMBER, dice, (found) => Number(found) + dice.below(129) - 64),
  (text, dice) => replaceOne(text, NUMBER, dice, (found) => Number(found) * dice.pick([-1, 0.01, 100])),
  (text, dice) => replaceOne(text, /\b[a-z_]+\b/g, dice, () => dice.pick([...WORDS, ...text.match(/[a-z_]+/g)])),
  (text, dice) => replaceOne(text, /[\w+/]{40,}=*/g, dice, (found) => flipBits(found, dice)),
  (text, dice) => replaceOne(text, /.*\n/g, dice, (line) => line.repeat(dice.pick([0, 2, 40]))),
  (text, dice) => {
    const at = dice.below(text.length);
    return text.slice(0, at) + dice.pick(SCRAPS) + text.slice(at + dice.pick([0, 1, 20, Infinity]));
  },
  restructure,
];

export const mutated = (text, dice) =>
  range(1 + dice.below(dice.below(5))).reduce((changed) => dice.pick(MUTATIONS)(changed, dice), text);
